package frames_test

import (
	"image"
	"math"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/painter/sprites"
)

// These bound the ground of one player. docs/reference/server.md promises the first.
const groundPixelsPerFrame, groundBytes = 128 << 10, 1 << 20

// tanksIn is a game of Tanks with no limit on its uploads, in 128×54 cells of some size.
func tanksIn(t *testing.T, cell image.Point) *placedView {
	t.Helper()
	setup := gametest.Setup("tanks")
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	return newPlacedView(setup.Game(), w, image.Pt(128, 54), cell, sprites.Supply{Uploads: math.MaxInt})
}

// ground adds up the tiles of the last frame. They lie just in front of the backdrop, which is placed last.
func (v *placedView) ground() (pixels, bytes int) {
	placements := v.painter.Placements()
	depth := placements[len(placements)-1].Depth - 1
	for _, placed := range placements {
		if placed.Depth == depth {
			pixels += placed.Source.Dx() * placed.Source.Dy()
			bytes += len(placed.Sprite.PNG)
		}
	}
	return pixels, bytes
}

var largestCell = image.Pt(sprites.MaxWidth/128, sprites.MaxHeight/54)

func TestTheGroundOfTanksInSpritesIsBoundedAndComplete(t *testing.T) {
	const mostPlacements = 2000
	// The second window has the most tiles.
	for _, cell := range []image.Point{largestCell, {X: 19, Y: 47}} {
		v := tanksIn(t, cell)
		for frame := 1; frame == 1 || v.painter.Unfinished(); frame++ {
			v.draw()
			v.placer.Frame(v.painter.Placements(), v.cells, v.cell)
			if pixels, _ := v.ground(); pixels > frame*groundPixelsPerFrame {
				t.Fatalf("with cells of %v, %d pixels were drawn in %d frames", cell, pixels, frame)
			}
		}
		v.draw()
		field, placements := v.keeper.scene.Field(), v.painter.Placements()
		pixels, bytes := v.ground()
		t.Logf("cells of %v: %d placements, and %d kB of ground", cell, len(placements), bytes/1000)
		if pixels != field.Dx()*field.Dy() || bytes > groundBytes || len(placements) > mostPlacements {
			t.Errorf("the ground covers %d pixels of %v", pixels, field.Size())
		}
		if charged := math.MaxInt - v.painter.UploadsLeft(); charged > 0 {
			t.Errorf("a frame with nothing new was charged %d bytes", charged)
		}
	}
}

func TestResizingDrawsNoMoreGroundInSprites(t *testing.T) {
	const frames = 10
	v, drawn := tanksIn(t, largestCell), 0
	for frame := range frames {
		v.surface.SetImageSize(image.Pt(sprites.MaxWidth-frame*v.cells.X, sprites.MaxHeight))
		v.draw()
		pixels, _ := v.ground()
		drawn += pixels
	}
	if drawn > frames*groundPixelsPerFrame {
		t.Errorf("%d pixels were drawn in %d frames", drawn, frames)
	}
}
