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

// kindLook is how one kind of enemy is drawn.
type kindLook struct {
	shape *scene.Shape
	hue   neon.Hue
	name  string
}

// View draws the shooter for one seat.
type View struct {
	fx.Scenery
	world    *arena.World
	kinds    []kindLook
	powerUps []kindLook
	sprites  raster.Sprites
	lean     scene.Point
	// muzzle counts the ticks left of each seat's flash.
	muzzle []int
	// shownScore chases the real one. comboPop counts down from a new multiplier.
	shownScore int64
	comboPop   int
	// bossGoneAt is the clock at the end of the last boss's death.
	bossGoneAt int
	ascii      bool
}

// NewView makes a view of a world, from one seat.
func NewView(w *arena.World, seat int) *View {
	v := &View{Scenery: fx.NewScenery(seat), world: w, sprites: raster.Sprites{}, muzzle: make([]int, len(w.Players)), shownScore: w.Score}
	for _, kind := range w.Spec.Enemies {
		v.kinds = append(v.kinds, kindLook{shapes[kind.Shape], neon.HueNamed(kind.Colour), format.Upper(kind.Name)})
	}
	for _, power := range w.Spec.PowerUps {
		v.powerUps = append(v.powerUps, kindLook{hue: neon.HueNamed(power.Colour), name: format.Upper(power.Name)})
	}
	return v
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

func (v *View) tick() {
	const scoreEase = 4
	w := v.world
	v.leanTowardsBoss(w)
	v.shownScore += (w.Score - v.shownScore + scoreEase - 1) / scoreEase
	v.comboPop = max(0, v.comboPop-1)
	if w.Freeze > 0 && !w.Over() {
		return
	}
	for seat := range v.muzzle {
		v.muzzle[seat] = max(0, v.muzzle[seat]-1)
	}
	v.Effects.Advance(v.explodeFuse)
	if !w.Over() && w.Phase != arena.Choosing {
		v.leaveTrails(w)
	}
}

// Forget drops every effect under way, for when the world has jumped in time.
func (v *View) Forget() {
	v.Scenery.Forget()
	v.shownScore = v.world.Score
}

// WorldAt is the point of the world that the last Draw put under a cell.
func (v *View) WorldAt(col, row int) world.Vec { return v.Camera.WorldAt(col, row) }

// Draw paints the whole canvas. Threats go last, so that nothing can hide one.
func (v *View) Draw(c *term.Canvas, overlay *fx.Overlay) {
	w := v.world
	stage, me, cam := w.Stage(), &w.Players[v.Looker.Seat], &v.Camera
	viewport := raster.WholeCanvas(c).Clip
	if !overlay.Backdrop {
		viewport.Min.Y, viewport.Max.Y = viewport.Min.Y+2, viewport.Max.Y-2-2*overlay.Rows
	}
	v.ascii = c.ASCII
	if cam.Frame(viewport, scene.PointOf(stage.Size), v.focus(w, viewport)) {
		clear(v.sprites)
	}
	cam.Shake = v.Screen.Offset(v.Looker.Options, cam.Scale)
	whole := raster.Brush{Canvas: c, Clip: viewport}
	b := raster.Brush{Canvas: c, Clip: viewport.Intersect(cam.Area(stage.Bounds()))}
	aboveMarkers := raster.Brush{Canvas: c, Clip: viewport.Inset(2)}
	wallHue := neon.HueNamed(stage.Colour)

	v.Grid.Draw(c, cam, v.Looker.Options)
	if !overlay.Backdrop {
		drawWallGlow(b, cam, stage, wallHue)
	}
	v.Screen.DrawVignette(b, me.Alive() && me.HP == 1 && !overlay.Backdrop)
	if me.Alive() && v.Looker.Options.Effects == fx.High {
		const shipLight = 84
		v.Grid.Shine(b, cam.Pixel(scene.PointOf(me.Pos)), shipLight/cam.Scale, neon.SeatHue(v.Looker.Seat), neon.Glow)
	}
	v.Effects.Draw(b, cam, &v.Grid)
	v.drawHalos(b, w)
	if !overlay.Backdrop {
		drawWalls(b, cam, stage, wallHue, v.Looker.Options.Depth)
		v.Banner.Draw(whole)
		v.Effects.DrawPopups(b, cam)
		v.drawPartners(b, w)
		v.markPartners(whole, w)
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
	v.Screen.DrawSplit(b)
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
	reach := scene.Pt(float64(viewport.Dx()), float64(viewport.Dy())).Times(fx.Coarsest * farthestShare)
	return scene.PointOf(w.Players[v.Looker.Seat].Pos).Plus(scene.Pt(max(-reach.X, min(reach.X, v.lean.X)), max(-reach.Y, min(reach.Y, v.lean.Y))))
}

// leanTowardsBoss eases the camera over, and stays while the boss dies.
func (v *View) leanTowardsBoss(w *arena.World) {
	const ease = 0.05
	var wanted scene.Point
	if boss := w.Boss(); boss != nil {
		wanted = scene.PointOf(boss.Pos.Sub(w.Players[v.Looker.Seat].Pos)).Times(0.5)
	} else if v.Clock < v.bossGoneAt {
		return
	}
	v.lean = v.lean.Times(1 - ease).Plus(wanted.Times(ease))
}
