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
	// Frame shows an image behind the text of a window of so many cells, in place of the last. The caller
	// must have seen Ready. The result is for Screen.ShowWith, and is valid until the next call.
	Frame(frame *image.RGBA, cells image.Point) ([]byte, error)
	// Hide removes the image. The result is empty if none is shown.
	Hide() string
	// Release is Hide, and also frees what a query holds. The sender can be used again after it.
	Release() string
}
