package view

import (
	"image"
	"math"

	"neonbreak/world"
)

// coarsest is the most world units that one pixel may cover. Any coarser and
// the ship would be less than three pixels wide.
const coarsest = 8

// point is a place in world units.
type point struct{ x, y float64 }

func units(f world.Fixed) float64 { return float64(f) / float64(world.One) }

func pointOf(v world.Vec) point { return point{units(v.X), units(v.Y)} }

func polar(radians, length float64) point {
	sin, cos := math.Sincos(radians)
	return point{cos * length, sin * length}
}

func radians(a world.Angle) float64 { return float64(a) * 2 * math.Pi / world.FullTurn }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) times(f float64) point { return point{p.x * f, p.y * f} }

// camera maps the world to a viewport. It moves by whole pixels, so that nothing
// shimmers as it does.
type camera struct {
	viewport image.Rectangle
	// scale is world units a pixel, and extent is the arena's size in pixels.
	scale  float64
	extent image.Point
	// origin is the pixel at which the world's (0, 0) falls, before shake.
	origin, shake image.Point
}

// frame fits the arena in the viewport if it can, and otherwise follows focus.
// It reports whether the arena or viewport has changed.
func (c *camera) frame(viewport image.Rectangle, size, focus point) (reframed bool) {
	room := viewport.Size()
	scale := min(coarsest, max(size.x/float64(max(1, room.X)), size.y/float64(max(1, room.Y))))
	extent := image.Pt(round(size.x/scale), round(size.y/scale))
	reframed = viewport != c.viewport || extent != c.extent || scale != c.scale
	c.viewport, c.scale, c.extent = viewport, scale, extent

	at := c.unshifted(focus)
	if reframed {
		c.origin = viewport.Min.Add(room.Div(2)).Sub(at)
	}
	c.origin.X = follow(c.origin.X, at.X, extent.X, viewport.Min.X, viewport.Max.X)
	c.origin.Y = follow(c.origin.Y, at.Y, extent.Y, viewport.Min.Y, viewport.Max.Y)
	return reframed
}

// follow moves the origin along one axis just enough to keep the focus in the
// dead zone, without showing anything beyond the arena.
func follow(origin, focus, extent, lo, hi int) int {
	const deadZoneShare = 12
	middle, slack := (lo+hi)/2, (hi-lo)/deadZoneShare
	if extent <= hi-lo {
		return lo + (hi-lo-extent)/2
	}
	origin = max(middle-slack-focus, min(middle+slack-focus, origin))
	return max(hi-extent, min(lo, origin))
}

// scrolls reports whether part of the arena is out of view.
func (c *camera) scrolls() bool { return c.extent.X > c.viewport.Dx() || c.extent.Y > c.viewport.Dy() }

func (c *camera) unshifted(p point) image.Point {
	return image.Pt(int(math.Floor(p.x/c.scale)), int(math.Floor(p.y/c.scale)))
}

// pixel is the pixel that holds a point.
func (c *camera) pixel(p point) image.Point { return c.unshifted(p).Add(c.origin).Add(c.shake) }

// anchor is where to put a sprite. One of even size has its middle at a corner.
func (c *camera) anchor(p point, size int) image.Point {
	if size%2 == 0 {
		p = p.plus(point{c.scale / 2, c.scale / 2})
	}
	return c.pixel(p)
}

// area is the pixels that a rectangle of the world covers.
func (c *camera) area(r world.Rect) image.Rectangle {
	return image.Rectangle{Min: c.anchor(pointOf(r.Min), 0), Max: c.anchor(pointOf(r.Max), 0)}
}

// worldAt is the point under the middle of a cell.
func (c *camera) worldAt(col, row int) world.Vec {
	const farthest = 8000
	along := func(pixels float64) world.Fixed {
		return world.Fixed(max(-farthest, min(farthest, pixels*c.scale)) * float64(world.One))
	}
	return world.Vec{X: along(float64(col-c.origin.X) + 0.5), Y: along(float64(2*row + 1 - c.origin.Y))}
}
