package view

import (
	"image"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// kindLook is how one kind of enemy is drawn.
type kindLook struct {
	shape *shape
	hue   Hue
	name  string
}

// Arena draws the shooter for one seat.
type Arena struct {
	scenery
	world    *arena.World
	kinds    []kindLook
	powerUps []kindLook
	sprites  sprites
	lean     point
	// muzzle counts the ticks left of each seat's flash.
	muzzle []int
	// shownScore chases the real one. comboPop counts down from a new multiplier.
	shownScore int64
	comboPop   int
	// bossGoneAt is the clock at the end of the last boss's death.
	bossGoneAt int
	ascii      bool
}

// NewArena makes a view of a world, from one seat.
func NewArena(w *arena.World, seat int) *Arena {
	v := &Arena{scenery: newScenery(seat), world: w, sprites: sprites{}, muzzle: make([]int, len(w.Players)), shownScore: w.Score}
	for _, kind := range w.Spec.Enemies {
		v.kinds = append(v.kinds, kindLook{shapes[kind.Shape], HueNamed(kind.Colour), Title(kind.Name)})
	}
	for _, power := range w.Spec.PowerUps {
		v.powerUps = append(v.powerUps, kindLook{hue: HueNamed(power.Colour), name: Title(power.Name)})
	}
	return v
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *Arena) Advance(events []world.Event, ticks int) { v.advance(events, ticks, v.tick, v.react) }

func (v *Arena) tick() {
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
	v.effects.advance(v.explodeFuse)
	if !w.Over() && w.Phase != arena.Choosing {
		v.leaveTrails(w)
	}
}

// Forget drops every effect under way, for when the world has jumped in time.
func (v *Arena) Forget() {
	v.scenery.Forget()
	v.shownScore = v.world.Score
}

// WorldAt is the point of the world that the last Draw put under a cell.
func (v *Arena) WorldAt(col, row int) world.Vec { return v.camera.worldAt(col, row) }

// Draw paints the whole canvas. Threats go last, so that nothing can hide one.
func (v *Arena) Draw(c *term.Canvas, overlay *Overlay) {
	w := v.world
	stage, me, cam := w.Stage(), &w.Players[v.viewer.Seat], &v.camera
	viewport := wholeCanvas(c).clip
	if !overlay.Backdrop {
		viewport.Min.Y, viewport.Max.Y = viewport.Min.Y+2, viewport.Max.Y-2-2*overlay.Rows
	}
	v.ascii = c.ASCII
	if cam.frame(viewport, pointOf(stage.Size), v.focus(w, viewport)) {
		clear(v.sprites)
	}
	cam.shake = v.screen.offset(v.viewer.Options, cam.scale)
	whole := brush{c, viewport}
	b := brush{c, viewport.Intersect(cam.area(stage.Bounds()))}
	aboveMarkers := brush{c, viewport.Inset(2)}
	wallHue := HueNamed(stage.Colour)

	v.grid.draw(c, cam, v.viewer.Options)
	if !overlay.Backdrop {
		drawWallGlow(b, cam, stage, wallHue)
	}
	v.screen.drawVignette(b, me.Alive() && me.HP == 1 && !overlay.Backdrop)
	if me.Alive() && v.viewer.Options.Effects == High {
		const shipLight = 84
		v.grid.shine(b, cam.pixel(pointOf(me.Pos)), shipLight/cam.scale, SeatHue(v.viewer.Seat), Glow)
	}
	v.effects.draw(b, cam, &v.grid)
	v.drawHalos(b, w)
	if !overlay.Backdrop {
		drawWalls(b, cam, stage, wallHue, v.viewer.Options.Depth)
		v.banner.draw(whole)
		v.effects.drawPopups(b, cam)
		v.drawPartners(b, w)
		v.markPartners(whole, w)
	}
	if !overlay.Lesson {
		drawCaption(aboveMarkers, overlay.Caption)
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
	v.screen.drawSplit(b)
	v.drawEnemyBullets(b, w)
	if !overlay.Backdrop {
		v.drawMarkers(whole, w)
		v.drawHUD(c, w, overlay)
	}
	if overlay.Lesson {
		drawCaption(aboveMarkers, overlay.Caption)
	}
}

// focus is the ship or, to keep both in view, a point part of the way to a boss.
func (v *Arena) focus(w *arena.World, viewport image.Rectangle) point {
	const farthestShare = 0.25
	reach := point{float64(viewport.Dx()), float64(viewport.Dy())}.times(coarsest * farthestShare)
	return pointOf(w.Players[v.viewer.Seat].Pos).plus(point{max(-reach.x, min(reach.x, v.lean.x)), max(-reach.y, min(reach.y, v.lean.y))})
}

// leanTowardsBoss eases the camera over, and stays while the boss dies.
func (v *Arena) leanTowardsBoss(w *arena.World) {
	const ease = 0.05
	var wanted point
	if boss := w.Boss(); boss != nil {
		wanted = pointOf(boss.Pos.Sub(w.Players[v.viewer.Seat].Pos)).times(0.5)
	} else if v.clock < v.bossGoneAt {
		return
	}
	v.lean = v.lean.times(1 - ease).plus(wanted.times(ease))
}
