package arena

import (
	"image"
	"math"

	"neonbreak/internal/fx"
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
	return v.sprites.Get(&shipShape, 2*scene.Units(p.Radius)*shipSize/v.Camera.Scale, scene.Radians(p.Aim), v.ascii)
}

func (v *View) enemySprite(w *arena.World, e *arena.Enemy) (*raster.Sprite, image.Point) {
	const spin, bossSpin = 0.1, 0.03
	shape, direction := v.kinds[e.Kind].shape, 0.0
	switch {
	case shape.Turns == scene.WithHeading:
		direction = scene.Radians(e.Heading)
	case shape.Turns == scene.WithTime && w.KindOf(e).Boss:
		direction = float64(e.Age) * bossSpin * float64(1+e.Phase)
	case shape.Turns == scene.WithTime:
		direction = float64(e.Age) * spin
	}
	s := v.sprites.Get(shape, 2*scene.Units(e.Radius)/v.Camera.Scale, direction, v.ascii)
	return s, v.Camera.Anchor(scene.PointOf(e.Pos), s.Size)
}

// drawHalos goes before any body, so that one thing's glow never covers another.
func (v *View) drawHalos(b raster.Brush, w *arena.World) {
	rings := int(v.Looker.Options.Effects)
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
			t.Lift = int(neon.Full - neon.Dim)
		case e.Flash > 0 && w.KindOf(e).Boss:
			// A boss is hit all the time, and is too large to flash.
			t.Lift = 1
		case e.Flash > 1:
			t = raster.Tint{Hue: neon.White, Lift: int(neon.Full - neon.Dim)}
		case e.Slow > 0:
			t.Lift = -1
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
		s, t := v.shipSprite(p), raster.Tint{Hue: neon.SeatHue(i)}
		at := cam.Anchor(scene.PointOf(p.Pos), s.Size)
		switch {
		case p.Dash > 0:
			t.Lift = 1
		case p.Mercy/flickerTicks%2 == 1:
			// It dims but never vanishes: this is when the player most needs to find it.
			t.Lift = -2
		}
		if p.Stats[arena.StatShield] > 0 {
			b.Ring(at, float64(s.Size/2+shieldGap), neon.Sky.At(neon.Soft))
		}
		for n := range p.Stats.Count(arena.StatDrones) {
			drone := v.sprites.Get(&droneShape, droneSize/cam.Scale, 0, v.ascii)
			b.Sprite(drone, cam.Anchor(scene.PointOf(w.DronePos(p, n)), drone.Size), raster.Tint{Hue: t.Hue, Lift: -1})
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
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if !v.ascii {
			b.Light(at.Add(side), neon.Cyan.At(neon.Level(left)), 0)
		}
	}
}

// drawBullets draws each as a streak that fades behind it.
func (v *View) drawBullets(b raster.Brush, w *arena.World) {
	streak := [...]float64{fx.Low: 0.8, fx.Medium: 1.5, fx.High: 2.2}[v.Looker.Options.Effects]
	for i := range w.Bullets {
		shot := &w.Bullets[i]
		at, velocity, hue := scene.PointOf(shot.Pos), scene.PointOf(shot.Vel), neon.SeatHue(int(shot.Owner))
		head, tail := v.Camera.Pixel(at), v.Camera.Pixel(at.Plus(velocity.Times(-streak)))
		if v.ascii {
			b.Light(head, hue.At(neon.Full), raster.Slope(velocity.X, velocity.Y))
			continue
		}
		length := float64(max(1, head.X-tail.X, tail.X-head.X, head.Y-tail.Y, tail.Y-head.Y))
		raster.Walk(head, tail, func(p image.Point, step int) {
			b.Light(p, hue.At(neon.Fade(neon.Soft, 1-float64(step)/length)), 0)
		})
		b.Light(head, hue.At(neon.Pale), 0)
	}
}

func (v *View) bulletSprite(shot *arena.EnemyBullet) (*raster.Sprite, image.Point) {
	shape, diameter := &enemyBulletShape, 2*scene.Units(shot.Radius)/v.Camera.Scale
	if raster.Round(diameter) <= 2 {
		shape = &smallBulletShape
	}
	s := v.sprites.Get(shape, diameter, 0, v.ascii)
	return s, v.Camera.Anchor(scene.PointOf(shot.Pos), s.Size)
}

func (v *View) drawEnemyBullets(b raster.Brush, w *arena.World) {
	for i := range w.EnemyBullets {
		s, at := v.bulletSprite(&w.EnemyBullets[i])
		if v.ascii {
			b.Set(at, neon.Orange.At(neon.Full), s.Dots[0].Glyph)
		} else {
			b.Sprite(s, at, raster.Tint{Hue: neon.Orange})
		}
	}
}

// drawTells shows what is about to happen: spawns, volleys and charges.
func (v *View) drawTells(b raster.Brush, w *arena.World) {
	const spawnRing, tellRing, sightLine = 56, 34, 110
	cam := &v.Camera
	for _, warning := range w.Warnings {
		left := min(1, float64(warning.Timer)/float64(warning.Span))
		radius, hue := scene.Units(w.Spec.Enemies[warning.Kind].Radius), v.kinds[warning.Kind].hue
		reach := spawnRing * min(1, float64(warning.Span)/float64(w.Spec.Rules.Warning))
		at := cam.Pixel(scene.PointOf(warning.Pos))
		b.Ring(at, (radius*(1-left)*0.6+(radius+reach)*left)/cam.Scale, hue.At(neon.Full-neon.Level(left*2.5)))
		b.Light(at, hue.At(neon.Soft), '+')
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		from := scene.PointOf(e.Pos)
		at := cam.Pixel(from)
		if e.Windup > 0 {
			end := from.Plus(scene.Polar(scene.Radians(e.Heading), scene.Units(arena.ChargeReach)))
			b.Line(at, cam.Pixel(end), v.kinds[e.Kind].hue.At(neon.Soft), 1+2*e.Windup/arena.ChargeTell)
		}
		for _, gun := range e.Guns {
			if gun.State != arena.Telling {
				continue
			}
			pattern := &w.Spec.Patterns[gun.Pattern]
			left := float64(gun.Timer) / float64(pattern.Tell)
			if pattern.Aimed {
				end := from.Plus(scene.Polar(scene.Radians(gun.Aim), scene.Units(e.Radius)+sightLine*(1-left)))
				b.Line(at, cam.Pixel(end), neon.Orange.At(neon.Half), 2)
			}
			b.Ring(at, (scene.Units(e.Radius)+tellRing*left)/cam.Scale+1, neon.Orange.At(neon.Half))
		}
	}
}

// drawPickups spells each power-up out, and blinks what is about to vanish.
func (v *View) drawPickups(b raster.Brush, w *arena.World, quiet bool) {
	const fading, blinkTicks = 2 * world.TickRate, 12
	for i := range w.Pickups {
		item := &w.Pickups[i]
		at, level := v.Camera.Pixel(scene.PointOf(item.Pos)), neon.Soft
		if item.Life < fading && item.Life/blinkTicks%2 == 0 {
			level = neon.Dim
		}
		if item.Kind == arena.Scrap {
			b.Light(at, neon.Teal.At(level-1), '$')
		} else if look := v.powerUps[item.Kind]; !quiet {
			b.Text(at, look.name, term.Cell{BG: look.hue.At(level + 1), Bold: true})
		}
	}
}

func (v *View) drawReticle(b raster.Brush, aim world.Vec) {
	const closeUp = 5
	arm := 2
	if v.Camera.Scale < closeUp {
		arm++
	}
	at := raster.ClampPoint(v.Camera.Pixel(scene.PointOf(aim)).Sub(v.Camera.Shake), b.Clip)
	if v.ascii {
		b.Set(at, neon.White.At(neon.Full), '+')
		return
	}
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		b.Light(at.Add(side.Mul(arm)), neon.White.At(neon.Full), 0)
		b.Light(at.Add(side.Mul(arm+1)), neon.Cyan.At(neon.Dim), 0)
	}
}

// drawMarkers points to the threats that are out of view.
func (v *View) drawMarkers(b raster.Brush, w *arena.World) {
	if !v.Camera.Scrolls() {
		return
	}
	for _, warning := range w.Warnings {
		v.drawMarker(b, warning.Pos, v.kinds[warning.Kind].hue, neon.Half)
	}
	for i := range w.Enemies {
		v.drawMarker(b, w.Enemies[i].Pos, v.kinds[w.Enemies[i].Kind].hue, neon.Full)
	}
}

// drawMarker is an arrowhead on the edge, which grows as its threat comes near.
func (v *View) drawMarker(b raster.Brush, pos world.Vec, hue neon.Hue, level neon.Level) {
	const near = 140
	at := v.Camera.Pixel(scene.PointOf(pos))
	tip := raster.ClampPoint(at, b.Clip)
	out := at.Sub(tip)
	if out == (image.Point{}) {
		return
	}
	inward, side, glyph := image.Pt(-raster.Sign(out.X), 0), image.Pt(0, 1), "<>"[(raster.Sign(out.X)+1)/2]
	if max(out.Y, -out.Y) > max(out.X, -out.X) {
		inward, side, glyph = image.Pt(0, -raster.Sign(out.Y)), image.Pt(1, 0), "^v"[(raster.Sign(out.Y)+1)/2]
	}
	isNear := math.Hypot(float64(out.X), float64(out.Y))*v.Camera.Scale < near
	if !isNear {
		level = max(neon.Half, level-1)
	}
	b.Set(tip, hue.At(level), glyph)
	if isNear && !v.ascii {
		for n := -1; n <= 1; n++ {
			b.Light(tip.Add(inward).Add(side.Mul(n)), hue.At(level-1), 0)
		}
	}
}
