package frames_test

import (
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

// film is the only place that makes and draws a view. It calls step until that
// reports no more ticks, and then draws the world once.
func film(g game.Game, w world.World, names []string, s shot, step func() ([]world.Event, bool)) golden.Frame {
	options := fx.Options{Depth: s.display.depth, Effects: scene.High, Shake: 100, Flashes: true}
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
	canvas := term.Canvas{ASCII: s.display.ascii}
	canvas.Resize(s.display.cols, s.display.rows)
	palette := neon.Palette(s.display.depth, s.colourBlind)
	surface := raster.NewSurface(&canvas)
	surface.SetPalette(palette, s.display.depth)
	if s.display.mosaic != nil {
		surface.SetPicture(*s.display.mosaic)
	}
	view.Draw(surface, &overlay)
	return golden.FromCanvas(&canvas, palette)
}
