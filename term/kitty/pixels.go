//go:build linux || darwin

package kitty

import "image"

const (
	bytesPerPixel = 4
	// ownerOnly is the mode of a buffer.
	ownerOnly = 0o600
)

// copyPixels packs a frame's rows with no gap between them.
func copyPixels(to []byte, frame *image.RGBA) {
	rowLength := frame.Rect.Dx() * bytesPerPixel
	if frame.Stride == rowLength {
		copy(to, frame.Pix)
		return
	}
	for row := range frame.Rect.Dy() {
		copy(to[row*rowLength:][:rowLength], frame.Pix[row*frame.Stride:])
	}
}
