package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// trailTicks is how long an engine's trail hangs in the air.
const trailTicks = 18

// trail is where a ship has just been, the newest place first.
type trail struct {
	places [trailTicks]scene.Point
	count  int
}

// add starts afresh after a jump, such as into the next arena.
func (t *trail) add(at scene.Point) {
	const longestStep = 40
	if t.places[0].Minus(at).Length() > longestStep {
		t.count = 0
	}
	copy(t.places[1:], t.places[:])
	t.places[0] = at
	t.count = min(t.count+1, trailTicks)
}

func (t *trail) describe(s *scene.Scene, hue neon.Hue) {
	for age := 1; age < t.count; age++ {
		if t.places[age] != t.places[age-1] {
			left := 1 - float64(age)/trailTicks
			s.AddLine(scene.Effects, t.places[age-1], t.places[age], hue, neon.Half).Remaining = left
		}
	}
}

// leaveTrails adds the effects that have no event: exhaust, a dash's afterimages and the embers of burning enemies.
func (v *View) leaveTrails(w *arena.World) {
	emberEvery := 4
	if !v.Can().ManyEffects {
		// In cells, the embers of a burning crowd would take most of a frame's bytes.
		emberEvery += len(w.Enemies) / 2
	}
	for seat := range w.Players {
		p := &w.Players[seat]
		ship := v.shipItem(scene.Ghost, seat)
		v.trails[seat].add(ship.At)
		if !v.Can().FineLines {
			v.trails[seat].count = 0
		}
		travel := p.Travel()
		if p.Dash > 0 && p.DashStyle == arena.Lunge && v.Ticks%2 == 0 {
			v.Effects.Add(fx.Effect{
				Kind: fx.Afterimage, At: scene.PointOf(p.From),
				Hue: ship.Hue, Shape: ship.Shape, Radius: ship.Radius, Angle: ship.Angle,
			}, fx.ShortLife)
		} else if p.Alive() && travel != (world.Vec{}) {
			v.Effects.Emit(fx.Exhaust, ship.At, scene.Radians(travel.Angle())+math.Pi, v.tint(seat))
		}
		v.leaveWake(seat)
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Burn > 0 && (v.Ticks+e.ID)%emberEvery == 0 {
			rim := scene.Polar(v.Effects.Random(0, 2*math.Pi), scene.Units(e.Radius))
			v.Effects.Emit(fx.Embers, scene.PointOf(e.Pos).Plus(rim), -math.Pi/2, neon.Red)
		}
	}
}
