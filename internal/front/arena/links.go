package arena

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/arena"
)

// This file draws the enemies that are joined to others: snakes, gates and beams.

func (v *View) isTail(e *arena.Enemy) bool { return v.world.PhaseOf(e).Move == arena.Follow }

// describeTails strings each tail on a spine. It tapers, and a ripple runs down it from the head.
func (v *View) describeTails(s *scene.Scene) {
	const thickest, thinnest, taper = 1.3, 0.9, 0.04
	const ripple, rippleSpeed, rippleStep = 0.12, 0.2, 0.9
	w := v.world
	place := 0.0
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !v.isTail(e) {
			place = 0
			continue
		}
		place++
		body := v.bodyOf(e)
		body.Radius *= max(thinnest, thickest-taper*place)
		if v.Can().SmoothMotion {
			body.Radius *= 1 + ripple*math.Sin(rippleSpeed*float64(e.Age)-rippleStep*place)
		}
		s.Add(scene.Enemies, body)
		if leader := w.LeaderOf(i); leader != nil {
			s.AddLine(scene.Signs, body.At, scene.PointOf(leader.Pos), body.Hue, neon.Half)
		}
	}
}

// describeLinks draws what joins each pair. It is dashed until it comes alive, and the dashes close up.
func (v *View) describeLinks(s *scene.Scene) {
	const widestGap = 3
	w := v.world
	for i := range w.Enemies {
		e, twin := &w.Enemies[i], w.LeaderOf(i)
		link := w.KindOf(e).Link
		if link == arena.Unlinked || twin == nil || e.Pos.Sub(twin.Pos).Within(2*e.Radius) {
			continue
		}
		from, to := scene.PointOf(e.Pos), scene.PointOf(twin.Pos)
		way := to.Minus(from).Times(1 / to.Minus(from).Length())
		rim := way.Times(scene.Units(e.Radius))
		line := scene.Item{Kind: scene.Line, At: from.Plus(rim), To: to.Minus(rim), Hue: prizeHue, Level: neon.Half}
		if link == arena.BeamLink {
			line.Hue = neon.Orange
		}
		switch {
		case e.Age < arena.LinkTell:
			line.Gap = uint8(widestGap - widestGap*e.Age/arena.LinkTell)
			s.Add(scene.Signs, line)
		case link == arena.BeamLink:
			v.describeBeam(s, line, scene.Pt(-way.Y, way.X))
		default:
			v.describeGate(s, line, scene.Pt(-way.Y, way.X))
		}
	}
}

// describeBeam is enemy fire, with a spark that crackles along it. across is a unit vector at right angles to it.
func (v *View) describeBeam(s *scene.Scene, beam scene.Item, across scene.Point) {
	const kinks, crackle, ticksPerCrackle = 14, 2, 3
	beam.Level = neon.Full
	s.Add(scene.Hazards, beam)
	if !v.Can().FineLines {
		return
	}
	arc := scene.Item{Kind: scene.Line, To: beam.At, Hue: beam.Hue, Level: neon.Half}
	for n := 1; n <= kinks; n++ {
		swing := math.Sin(float64(n * (n + v.Ticks/ticksPerCrackle)))
		arc.At = arc.To
		arc.To = beam.At.Plus(beam.To.Minus(beam.At).Times(float64(n) / kinks))
		arc.To = arc.To.Plus(across.Times(swing * crackle * scene.Units(arena.BeamRadius)))
		s.Add(scene.Signs, arc)
	}
}

// describeGate is a bar in the colour of prizes. In real pixels it is a narrow lens, like a door that is ajar.
// In cells it stays dashed, so that it differs from a beam without colour too.
func (v *View) describeGate(s *scene.Scene, bar scene.Item, across scene.Point) {
	const opening, breath, breathSpeed = 6, 2, 0.07
	if !v.Can().FineLines {
		bar.Level = neon.Full
		bar.Gap = 1
		bar.Bold = v.Can().LargeDots
		s.Add(scene.Signs, bar)
		return
	}
	middle := bar.At.Plus(bar.To).Times(0.5)
	bulge := across.Times(opening + breath*math.Sin(breathSpeed*float64(v.Ticks)))
	for _, from := range [...]scene.Point{bar.At, bar.To} {
		for _, to := range [...]scene.Point{middle.Plus(bulge), middle.Minus(bulge)} {
			s.AddLine(scene.Signs, from, to, bar.Hue, neon.Half)
		}
	}
}
