package mosaic

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

func (p *Painter) drawItem(item *scene.Item, r rank) {
	switch item.Kind {
	case scene.Body:
		p.drawBody(item, r)
	case scene.Beacon:
		p.drawBeacon(item, r)
	case scene.Streak:
		p.drawStreak(item, r)
	case scene.Light:
		p.drawLight(item)
		p.drawFlash(item)
	case scene.Fireball:
		p.drawFireball(item, r)
	case scene.Pointer:
		p.drawPointer(item, r)
	case scene.Ball:
		p.drawBall(item, pen{rank: r, ink: neon.White.At(neon.Pale), glow: item.Hue.At(neon.Glow)})
	default:
		p.drawStrokes(item, r)
	}
}

// drawStrokes draws the kinds that are all in the item's own ink.
func (p *Painter) drawStrokes(item *scene.Item, r rank) {
	with, visible := p.pen(r, item.Hue, item.FadedLevel())
	if !visible && r > effectRank {
		// A warning must show in every palette.
		with, visible = p.pen(r, item.Hue, neon.Half)
	}
	if !visible {
		return
	}
	at := p.camera.Dot(item.At)
	switch item.Kind {
	case scene.Ghost:
		p.drawOutline(item, with)
	case scene.Bubble:
		p.buffer.ring(at, p.clearOf(item), with)
	case scene.Flare:
		p.drawFlare(item, with)
	case scene.Line:
		p.drawLine(item, with)
	case scene.Ring:
		p.buffer.ring(at, p.length(item.Radius)+float64(item.Gap), with)
	case scene.Box:
		p.buffer.fill(image.Rectangle{Min: at, Max: p.camera.Dot(item.To)}, with)
	case scene.Cross:
		p.drawCross(at, 0, 1, with)
	case scene.Dot:
		p.buffer.plot(at, with)
	case scene.Arrow:
		p.drawArrow(item, with)
	}
}

// clearOf is the radius, in dots across, of a circle that just clears a body as it is drawn.
func (p *Painter) clearOf(body *scene.Item) float64 {
	const clearance = 2
	return float64(p.spriteOf(body).size.X)/2 + clearance
}

func (p *Painter) drawFlare(body *scene.Item, with pen) {
	nose := p.camera.Dot(body.At.Plus(scene.Polar(body.Angle, p.clearOf(body)*p.camera.Scale.X)))
	// More dots than one would blur the body's outline, so the flash is mostly light.
	with.glow = body.Hue.At(neon.Dim)
	p.buffer.plot(nose, with)
}

func (p *Painter) drawLine(line *scene.Item, with pen) {
	const dash = 2
	period := dash * (1 + int(line.Gap))
	walkLine(p.camera.Dot(line.At), p.camera.Dot(line.To), func(dot image.Point, step int) {
		if step%period < dash {
			p.buffer.plot(dot, with)
		}
	})
}

// drawCross draws four arms, each from inner to outer dots away from a dot.
func (p *Painter) drawCross(at image.Point, inner, outer int, with pen) {
	for _, way := range painter.Neighbours() {
		p.buffer.line(at.Add(way.Mul(inner)), at.Add(way.Mul(outer)), with)
	}
}

func (p *Painter) drawPointer(pointer *scene.Item, r rank) {
	const inner, outer = 2, 3
	// It alone may be outside the arena.
	arena := p.buffer.clip
	p.buffer.clipTo(p.camera.Viewport)
	at := painter.Clamp(p.camera.Dot(pointer.At).Sub(p.camera.Shake), p.buffer.clip)
	p.drawCross(at, inner, outer, pen{rank: r, ink: neon.White.At(neon.Soft)})
	p.buffer.clipTo(arena)
}

// drawArrow draws an arrowhead on the edge that something is beyond. It is too small to pass for an enemy.
func (p *Painter) drawArrow(arrow *scene.Item, with pen) {
	if !p.camera.Scrolls() {
		return
	}
	at := p.camera.Dot(arrow.At)
	tip := painter.Clamp(at, p.buffer.clip)
	back := signs(tip.Sub(at))
	// Each barb is the way back, turned by an eighth.
	for _, way := range [...]image.Point{{back.X - back.Y, back.Y + back.X}, {back.X + back.Y, back.Y - back.X}} {
		p.buffer.line(tip, tip.Add(signs(way)), with)
	}
}

// drawStreak draws a streak. It has one ink, since a fading tail would cost a change of colour for each cell.
func (p *Painter) drawStreak(streak *scene.Item, r rank) {
	ticks := [...]float64{scene.Low: 1, scene.Medium: 1.5, scene.High: 2}[p.detail]
	if streak.Hot() {
		// A paler streak would pass for the body.
		ticks++
	}
	tail := p.camera.Dot(streak.At.Plus(streak.To.Times(-ticks)))
	p.buffer.line(p.camera.Dot(streak.At), tail, pen{rank: r, ink: streak.Hue.At(neon.Full)})
}

// drawFlash is the glow at the start of a Light that fades, such as that of a kill.
func (p *Painter) drawFlash(light *scene.Item) {
	// The widest, in columns, bounds the bytes that one flash can cost.
	const share, lasts, widest = 0.45, 0.5, 9
	early := (light.Remaining - (1 - lasts)) / lasts
	if early <= 0 || p.detail < scene.High {
		return
	}
	radius := min(widest, share*p.length(light.Radius)/dotsAcross)
	centre := p.camera.Cells(light.At)
	p.drawPool(centre, radius*math.Sqrt(early), light.Hue.At(neon.Faint))
	p.drawPool(centre, radius*early*share, light.Hue.At(neon.Glow))
}

func (p *Painter) drawFireball(fire *scene.Item, r rank) {
	const shrinksFor = 1.0 / 3
	with, visible := p.pen(r, fire.Hue, fire.FadedLevel())
	if visible {
		p.buffer.disc(p.camera.Dot(fire.At), p.length(fire.Radius*min(1, fire.Remaining/shrinksFor)), with)
	}
}

// drawSparks draws each as a streak, which shortens as the spark slows.
func (p *Painter) drawSparks(sparks []scene.Spark) {
	const tailTicks = 2.5
	for i := range sparks {
		spark := &sparks[i]
		level := neon.Fade(spark.Level, spark.Remaining())
		with, visible := p.pen(effectRank, spark.Hue, level)
		// A dot that is dimmer than the floor is not worth its bytes.
		if visible && level >= neon.Dim {
			p.buffer.line(p.camera.Dot(spark.At), p.camera.Dot(spark.At.Plus(spark.Velocity.Times(-tailTicks))), with)
		}
	}
}

func (p *Painter) drawSplit(s *scene.Scene) {
	const widest = 3
	s.Fringes(math.Ceil(widest*s.Split)*p.camera.Scale.X, func(body scene.Item) {
		p.drawOutline(&body, pen{rank: effectRank, ink: body.Hue.At(neon.Half)})
	})
}
