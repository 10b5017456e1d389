package golden

import (
	"image"
	"image/color"
	"testing"
)

func TestImagesMayDifferByRoundingAndNoMore(t *testing.T) {
	const side = 100
	lit := func(pixels int, grey uint8) image.Image {
		img := image.NewGray(image.Rect(0, 0, side, side))
		for n := range pixels {
			img.SetGray(n%side, n/side, color.Gray{Y: grey})
		}
		return img
	}
	for _, c := range []struct {
		pixels int
		grey   uint8
		same   bool
	}{{side * side, 4, true}, {side * side, 5, false}, {5, 255, true}, {6, 255, false}} {
		if err := compareImage(lit(c.pixels, c.grey), lit(0, 0)); (err == nil) != c.same {
			t.Errorf("%d pixels brighter by %d: %v", c.pixels, c.grey, err)
		}
	}
}
