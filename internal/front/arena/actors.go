package arena

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// shipSize draws the ship larger than the circle that can be hit: it reads
// better, and a near miss looks like a miss.
const shipSize = 1.5

func (v *View) shipSprite(p *arena.Player) *raster.Sprite {
	diameter := 2 * scene.Units(p.Radius) * shipSize / v.Camera.Scale
	return v.sprites.Get(&shipShape, diameter, scene.Radians(p.Aim), v.ascii)
}

func (v *View) enemySprite(w *arena.World, e *arena.Enemy) (*raster.Sprite, image.Point) {
	const spin, bossSpin = 0.1, 0.03
	shape := v.kinds[e.Kind].shape
	direction := 0.0
	switch {
	case shape.Rotation == scene.FacesHeading:
		direction = scene.Radians(e.Heading)
	case shape.Rotation == scene.Spins && w.KindOf(e).Boss:
		direction = float64(e.Age) * bossSpin * float64(1+e.Phase)
	case shape.Rotation == scene.Spins:
		direction = float64(e.Age) * spin
	}
	s := v.sprites.Get(shape, 2*scene.Units(e.Radius)/v.Camera.Scale, direction, v.ascii)
	return s, v.Camera.Anchor(scene.PointOf(e.Pos), s.Size)
}

// drawHalos draws the glow of enemies, ships and enemy bullets. It comes before them, so that no glow covers one.
func (v *View) drawHalos(b raster.Brush, w *arena.World) {
	rings := int(v.Options().Effects)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		s, at := v.enemySprite(w, e)
		const largeSprite = 7
		if s.Size < largeSprite {
			b.Halo(s, at, v.kinds[e.Kind].hue, min(1, rings))
		} else {
			b.Halo(s, at, v.kinds[e.Kind].hue, rings)
		}
	}
	for i := range w.Players {
		if p := &w.Players[i]; p.InPlay() {
			s := v.shipSprite(p)
			b.Halo(s, v.Camera.Anchor(scene.PointOf(p.Pos), s.Size), neon.SeatHue(i), max(1, rings))
		}
	}
	for i := range w.EnemyBullets {
		s, at := v.bulletSprite(&w.EnemyBullets[i])
		b.Halo(s, at, neon.Orange, rings/2)
	}
}

func (v *View) drawEnemies(b raster.Brush, w *arena.World) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		t := raster.Tint{Hue: v.kinds[e.Kind].hue}
		switch {
		case e.Guard > 0:
			t.Brighten = int(neon.Full - neon.Dim)
		case e.Flash > 0 && w.KindOf(e).Boss:
			// A boss is hit all the time, and is too large to flash.
			t.Brighten = 1
		case e.Flash > 1:
			t = raster.Tint{Hue: neon.White, Brighten: int(neon.Full - neon.Dim)}
		case e.Slow > 0:
			t.Brighten = -1
		}
		s, at := v.enemySprite(w, e)
		b.Sprite(s, at, t)
	}
}

func (v *View) drawShips(b raster.Brush, w *arena.World) {
	const flickerTicks, shieldGap, droneSize = 5, 2, 14
	cam := &v.Camera
	for i := range w.Players {
		p := &w.Players[i]
		if !p.InPlay() {
			continue
		}
		s := v.shipSprite(p)
		t := raster.Tint{Hue: neon.SeatHue(i)}
		at := cam.Anchor(scene.PointOf(p.Pos), s.Size)
		switch {
		case p.Dash > 0:
			t.Brighten = 1
		case p.Mercy/flickerTicks%2 == 1:
			// It dims but never vanishes: this is when the player most needs to find it.
			t.Brighten = -2
		}
		if p.Stats[arena.StatShield] > 0 {
			b.Ring(at, float64(s.Size/2+shieldGap), neon.Sky.At(neon.Soft))
		}
		for n := range p.Stats.Count(arena.StatDrones) {
			drone := v.sprites.Get(&droneShape, droneSize/cam.Scale, 0, v.ascii)
			droneAt := cam.Anchor(scene.PointOf(w.DronePos(p, n)), drone.Size)
			b.Sprite(drone, droneAt, raster.Tint{Hue: t.Hue, Brighten: -1})
		}
		if left := v.muzzle[i]; left > 0 {
			v.drawMuzzle(b, at, float64(s.Size)/2+1, scene.Radians(p.Aim), left)
		}
		if v.ascii {
			b.Inverse(s, at, t.Ink(scene.ArtBody))
		} else {
			b.Sprite(s, at, t)
		}
	}
}

func (v *View) drawMuzzle(b raster.Brush, ship image.Point, reach, aim float64, left int) {
	offset := scene.Polar(aim, reach)
	at := ship.Add(image.Pt(raster.Round(offset.X), raster.Round(offset.Y)))
	b.Light(at, neon.Cyan.At(neon.Half+neon.Level(left)), '*')
	for _, side := range raster.Neighbours() {
		if !v.ascii {
			b.Light(at.Add(side), neon.Cyan.At(neon.Level(left)), 0)
		}
	}
}

// drawPickups draws scrap as a dot and a power-up as its name. Those about to vanish blink.
func (v *View) drawPickups(b raster.Brush, w *arena.World, noText bool) {
	const fading, blinkTicks = 2 * world.TickRate, 12
	for i := range w.Pickups {
		item := &w.Pickups[i]
		at := v.Camera.Pixel(scene.PointOf(item.Pos))
		level := neon.Soft
		if item.Life < fading && item.Life/blinkTicks%2 == 0 {
			level = neon.Dim
		}
		if item.Kind == arena.Scrap {
			b.Light(at, neon.Teal.At(level-1), '$')
		} else if look := v.powerUps[item.Kind]; !noText {
			b.Text(at, look.name, term.Cell{BG: look.hue.At(level + 1), Bold: true})
		}
	}
}
