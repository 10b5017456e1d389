package pixels

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
)

const (
	// glowAngles is how many ways a glow can face. It is too soft for the steps to show.
	glowAngles = 32
	// The glows share glowMemory bytes, and are all made again once that is full.
	glowMemory, maxGlows = 12 << 20, 4096
)

type glowKey struct {
	shape         *scene.Shape
	radius, angle int
}

// glowCache keeps the soft light round each shape, which is too dear to work out for every frame.
type glowCache struct {
	masks  map[glowKey]mask
	memory []uint8
}

func (c *glowCache) clear() {
	if c.masks == nil {
		c.masks = make(map[glowKey]mask, maxGlows)
		c.memory = make([]uint8, 0, glowMemory)
	}
	clear(c.masks)
	c.memory = c.memory[:0]
}

// blank returns an empty mask, whose side must leave it within glowMemory.
func (c *glowCache) blank(side int) mask {
	if len(c.memory)+side*side > cap(c.memory) || len(c.masks) == maxGlows {
		c.clear()
	}
	start := len(c.memory)
	c.memory = c.memory[:start+side*side]
	clear(c.memory[start:])
	return mask{size: image.Pt(side, side), intensities: c.memory[start:]}
}

// glowOf is the glow of a shape with a radius in pixels, centred in its mask.
func (p *Painter) glowOf(shape *scene.Shape, radius, angle float64) mask {
	const fill = 26
	key := glowKey{shape: shape, radius: int(radius + 0.5)}
	key.angle = int(math.Round(angle/(2*math.Pi)*glowAngles)) & (glowAngles - 1)
	if glow, cached := p.glows.masks[key]; cached {
		return glow
	}
	half := math.Ceil(float64(key.radius)*shape.Reach + p.pens.halo.reach)
	glow := p.glows.blank(2 * int(half))
	for i := range shape.Outline {
		figure := &shape.Outline[i]
		turned := float64(key.angle) * 2 * math.Pi / glowAngles
		p.corners = figure.AppendPlaced(p.corners[:0], scene.Pt(half, half), float64(key.radius), turned)
		if !figure.Open {
			glow.fill(p.corners, fill)
		}
		for n := 1; n < len(p.corners); n++ {
			glow.tube(p.corners[n-1], p.corners[n], &p.pens.halo)
		}
	}
	p.glows.masks[key] = glow
	return glow
}

// drawGlow adds the soft light round a body. The very largest go without.
func (p *Painter) drawGlow(item *scene.Item, factor uint32) {
	const largest = 400
	radius := p.length(item.Radius)
	if radius > largest {
		return
	}
	glow := p.glowOf(item.Shape, radius, item.Angle)
	at := p.camera.Corner(item.At).Sub(glow.size.Div(2))
	p.frame.stamp(&glow, at, p.ramp(item.Hue), factor)
}

// drawOutline adds the tubes of a body, at its exact place and angle.
func (p *Painter) drawOutline(item *scene.Item, with *pen, strength float64) {
	at := p.camera.Exact(item.At)
	for i := range item.Shape.Outline {
		figure := &item.Shape.Outline[i]
		colours := p.ramp(item.Hue)
		factor := factorOf(strength)
		switch figure.Edge {
		case scene.ArtCore:
			colours = p.ramp(neon.White)
		case scene.ArtHighlight:
			factor = factorOf(strength * 1.15)
		case scene.ArtShade:
			factor = factorOf(strength * 0.6)
		}
		p.corners = figure.AppendPlaced(p.corners[:0], at, p.length(item.Radius), item.Angle)
		for n := 1; n < len(p.corners); n++ {
			p.frame.tube(p.corners[n-1], p.corners[n], with, colours, factor)
		}
	}
}

// strengthOf is how bright a body's tubes are.
func strengthOf(body *scene.Item) float64 {
	const perStep = 0.14
	return levelStrengths[neon.Full] + perStep*float64(body.Brighten)
}

func (p *Painter) drawBody(body *scene.Item) {
	strength := strengthOf(body)
	p.drawGlow(body, factorOf(strength/levelStrengths[neon.Full]))
	p.drawOutline(body, &p.pens.outline, strength)
}

// drawPilot puts a ship in a pool of its own light, in heavier and whiter tubes than anything else has.
func (p *Painter) drawPilot(ship *scene.Item) {
	const pool, poolLight, heart, heartLight = 4.2, 62, 0.9, 200
	at := p.camera.Exact(ship.At)
	radius := p.length(ship.Radius)
	p.frame.bloom(at, pool*radius, poolLight, p.ramp(ship.Hue))
	p.drawGlow(ship, one)
	strength := strengthOf(ship) / levelStrengths[neon.Full]
	p.drawOutline(ship, &p.pens.heavy, strength)
	p.frame.bloom(at, heart*radius, heartLight*min(1, strength), p.ramp(neon.White))
}

// drawHazard is a ball with a white-hot core and a hard rim, unlike anything else.
func (p *Painter) drawHazard(shot *scene.Item) {
	const halo, haloLight, core = 3.4, 120, 1.25
	at := p.camera.Exact(shot.At)
	radius := p.length(shot.Radius)
	colours := p.ramp(shot.Hue)
	p.frame.bloom(at, halo*radius, haloLight, colours)
	p.frame.ring(at, radius, &p.pens.outline, colours, factorOf(levelStrengths[neon.Soft]))
	p.frame.bloom(at, core*radius, fullHue, p.ramp(neon.White))
}
