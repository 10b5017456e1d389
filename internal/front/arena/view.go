// Package arena is the front of the shooter: how the game is drawn, controlled and summed up. Its rules are in
// world/arena.
package arena

import (
	"image"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// appearance is how one kind of enemy or power-up is drawn. A power-up has no shape.
type appearance struct {
	shape *scene.Shape
	hue   neon.Hue
	name  string
}

// View draws the shooter for one seat.
type View struct {
	fx.BaseView
	world *arena.World
	// kinds and powerUps are indexed like the rows of the world's Spec.
	kinds, powerUps []appearance
	sprites         raster.SpriteCache
	// ascii is whether the last canvas was ASCII.
	ascii bool

	// cameraOffset moves the camera's focus from the ship towards a boss.
	cameraOffset scene.Point
	// muzzle counts the ticks left of each seat's muzzle flash.
	muzzle []int
	// shownScore counts up to the real score over a few ticks.
	shownScore int64
	// comboFlash counts the ticks for which a new multiplier stays highlighted.
	comboFlash int
	// bossGoneAt is the value of Ticks at which the last boss's explosions end.
	bossGoneAt int
}

// NewView returns a view of a world from one seat.
func NewView(w *arena.World, seat int) *View {
	v := &View{
		BaseView:   fx.NewBaseView(seat),
		world:      w,
		sprites:    raster.SpriteCache{},
		muzzle:     make([]int, len(w.Players)),
		shownScore: w.Score,
	}
	for _, kind := range w.Spec.Enemies {
		v.kinds = append(v.kinds, appearance{shapes[kind.Shape], neon.HueNamed(kind.Colour), format.Upper(kind.Name)})
	}
	for _, power := range w.Spec.PowerUps {
		v.powerUps = append(v.powerUps, appearance{hue: neon.HueNamed(power.Colour), name: format.Upper(power.Name)})
	}
	return v
}

// Advance implements fx.View.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

// tick moves the animations on by one tick. Effects stand still while the world is frozen.
func (v *View) tick() {
	const scoreEase = 4
	w := v.world
	v.panTowardsBoss(w)
	v.shownScore += (w.Score - v.shownScore + scoreEase - 1) / scoreEase
	v.comboFlash = max(0, v.comboFlash-1)
	if w.Freeze > 0 && !w.Over() {
		return
	}
	for seat := range v.muzzle {
		v.muzzle[seat] = max(0, v.muzzle[seat]-1)
	}
	v.Effects.Advance(v.explodeBossBlast)
	if !w.Over() && w.Phase != arena.Choosing {
		v.leaveTrails(w)
	}
}

// Forget implements fx.View.
func (v *View) Forget() {
	v.BaseView.Forget()
	v.shownScore = v.world.Score
}

// WorldAt is the point of the world that the last Draw put under a cell.
func (v *View) WorldAt(col, row int) world.Vec { return v.Camera.WorldAt(col, row) }

// Draw implements fx.View. Threats are drawn last, so that nothing can hide one.
func (v *View) Draw(c *term.Canvas, overlay *fx.Overlay) {
	w := v.world
	stage := w.Stage()
	me := &w.Players[v.Seat()]
	cam := &v.Camera
	viewport := raster.WholeCanvas(c).Clip
	if !overlay.Backdrop {
		// The HUD takes the top and bottom rows.
		viewport.Min.Y += 2
		viewport.Max.Y -= 2 + 2*overlay.Rows
	}
	v.ascii = c.ASCII
	changed := cam.Fit(viewport, scene.PointOf(stage.Size), v.focus(w, viewport))
	if changed {
		clear(v.sprites)
	}
	cam.Shake = v.Screen.Offset(v.Options(), cam.Scale)
	whole := raster.Brush{Canvas: c, Clip: viewport}
	b := raster.Brush{Canvas: c, Clip: viewport.Intersect(cam.Area(stage.Bounds()))}
	aboveMarkers := raster.Brush{Canvas: c, Clip: viewport.Inset(2)}
	wallHue := neon.HueNamed(stage.Colour)

	v.Grid.Draw(c, cam, v.Options())
	if !overlay.Backdrop {
		drawWallGlow(b, cam, stage, wallHue)
	}
	v.Screen.DrawVignette(b, me.Alive() && me.HP == 1 && !overlay.Backdrop)
	if me.Alive() && v.Options().Effects == fx.High {
		const shipLight = 84
		v.Grid.Illuminate(b, cam.Pixel(scene.PointOf(me.Pos)), shipLight/cam.Scale, neon.SeatHue(v.Seat()), neon.Glow)
	}
	v.Effects.Draw(b, cam, &v.Grid)
	v.drawHalos(b, w)
	if !overlay.Backdrop {
		drawWalls(b, cam, stage, wallHue, v.Options().Depth)
		v.Banner.Draw(whole)
		v.Effects.DrawPopups(b, cam)
		v.drawPartners(b, w)
		v.drawPartnerMarkers(whole, w)
	}
	if !overlay.Lesson {
		fx.DrawCaption(aboveMarkers, overlay.Caption)
	}
	if overlay.Touch {
		drawTouchButtons(c)
	}
	if !w.Over() {
		v.drawBullets(b, w)
	}
	v.drawPickups(b, w, overlay.Backdrop)
	v.drawTells(b, w)
	if overlay.ShowReticle && me.Alive() {
		v.drawReticle(whole, overlay.Reticle)
	}
	v.drawEnemies(b, w)
	v.drawShips(b, w)
	v.Screen.DrawColourSplit(b)
	v.drawEnemyBullets(b, w)
	if !overlay.Backdrop {
		v.drawMarkers(whole, w)
		v.drawHUD(c, w, overlay)
	}
	if overlay.Lesson {
		fx.DrawCaption(aboveMarkers, overlay.Caption)
	}
}

// focus is the ship or, to keep both in view, a point part of the way to a boss.
func (v *View) focus(w *arena.World, viewport image.Rectangle) scene.Point {
	const farthestShare = 0.25
	reach := scene.Pt(float64(viewport.Dx()), float64(viewport.Dy())).Times(fx.MaxScale * farthestShare)
	x := max(-reach.X, min(reach.X, v.cameraOffset.X))
	y := max(-reach.Y, min(reach.Y, v.cameraOffset.Y))
	return scene.PointOf(w.Players[v.Seat()].Pos).Plus(scene.Pt(x, y))
}

// panTowardsBoss eases the camera's focus to halfway between the ship and a boss, and holds it while the boss dies.
func (v *View) panTowardsBoss(w *arena.World) {
	const ease = 0.05
	var wanted scene.Point
	if boss := w.Boss(); boss != nil {
		wanted = scene.PointOf(boss.Pos.Sub(w.Players[v.Seat()].Pos)).Times(0.5)
	} else if v.Ticks < v.bossGoneAt {
		return
	}
	v.cameraOffset = v.cameraOffset.Times(1 - ease).Plus(wanted.Times(ease))
}
