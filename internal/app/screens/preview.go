package screens

import (
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game"
	"neonbreak/internal/game/match"
	"neonbreak/world"
)

// preview shows a hull and a weapon in flight, above a menu.
type preview struct {
	demo    demo
	loadout game.Loadout
}

func (r *Router) newPreview() *preview {
	p := &preview{}
	start := func() (world.World, match.Bot, error) { return game.TestFlight(p.loadout) }
	p.demo = demo{preferences: r.Preferences, start: start, clock: r.Window.Now}
	return p
}

// show must be called before the other methods.
func (p *preview) show(loadout game.Loadout) {
	if p.demo.world == nil || loadout != p.loadout {
		p.loadout = loadout
		p.demo.restart()
	}
}

// update reports whether the picture moves, which it does for as long as somebody seems to be looking.
func (p *preview) update(w *ui.Window, running bool) (moving bool) {
	running = running && w.Now.Sub(w.LastInput) <= ui.IdleAfter
	p.demo.update(w.Now, running)
	return running
}

// draw leaves some rows at the bottom for the menu.
func (p *preview) draw(on *raster.Surface, menuRows int) {
	p.demo.view.Viewer().Options = p.demo.preferences.ViewOptions()
	p.demo.view.Draw(on, &fx.Overlay{Backdrop: true, Rows: menuRows})
}

// portrait shows one shape as large as it fits above a menu.
type portrait struct{ scene scene.Scene }

// draw shows only a silhouette of what is not known. With a nil shape it leaves the window empty.
func (p *portrait) draw(on *raster.Surface, menuRows int, shape *scene.Shape, hue neon.Hue, known bool) {
	// The world is so small that no line of the floor crosses it.
	const side, radius = 36, 15
	s := &p.scene
	s.Reset()
	s.Size = scene.Pt(side, side)
	s.Focus = s.Size.Times(0.5)
	s.BottomRows = menuRows
	s.Floor.Unwalled = true
	if shape != nil {
		body := scene.Item{Shape: shape, Hue: hue, At: s.Focus, Radius: radius / max(1, shape.Reach)}
		if !known {
			body.Kind = scene.Ghost
			body.Hue = neon.Slate
			body.Level = neon.Half
		}
		s.Add(scene.Enemies, body)
	}
	on.Paint(s)
}
