package indexed_test

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"neonbreak/term/indexed"
)

var black, white = color.RGBA{A: 255}, color.RGBA{R: 255, G: 255, B: 255, A: 255}

// sky fades from black at the top to a colour at the bottom.
func sky(to color.RGBA) *image.RGBA {
	const width, height = 203, 300
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		part := func(channel uint8) uint8 { return uint8(int(channel) * y / height) }
		for x := range width {
			picture.SetRGBA(x, y, color.RGBA{R: part(to.R), G: part(to.G), B: part(to.B), A: 255})
		}
	}
	return picture
}

// shown is the colour of each pixel.
func shown(mapped *indexed.Image) []color.RGBA {
	colors := make([]color.RGBA, len(mapped.Pix))
	for i, index := range mapped.Pix {
		colors[i] = mapped.Colors[index]
	}
	return colors
}

func worstError(frame *image.RGBA, colors []color.RGBA) (worst uint8) {
	for i, got := range colors {
		for channel, value := range []uint8{got.R, got.G, got.B} {
			want := frame.Pix[4*i+channel]
			worst = max(worst, max(value, want)-min(value, want))
		}
	}
	return worst
}

// Together these skies need more colours than there are, so the later ones must get those of the earlier.
func TestAGradientGetsItsOwnColoursAndKeepsThem(t *testing.T) {
	const settling, visible = 63, 20
	mapper := indexed.NewMapper([]color.RGBA{black, white})
	for i := range 10 {
		frame := sky(color.RGBA{R: uint8(i % 3 * 120), G: uint8(i / 3 % 3 * 120), B: uint8(240 - i/9*180)})
		for range settling {
			mapper.Map(frame, 0)
		}
		first := shown(mapper.Map(frame, 0))
		if worst := worstError(frame, first); worst > visible {
			t.Errorf("sky %d is out by %d", i, worst)
		}
		for range settling {
			mapper.Map(frame, 0)
		}
		if !slices.Equal(first, shown(mapper.Map(frame, 0))) {
			t.Errorf("sky %d crawls", i)
		}
	}
}

func TestThriftTakesColoursFromASmallGlowButNotFromASky(t *testing.T) {
	wide := sky(color.RGBA{R: 150, B: 120})
	small := image.NewRGBA(image.Rect(0, 0, 900, 900))
	draw.Draw(small, small.Rect, image.NewUniform(black), image.Point{}, draw.Src)
	draw.Draw(small, wide.Rect, wide, image.Point{}, draw.Src)
	for frame, wantFewer := range map[*image.RGBA]bool{wide: false, small: true} {
		mapper := indexed.NewMapper([]color.RGBA{black, white})
		full := len(mapper.Map(frame, 0).Colors)
		if plain := len(mapper.Map(frame, 2).Colors); (plain < full) != wantFewer {
			t.Errorf("in %v it went from %d colours to %d", frame.Rect, full, plain)
		}
	}
}

func TestAPaletteBeginsWithTheColoursThatDifferMost(t *testing.T) {
	grey, nearlyWhite := color.RGBA{R: 100, G: 100, B: 100, A: 255}, color.RGBA{R: 240, G: 240, B: 240, A: 255}
	got := indexed.Spread([]color.RGBA{black}, []color.RGBA{nearlyWhite, grey, black, white})
	if !slices.Equal(got, []color.RGBA{black, white, grey, nearlyWhite}) {
		t.Errorf("got %v", got)
	}
}
