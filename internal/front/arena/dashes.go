package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// ramming reports whether a ship is in a lunge that hurts.
func ramming(p *arena.Player) bool {
	return p.Dash > 0 && p.DashStyle == arena.Lunge && p.Stats[arena.StatDashDamage] > 0
}

func (v *View) reactToDash(e world.Event) {
	ship := v.shipItem(scene.Ghost, int(e.Seat))
	at := scene.PointOf(e.Pos)
	switch v.world.Players[e.Seat].DashStyle {
	case arena.Blink:
		v.blink(ship, at, scene.PointOf(e.To))
	case arena.Parry:
		v.Effects.AddRound(fx.Rays, at, 2*fx.SmallRadius, ship.Hue, fx.ShortLife)
	default:
		v.Effects.Emit(fx.Debris, at, scene.Radians(e.Dir)+math.Pi, ship.Hue)
	}
}

// blink leads the eye from where the ship was to where it is, by echoes that go out one after another.
func (v *View) blink(ship scene.Item, from, to scene.Point) {
	const echoes, echoTicks = 4, 4
	echo := fx.Effect{Kind: fx.Afterimage, Hue: ship.Hue, Shape: ship.Shape, Radius: ship.Radius, Angle: ship.Angle}
	for n := range echoes {
		echo.At = from.Plus(to.Minus(from).Times(float64(n) / echoes))
		v.Effects.Add(echo, fx.ShortLife+n*echoTicks)
	}
	v.Effects.AddRound(fx.Implosion, to, 1.5*fx.SmallRadius, neon.White, fx.ShortLife)
	v.Mesh.Push(to, 2*fx.SmallRadius, -killPush)
}

// leaveWake throws sparks to both sides of a ship that is ramming.
func (v *View) leaveWake(seat int) {
	const sweep = 2.1
	p := &v.world.Players[seat]
	if !ramming(p) {
		return
	}
	for _, side := range [...]float64{-sweep, sweep} {
		v.Effects.Emit(fx.WallSparks, scene.PointOf(p.Pos), scene.Radians(p.Travel().Angle())+side, neon.White)
	}
}

// describeDash is the bow wave of a ram, or the guard of a parry, which opens as it runs out.
func (v *View) describeDash(s *scene.Scene, seat int) {
	const waves, bow, waveGap, bowSweep = 3, 2.6, 0.55, 2.2
	const plates, guard, guardSpin = 6, 3.2, 0.06
	p := &v.world.Players[seat]
	ship := v.shipItem(scene.Ring, seat)
	arc := ship
	switch {
	case ramming(p):
		heading := scene.Radians(p.Travel().Angle())
		arc.Radius *= bow
		arc.Angle = heading - bowSweep/2
		for n := range waves {
			arc.At = ship.At.Minus(scene.Polar(heading, waveGap*ship.Radius*float64(n)))
			arc.Level = neon.Full - neon.Level(n)
			addArc(s, arc, bowSweep)
			if !v.Can().FineLines {
				// In cells the waves behind would run into the ship.
				break
			}
		}
	case p.Dash > 0 && p.DashStyle == arena.Parry:
		left := float64(p.Dash) / float64(v.world.DashTicks(p))
		arc.Radius *= guard
		arc.Level = neon.Full
		for n := range plates {
			arc.Angle = guardSpin*float64(p.Dash) + 2*math.Pi*float64(n)/plates
			addArc(s, arc, 2*math.Pi/plates*left)
		}
		s.AddBloom(ship.At, ship.At, 2*arc.Radius, ship.Hue, neon.Dim).Remaining = left
	}
}
