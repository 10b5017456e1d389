// Package kitty shows frames in a terminal on the same machine, with the kitty
// graphics protocol. The pixels go through files in memory, and only their names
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

	// A terminal deletes a temporary file only if its name holds "tty-graphics-protocol".
	namePrefix = "neonbreak-tty-graphics-protocol-"

	// Sending the same IDs again replaces the last frame.
	frameID, probeID, placementID = 1, 2, 1
	// noReplies stops the terminal from answering a command, even with an error.
	noReplies     = 2
	bytesPerPixel = 4
)

// Folder is where frames are put for the terminal to read.
type Folder struct {
	Path string
	// SharedMemory is set if its files are the system's POSIX shared memory objects.
	SharedMemory bool
}

// Sender hands frames to one terminal. It belongs to one goroutine, which must call Release
// when it has finished. Its methods return what to write to the terminal.
type Sender struct {
	folder Folder
	// stem begins the path of each of its files.
	stem    string
	buffers [bufferCount]buffer
	probe   buffer
	// next is the index of the buffer for the next frame.
	next int
	// shown is set while the terminal may hold an image.
	shown bool
}

// NewSender makes no file yet. It removes those that killed games have left in the folder.
func NewSender(folder Folder) *Sender {
	sweep(folder.Path)
	return &Sender{folder: folder, stem: filepath.Join(folder.Path, namePrefix+rand.Text())}
}

// Probe asks whether the terminal can read a frame. Pass its answers to ReadProbeAnswer.
func (s *Sender) Probe() (string, error) {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	s.probe.release()
	if err := s.probe.offer(s.stem+"-probe", pixel); err != nil {
		return "", fmt.Errorf("hand over an image: %w", err)
	}
	options := protocol.Options{Action: protocol.Query, ID: probeID}
	return s.command(&s.probe, options), nil
}

// ReadProbeAnswer reports whether a sequence answers a probe, and if so whether the terminal read the image.
func ReadProbeAnswer(sequence string) (readable, isAnswer bool) {
	status, isAnswer := strings.CutPrefix(sequence, "\x1b_Gi="+strconv.Itoa(probeID)+";")
	return isAnswer && strings.HasPrefix(status, "OK"), isAnswer
}

// EndProbe removes the probe's file.
func (s *Sender) EndProbe() { s.probe.release() }

// Ready reports whether the terminal has read enough of the earlier frames for another to be sent.
func (s *Sender) Ready() bool {
	oldestInFlight := (s.next + bufferCount - MaxInFlight) % bufferCount
	return !s.buffers[oldestInFlight].unread()
}

// Frame stretches an image over a window of so many cells, under the text. The caller must have seen
// Ready. On Linux it allocates only when a size has changed. The result moves the cursor.
func (s *Sender) Frame(frame *image.RGBA, cells image.Point) (string, error) {
	b := &s.buffers[s.next]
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
func (s *Sender) replace(b *buffer, frame *image.RGBA, cells image.Point) error {
	b.release()
	// A name is never used for two sizes, since the terminal may still come to a command for the old one.
	path := fmt.Sprintf("%s-%d-%dx%d", s.stem, s.next, frame.Rect.Dx(), frame.Rect.Dy())
	if err := b.offer(path, frame); err != nil {
		return err
	}
	options := protocol.Options{
		Action: protocol.TransmitAndPut, ID: frameID, PlacementID: placementID, Quite: noReplies,
		Columns: cells.X, Rows: cells.Y, DoNotMoveCursor: true,
	}
	// The library leaves out a negative z-index.
	const underText = "z=-1"
	b.cells = cells
	b.command = ansi.CursorHomePosition + s.command(b, options, underText)
	return nil
}

// command completes the options with where the buffer is and what it holds.
func (s *Sender) command(b *buffer, options protocol.Options, more ...string) string {
	name := b.offered
	options.Transmission = protocol.TempFile
	if s.folder.SharedMemory {
		name = "/" + filepath.Base(name)
		options.Transmission = protocol.SharedMemory
	}
	options.ImageWidth, options.ImageHeight = b.size.X, b.size.Y
	payload := base64.StdEncoding.AppendEncode(nil, []byte(name))
	return ansi.KittyGraphics(payload, append(options.Options(), more...)...)
}

// Hide removes the image and the frames' files. The result is empty if no image was shown.
func (s *Sender) Hide() string {
	for i := range s.buffers {
		s.buffers[i].release()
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
