// Package kitty shows frames with the kitty graphics protocol. A Sender is for a terminal on the same machine:
// the pixels go through shared memory, and only its names go through the terminal. A Streamer sends them as PNG.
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

	"neonbreak/term"
)

const (
	// Name is the name of this way to send images.
	Name = "shared-memory"
	// MaxInFlight is how many frames may wait for the terminal to read them.
	MaxInFlight = 2
	// A terminal may remove a name before it has copied the pixels. It reads frames in order,
	// so with one buffer more than are in flight, the oldest is always finished with.
	bufferCount = MaxInFlight + 1

	// macOS allows a name 31 bytes, which leaves room for this many random characters.
	namePrefix, randomLength = "neonbreak-", 8

	// Sending the same IDs again replaces the last frame.
	frameID, queryID, placementID = 1, 2, 1
	// noReplies stops the terminal from answering a command, even with an error.
	noReplies = 2
	// The library leaves out a negative z-index, and does not have the key for a short-lived image.
	underText, transientHint = "z=-1", "N=1"
)

// slot is a buffer, and what the terminal is told about it. The zero value is empty.
type slot struct {
	buffer
	// size is in pixels. command shows the buffer over the cells.
	size    image.Point
	cells   image.Rectangle
	command []byte
}

func (s *slot) empty() {
	s.release()
	*s = slot{}
}

// Sender is a term.ImageSender. Its buffers last until Release.
type Sender struct {
	// transient is set if images are to be marked as short-lived.
	transient bool
	// stem begins the path of each of its buffers, and made counts them.
	stem  string
	made  int
	slots [bufferCount]slot
	query buffer
	// next is the index of the slot for the next frame.
	next int
	// shown is set while the terminal may hold an image.
	shown bool
}

// NewSender makes no buffer yet. It removes those that killed games have left in the folder.
// transient keeps the frames out of kitty's disk cache. A kitty before 0.48 refuses them if it is set.
func NewSender(folder string, transient bool) *Sender {
	sweep(folder)
	return &Sender{transient: transient, stem: filepath.Join(folder, namePrefix+rand.Text()[:randomLength])}
}

// Name is the constant Name.
func (*Sender) Name() string { return Name }

// Query offers one pixel, which only a terminal on this machine can read.
func (s *Sender) Query() (string, error) {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	s.query.release()
	path := s.stem + "-probe"
	if err := s.query.offer(path, pixel); err != nil {
		return "", fmt.Errorf("hand over an image: %w", err)
	}
	options := protocol.Options{Action: protocol.Query, ID: queryID}
	return s.command(path, pixel.Rect.Size(), options), nil
}

// Confirms reports whether an answer says that the terminal has read the query's pixel.
func (*Sender) Confirms(answer string) bool { return isYes(answer) }

func isYes(answer string) bool {
	return strings.HasPrefix(answer, "\x1b_Gi="+strconv.Itoa(queryID)+";OK")
}

// Ready reports whether the terminal has read enough of the earlier frames for another to be sent.
func (s *Sender) Ready() bool {
	oldestInFlight := (s.next + bufferCount - MaxInFlight) % bufferCount
	return !s.slots[oldestInFlight].unread()
}

// Frame has the terminal stretch the image over the cells. On Linux it allocates only when a size has changed.
func (s *Sender) Frame(frame term.Frame) (term.EncodedFrame, error) {
	b := &s.slots[s.next]
	cells := cellsOf(&frame)
	var err error
	if b.size == frame.Image.Rect.Size() && b.cells == cells && !b.unread() {
		err = b.offerAgain(frame.Image)
	} else {
		err = s.replace(b, frame.Image, cells)
	}
	if err != nil {
		return term.EncodedFrame{}, fmt.Errorf("hand over an image: %w", err)
	}
	s.next = (s.next + 1) % bufferCount
	s.shown = true
	return term.EncodedFrame{Commands: b.command}, nil
}

// cellsOf is where a frame goes on the terminal's screen.
func cellsOf(frame *term.Frame) image.Rectangle {
	return image.Rectangle{Max: frame.Cells()}.Add(frame.Origin)
}

// placing is the options that show a frame over some cells, with the cursor in the first of them.
func placing(cells image.Rectangle) protocol.Options {
	return protocol.Options{
		Action: protocol.TransmitAndPut, ID: frameID, PlacementID: placementID, Quite: noReplies,
		Columns: cells.Dx(), Rows: cells.Dy(), DoNotMoveCursor: true,
	}
}

func moveTo(cell image.Point) string { return ansi.CursorPosition(cell.X+1, cell.Y+1) }

// replace offers a frame in a new buffer.
func (s *Sender) replace(b *slot, frame *image.RGBA, cells image.Rectangle) error {
	b.empty()
	// Each new buffer has a new name, since the terminal may still come to a command for the old one.
	s.made++
	path := fmt.Sprintf("%s-%d-%d", s.stem, s.next, s.made)
	if err := b.offer(path, frame); err != nil {
		return err
	}
	b.size = frame.Rect.Size()
	b.cells = cells
	b.command = []byte(moveTo(cells.Min) + s.command(path, b.size, placing(cells), underText))
	return nil
}

// command completes the options with a buffer's path and the size of its image.
func (s *Sender) command(path string, size image.Point, options protocol.Options, more ...string) string {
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
	return deleteFrame()
}

func deleteFrame() string {
	options := protocol.Options{
		Action: protocol.Delete, Delete: protocol.DeleteID, DeleteResources: true, ID: frameID, Quite: noReplies,
	}
	return ansi.KittyGraphics(nil, options.Options()...)
}

// Release is Hide, and also removes the query's buffer.
func (s *Sender) Release() string {
	s.query.release()
	return s.Hide()
}
