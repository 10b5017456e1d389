package tanks

import (
	"image"
	"math"
	"slices"
	"strconv"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// View draws Tanks for one seat.
type View struct {
	fx.Scenery
	world *tanks.World
	sky   raster.Backdrop[sky]
	// blown is how far the wind has carried the streaks that show it.
	blown float64
	// viewport is in pixels, and weaponNames in cells.
	viewport    image.Rectangle
	weaponNames [tanks.WeaponCount]image.Rectangle
}

// NewView makes a view of a world, from one seat.
func NewView(w *tanks.World, seat int) *View { return &View{Scenery: fx.NewScenery(seat), world: w} }

const (
	// metreUnits is a metre for effects, which are tuned for the shooter.
	metreUnits = 8
	// leastSky is the height that is always in view, in metres.
	leastSky = 50
	// FullDraw is how far from a tank the pointer is at full power.
	FullDraw = 36 * world.One
)

type paintJob struct {
	hue  neon.Hue
	name string
}

var paintJobs = [tanks.Colours]paintJob{{neon.Cyan, "CYAN"}, {neon.Pink, "PINK"}, {neon.Yellow, "YELLOW"}, {neon.Lime, "LIME"}, {neon.Orange, "ORANGE"}, {neon.White, "WHITE"}}

// HueOf is a tank's colour.
func (v *View) HueOf(tank int) neon.Hue { return paintJobs[v.world.Tanks[tank].Colour].hue }

// ColourOf is the name of a tank's colour.
func (v *View) ColourOf(tank int) string { return paintJobs[v.world.Tanks[tank].Colour].name }

// NameOf is who has a tank.
func (v *View) NameOf(tank int) string {
	switch w := v.world; {
	case w.IsBot(tank):
		return [tanks.Rungs]string{"NOVICE BOT", "GOOD BOT", "EXPERT BOT"}[w.BotSkill()]
	case w.Spec.Rival == tanks.Friend:
		return v.ColourOf(tank)
	}
	return v.SeatName(tank, v.ColourOf(tank))
}

// fieldPoint turns y downwards, as the camera has it.
func fieldPoint(p world.Vec) scene.Point {
	return scene.Pt(scene.Units(p.X) * metreUnits, -scene.Units(p.Y) * metreUnits)
}

func (v *View) pixel(p world.Vec) image.Point { return v.Camera.Pixel(fieldPoint(p)) }

func (v *View) pixels(length world.Fixed) int {
	return raster.Round(scene.Units(length) * metreUnits / v.Camera.Scale)
}

// FieldAt is the point of the field that the last Draw put under a cell.
func (v *View) FieldAt(col, row int) (p world.Vec, inView bool) {
	at := v.Camera.WorldAt(col, row)
	return world.Vec{X: at.X / metreUnits, Y: -at.Y / metreUnits}, image.Pt(col, 2*row).In(v.viewport)
}

// WeaponAt is the weapon whose name the last Draw put in a cell.
func (v *View) WeaponAt(col, row int) (weapon tanks.Weapon, named bool) {
	at := slices.IndexFunc(v.weaponNames[:], image.Pt(col, row).In)
	return tanks.Weapon(max(0, at)), at >= 0
}

// Draw shows the whole width of the field, in any window.
func (v *View) Draw(c *term.Canvas, overlay *fx.Overlay) {
	cols, rows := c.Size()
	v.viewport = image.Rect(0, 2, cols, 2*(rows-2-overlay.Rows))
	cam, viewport := &v.Camera, v.viewport
	cam.Scale = metreUnits * max(scene.Units(tanks.Width)/float64(cols), leastSky/float64(max(1, viewport.Dy())))
	width := v.pixels(tanks.Width)
	cam.Origin = image.Pt((cols-width)/2, viewport.Max.Y)
	cam.Shake = v.Screen.Offset(v.Looker.Options, cam.Scale)
	b := raster.Brush{Canvas: c, Clip: image.Rect(cam.Origin.X, viewport.Min.Y, cam.Origin.X+width, viewport.Max.Y)}

	above := sky{b.Clip, v.world.Land, v.Looker.Options.Depth}
	v.sky.Draw(c, above, above.paint)
	v.drawWind(b)
	v.drawGround(b)
	v.Screen.DrawVignette(b, false)
	v.drawTraces(b)
	v.Banner.Draw(b)
	v.drawCrates(b)
	v.Effects.Draw(b, cam, &v.Grid)
	v.Effects.DrawPopups(b, cam)
	v.drawGuide(b)
	for tank := range v.world.Tanks {
		v.drawTank(b, tank)
	}
	v.drawShells(b)
	fx.DrawCaption(raster.Brush{Canvas: c, Clip: viewport}, overlay.Caption)
	v.drawHUD(c, overlay)
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

func (v *View) tick() {
	const streakSpeed, smokeEvery = 0.9, 3
	w := v.world
	v.Effects.Advance(nil)
	v.blown += scene.Units(w.Wind) * streakSpeed
	for _, s := range w.Shells {
		v.Effects.Spray(fx.Exhaust, fieldPoint(s.Pos), math.Pi-scene.Radians(s.Velocity.Angle()), v.HueOf(w.Turn))
	}
	for i := range w.Tanks {
		if t := &w.Tanks[i]; t.Destroyed && v.Clock%smokeEvery == 0 && w.Phase != tanks.Over {
			v.Effects.Spray(fx.Embers, fieldPoint(t.Turret()), -math.Pi/2, neon.Orange)
		}
	}
}

func (v *View) react(e world.Event) {
	w, f, at, hue := v.world, &v.Effects, fieldPoint(e.Pos), v.HueOf(int(e.Seat))
	switch e.Kind {
	case tanks.EventFire:
		f.Spray(fx.Debris, at, -scene.Radians(w.Barrel(int(e.Seat)).Angle()), hue)
		v.Screen.Shake(fx.HeavyTrauma / 2)
	case tanks.EventSplit:
		v.Explode(at, hue, fx.Puff, fx.SmallWave)
	case tanks.EventBounce, tanks.EventDig:
		f.Spray(fx.Debris, at, -math.Pi/2, landHues[w.Land])
	case tanks.EventBlast:
		radius := scene.Units(world.Fixed(e.Value)) * metreUnits
		f.Add(fx.Mark{Kind: fx.Fireball, At: at, Radius: radius, Hue: neon.Yellow}, fx.Moment)
		f.Add(fx.Mark{Kind: fx.Shockwave, At: at, Radius: 2.5 * radius, Hue: hue}, fx.Moment)
		f.Spray(fx.Burst, at, 0, neon.Orange)
		f.Spray(fx.Debris, at, -math.Pi/2, landHues[w.Land])
		v.Screen.Shake(min(fx.FullTrauma, fx.HeavyTrauma*math.Sqrt(radius/fx.SmallWave)*1.5))
	case tanks.EventDestroyed:
		v.Explode(at, hue, fx.HugeBurst, fx.HugeWave)
		v.Explode(at, neon.White, fx.BigBurst, fx.LargeWave)
		v.Screen.Shake(fx.FullTrauma)
		v.Screen.Flash(v.Looker.Options, hue, false)
	case tanks.EventCrate:
		f.Add(fx.Mark{Kind: fx.Popup, At: at, Text: "+1 " + format.Upper(tanks.Weapon(e.Value).String()), Hue: hue}, fx.BannerTicks)
	case tanks.EventTimeUp:
		f.Add(fx.Mark{Kind: fx.Popup, At: at.Plus(scene.Pt(0, -fx.SmallWave)), Text: "TIME UP", Hue: neon.Red}, fx.BannerTicks)
	default:
		v.announce(e)
	}
}

func (v *View) announce(e world.Event) {
	w := v.world
	switch {
	case e.Kind == tanks.EventRound:
		v.Forget()
		v.Banner.Show("ROUND "+strconv.Itoa(w.Round), "", landHues[w.Land], fx.BannerTicks*2/3)
		if w.Spec.Rival == tanks.Ladder {
			v.Banner.Caption = " " + v.NameOf(1) + " · " + strconv.Itoa(w.Rung+1) + " of " + strconv.Itoa(tanks.Rungs) + " "
		}
	case e.Kind != tanks.EventResult && e.Kind != tanks.EventOver:
	case w.Winner == tanks.Nobody:
		v.Banner.Show("DRAW", "", neon.White, w.Spec.ResultTicks)
	case w.Forfeit:
		v.Banner.Show("FORFEIT", " "+v.NameOf(1-w.Winner)+" has left ", v.HueOf(w.Winner), fx.EndingTicks)
	default:
		v.Banner.Show(v.ColourOf(w.Winner)+" WINS", "", v.HueOf(w.Winner), fx.EndingTicks)
	}
}
