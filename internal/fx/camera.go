package fx

import (
	"image"
	"math"

	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world"
)

// MaxScale is the most world units that one pixel may cover. Any coarser and
// the ship would be less than three pixels wide.
const MaxScale = 8

// Camera maps the world to a viewport. It moves by whole pixels, so that nothing
// shimmers as it does.
type Camera struct {
	viewport image.Rectangle
	// Scale is how many world units one pixel covers.
	Scale float64
	// extent is the size of the arena in pixels.
	extent image.Point
	// Origin is the pixel at which the world's (0, 0) falls, and Shake is added to it.
	Origin, Shake image.Point
}

// Fit shows the whole of an arena of the given size in the viewport if it can, and otherwise follows focus.
// It reports whether the scale, the arena or the viewport has changed.
func (c *Camera) Fit(viewport image.Rectangle, size, focus scene.Point) (changed bool) {
	room := viewport.Size()
	scale := min(MaxScale, max(size.X/float64(max(1, room.X)), size.Y/float64(max(1, room.Y))))
	extent := image.Pt(raster.Round(size.X/scale), raster.Round(size.Y/scale))
	changed = viewport != c.viewport || extent != c.extent || scale != c.Scale
	c.viewport = viewport
	c.Scale = scale
	c.extent = extent

	at := c.unshifted(focus)
	if changed {
		c.Origin = viewport.Min.Add(room.Div(2)).Sub(at)
	}
	c.Origin.X = Scroll(c.Origin.X, at.X, extent.X, viewport.Min.X, viewport.Max.X)
	c.Origin.Y = Scroll(c.Origin.Y, at.Y, extent.Y, viewport.Min.Y, viewport.Max.Y)
	return changed
}

// Scroll returns a new origin on one axis, for an arena that is extent pixels long and a viewport from lo to hi.
// It moves just enough to keep focus, a pixel of the arena, near the middle, and shows nothing beyond the arena.
func Scroll(origin, focus, extent, lo, hi int) int {
	const deadZoneShare = 12
	middle, slack := (lo+hi)/2, (hi-lo)/deadZoneShare
	if extent <= hi-lo {
		return lo + (hi-lo-extent)/2
	}
	origin = max(middle-slack-focus, min(middle+slack-focus, origin))
	return max(hi-extent, min(lo, origin))
}

// Scrolls reports whether part of the arena is out of view.
func (c *Camera) Scrolls() bool { return c.extent.X > c.viewport.Dx() || c.extent.Y > c.viewport.Dy() }

func (c *Camera) unshifted(p scene.Point) image.Point {
	return image.Pt(int(math.Floor(p.X/c.Scale)), int(math.Floor(p.Y/c.Scale)))
}

// Pixel is the pixel that holds a point.
func (c *Camera) Pixel(p scene.Point) image.Point { return c.unshifted(p).Add(c.Origin).Add(c.Shake) }

// Anchor returns the pixel at which to draw a sprite of a size, so that it is centred on p. The centre of an
// even size is a corner between pixels.
func (c *Camera) Anchor(p scene.Point, size int) image.Point {
	if size%2 == 0 {
		p = p.Plus(scene.Pt(c.Scale/2, c.Scale/2))
	}
	return c.Pixel(p)
}

// Area is the pixels that a rectangle of the world covers.
func (c *Camera) Area(r world.Rect) image.Rectangle {
	return image.Rectangle{Min: c.Anchor(scene.PointOf(r.Min), 0), Max: c.Anchor(scene.PointOf(r.Max), 0)}
}

// WorldAt is the point under the middle of a cell.
func (c *Camera) WorldAt(col, row int) world.Vec {
	const farthest = 8000
	along := func(pixels float64) world.Fixed {
		return world.Fixed(max(-farthest, min(farthest, pixels*c.Scale)) * float64(world.One))
	}
	return world.Vec{X: along(float64(col-c.Origin.X) + 0.5), Y: along(float64(2*row + 1 - c.Origin.Y))}
}
