package pixels

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

const (
	// GiantRadius is the world units from which a body has heavy tubes, and lies in a pool of light.
	GiantRadius = 40
	// GiantPool is how many times as wide as the body that pool is.
	GiantPool = 2.6
	// GiantPoolStrength is how bright it is.
	GiantPoolStrength = 44.0 / fullHue
	// BeaconPool is GiantPool for a beacon.
	BeaconPool = 4.2
	// BeaconPoolStrength is GiantPoolStrength for a beacon.
	BeaconPoolStrength = 54.0 / fullHue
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
		factor := factorOf(strength * EdgeStrength(figure))
		p.corners = figure.AppendPlaced(p.corners[:0], at, p.length(item.Radius), item.Angle)
		for n := 1; n < len(p.corners); n++ {
			p.frame.tube(p.corners[n-1], p.corners[n], with, colours, factor)
		}
	}
}

// EdgeStrength is how bright a figure is, against the rest of its shape.
func EdgeStrength(figure *scene.Figure) float64 {
	switch figure.Edge {
	case scene.ArtCore, scene.ArtHighlight:
		return 1.15
	case scene.ArtShade:
		return 0.7
	}
	return 1
}

// BodyStrength is how bright a body's tubes are.
func BodyStrength(body *scene.Item) float64 {
	const perStep = 0.14
	return levelStrengths[neon.Full] + perStep*float64(body.Brighten)
}

func (p *Painter) drawBody(body *scene.Item) {
	// Anything larger, in world units, is watched too closely to be drawn at the nearest angle.
	const largestInCrowd = 30
	if p.crowded && body.Radius <= largestInCrowd {
		p.drawGlow(body, outlined)
		return
	}
	p.drawGlow(body, haloOnly)
	if body.Radius < GiantRadius {
		p.drawOutline(body, &p.pens.outline, BodyStrength(body))
		return
	}
	p.frame.bloom(p.camera.Exact(body.At), GiantPool*p.length(body.Radius), GiantPoolStrength*fullHue, p.ramp(body.Hue))
	// Heavy tubes at the usual strength would burn out to white.
	const heavyStrength = 0.8
	p.drawOutline(body, &p.pens.heavy, heavyStrength*BodyStrength(body))
}

// drawBeacon puts a beacon in a pool of its own light, in heavier and whiter tubes than anything else has.
func (p *Painter) drawBeacon(beacon *scene.Item) {
	pool := BeaconPool * p.length(beacon.Radius)
	p.frame.bloom(p.camera.Exact(beacon.At), pool, BeaconPoolStrength*fullHue, p.ramp(beacon.Hue))
	p.drawHull(beacon)
}

// drawHull is a beacon without its pool.
func (p *Painter) drawHull(beacon *scene.Item) {
	const heart, heartLight = 0.6, 170
	at := p.camera.Exact(beacon.At)
	radius := p.length(beacon.Radius)
	p.drawGlow(beacon, haloOnly)
	strength := BodyStrength(beacon) / levelStrengths[neon.Full]
	p.drawOutline(beacon, &p.pens.heavy, strength)
	p.frame.bloom(at, heart*radius, heartLight*min(1, strength), p.ramp(neon.White))
}
