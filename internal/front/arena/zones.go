package arena

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// describeZones rings each zone in the colour of prizes, or in the ship's own while that is inside and can fire.
// A zone blinks before it closes.
func (v *View) describeZones(s *scene.Scene) {
	const lastTicks, rimWidth, turnSpeed, marks = 3 * world.TickRate / 2, 7, 0.015, 6
	w, me := v.world, v.me()
	var nearest *arena.Zone
	for i := range w.Zones {
		zone := &w.Zones[i]
		ring := scene.Item{Kind: scene.Ring, At: scene.PointOf(zone.Pos), Radius: scene.Units(zone.Radius)}
		ring.Hue, ring.Level = prizeHue, neon.Soft
		if me.InPlay() && zone.Holds(me.Pos) {
			ring.Hue, ring.Level = neon.SeatHue(v.Seat()), neon.Full
		}
		if zone.Life < lastTicks && blinking(v.Ticks) {
			ring.Level = neon.Half
		}
		ring.Bold = v.Can().LargeDots && ring.Level > neon.Half
		s.Add(scene.Signs, ring)
		light := scene.Item{Kind: scene.Light, At: ring.At, Radius: ring.Radius, Hue: ring.Hue, Level: neon.Dim}
		s.Add(scene.Effects, light)
		if v.Can().FineLines {
			ring.Radius -= rimWidth
			ring.Level = neon.Dim
			for n := range marks {
				ring.Angle = turnSpeed*float64(v.Ticks) + 2*math.Pi*float64(n)/marks
				addArc(s, ring, math.Pi/marks)
			}
		}
		if nearest == nil || zone.Pos.Sub(me.Pos).Len() < nearest.Pos.Sub(me.Pos).Len() {
			nearest = zone
		}
	}
	if nearest != nil && me.InPlay() && !w.Armed(me) && !w.Sheltered(me) {
		pointTo(s, scene.PointOf(me.Pos), scene.PointOf(nearest.Pos))
	}
}

// pointTo is an arrowhead beside a ship that cannot fire, which shows the way to where it can.
func pointTo(s *scene.Scene, ship, goal scene.Point) {
	const distance, length, spread = 60, 18, 0.7
	way := goal.Minus(ship).Angle()
	tip := ship.Plus(scene.Polar(way, distance))
	for _, side := range [...]float64{-spread, spread} {
		end := tip.Minus(scene.Polar(way+side, length))
		s.AddLine(scene.Signs, tip, end, prizeHue, neon.Soft)
	}
}
