package kitty

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
	protocol "github.com/charmbracelet/x/ansi/kitty"

	"neonbreak/term"
	"neonbreak/term/indexed"
)

// StreamName is the name of the way that a Streamer sends images.
const StreamName = "kitty"

// Streamer is a term.ImageSender for a terminal that cannot share memory with us.
type Streamer struct {
	mapper *indexed.Mapper
	// keys are those of each command that the library does not write.
	keys []string
	// opening begins the first command of a frame that covers the cells.
	opening string
	cells   image.Rectangle
	// shown is set while the terminal may hold an image.
	shown bool

	// These are kept only for their memory.
	png      pngEncoder
	commands []byte
}

// NewStreamer takes a palette from indexed.Spread. transient is as for NewSender.
func NewStreamer(palette []color.RGBA, transient bool) *Streamer {
	s := &Streamer{mapper: indexed.NewMapper(palette), keys: []string{underText}}
	if transient {
		s.keys = append(s.keys, transientHint)
	}
	return s
}

// Name is the constant StreamName.
func (*Streamer) Name() string { return StreamName }

// Query offers one pixel.
func (s *Streamer) Query() (string, error) {
	file, err := s.png.encode(s.mapper.Map(image.NewRGBA(image.Rect(0, 0, 1, 1)), term.MaxThrift))
	if err != nil {
		return "", fmt.Errorf("encode an image: %w", err)
	}
	options := protocol.Options{Action: protocol.Query, ID: queryID, Format: protocol.PNG}
	return ansi.KittyGraphics(base64.StdEncoding.AppendEncode(nil, file), append(options.Options(), s.keys...)...), nil
}

// Confirms reports whether an answer says that the terminal has read the query's pixel.
func (*Streamer) Confirms(answer string) bool { return isYes(answer) }

// Ready is always true, since the frames are in the stream, which the screen paces.
func (*Streamer) Ready() bool { return true }

// Frame has the terminal stretch the image over the cells. It allocates only when frames have grown or moved.
func (s *Streamer) Frame(frame term.Frame) (term.EncodedFrame, error) {
	// A command carries 4096 characters of base64 at most.
	const chunkSize = protocol.MaxChunkSize / 4 * 3
	const opening, more, last, closing = "\x1b_Gq=2,", "m=1;", "m=0;", "\x1b\\"
	file, err := s.png.encode(s.mapper.Map(frame.Image, frame.Thrift))
	if err != nil {
		return term.EncodedFrame{}, fmt.Errorf("encode an image: %w", err)
	}
	s.place(cellsOf(&frame))
	out := append(s.commands[:0], s.opening...)
	for ; len(file) > chunkSize; file = file[chunkSize:] {
		out = base64.StdEncoding.AppendEncode(append(out, more...), file[:chunkSize])
		out = append(out, closing+opening...)
	}
	out = base64.StdEncoding.AppendEncode(append(out, last...), file)
	s.commands = append(out, closing...)
	s.shown = true
	return term.EncodedFrame{Commands: s.commands}, nil
}

func (s *Streamer) place(cells image.Rectangle) {
	if cells == s.cells {
		return
	}
	options := placing(cells)
	options.Format = protocol.PNG
	s.cells = cells
	s.opening = moveTo(cells.Min) + "\x1b_G" + strings.Join(append(options.Options(), s.keys...), ",") + ","
}

// Hide removes the image. The result is empty if none was shown.
func (s *Streamer) Hide() string {
	if !s.shown {
		return ""
	}
	s.shown = false
	return deleteFrame()
}

// Release is Hide, since a query holds nothing.
func (s *Streamer) Release() string { return s.Hide() }
