package view

import (
	"image"
	"math"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// shipSize draws the ship larger than the circle that can be hit: it reads
// better, and a near miss looks like a miss.
const shipSize = 1.5

func (v *Arena) shipSprite(p *arena.Player) *sprite {
	return v.sprites.get(&shipShape, 2*units(p.Radius)*shipSize/v.camera.scale, radians(p.Aim), v.ascii)
}

func (v *Arena) enemySprite(w *arena.World, e *arena.Enemy) (*sprite, image.Point) {
	const spin, bossSpin = 0.1, 0.03
	shape, direction := v.kinds[e.Kind].shape, 0.0
	switch {
	case shape.turns == withHeading:
		direction = radians(e.Heading)
	case shape.turns == withTime && w.KindOf(e).Boss:
		direction = float64(e.Age) * bossSpin * float64(1+e.Phase)
	case shape.turns == withTime:
		direction = float64(e.Age) * spin
	}
	s := v.sprites.get(shape, 2*units(e.Radius)/v.camera.scale, direction, v.ascii)
	return s, v.camera.anchor(pointOf(e.Pos), s.size)
}

// drawHalos goes before any body, so that one thing's glow never covers another.
func (v *Arena) drawHalos(b brush, w *arena.World) {
	rings := int(v.viewer.Options.Effects)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		s, at := v.enemySprite(w, e)
		const largeSprite = 7
		if s.size < largeSprite {
			b.halo(s, at, v.kinds[e.Kind].hue, min(1, rings))
		} else {
			b.halo(s, at, v.kinds[e.Kind].hue, rings)
		}
	}
	for i := range w.Players {
		if p := &w.Players[i]; p.InPlay() {
			s := v.shipSprite(p)
			b.halo(s, v.camera.anchor(pointOf(p.Pos), s.size), SeatHue(i), max(1, rings))
		}
	}
	for i := range w.EnemyBullets {
		s, at := v.bulletSprite(&w.EnemyBullets[i])
		b.halo(s, at, Orange, rings/2)
	}
}

func (v *Arena) drawEnemies(b brush, w *arena.World) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		t := tint{hue: v.kinds[e.Kind].hue}
		switch {
		case e.Guard > 0:
			t.lift = int(Full - Dim)
		case e.Flash > 0 && w.KindOf(e).Boss:
			// A boss is hit all the time, and is too large to flash.
			t.lift = 1
		case e.Flash > 1:
			t = tint{White, int(Full - Dim)}
		case e.Slow > 0:
			t.lift = -1
		}
		s, at := v.enemySprite(w, e)
		b.sprite(s, at, t)
	}
}

func (v *Arena) drawShips(b brush, w *arena.World) {
	const flickerTicks, shieldGap, droneSize = 5, 2, 14
	cam := &v.camera
	for i := range w.Players {
		p := &w.Players[i]
		if !p.InPlay() {
			continue
		}
		s, t := v.shipSprite(p), tint{hue: SeatHue(i)}
		at := cam.anchor(pointOf(p.Pos), s.size)
		switch {
		case p.Dash > 0:
			t.lift = 1
		case p.Mercy/flickerTicks%2 == 1:
			// It dims but never vanishes: this is when the player most needs to find it.
			t.lift = -2
		}
		if p.Stats[arena.StatShield] > 0 {
			b.ring(at, float64(s.size/2+shieldGap), Sky.At(Soft))
		}
		for n := range p.Stats.Count(arena.StatDrones) {
			drone := v.sprites.get(&droneShape, droneSize/cam.scale, 0, v.ascii)
			b.sprite(drone, cam.anchor(pointOf(w.DronePos(p, n)), drone.size), tint{t.hue, -1})
		}
		if left := v.muzzle[i]; left > 0 {
			v.drawMuzzle(b, at, float64(s.size)/2+1, radians(p.Aim), left)
		}
		if v.ascii {
			b.inverse(s, at, t.ink(artBody))
		} else {
			b.sprite(s, at, t)
		}
	}
}

func (v *Arena) drawMuzzle(b brush, ship image.Point, reach, aim float64, left int) {
	offset := polar(aim, reach)
	at := ship.Add(image.Pt(round(offset.x), round(offset.y)))
	b.light(at, Cyan.At(Half+Level(left)), '*')
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if !v.ascii {
			b.light(at.Add(side), Cyan.At(Level(left)), 0)
		}
	}
}

// drawBullets draws each as a streak that fades behind it.
func (v *Arena) drawBullets(b brush, w *arena.World) {
	streak := [...]float64{Low: 0.8, Medium: 1.5, High: 2.2}[v.viewer.Options.Effects]
	for i := range w.Bullets {
		shot := &w.Bullets[i]
		at, velocity, hue := pointOf(shot.Pos), pointOf(shot.Vel), SeatHue(int(shot.Owner))
		head, tail := v.camera.pixel(at), v.camera.pixel(at.plus(velocity.times(-streak)))
		if v.ascii {
			b.light(head, hue.At(Full), slope(velocity.x, velocity.y))
			continue
		}
		length := float64(max(1, head.X-tail.X, tail.X-head.X, head.Y-tail.Y, tail.Y-head.Y))
		walk(head, tail, func(p image.Point, step int) {
			b.light(p, hue.At(fade(Soft, 1-float64(step)/length)), 0)
		})
		b.light(head, hue.At(Pale), 0)
	}
}

func (v *Arena) bulletSprite(shot *arena.EnemyBullet) (*sprite, image.Point) {
	shape, diameter := &enemyBulletShape, 2*units(shot.Radius)/v.camera.scale
	if round(diameter) <= 2 {
		shape = &smallBulletShape
	}
	s := v.sprites.get(shape, diameter, 0, v.ascii)
	return s, v.camera.anchor(pointOf(shot.Pos), s.size)
}

func (v *Arena) drawEnemyBullets(b brush, w *arena.World) {
	for i := range w.EnemyBullets {
		s, at := v.bulletSprite(&w.EnemyBullets[i])
		if v.ascii {
			b.set(at, Orange.At(Full), s.dots[0].glyph)
		} else {
			b.sprite(s, at, tint{hue: Orange})
		}
	}
}

// drawTells shows what is about to happen: spawns, volleys and charges.
func (v *Arena) drawTells(b brush, w *arena.World) {
	const spawnRing, tellRing, sightLine = 56, 34, 110
	cam := &v.camera
	for _, warning := range w.Warnings {
		left := min(1, float64(warning.Timer)/float64(warning.Span))
		radius, hue := units(w.Spec.Enemies[warning.Kind].Radius), v.kinds[warning.Kind].hue
		reach := spawnRing * min(1, float64(warning.Span)/float64(w.Spec.Rules.Warning))
		at := cam.pixel(pointOf(warning.Pos))
		b.ring(at, (radius*(1-left)*0.6+(radius+reach)*left)/cam.scale, hue.At(Full-Level(left*2.5)))
		b.light(at, hue.At(Soft), '+')
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		from := pointOf(e.Pos)
		at := cam.pixel(from)
		if e.Windup > 0 {
			end := from.plus(polar(radians(e.Heading), units(arena.ChargeReach)))
			b.line(at, cam.pixel(end), v.kinds[e.Kind].hue.At(Soft), 1+2*e.Windup/arena.ChargeTell)
		}
		for _, gun := range e.Guns {
			if gun.State != arena.Telling {
				continue
			}
			pattern := &w.Spec.Patterns[gun.Pattern]
			left := float64(gun.Timer) / float64(pattern.Tell)
			if pattern.Aimed {
				end := from.plus(polar(radians(gun.Aim), units(e.Radius)+sightLine*(1-left)))
				b.line(at, cam.pixel(end), Orange.At(Half), 2)
			}
			b.ring(at, (units(e.Radius)+tellRing*left)/cam.scale+1, Orange.At(Half))
		}
	}
}

// drawPickups spells each power-up out, and blinks what is about to vanish.
func (v *Arena) drawPickups(b brush, w *arena.World, quiet bool) {
	const fading, blinkTicks = 2 * world.TickRate, 12
	for i := range w.Pickups {
		item := &w.Pickups[i]
		at, level := v.camera.pixel(pointOf(item.Pos)), Soft
		if item.Life < fading && item.Life/blinkTicks%2 == 0 {
			level = Dim
		}
		if item.Kind == arena.Scrap {
			b.light(at, Teal.At(level-1), '$')
		} else if look := v.powerUps[item.Kind]; !quiet {
			b.text(at, look.name, term.Cell{BG: look.hue.At(level + 1), Bold: true})
		}
	}
}

func (v *Arena) drawReticle(b brush, aim world.Vec) {
	const closeUp = 5
	arm := 2
	if v.camera.scale < closeUp {
		arm++
	}
	at := clampPoint(v.camera.pixel(pointOf(aim)).Sub(v.camera.shake), b.clip)
	if v.ascii {
		b.set(at, White.At(Full), '+')
		return
	}
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		b.light(at.Add(side.Mul(arm)), White.At(Full), 0)
		b.light(at.Add(side.Mul(arm+1)), Cyan.At(Dim), 0)
	}
}

func clampPoint(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(r.Max.X-1, p.X)), max(r.Min.Y, min(r.Max.Y-1, p.Y)))
}

// drawMarkers points to the threats that are out of view.
func (v *Arena) drawMarkers(b brush, w *arena.World) {
	if !v.camera.scrolls() {
		return
	}
	for _, warning := range w.Warnings {
		v.drawMarker(b, warning.Pos, v.kinds[warning.Kind].hue, Half)
	}
	for i := range w.Enemies {
		v.drawMarker(b, w.Enemies[i].Pos, v.kinds[w.Enemies[i].Kind].hue, Full)
	}
}

// drawMarker is an arrowhead on the edge, which grows as its threat comes near.
func (v *Arena) drawMarker(b brush, pos world.Vec, hue Hue, level Level) {
	const near = 140
	at := v.camera.pixel(pointOf(pos))
	tip := clampPoint(at, b.clip)
	out := at.Sub(tip)
	if out == (image.Point{}) {
		return
	}
	inward, side, glyph := image.Pt(-sign(out.X), 0), image.Pt(0, 1), "<>"[(sign(out.X)+1)/2]
	if max(out.Y, -out.Y) > max(out.X, -out.X) {
		inward, side, glyph = image.Pt(0, -sign(out.Y)), image.Pt(1, 0), "^v"[(sign(out.Y)+1)/2]
	}
	isNear := math.Hypot(float64(out.X), float64(out.Y))*v.camera.scale < near
	if !isNear {
		level = max(Half, level-1)
	}
	b.set(tip, hue.At(level), glyph)
	if isNear && !v.ascii {
		for n := -1; n <= 1; n++ {
			b.light(tip.Add(inward).Add(side.Mul(n)), hue.At(level-1), 0)
		}
	}
}

func sign(n int) int { return max(-1, min(1, n)) }
