package frames_test

import (
	"image"
	"testing"

	"neonbreak/internal/dev/golden"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/term"
	"neonbreak/world"
)

// cellPixels is the size of a cell in a frame of real pixels. It is small, to keep the files small.
var cellPixels = image.Pt(6, 12)

// still is a frame as a terminal is sent it. Only real pixels have an image.
type still struct {
	cells    golden.Frame
	image    image.RGBA
	hasImage bool
}

func (s still) check(t *testing.T, name string) {
	t.Helper()
	if s.hasImage {
		golden.CheckImage(t, name, &s.image, s.cells)
	} else {
		golden.Check(t, name, s.cells)
	}
}

// film is the only place that makes and draws a view. It calls step until that
// reports no more ticks, and then draws the world once.
func film(g game.Game, w world.World, names []string, s shot, step func() ([]world.Event, bool)) still {
	canvas := term.Canvas{}
	canvas.Resize(s.display.cols, s.display.rows)
	palette := neon.Palette(s.display.depth, s.colourBlind)
	surface := raster.NewSurface(&canvas)
	surface.SetPalette(palette, s.display.depth)
	surface.SetPicture(s.display.picture)
	surface.SetImageSize(image.Pt(s.display.cols*cellPixels.X, s.display.rows*cellPixels.Y))
	options := fx.Options{Depth: s.display.depth, Effects: scene.High, Shake: 100, Flashes: true}
	options.Can = surface.Capabilities()
	options.Follow = s.follow
	if s.lowEffects {
		options.Effects = scene.Low
	}
	view := fronts.Of(g).NewView(w, s.seat)
	view.Viewer().Options = options
	view.Viewer().Names = names
	for events, more := step(); more; events, more = step() {
		view.Advance(events, 1)
	}
	overlay := fx.Overlay{Backdrop: s.backdrop, Touch: s.touch, Caption: s.caption}
	if s.playing {
		overlay.Reticle = world.V(560, 220)
		overlay.ShowReticle = true
		overlay.Status = []string{"AUTO"}
		overlay.Hints = []fx.Hint{{Key: "p", Does: "pause"}, {Key: "?", Does: "help"}}
	}
	view.Draw(surface, &overlay)
	img, hasImage := surface.Finish()
	return still{golden.FromCanvas(&canvas, palette), img, hasImage}
}
