package scene

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
)

// Landscape is ground seen from the side, under a sky. It takes the place of the Floor, which must be Unwalled.
type Landscape struct {
	Scenery
	// Strips are of equal width, and together as wide as the world. There is at least one.
	Strips []Strip
}

// Scenery is how a Landscape looks, whatever the shape of its ground.
type Scenery struct {
	// Hue colours the ground.
	Hue       neon.Hue
	Sun       Point
	SunRadius float64
	// Seed scatters the stars.
	Seed int
}

// Strip is earth up to a Height and, while it falls, a Gap and then Loose earth.
type Strip struct{ Height, Gap, Loose float64 }

// StripAt is the strip under a column of dots in a field. Beyond the field, it is the nearest.
func (l *Landscape) StripAt(x int, field image.Rectangle) Strip {
	index := (2*(x-field.Min.X) + 1) * len(l.Strips) / max(1, 2*field.Dx())
	return l.Strips[max(0, min(len(l.Strips)-1, index))]
}

// Star is the dot of the nth star, in the upper part of a field that is not empty.
func (s *Scenery) Star(n int, field image.Rectangle) image.Point {
	return field.Min.Add(image.Pt(Noise(n, 1, s.Seed)%field.Dx(), Noise(n, 2, s.Seed)%field.Dy()*2/3))
}

// Haze is the hue of the sky in a row of a field, which grows lighter in bands towards the ground.
func Haze(y int, field image.Rectangle) neon.Hue {
	const bands = 6
	hues := [bands]neon.Hue{2: neon.GridEdge, 3: neon.GridLine, 4: neon.GridNode, 5: neon.GridNode}
	return hues[max(0, min(bands-1, (bands*(y-field.Min.Y+1)-1)/max(1, field.Dy())))]
}

// SunRow is the dots of the sun in a row, for a picture of cells. Its lower part is cut into stripes, and dimmer.
func (s *Scenery) SunRow(y int, c *Camera) (from, to int, level neon.Level) {
	const stripeEvery = 3
	radius := Round(s.SunRadius / c.Scale.Y)
	down := y - c.Row(-s.Sun.Y)
	level = neon.Glow
	if down < -radius/3 {
		level = neon.Dim
	}
	if down < -radius || down >= radius || down > -radius/3 && (down+radius)%stripeEvery == 0 {
		return 0, 0, level
	}
	middle := float64(down) + 0.5
	half := Round(c.Grid.Aspect * math.Sqrt(float64(radius*radius)-middle*middle))
	centre := c.Origin.X + Round(s.Sun.X/c.Scale.X)
	return centre - half, centre + half, level
}

// stand shows the whole of a Landscape's Size, as large as fits, on the bottom of the viewport.
func (c *Camera) stand(grid Grid, viewport image.Rectangle, size Point) {
	across := max(size.X/float64(max(1, viewport.Dx())), size.Y/float64(max(1, viewport.Dy()))/grid.Aspect)
	c.Grid, c.Viewport = grid, viewport
	c.Scale = Pt(across, across*grid.Aspect)
	c.Extent = image.Pt(Round(size.X/across), viewport.Dy())
	c.Origin = image.Pt((viewport.Dx()-c.Extent.X)/2, viewport.Max.Y)
}

// Row is the top row of dots of ground that has a height. It ignores shake.
func (c *Camera) Row(height float64) int { return c.Origin.Y - Round(height/c.Scale.Y) }

// Field is the dots in view that the world covers. That of a Landscape does not shake, and takes in all the sky.
func (s *Scene) Field() image.Rectangle {
	c := &s.Camera
	if s.Landscape != nil {
		return image.Rect(c.Origin.X, c.Viewport.Min.Y, c.Origin.X+c.Extent.X, c.Viewport.Max.Y)
	}
	return c.Area(Rect{Max: s.Size}).Intersect(c.Viewport)
}
