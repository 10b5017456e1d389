package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

const (
	streakAngles, arrowAngles = 72, 24
	// These are the most, in pixels, that one sprite has of a radius or a speed.
	largestRing, largestBloom, largestBullet, largestBall, fastestStreak = 96, 224, 72, 24, 64
)

func (p *Painter) placeLayer(s *scene.Scene, layer scene.Layer, level int) {
	p.level = level
	for i := range s.Layers[layer] {
		item := &s.Layers[layer][i]
		if layer == scene.Hazards && item.Kind == scene.Body {
			p.placeRound(bullet, item, largestBullet)
		} else {
			p.placeItem(item)
		}
	}
}

// strengthOf is never zero but for decoration.
func (p *Painter) strengthOf(item *scene.Item) uint8 {
	const faintestShown = 0.1
	strength := pixels.Strength(item)
	if !p.decorating {
		strength = max(faintestShown, strength)
	}
	return strengthOf(strength, item.Remaining != 0)
}

func (p *Painter) placeItem(item *scene.Item) {
	const noseReach = 1.2
	at, radius := p.camera.Exact(item.At), p.length(item.Radius)
	switch item.Kind {
	case scene.Body, scene.Beacon, scene.Ghost:
		p.placeBody(item)
	case scene.Bubble:
		p.placeRing(item, pixels.BubbleClearance*radius, pixels.Glowing)
	case scene.Ring:
		pen := pixels.Outline
		if item.Bold {
			pen = pixels.Glowing
		}
		p.placeRing(item, radius+float64(item.Gap)*p.style.lineWidth, pen)
	case scene.Flare:
		p.placeBloom(at.Plus(scene.Polar(item.Angle, noseReach*radius)), radius, item.Hue, p.strengthOf(item))
	case scene.Streak:
		p.placeStreak(item)
	case scene.Line, scene.Bloom:
		p.placeStroke(item)
	case scene.Box:
		box := image.Rectangle{Min: p.camera.Dot(item.At), Max: p.camera.Dot(item.To)}
		p.tile(recipe{kind: block, step: int(item.Ink())}, box)
	case scene.Fireball:
		p.placeFireball(item)
	case scene.Light:
		p.placeBurst(item)
	case scene.Cross, scene.Dot:
		p.placeMark(item, at)
	case scene.Pointer:
		p.placeMark(item, p.keepInView(at.Minus(scene.PointAt(p.camera.Shake)), 0))
	case scene.Ball:
		p.placeRound(ball, item, largestBall)
	case scene.Arrow:
		p.placeArrow(item)
	}
}

// placeRound rings whatever is too large for its sprite, so that it is still seen at its true size.
func (p *Painter) placeRound(k kind, item *scene.Item, largest float64) {
	at, radius := p.camera.Exact(item.At), p.length(item.Radius)
	if radius > largest {
		p.placeRing(&scene.Item{At: item.At, Hue: item.Hue, Level: neon.Full}, radius, pixels.Glowing)
	}
	r := recipe{kind: k, hue: item.Hue, size: sizeOf(min(largest, radius), fineSizes)}
	p.place(p.sprite(r, nil), nearest(at), p.clip)
}

func (p *Painter) placeBloom(at scene.Point, radius float64, hue neon.Hue, strength uint8) {
	if strength > 0 && p.inView(at, radius) {
		r := recipe{kind: bloom, hue: hue, strength: strength, size: sizeOf(min(largestBloom, radius), coarseSizes)}
		p.place(p.sprite(r, nil), nearest(at), p.clip)
	}
}

func (p *Painter) placeFireball(item *scene.Item) {
	// A strength above 100 is whiter than its hue.
	const glowReach, coreReach, shrinkFrom, whiteHot = 3, 2, 3, 150
	at := p.camera.Exact(item.At)
	radius := p.length(item.Radius) * min(1, shrinkFrom*item.Remaining)
	p.placeBloom(at, glowReach*radius, neon.Orange, strengthOf(item.Remaining, true))
	level := p.level
	p.level = max(level, signLevel)
	p.placeBloom(at, coreReach*radius, item.Hue, whiteHot)
	p.level = level
}

func (p *Painter) placeRing(item *scene.Item, radius float64, pen pixels.Pen) {
	at, strength := p.camera.Exact(item.At), p.strengthOf(item)
	if strength == 0 || !p.inView(at, radius+largestRing) {
		return
	}
	if radius > largestRing {
		p.placeCircle(recipe{kind: tube, hue: item.Hue, strength: strength, size: int(pen)}, at, radius)
		return
	}
	r := recipe{kind: ring, hue: item.Hue, strength: strength, size: sizeOf(radius, fineSizes)}
	if p.decorating {
		r.size = sizeOf(radius, coarseSizes)
	}
	if pen == pixels.Glowing {
		r.variant = 1
	}
	p.place(p.spriteNear(r, nil, 1, 0), nearest(at), p.clip)
}

func (p *Painter) placeStreak(item *scene.Item) {
	const mostBarbs, within = 5, 2
	r := recipe{
		kind: streak, hue: item.Hue, variant: min(mostBarbs, int(item.Brighten)),
		size: sizeOf(min(fastestStreak, p.length(item.To.Length())), coarseSizes),
		step: stepOf(item.To.Angle(), streakAngles),
	}
	p.place(p.spriteNear(r, nil, streakAngles, within), nearest(p.camera.Exact(item.At)), p.clip)
}

func (p *Painter) placeMark(item *scene.Item, at scene.Point) {
	r := recipe{kind: mark, hue: item.Hue, strength: p.strengthOf(item), variant: int(item.Kind)}
	p.place(p.sprite(r, nil), nearest(at), p.clip)
}

// keepInView is the pixel nearest to a point that is at least margin inside the view.
func (p *Painter) keepInView(at scene.Point, margin float64) scene.Point {
	view := p.camera.Viewport
	return scene.Pt(
		max(float64(view.Min.X)+margin, min(float64(view.Max.X)-margin, at.X)),
		max(float64(view.Min.Y)+margin, min(float64(view.Max.Y)-margin, at.Y)),
	)
}

func (p *Painter) placeArrow(item *scene.Item) {
	at := p.camera.Exact(item.At)
	tip := p.keepInView(at, 2*p.style.lineWidth)
	r := recipe{kind: arrow, hue: item.Hue, strength: p.strengthOf(item)}
	r.step = stepOf(tip.Minus(at).Angle(), arrowAngles)
	p.place(p.spriteNear(r, nil, arrowAngles, 1), nearest(tip), p.clip)
}

func (r recipe) drawItem(studio *pixels.Studio, s *style) {
	// Nothing reaches further than glowWidths beyond its own size, or so many times that size.
	const glowWidths, bulletReach, ballReach = 12, 3.5, 9
	size := float64(r.size)
	item := scene.Item{Hue: r.hue, Level: neon.Pale, Remaining: r.share(), Radius: size}
	reach := size
	switch r.kind {
	case bullet:
		studio.Begin(square(bulletReach * size))
		studio.Bullet(item)
		return
	case arrow:
		studio.Begin(square(glowWidths * s.lineWidth))
		studio.Arrowhead(angleOf(r.step, arrowAngles), item)
		return
	case ball:
		item.Kind, reach = scene.Ball, ballReach*size
	case bloom:
		item.Kind = scene.Bloom
	case ring:
		item.Kind, item.Bold = scene.Ring, r.variant == 1
	case streak:
		item.Kind, item.Brighten, reach = scene.Streak, int8(r.variant), bulletReach*size
		item.To = scene.Polar(angleOf(r.step, streakAngles), size)
	case mark:
		item.Kind = scene.Kind(r.variant)
	}
	studio.Begin(square(math.Ceil(reach + glowWidths*s.lineWidth)))
	studio.Item(item)
}
