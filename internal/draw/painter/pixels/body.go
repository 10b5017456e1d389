package pixels

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// drawOutline adds the tubes of a body, at its exact place and angle.
func (p *Painter) drawOutline(item *scene.Item, with *pen, strength float64) {
	at := p.camera.Exact(item.At)
	for i := range item.Shape.Outline {
		figure := &item.Shape.Outline[i]
		colours := p.ramp(item.Hue)
		if figure.Edge == scene.ArtCore {
			colours = p.ramp(neon.White)
		}
		factor := factorOf(strength * edgeStrength(figure))
		p.corners = figure.AppendPlaced(p.corners[:0], at, p.length(item.Radius), item.Angle)
		for n := 1; n < len(p.corners); n++ {
			p.frame.tube(p.corners[n-1], p.corners[n], with, colours, factor)
		}
	}
}

// edgeStrength is how bright a figure is, against the rest of its shape.
func edgeStrength(figure *scene.Figure) float64 {
	switch figure.Edge {
	case scene.ArtCore, scene.ArtHighlight:
		return 1.15
	case scene.ArtShade:
		return 0.7
	}
	return 1
}

// strengthOf is how bright a body's tubes are.
func strengthOf(body *scene.Item) float64 {
	const perStep = 0.14
	return levelStrengths[neon.Full] + perStep*float64(body.Brighten)
}

func (p *Painter) drawBody(body *scene.Item) {
	// Anything larger, in world units, is watched too closely to be drawn at the nearest angle.
	const largestInCrowd, giantRadius = 30, 40
	if p.crowded && body.Radius <= largestInCrowd {
		p.drawGlow(body, outlined)
		return
	}
	p.drawGlow(body, haloOnly)
	if body.Radius < giantRadius {
		p.drawOutline(body, &p.pens.outline, strengthOf(body))
		return
	}
	// Heavy tubes at the usual strength would burn out to white.
	const pool, poolLight, heavyStrength = 2.6, 44, 0.8
	p.frame.bloom(p.camera.Exact(body.At), pool*p.length(body.Radius), poolLight, p.ramp(body.Hue))
	p.drawOutline(body, &p.pens.heavy, heavyStrength*strengthOf(body))
}

// drawBeacon puts a beacon in a pool of its own light, in heavier and whiter tubes than anything else has.
func (p *Painter) drawBeacon(beacon *scene.Item) {
	const pool, poolLight, heart, heartLight = 4.2, 54, 0.6, 170
	at := p.camera.Exact(beacon.At)
	radius := p.length(beacon.Radius)
	p.frame.bloom(at, pool*radius, poolLight, p.ramp(beacon.Hue))
	p.drawGlow(beacon, haloOnly)
	strength := strengthOf(beacon) / levelStrengths[neon.Full]
	p.drawOutline(beacon, &p.pens.heavy, strength)
	p.frame.bloom(at, heart*radius, heartLight*min(1, strength), p.ramp(neon.White))
}
