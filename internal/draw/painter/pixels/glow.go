package pixels

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

const (
	// A glow alone is too soft for a few angles to show as steps. With its outline it needs more.
	glowAngles, outlinedAngles = 32, 128
	// The glows share this many pixels and rows, and are all made again once either runs out.
	glowPixels, glowRows, maxGlows = 8 << 20, 1 << 18, 4096
	// A body with a larger radius than this, in pixels, has no glow.
	largestGlow = 300
)

// glowStyle is what a glow has in it.
type glowStyle uint8

const (
	// haloOnly goes under an outline that is drawn at its exact place and angle.
	haloOnly glowStyle = iota
	// outlined has the outline too, at the nearest pixel and angle. It is for a crowd, where nobody could tell.
	outlined
	// ball has a white-hot core and a hard rim, unlike anything else.
	ball
)

type glowKey struct {
	shape         *scene.Shape
	radius, angle int16
	hue           neon.Hue
	brighten      int8
	style         glowStyle
}

// glow is the soft light round a shape, in colour. Its rows count from top, above the shape's centre.
type glow struct {
	top  int
	rows []glowRow
}

// glowRow is the lit pixels of one row: where they start across from the shape's
// centre, and their place in the cache.
type glowRow struct{ left, from, to int32 }

// glowCache keeps each glow, since they are too slow to work out for every frame.
type glowCache struct {
	glows  map[glowKey]glow
	rows   []glowRow
	pixels []colour
}

func (c *glowCache) clear() {
	if c.glows == nil {
		c.glows = make(map[glowKey]glow, maxGlows)
		c.rows = make([]glowRow, 0, glowRows)
		c.pixels = make([]colour, 0, glowPixels)
	}
	clear(c.glows)
	c.rows = c.rows[:0]
	c.pixels = c.pixels[:0]
}

// add colours a mask whose middle is the shape's centre, and keeps only what is lit.
func (c *glowCache) add(key glowKey, m *mask, colours *ramp) glow {
	// Light below this intensity cannot be seen.
	const faintest = 2
	// Rows are added four pixels at a time, so they are padded to that.
	const quad = 4
	if len(c.pixels)+(m.size.X+quad)*m.size.Y > glowPixels ||
		len(c.rows)+m.size.Y > glowRows || len(c.glows) == maxGlows {
		c.clear()
	}
	firstRow := len(c.rows)
	for y := range m.size.Y {
		row := m.row(y, 0, m.size.X)
		left, right := 0, len(row)
		for left < right && row[left] < faintest {
			left++
		}
		for left < right && row[right-1] < faintest {
			right--
		}
		from := len(c.pixels)
		for _, intensity := range row[left:right] {
			c.pixels = append(c.pixels, colours[intensity])
		}
		for (len(c.pixels)-from)%quad != 0 {
			c.pixels = append(c.pixels, 0)
		}
		c.rows = append(c.rows, glowRow{left: int32(left - m.size.X/2), from: int32(from), to: int32(len(c.pixels))})
	}
	c.glows[key] = glow{top: -m.size.Y / 2, rows: c.rows[firstRow:]}
	return c.glows[key]
}

func (p *Painter) glowOf(body *scene.Item, style glowStyle) glow {
	angles := glowAngles
	if style == outlined {
		angles = outlinedAngles
	}
	key := glowKey{
		shape: body.Shape, hue: body.Hue, brighten: body.Brighten, style: style,
		radius: int16(p.length(body.Radius) + 0.5),
		angle:  int16(int(math.Round(body.Angle/(2*math.Pi)*float64(angles))) & (angles - 1)),
	}
	if cached, found := p.glows.glows[key]; found {
		return cached
	}
	if style == ball {
		p.maskBall(float64(key.radius))
	} else {
		p.maskShape(key, float64(key.angle)*2*math.Pi/float64(angles), BodyStrength(body))
	}
	return p.glows.add(key, &p.mask, p.ramp(key.hue))
}

func (p *Painter) maskShape(key glowKey, angle, strength float64) {
	const fill = 26
	half := math.Ceil(float64(key.radius)*key.shape.Reach + p.pens.halo.reach)
	haloFactor := factorOf(strength / levelStrengths[neon.Full])
	m := &p.mask
	m.reset(image.Pt(2*int(half), 2*int(half)))
	for i := range key.shape.Outline {
		figure := &key.shape.Outline[i]
		p.corners = figure.AppendPlaced(p.corners[:0], scene.Pt(half, half), float64(key.radius), angle)
		if !figure.Open {
			m.fill(p.corners, fill)
		}
		for n := 1; n < len(p.corners); n++ {
			m.tube(p.corners[n-1], p.corners[n], &p.pens.halo, haloFactor)
			if key.style == outlined {
				m.tube(p.corners[n-1], p.corners[n], &p.pens.lit, factorOf(strength*EdgeStrength(figure)))
			}
		}
	}
}

func (p *Painter) maskBall(radius float64) {
	const reach, halo, rim, core = 3.2, 125, 175, 0.62
	half := math.Ceil(reach * radius)
	m := &p.mask
	m.reset(image.Pt(2*int(half), 2*int(half)))
	// within is how much of a pixel at some distance is inside a circle.
	within := func(distance, circle float64) float64 { return max(0, min(1, circle+0.5-distance)) }
	for i := range m.intensities {
		distance := math.Hypot(float64(i%m.size.X)+0.5-half, float64(i/m.size.X)+0.5-half)
		near := min(1, max(0, (half-distance)/(half-radius)))
		intensity := halo * near * near * near
		intensity += (rim - intensity) * within(distance, radius)
		intensity += (math.MaxUint8 - intensity) * within(distance, core*radius)
		m.intensities[i] = uint8(intensity)
	}
}

// drawGlow adds a body's ready-made light.
func (p *Painter) drawGlow(body *scene.Item, style glowStyle) {
	if p.length(body.Radius) > largestGlow {
		return
	}
	g := p.glowOf(body, style)
	at := p.camera.Corner(body.At)
	for n, row := range g.rows {
		p.frame.addAt(at.X+int(row.left), at.Y+g.top+n, p.glows.pixels[row.from:row.to])
	}
}
