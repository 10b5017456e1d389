package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// blinking reports whether a warning light is in its dark half. It stays under three blinks a second.
func blinking(ticks int) bool {
	const halfPeriod = 12
	return ticks/halfPeriod%2 == 0
}

// describeTraits shows what an enemy's rules make of it, whatever its shape. It may change the body.
func (v *View) describeTraits(s *scene.Scene, e *arena.Enemy, body *scene.Item) {
	const lastTicks = 2 * world.TickRate
	kind := v.world.KindOf(e)
	if kind.Mirror > 0 && !kind.Invulnerable() {
		v.describeMirror(s, e, body)
	}
	if v.world.PhaseOf(e).Move == arena.Pull {
		v.describeWell(s, e, body)
	}
	if kind.Life > 0 && kind.Life-e.Age < lastTicks && blinking(e.Age) {
		// It can hurt until the end, so it never goes out.
		body.Brighten -= 2
	}
}

// addArc adds part of a ring, clockwise from its Angle, as a few straight lines.
func addArc(s *scene.Scene, ring scene.Item, sweep float64) {
	const longestStep = math.Pi / 8
	steps := math.Ceil(sweep / longestStep)
	line := scene.Item{Kind: scene.Line, Hue: ring.Hue, Level: ring.Level, Remaining: ring.Remaining}
	line.To = ring.At.Plus(scene.Polar(ring.Angle, ring.Radius))
	for n := 1.0; n <= steps; n++ {
		line.At = line.To
		line.To = ring.At.Plus(scene.Polar(ring.Angle+sweep*n/steps, ring.Radius))
		s.Add(scene.Signs, line)
	}
}

// describeMirror is a shield over just the angles that reflect. A dazed enemy reels, and sees stars.
func (v *View) describeMirror(s *scene.Scene, e *arena.Enemy, body *scene.Item) {
	const clearance, cellClearance = 5, 13
	const reel, reelSpeed, stars, starSpeed, starOrbit = 0.3, 0.2, 3, 0.1, 12
	sweep := scene.Radians(world.Angle(v.world.KindOf(e).Mirror))
	shield := scene.Item{At: body.At, Radius: body.Radius + cellClearance, Hue: neon.White, Level: neon.Full}
	shield.Angle = scene.Radians(e.Heading) - sweep/2
	if v.Can().FineLines {
		shield.Radius = body.Radius + clearance
		shield.Level = neon.Soft
	}
	if v.isDazed(e) {
		shield.Level = neon.Half
		body.Brighten--
		body.Angle += reel * math.Sin(reelSpeed*float64(e.Age))
		for n := range stars {
			orbit := scene.Polar(starSpeed*float64(e.Age)+2*math.Pi*float64(n)/stars, shield.Radius+starOrbit)
			star := scene.Item{Kind: scene.Cross, At: body.At.Plus(orbit), Hue: neon.Yellow, Level: neon.Full}
			s.Add(scene.Signs, star)
		}
	}
	addArc(s, shield, sweep)
}

// isDazed goes by the fact that a ram stands still only before a charge and after one.
func (v *View) isDazed(e *arena.Enemy) bool {
	return v.world.PhaseOf(e).Move == arena.Ram && e.Age > 1 && e.Windup == 0 && e.Vel == world.Vec{}
}

// describeWell has rings fall into a well, and a gauge round it that fills as it feeds. When that is nearly
// full, the well shudders and throbs.
func (v *View) describeWell(s *scene.Scene, e *arena.Enemy, body *scene.Item) {
	const rings, fallTicks, ringReach = 2, 70, 4
	const gaugeGap, nearlyFull, shudder = 14, 0.65, 3
	if v.Can().SmoothMotion {
		for n := range rings {
			fallen := float64((e.Age+n*fallTicks/rings)%fallTicks+1) / fallTicks
			s.Add(scene.Effects, scene.Item{
				Kind: scene.Ring, At: body.At, Radius: body.Radius * (1 + ringReach*(1-fallen*fallen)),
				Hue: body.Hue, Level: neon.Soft, Remaining: fallen,
			})
		}
	}
	full := float64(e.Fed) / float64(max(1, v.world.KindOf(e).Appetite))
	gauge := scene.Item{At: body.At, Radius: scene.Units(e.Radius) + gaugeGap, Hue: body.Hue, Level: neon.Half}
	gauge.Angle = -math.Pi / 2
	if full >= nearlyFull {
		gauge.Hue = neon.Orange
		gauge.Level = neon.Full
		body.At = body.At.Plus(scene.Polar(float64(e.Age), shudder*full))
		if blinking(e.Age) {
			body.Brighten += 2
		}
	}
	addArc(s, gauge, 2*math.Pi*full)
}

// feedWells has wells drag the floor and the sparks in.
func (v *View) feedWells(w *arena.World) {
	// mostWells bounds the work, since each well visits every spark.
	const mostWells, floorPull, infallFrom, infallShare = 6, 0.75, 0.45, 0.4
	wells := 0
	for i := range w.Enemies {
		e := &w.Enemies[i]
		phase := w.PhaseOf(e)
		if phase.Move != arena.Pull || wells == mostWells {
			continue
		}
		wells++
		at, reach := scene.PointOf(e.Pos), scene.Units(phase.Range)
		v.Mesh.Push(at, reach, -floorPull*scene.Units(e.Radius)/scene.Units(w.KindOf(e).Radius))
		v.Effects.Swirl(at, scene.Units(e.Radius), reach)
		side := v.Effects.Random(0, 2*math.Pi)
		from := at.Plus(scene.Polar(side, infallFrom*reach))
		v.Effects.Emit(fx.Infall.Thinned(infallShare), from, side-math.Pi/2, v.kinds[e.Kind].hue)
	}
}
