package kitty_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/spritetest"
	"neonbreak/term"
	"neonbreak/term/kitty"
)

var windowCells, windowCell = image.Pt(20, 10), image.Pt(7, 15)

// grey is a square sprite whose colour tells its ID.
func grey(id, side int) *term.Sprite {
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Gray{Y: uint8(id)}})
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // Only an empty image is an error.
	return &term.Sprite{ID: uint64(id), Bounds: picture.Rect, PNG: file.Bytes()}
}

func TestTheTerminalShowsJustWhatEachFrameHas(t *testing.T) {
	sprites := []*term.Sprite{grey(1, 8), grey(2, 8), grey(3, 8)}
	sources := []image.Rectangle{image.Rect(0, 0, 8, 8), image.Rect(2, 3, 8, 5)}
	// There are few places, so that many placements stay as they were. Some share a cell or a row.
	places := []image.Point{{}, {X: 33, Y: 47}, {X: 34, Y: 48}, {X: 36, Y: 47}, {X: 90, Y: 50}, {X: 132, Y: 142}}
	placement := rapid.Custom(func(t *rapid.T) term.Placement {
		return term.Placement{
			Sprite: rapid.SampledFrom(sprites).Draw(t, "sprite"), Depth: rapid.IntRange(0, 2).Draw(t, "depth"),
			Source: rapid.SampledFrom(sources).Draw(t, "source"),
			At:     rapid.SampledFrom(places).Draw(t, "at"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		var placer kitty.Placer
		screen := spritetest.New(windowCells, windowCell)
		for _, frame := range rapid.SliceOf(rapid.SliceOfN(placement, 0, 12)).Draw(t, "frames") {
			screen.Write(placer.Frame(frame, windowCells, windowCell))
			var got, want []string
			for _, p := range frame {
				want = append(want, fmt.Sprint(p.Sprite.ID, p.Source, p.At, p.Depth))
			}
			for _, p := range screen.Placements() {
				id := color.GrayModel.Convert(p.Image.At(0, 0)).(color.Gray).Y
				got = append(got, fmt.Sprint(id, p.Source, p.At, (-p.Z-1)/2))
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) || len(screen.Faults) > 0 {
				t.Fatalf("got %v, want %v; %v", got, want, errors.Join(screen.Faults...))
			}
		}
		screen.Write([]byte(placer.Release()))
		if images, _ := screen.Stored(); images > 0 {
			t.Fatalf("%d images are left", images)
		}
	})
}

func TestAFrameThatHasNotChangedCostsOnePlacement(t *testing.T) {
	var placer kitty.Placer
	var frame []term.Placement
	sprite := grey(1, 8)
	for x := range 100 {
		frame = append(frame, term.Placement{Sprite: sprite, Source: sprite.Bounds, At: image.Pt(x, x)})
	}
	placer.Frame(frame, windowCells, windowCell)
	if again := placer.Frame(frame, windowCells, windowCell); bytes.Count(again, []byte("\x1b_G")) != 1 {
		t.Errorf("it was sent as %q", again)
	}
}

func TestTheTerminalsMemoryIsBounded(t *testing.T) {
	for side, count := range map[int]int{1: kitty.MaxSprites + 100, 1024: kitty.MaxSpritePixels>>20 + 4} {
		var placer kitty.Placer
		screen := spritetest.New(windowCells, windowCell)
		model := grey(1, side)
		for id := range count {
			sprite := &term.Sprite{ID: uint64(id), Bounds: model.Bounds, PNG: model.PNG}
			frame := []term.Placement{{Sprite: sprite, Source: image.Rect(0, 0, 1, 1)}}
			screen.Write(placer.Frame(frame, windowCells, windowCell))
		}
		images, pixels := screen.Stored()
		if images > kitty.MaxSprites || pixels > kitty.MaxSpritePixels || len(screen.Placements()) != 1 {
			t.Errorf("it holds %d images of %d pixels, and shows %d", images, pixels, len(screen.Placements()))
		}
	}
}
