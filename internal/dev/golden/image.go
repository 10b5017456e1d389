package golden

import (
	"fmt"
	"image"
	"testing"
)

// Processors round floating-point sums differently, and that can move an edge by a pixel. So two images
// count as the same while no more than one pixel in strayPixelsIn differs by more than colourTolerance of 255.
const colourTolerance, strayPixelsIn = 4, 2000

// CheckImage is like Check, for a frame of real pixels. It keeps the image as NAME.png, and the text that lies
// over it as NAME.txt.
func CheckImage(t testing.TB, name string, img image.Image, over Frame) {
	t.Helper()
	if err := compareOrSave("testdata", name, img, over.text(), compareImage, *update); err != nil {
		t.Error(err)
	}
}

func compareImage(got, want image.Image) error {
	bounds := got.Bounds()
	if bounds != want.Bounds() {
		return fmt.Errorf("the image is %v pixels, want %v", bounds.Size(), want.Bounds().Size())
	}
	differs := func(a, b uint32) bool { return (max(a, b)-min(a, b))>>8 > colourTolerance }
	strays := 0
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r, g, b, _ := got.At(x, y).RGBA()
			wantR, wantG, wantB, _ := want.At(x, y).RGBA()
			if differs(r, wantR) || differs(g, wantG) || differs(b, wantB) {
				strays++
			}
		}
	}
	if strays*strayPixelsIn > bounds.Dx()*bounds.Dy() {
		return fmt.Errorf("%d pixels differ", strays)
	}
	return nil
}
