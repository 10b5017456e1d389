package arena

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/arena"
)

// shipSize draws the ship larger than the circle that can be hit: it reads
// better, and a near miss looks like a miss.
const shipSize = 1.5

// shipItem is an item that has the place, size and colour of a seat's ship.
func (v *View) shipItem(kind scene.Kind, seat int) scene.Item {
	p := &v.world.Players[seat]
	return scene.Item{
		Kind: kind, Shape: v.outfits[seat].hull, Hue: neon.SeatHue(seat),
		At: scene.PointOf(p.Pos), Radius: scene.Units(p.Radius) * shipSize, Angle: scene.Radians(p.Aim),
	}
}

func (v *View) describeShips(s *scene.Scene) {
	const flickerTicks, droneRadius = 5, 7
	w := v.world
	for seat := range w.Players {
		p := &w.Players[seat]
		if !p.InPlay() {
			continue
		}
		v.trails[seat].describe(s, v.tint(seat))
		v.describeOutfit(s, seat)
		v.describeDash(s, seat)
		if p.Stats[arena.StatShield] > 0 {
			shield := v.shipItem(scene.Bubble, seat)
			shield.Hue = neon.Sky
			shield.Level = neon.Soft
			s.Add(scene.Ships, shield)
		}
		for n := range p.Stats.Count(arena.StatDrones) {
			drone := scene.Item{Shape: v.drone, Radius: droneRadius, Hue: neon.SeatHue(seat), Brighten: -1}
			drone.At = scene.PointOf(w.DronePos(p, n))
			v.animate(&drone, v.Ticks)
			s.Add(scene.Ships, drone)
		}
		if left := v.muzzle[seat]; left > 0 {
			flash := v.shipItem(scene.Flare, seat)
			flash.Hue = neon.Cyan
			flash.Level = neon.Half + neon.Level(left)
			s.Add(scene.Ships, flash)
		}
		ship := v.shipItem(scene.Beacon, seat)
		if p.Dash > 0 {
			ship.Brighten = 1
		} else if p.Mercy/flickerTicks%2 == 1 {
			// It dims but never vanishes: this is when the player most needs to find it.
			ship.Brighten = -2
		}
		if v.reforming[seat] > 0 {
			v.reform(s, seat, &ship)
		}
		s.Add(scene.Ships, ship)
	}
	v.describeLocator(s)
}

// describeLocator rings the viewer's own ship once the arena is crowded, so that it is found at a glance.
func (v *View) describeLocator(s *scene.Scene) {
	const someEnemies, manyEnemies, size = 30, 70, 2.3
	crowd := len(v.world.Enemies)
	if crowd < someEnemies || v.Can().LargeDots || !v.me().InPlay() {
		return
	}
	ring := v.shipItem(scene.Ring, v.Seat())
	ring.Radius *= size
	ring.Hue = neon.White
	ring.Level = neon.Dim + neon.Level(int(neon.Full-neon.Dim)*min(crowd-someEnemies, manyEnemies)/manyEnemies)
	s.Add(scene.Signs, ring)
}
