package view

import (
	"image"
	"math"
	"slices"
	"strconv"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// Tanks draws Tanks for one seat.
type Tanks struct {
	scenery
	world *tanks.World
	sky   backdrop[sky]
	// blown is how far the wind has carried the streaks that show it.
	blown float64
	// viewport is in pixels, and weaponNames in cells.
	viewport    image.Rectangle
	weaponNames [tanks.WeaponCount]image.Rectangle
}

// NewTanks makes a view of a world, from one seat.
func NewTanks(w *tanks.World, seat int) *Tanks { return &Tanks{scenery: newScenery(seat), world: w} }

const (
	// metreUnits is a metre for effects, which are tuned for the shooter.
	metreUnits = 8
	// leastSky is the height that is always in view, in metres.
	leastSky = 50
	// FullDraw is how far from a tank the pointer is at full power.
	FullDraw = 36 * world.One
)

type paintJob struct {
	hue  Hue
	name string
}

var paintJobs = [tanks.Colours]paintJob{{Cyan, "CYAN"}, {Pink, "PINK"}, {Yellow, "YELLOW"}, {Lime, "LIME"}, {Orange, "ORANGE"}, {White, "WHITE"}}

// HueOf is a tank's colour.
func (v *Tanks) HueOf(tank int) Hue { return paintJobs[v.world.Tanks[tank].Colour].hue }

// ColourOf is the name of a tank's colour.
func (v *Tanks) ColourOf(tank int) string { return paintJobs[v.world.Tanks[tank].Colour].name }

// NameOf is who has a tank.
func (v *Tanks) NameOf(tank int) string {
	switch w := v.world; {
	case w.IsBot(tank):
		return [tanks.Rungs]string{"NOVICE BOT", "GOOD BOT", "EXPERT BOT"}[w.BotSkill()]
	case w.Spec.Rival == tanks.Friend:
		return v.ColourOf(tank)
	}
	return v.nameOf(tank, v.ColourOf(tank))
}

// fieldPoint turns y downwards, as the camera has it.
func fieldPoint(p world.Vec) point { return point{units(p.X) * metreUnits, -units(p.Y) * metreUnits} }

func (v *Tanks) pixel(p world.Vec) image.Point { return v.camera.pixel(fieldPoint(p)) }

func (v *Tanks) pixels(length world.Fixed) int {
	return round(units(length) * metreUnits / v.camera.scale)
}

// FieldAt is the point of the field that the last Draw put under a cell.
func (v *Tanks) FieldAt(col, row int) (p world.Vec, inView bool) {
	at := v.camera.worldAt(col, row)
	return world.Vec{X: at.X / metreUnits, Y: -at.Y / metreUnits}, image.Pt(col, 2*row).In(v.viewport)
}

// WeaponAt is the weapon whose name the last Draw put in a cell.
func (v *Tanks) WeaponAt(col, row int) (weapon tanks.Weapon, named bool) {
	at := slices.IndexFunc(v.weaponNames[:], image.Pt(col, row).In)
	return tanks.Weapon(max(0, at)), at >= 0
}

// Draw shows the whole width of the field, in any window.
func (v *Tanks) Draw(c *term.Canvas, overlay *Overlay) {
	cols, rows := c.Size()
	v.viewport = image.Rect(0, 2, cols, 2*(rows-2-overlay.Rows))
	cam, viewport := &v.camera, v.viewport
	cam.scale = metreUnits * max(units(tanks.Width)/float64(cols), leastSky/float64(max(1, viewport.Dy())))
	width := v.pixels(tanks.Width)
	cam.origin = image.Pt((cols-width)/2, viewport.Max.Y)
	cam.shake = v.screen.offset(v.viewer.Options, cam.scale)
	b := brush{c, image.Rect(cam.origin.X, viewport.Min.Y, cam.origin.X+width, viewport.Max.Y)}

	above := sky{b.clip, v.world.Land, v.viewer.Options.Depth}
	v.sky.draw(c, above, above.paint)
	v.drawWind(b)
	v.drawGround(b)
	v.screen.drawVignette(b, false)
	v.drawTraces(b)
	v.banner.draw(b)
	v.drawCrates(b)
	v.effects.draw(b, cam, &v.grid)
	v.effects.drawPopups(b, cam)
	v.drawGuide(b)
	for tank := range v.world.Tanks {
		v.drawTank(b, tank)
	}
	v.drawShells(b)
	drawCaption(brush{c, viewport}, overlay.Caption)
	v.drawHUD(c, overlay)
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *Tanks) Advance(events []world.Event, ticks int) { v.advance(events, ticks, v.tick, v.react) }

func (v *Tanks) tick() {
	const streakSpeed, smokeEvery = 0.9, 3
	w := v.world
	v.effects.advance(nil)
	v.blown += units(w.Wind) * streakSpeed
	for _, s := range w.Shells {
		v.effects.spray(exhaust, fieldPoint(s.Pos), math.Pi-radians(s.Velocity.Angle()), v.HueOf(w.Turn))
	}
	for i := range w.Tanks {
		if t := &w.Tanks[i]; t.Destroyed && v.clock%smokeEvery == 0 && w.Phase != tanks.Over {
			v.effects.spray(embers, fieldPoint(t.Turret()), -math.Pi/2, Orange)
		}
	}
}

func (v *Tanks) react(e world.Event) {
	w, f, at, hue := v.world, &v.effects, fieldPoint(e.Pos), v.HueOf(int(e.Seat))
	switch e.Kind {
	case tanks.EventFire:
		f.spray(debris, at, -radians(w.Barrel(int(e.Seat)).Angle()), hue)
		v.screen.shake(heavyTrauma / 2)
	case tanks.EventSplit:
		v.explode(at, hue, puff, smallWave)
	case tanks.EventBounce, tanks.EventDig:
		f.spray(debris, at, -math.Pi/2, landHues[w.Land])
	case tanks.EventBlast:
		radius := units(world.Fixed(e.Value)) * metreUnits
		f.add(mark{kind: fireball, at: at, radius: radius, hue: Yellow}, moment)
		f.add(mark{kind: shockwave, at: at, radius: 2.5 * radius, hue: hue}, moment)
		f.spray(burst, at, 0, Orange)
		f.spray(debris, at, -math.Pi/2, landHues[w.Land])
		v.screen.shake(min(fullTrauma, heavyTrauma*math.Sqrt(radius/smallWave)*1.5))
	case tanks.EventDestroyed:
		v.explode(at, hue, hugeBurst, hugeWave)
		v.explode(at, White, bigBurst, largeWave)
		v.screen.shake(fullTrauma)
		v.screen.flash(v.viewer.Options, hue, false)
	case tanks.EventCrate:
		f.add(mark{kind: popup, at: at, text: "+1 " + Title(tanks.Weapon(e.Value).String()), hue: hue}, bannerTicks)
	case tanks.EventTimeUp:
		f.add(mark{kind: popup, at: at.plus(point{0, -smallWave}), text: "TIME UP", hue: Red}, bannerTicks)
	default:
		v.announce(e)
	}
}

func (v *Tanks) announce(e world.Event) {
	w := v.world
	switch {
	case e.Kind == tanks.EventRound:
		v.Forget()
		v.banner.show("ROUND "+strconv.Itoa(w.Round), "", landHues[w.Land], bannerTicks*2/3)
		if w.Spec.Rival == tanks.Ladder {
			v.banner.caption = " " + v.NameOf(1) + " · " + strconv.Itoa(w.Rung+1) + " of " + strconv.Itoa(tanks.Rungs) + " "
		}
	case e.Kind != tanks.EventResult && e.Kind != tanks.EventOver:
	case w.Winner == tanks.Nobody:
		v.banner.show("DRAW", "", White, w.Spec.ResultTicks)
	case w.Forfeit:
		v.banner.show("FORFEIT", " "+v.NameOf(1-w.Winner)+" has left ", v.HueOf(w.Winner), EndingTicks)
	default:
		v.banner.show(v.ColourOf(w.Winner)+" WINS", "", v.HueOf(w.Winner), EndingTicks)
	}
}
