// Package kitty shows frames in a terminal on the same machine, with the kitty
// graphics protocol. The pixels go through shared memory, and only its names
// go through the terminal.
package kitty

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	protocol "github.com/charmbracelet/x/ansi/kitty"
)

const (
	// MaxInFlight is how many frames may wait for the terminal to read them.
	MaxInFlight = 2
	// A terminal may remove a name before it has copied the pixels. It reads frames in order,
	// so with one buffer more than are in flight, the oldest is always finished with.
	bufferCount = MaxInFlight + 1

	// macOS allows a name 31 bytes, which leaves room for this many random characters.
	namePrefix, randomLength = "neonbreak-", 8

	// Sending the same IDs again replaces the last frame.
	frameID, probeID, placementID = 1, 2, 1
	// noReplies stops the terminal from answering a command, even with an error.
	noReplies = 2
)

// Folder is where shared memory objects are made, for the terminal to read.
type Folder string

// slot is a buffer, and what the terminal is told about it. The zero value is empty.
type slot struct {
	buffer
	// size is in pixels. command shows the buffer over so many cells.
	size, cells image.Point
	command     string
}

func (s *slot) empty() {
	s.release()
	*s = slot{}
}

// Sender hands frames to one terminal. It belongs to one goroutine, which must call Release
// when it has finished. Its methods return what to write to the terminal.
type Sender struct {
	// transient is set if images are to be marked as short-lived.
	transient bool
	// stem begins the path of each of its buffers, and made counts them.
	stem  string
	made  int
	slots [bufferCount]slot
	probe buffer
	// next is the index of the slot for the next frame.
	next int
	// shown is set while the terminal may hold an image.
	shown bool
}

// NewSender makes no buffer yet. It removes those that killed games have left in the folder.
// transient keeps the frames out of kitty's disk cache. A kitty before 0.48 refuses them if it is set.
func NewSender(folder Folder, transient bool) *Sender {
	sweep(folder)
	return &Sender{transient: transient, stem: filepath.Join(string(folder), namePrefix+rand.Text()[:randomLength])}
}

// Probe asks whether the terminal can read a frame. Pass its answers to ReadProbeAnswer.
func (s *Sender) Probe() (string, error) {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	s.probe.release()
	path := s.stem + "-probe"
	if err := s.probe.offer(path, pixel); err != nil {
		return "", fmt.Errorf("hand over an image: %w", err)
	}
	options := protocol.Options{Action: protocol.Query, ID: probeID}
	return s.command(path, pixel.Rect.Size(), options), nil
}

// ReadProbeAnswer reports whether a sequence answers a probe, and if so whether the terminal read the image.
func ReadProbeAnswer(sequence string) (readable, isAnswer bool) {
	status, isAnswer := strings.CutPrefix(sequence, "\x1b_Gi="+strconv.Itoa(probeID)+";")
	return isAnswer && strings.HasPrefix(status, "OK"), isAnswer
}

// EndProbe removes the probe's buffer.
func (s *Sender) EndProbe() { s.probe.release() }

// Ready reports whether the terminal has read enough of the earlier frames for another to be sent.
func (s *Sender) Ready() bool {
	oldestInFlight := (s.next + bufferCount - MaxInFlight) % bufferCount
	return !s.slots[oldestInFlight].unread()
}

// Frame stretches an image over a window of so many cells, under the text. The caller must have seen
// Ready. On Linux it allocates only when a size has changed. The result moves the cursor.
func (s *Sender) Frame(frame *image.RGBA, cells image.Point) (string, error) {
	b := &s.slots[s.next]
	var err error
	if b.size == frame.Rect.Size() && b.cells == cells && !b.unread() {
		err = b.offerAgain(frame)
	} else {
		err = s.replace(b, frame, cells)
	}
	if err != nil {
		return "", fmt.Errorf("hand over an image: %w", err)
	}
	s.next = (s.next + 1) % bufferCount
	s.shown = true
	return b.command, nil
}

// replace offers a frame in a new buffer.
func (s *Sender) replace(b *slot, frame *image.RGBA, cells image.Point) error {
	b.empty()
	// Each new buffer has a new name, since the terminal may still come to a command for the old one.
	s.made++
	path := fmt.Sprintf("%s-%d-%d", s.stem, s.next, s.made)
	if err := b.offer(path, frame); err != nil {
		return err
	}
	options := protocol.Options{
		Action: protocol.TransmitAndPut, ID: frameID, PlacementID: placementID, Quite: noReplies,
		Columns: cells.X, Rows: cells.Y, DoNotMoveCursor: true,
	}
	// The library leaves out a negative z-index.
	const underText = "z=-1"
	b.size = frame.Rect.Size()
	b.cells = cells
	b.command = ansi.CursorHomePosition + s.command(path, b.size, options, underText)
	return nil
}

// command completes the options with a buffer's path and the size of its image.
func (s *Sender) command(path string, size image.Point, options protocol.Options, more ...string) string {
	// The library does not have this key.
	const transientHint = "N=1"
	if s.transient {
		more = append(more, transientHint)
	}
	options.Transmission = protocol.SharedMemory
	options.ImageWidth, options.ImageHeight = size.X, size.Y
	payload := base64.StdEncoding.AppendEncode(nil, []byte("/"+filepath.Base(path)))
	return ansi.KittyGraphics(payload, append(options.Options(), more...)...)
}

// Hide removes the image and the frames' buffers. The result is empty if no image was shown.
func (s *Sender) Hide() string {
	for i := range s.slots {
		s.slots[i].empty()
	}
	if !s.shown {
		return ""
	}
	s.shown = false
	options := protocol.Options{
		Action: protocol.Delete, Delete: protocol.DeleteID, DeleteResources: true, ID: frameID, Quite: noReplies,
	}
	return ansi.KittyGraphics(nil, options.Options()...)
}

// Release is Hide and EndProbe together. The sender can be used again after it.
func (s *Sender) Release() string {
	s.EndProbe()
	return s.Hide()
}
