package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// mostLegs bounds the straight parts of a beam that forks and bounces.
const mostLegs = 24

// leg is a straight part of a beam.
type leg struct {
	from, to scene.Point
	// A leg starts at the ship unless it has bounced. It bounces at its end if the next one has.
	bounced bool
}

type pulse struct {
	legs  [mostLegs]leg
	count int
	// aim is the ship's as it fired.
	aim float64
}

// beam makes a steady line of a weapon that the rules fire in pulses.
type beam struct {
	// next gathers rays until their shot is announced, and is then shown for ticks.
	shown, next pulse
	ticks       int
}

func (v *View) collectBeam(ray world.Event) {
	next := &v.beams[ray.Seat].next
	if next.count == mostLegs {
		return
	}
	from := scene.PointOf(ray.Pos)
	bounced := next.count > 0 && next.legs[next.count-1].to == from
	next.legs[next.count] = leg{from, scene.PointOf(ray.To), bounced}
	next.count++
}

// heatOf is from 0 to 1.
func heatOf(p *arena.Player) float64 { return float64(p.Heat) / arena.FullHeat }

func (v *View) pulseBeam(shot world.Event) {
	const longestHold = world.TickRate / 4
	p, b := &v.world.Players[shot.Seat], &v.beams[shot.Seat]
	b.shown = b.next
	b.shown.aim = scene.Radians(shot.Dir)
	b.next.count = 0
	b.ticks = min(longestHold, 2+int(world.TickRate/scene.Units(p.Stats[arena.StatFireRate])))
	for _, l := range b.shown.legs[:b.shown.count] {
		v.Effects.Emit(fx.Splinters.Thinned(heatOf(p)/2), l.to, 0, v.tint(int(shot.Seat)))
		v.Mesh.Push(l.to, fx.SmallRadius, killPush*heatOf(p))
	}
}

// describeOwnBeam keeps the last pulse on the ship's nose as the ship flies and turns.
func (v *View) describeOwnBeam(s *scene.Scene, seat int) {
	b := &v.beams[seat]
	if b.ticks == 0 {
		return
	}
	ship := v.shipItem(scene.Line, seat)
	legs := b.shown.legs[:b.shown.count]
	for n, l := range legs {
		if !l.bounced {
			way := l.to.Minus(l.from).Turned(math.Sincos(ship.Angle - b.shown.aim))
			if n+1 == len(legs) || !legs[n+1].bounced {
				l.to = ship.At.Plus(way)
			}
			l.from = ship.At.Plus(scene.Polar(way.Angle(), min(way.Length(), nose*ship.Radius)))
		}
		v.describeLeg(s, l, v.tint(seat), heatOf(&v.world.Players[seat]))
	}
}

// describeLeg is thin while it is cold. With heat it widens, and its core turns white.
func (v *View) describeLeg(s *scene.Scene, l leg, hue neon.Hue, heat float64) {
	const warm, hot, coldWidth, hotWidth = 0.35, 0.8, 8, 26
	way := l.to.Minus(l.from)
	across := scene.Polar(way.Angle()+math.Pi/2, 1)
	core := scene.Item{Kind: scene.Line, At: l.from, To: l.to, Hue: hue, Level: neon.Soft}
	if heat >= hot {
		core.Hue = neon.White
	} else if heat >= warm {
		core.Level = neon.Full
	}
	if v.Can().LargeDots {
		core.Hue, core.Bold = hue, true
	}
	s.Add(scene.Signs, core)
	if v.Can().SoftLight {
		width := coldWidth + (hotWidth-coldWidth)*heat
		s.AddBloom(l.from, l.to, width, hue, neon.Dim)
		s.AddBloom(l.to, l.to, 2*width, hue, neon.Dim)
		v.describeHelix(s, l, across.Times(width*heat/2), hue)
	} else if heat >= warm {
		for _, side := range [...]float64{-coldWidth, coldWidth} {
			s.AddLine(scene.Effects, l.from.Plus(across.Times(side)), l.to.Plus(across.Times(side)), hue, neon.Dim)
		}
	}
}

// describeHelix winds two strands round a leg, out to a swing on each side.
func (v *View) describeHelix(s *scene.Scene, l leg, swing scene.Point, hue neon.Hue) {
	const step, mostSteps, twist, speed, narrowest = 14, 32, 0.8, 0.35, 2
	way := l.to.Minus(l.from)
	if swing.Length() < narrowest || v.Options().Effects == scene.Low {
		return
	}
	steps := min(mostSteps, int(way.Length()/step))
	for _, side := range [...]float64{-1, 1} {
		from := l.from
		for n := 1; n <= steps; n++ {
			wave := side * math.Sin(twist*float64(n)-speed*float64(v.Ticks))
			to := l.from.Plus(way.Times(float64(n) / float64(steps))).Plus(swing.Times(wave))
			s.AddLine(scene.Effects, from, to, hue, neon.Half)
			from = to
		}
	}
}
