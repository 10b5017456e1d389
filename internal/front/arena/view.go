// Package arena is the front of the shooter: how the game is drawn, controlled and summed up. Its rules are in
// world/arena.
package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// appearance is how one kind of enemy or power-up is drawn.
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
	// These are the shapes that every level has.
	drone, bullet, scrap, shard, missile, mine, turret *scene.Shape

	boss bossWatch
	cues cues
	hit  lastHit
	// outfits has what each seat's ship shows of its build, and beams the last pulse of its beam.
	outfits []outfit
	beams   []beam
	// elements has the element of each upgrade.
	elements []element
	// board and briefing are laid out once, and kept until they change.
	board    watchedBoard
	briefing briefing
	// trails has where each seat's ship has just been.
	trails []trail
	// muzzle counts the ticks left of each seat's muzzle flash.
	muzzle []int
	// reforming counts the ticks until each seat's ship is whole again after losing a life.
	reforming []int
	// kills, spawns, blasts and arcs thin their own effects when many come at once.
	kills, spawns, blasts, arcs fx.Rate
	// shownScore counts up to the real score over a few ticks.
	shownScore int64
	// comboFlash counts the ticks for which a new multiplier stays highlighted.
	comboFlash int
	// bossGoneAt is the value of Ticks at which the last boss's explosions end.
	bossGoneAt int
	bossDeath  bossDeath
	// ghostEnded is set once the end of a ghost's run has been announced.
	ghostEnded bool
}

// NewView returns a view of a world from one seat.
func NewView(w *arena.World, seat int) *View {
	shapes := scene.Shapes()
	v := &View{
		BaseView:   fx.NewBaseView(seat),
		world:      w,
		missile:    shapes.Ships["missile"],
		mine:       shapes.Ships["mine"],
		turret:     shapes.Ships["turret"],
		outfits:    make([]outfit, len(w.Players)),
		beams:      make([]beam, len(w.Players)),
		elements:   elementsOf(w.Spec),
		drone:      shapes.Ships["drone"],
		bullet:     shapes.Ships["bullet"],
		scrap:      shapes.Items["scrap"],
		shard:      shapes.Items["shard"],
		reforming:  make([]int, len(w.Players)),
		trails:     make([]trail, len(w.Players)),
		muzzle:     make([]int, len(w.Players)),
		shownScore: w.Score,
		cues:       cues{score: w.Score},
	}
	for _, kind := range w.Spec.Enemies {
		shape := shapes.Enemies[kind.Shape]
		v.kinds = append(v.kinds, appearance{shape, neon.HueNamed(kind.Colour), format.Upper(kind.Name)})
	}
	for _, power := range w.Spec.PowerUps {
		icon := shapes.Items[iconOf(&power)]
		v.powerUps = append(v.powerUps, appearance{icon, neon.HueNamed(power.Colour), format.Upper(power.Name)})
	}
	v.refit()
	return v
}

// Advance implements fx.View.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

// tick moves the animations on by one tick. Effects stand still while the world is frozen.
func (v *View) tick() {
	const scoreEase = 4
	w := v.world
	v.watchBoss()
	v.delayBoard()
	v.advanceCues()
	v.fitFloor()
	v.refit()
	// A predicted score can be corrected downwards, which is shown at once.
	v.shownScore = min(w.Score, v.shownScore+(w.Score-v.shownScore+scoreEase-1)/scoreEase)
	v.comboFlash = max(0, v.comboFlash-1)
	v.hit.ticks = max(0, v.hit.ticks-1)
	if w.Freeze > 0 && !w.Over() {
		return
	}
	for seat := range v.muzzle {
		v.muzzle[seat] = max(0, v.muzzle[seat]-1)
		v.reforming[seat] = max(0, v.reforming[seat]-1)
		v.beams[seat].ticks = max(0, v.beams[seat].ticks-1)
	}
	v.kills.Advance()
	v.spawns.Advance()
	v.blasts.Advance()
	v.arcs.Advance()
	v.Effects.Advance(v.explodeBossBlast)
	if !w.Over() && w.Phase != arena.Choosing {
		v.leaveTrails(w)
		v.bendFloor(w)
		v.feedWells(w)
		v.stirFields(w)
		v.showGravity(w)
	}
}

// Forget implements fx.View.
func (v *View) Forget() {
	v.BaseView.Forget()
	v.shownScore = v.world.Score
	v.cues = cues{score: v.world.Score}
	v.hit = lastHit{}
	v.board.showsAt = 0
	clear(v.trails)
	clear(v.reforming)
	v.kills, v.spawns, v.blasts, v.arcs = fx.Rate{}, fx.Rate{}, fx.Rate{}, fx.Rate{}
	clear(v.beams)
	v.refit()
}

// WorldAt is the point of the world that the last Draw put at a place in the window, in columns and rows.
func (v *View) WorldAt(cells scene.Point) world.Vec { return v.Scene.Camera.WorldAt(cells) }

// InView implements fx.View.
func (v *View) InView() (view, whole scene.Rect) {
	return v.Scene.Camera.View(), scene.Rect{Max: v.Scene.Size}
}

// Draw implements fx.View.
func (v *View) Draw(on *raster.Surface, overlay *fx.Overlay) {
	s := v.describe(overlay)
	cols, _ := on.Canvas.Size()
	if line := v.briefingLine(cols); line != "" && !overlay.Backdrop && !overlay.Covered {
		s.Caption.Text = line
	}
	if v.showsBoard(overlay) {
		s.Title = scene.Title{}
	}
	on.Paint(s)
	if overlay.Touch {
		drawTouchButtons(on, hasBombs(v.world))
	}
	if !overlay.Backdrop {
		v.drawHUD(on.Canvas, v.world, overlay)
	}
	if v.showsBoard(overlay) {
		v.drawBoard(on, overlay)
	}
}

// describe refills the scene with the world as it is now.
func (v *View) describe(overlay *fx.Overlay) *scene.Scene {
	s := v.BeginScene(overlay)
	v.frame(s, overlay)
	v.describeFloor(s, overlay)
	if !overlay.Backdrop {
		v.describeGhost(s)
		v.describeHit(s)
		v.describePartners(s)
		v.describeMarkers(s)
	}
	v.describeZones(s)
	v.describeShockwaves(s)
	v.describeFields(s)
	v.describeWeapons(s)
	v.describeShots(s)
	v.describePickups(s)
	v.describeTells(s)
	v.describeHazards(s)
	if overlay.ShowReticle && v.me().Alive() {
		s.Add(scene.Signs, scene.Item{Kind: scene.Pointer, At: scene.PointOf(overlay.Reticle), Hue: neon.Cyan})
	}
	v.describeEnemies(s)
	v.describeShips(s)
	v.describeEnemyBullets(s)
	v.describeExpected(s)
	return s
}

// me is the ship that the view follows.
func (v *View) me() *arena.Player { return &v.world.Players[v.Seat()] }
