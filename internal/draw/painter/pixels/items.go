package pixels

import (
	"cmp"
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// BubbleClearance is how much wider a Bubble is than its body.
const BubbleClearance = 1.35

// Strength is how bright an item is. It fades smoothly, where cells must step from level to level.
func Strength(item *scene.Item) float64 {
	return levelStrengths[item.Level] * cmp.Or(item.Remaining, 1)
}

func (p *Painter) drawLayer(s *scene.Scene, layer scene.Layer) {
	for i := range s.Layers[layer] {
		item := &s.Layers[layer][i]
		if layer == scene.Hazards && item.Kind == scene.Body {
			p.drawGlow(item, ball)
		} else {
			p.drawItem(item)
		}
	}
}

func (p *Painter) drawItem(item *scene.Item) {
	at := p.camera.Exact(item.At)
	colours := p.ramp(item.Hue)
	switch item.Kind {
	case scene.Body:
		p.drawBody(item)
	case scene.Beacon:
		p.drawBeacon(item)
	case scene.Ghost:
		p.drawOutline(item, &p.pens.outline, Strength(item))
	case scene.Bubble:
		p.frame.ring(at, BubbleClearance*p.length(item.Radius), &p.pens.glowing, colours, factorOf(Strength(item)))
	case scene.Flare:
		nose := at.Plus(scene.Polar(item.Angle, p.length(item.Radius)*1.2))
		p.frame.bloom(nose, p.length(item.Radius), fullHue*Strength(item), colours)
	case scene.Streak:
		p.drawStreak(item)
	case scene.Line:
		p.drawLine(item)
	case scene.Bloom:
		p.frame.bloomAlong(at, p.camera.Exact(item.To), p.length(item.Radius), fullHue*Strength(item), colours)
	case scene.Ring:
		radius := p.length(item.Radius) + float64(item.Gap)*p.lineWidth
		with := &p.pens.outline
		if item.Bold {
			with = &p.pens.glowing
		}
		p.frame.ring(at, radius, with, colours, factorOf(Strength(item)))
	case scene.Box:
		box := image.Rectangle{Min: p.camera.Dot(item.At), Max: p.camera.Dot(item.To)}
		p.frame.fill(box, colours[uint8(fullHue*Strength(item))])
	case scene.Fireball:
		radius := p.length(item.Radius) * min(1, 3*item.Remaining)
		p.frame.bloom(at, 3*radius, math.MaxUint8*item.Remaining, p.ramp(neon.Orange))
		p.frame.bloom(at, 2*radius, math.MaxUint8, colours)
	case scene.Light:
		p.drawFlash(item)
	case scene.Cross:
		p.drawCross(at, 0, 2*p.lineWidth, colours, Strength(item))
	case scene.Dot:
		p.frame.tube(at, at, &p.pens.glowing, colours, factorOf(Strength(item)))
	case scene.Ball:
		const pool, poolLight = 9, 70
		p.frame.bloom(at, pool*p.length(item.Radius), poolLight, colours)
		p.drawGlow(item, ball)
	case scene.Pointer:
		p.drawPointer(item)
	case scene.Arrow:
		p.drawArrow(item)
	}
}

func (p *Painter) drawStreak(streak *scene.Item) {
	const body, tail, tailLight = 1.1, 3.4, 130
	head := p.camera.Exact(streak.At)
	colours := p.ramp(streak.Hue)
	p.frame.streak(head, p.camera.Exact(streak.At.Plus(streak.To.Times(-tail))), tailLight, colours)
	p.frame.tube(head, p.camera.Exact(streak.At.Plus(streak.To.Times(-body))), &p.pens.glowing, colours, factorOf(0.9))
	if streak.Brighten > 0 {
		p.drawBarbs(streak)
	}
}

// drawBarbs gives a streak its head.
func (p *Painter) drawBarbs(streak *scene.Item) {
	const spread, shortest, growth, mostSteps = 0.36, 3, 1.25, 5
	head := p.camera.Exact(streak.At)
	back := math.Atan2(-streak.To.Y, -streak.To.X)
	length := p.length(shortest + growth*float64(min(mostSteps, streak.Brighten)))
	for _, side := range [...]float64{-spread, spread} {
		end := head.Plus(scene.Polar(back+side, length))
		p.frame.tube(head, end, &p.pens.fine, p.ramp(streak.Hue), factorOf(levelStrengths[neon.Soft]))
	}
}

func (p *Painter) drawLine(line *scene.Item) {
	from := p.camera.Exact(line.At)
	to := p.camera.Exact(line.To)
	colours := p.ramp(line.Hue)
	factor := factorOf(Strength(line))
	if line.Bold {
		p.frame.tube(from, to, &p.pens.heavy, colours, factor)
		return
	}
	if line.Gap == 0 {
		p.frame.tube(from, to, &p.pens.glowing, colours, factor)
		return
	}
	dash := 4 * p.lineWidth
	way := to.Minus(from)
	length := way.Length()
	for start := 0.0; start < length; start += dash * (1 + float64(line.Gap)) {
		end := min(length, start+dash)
		dashFrom := from.Plus(way.Times(start / length))
		dashTo := from.Plus(way.Times(end / length))
		p.frame.tube(dashFrom, dashTo, &p.pens.outline, colours, factor)
	}
}

// drawFlash is the ball of light at the start of a Light that fades. A frame has only so
// much area for them, which bounds both its cost and how bright it can get.
func (p *Painter) drawFlash(light *scene.Item) {
	const share, brightest, lasts = 0.62, 150, 0.55
	early := (light.Remaining - (1 - lasts)) / lasts
	radius := p.length(light.Radius) * share
	if early <= 0 || p.flashArea <= 0 {
		return
	}
	p.flashArea -= math.Pi * radius * radius
	p.glare.addBlast(p.camera.Exact(light.At), radius*early/2)
	p.frame.bloom(p.camera.Exact(light.At), radius, brightest*early*early, p.ramp(light.Hue))
}

// drawCross draws four arms, each from inner to outer pixels away from a point.
func (p *Painter) drawCross(at scene.Point, inner, outer float64, colours *ramp, strength float64) {
	for _, way := range [...]scene.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		p.frame.tube(at.Plus(way.Times(inner)), at.Plus(way.Times(outer)), &p.pens.outline, colours, factorOf(strength))
	}
}

// inView is the pixel nearest to a point that is at least margin inside the view.
func (p *Painter) inView(at scene.Point, margin float64) scene.Point {
	view := p.camera.Viewport
	return scene.Pt(
		max(float64(view.Min.X)+margin, min(float64(view.Max.X)-margin, at.X)),
		max(float64(view.Min.Y)+margin, min(float64(view.Max.Y)-margin, at.Y)),
	)
}

func (p *Painter) drawPointer(pointer *scene.Item) {
	at := p.inView(p.camera.Exact(pointer.At).Minus(scene.PointAt(p.camera.Shake)), 0)
	p.drawCross(at, 3*p.lineWidth, 6*p.lineWidth, p.ramp(neon.White), levelStrengths[neon.Soft])
	p.frame.ring(at, 4.5*p.lineWidth, &p.pens.outline, p.ramp(pointer.Hue), factorOf(levelStrengths[neon.Dim]))
}

func (p *Painter) drawArrow(arrow *scene.Item) {
	at := p.camera.Exact(arrow.At)
	tip := p.inView(at, 2*p.lineWidth)
	p.drawArrowhead(tip, tip.Minus(at).Angle(), arrow)
}

// drawArrowhead takes the direction from its tip to its back.
func (p *Painter) drawArrowhead(tip scene.Point, back float64, arrow *scene.Item) {
	const spread = 0.6
	for _, side := range [...]float64{-spread, spread} {
		end := tip.Plus(scene.Polar(back+side, 7*p.lineWidth))
		p.frame.tube(tip, end, &p.pens.glowing, p.ramp(arrow.Hue), factorOf(Strength(arrow)))
	}
}

// TailTicks is how much of a spark's flight its tail covers. That of a new one reaches no further back than
// where it began.
func TailTicks(spark *scene.Spark) float64 {
	const longest = 4.2
	return min(longest, float64(spark.Span-spark.Life)*0.7+0.3)
}

func (p *Painter) drawSparks(sparks []scene.Spark) {
	const brightest = 250
	for i := range sparks {
		spark := &sparks[i]
		left := spark.Remaining()
		head := p.camera.Exact(spark.At)
		tail := head.Plus(spark.Velocity.Times(-TailTicks(spark) / p.camera.Scale.X))
		// A spark holds its light for most of its flight, and then goes out quickly.
		intensity := brightest * levelStrengths[spark.Level] * left * (2 - left)
		p.frame.streak(head, tail, uint32(intensity), p.ramp(spark.Hue))
		p.glare.addSpark(head, uint32(intensity))
	}
}

func (p *Painter) drawSplit(s *scene.Scene) {
	const widest = 9
	s.Fringes(widest*s.Split, func(body scene.Item) { p.drawOutline(&body, &p.pens.outline, levelStrengths[neon.Dim]) })
}
