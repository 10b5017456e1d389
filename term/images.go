package term

import "image"

// ImageSender is one way to show images in one terminal. It writes nothing itself: its methods return what to
// write. It belongs to one goroutine.
type ImageSender interface {
	// Name tells this way from the others.
	Name() string
	// Query asks whether the terminal has this way. It may be empty, since a request for the primary device
	// attributes always follows it.
	Query() (string, error)
	// Confirms is given each answer from then on, up to the attributes, and reports whether it is a yes.
	Confirms(answer string) bool

	// Ready reports whether the terminal has taken enough of the earlier frames for another to be sent.
	Ready() bool
	// Frame shows an image behind the text of a window, in place of the last. The caller must have seen Ready.
	// The result is for Screen.ShowImage, and is valid until the next call.
	Frame(frame Frame) (EncodedFrame, error)
	// Hide removes the image. The result is empty if none is shown, or if text will wipe it.
	Hide() string
	// Release is Hide, and also frees what a query holds. The sender can be used again after it.
	Release() string
}

// MaxThrift is the highest value of Frame.Thrift.
const MaxThrift = 2

// Frame is an image to show, and the window that it is to fill.
type Frame struct {
	// Image is stretched over all the cells of Text, which is what will be written in front of it.
	Image *image.RGBA
	Text  *Canvas
	// Origin is the window's first cell on the terminal's screen. It is zero but in a multiplexer's pane.
	Origin image.Point
	// Cell is the size of a cell in pixels.
	Cell image.Point
	// Thrift, from zero to MaxThrift, asks for fewer colours if that saves bytes.
	Thrift int
}

// Cells is the size of the window.
func (f *Frame) Cells() image.Point { return image.Pt(f.Text.Size()) }

// EncodedFrame is what shows a Frame.
type EncodedFrame struct {
	// Commands may move the cursor.
	Commands []byte
	// Backdrops is nil if the terminal keeps the image behind the text. Otherwise a cell shows one or the other,
	// and this has the colour that stands in for the image in each cell that NeedsBackdrop, in reading order.
	Backdrops []Color
	// Unsynchronized keeps a frame with Backdrops out of a synchronized update.
	Unsynchronized bool
	// Relay is nil but for a frame with Backdrops in a multiplexer's pane.
	Relay *Relay
}

// NeedsBackdrop reports whether a cell is left out of an image that cannot lie behind text. That goes for the
// whole of the last row too, since an image there would scroll the screen.
func (c *Canvas) NeedsBackdrop(col, row int) bool {
	cell := c.packedAt(col, row)
	return row == c.rows-1 || cell.hasText() && cell.glyph() != ' '
}
