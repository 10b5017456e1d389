package fx

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
)

// gridUnits is about how far apart the floor's lines are.
const gridUnits = 64

// floorGrid is the lines on the floor. It does not shake: that would redraw the
// whole screen, and a steady floor makes the shake easier to read.
type floorGrid struct {
	backdrop raster.Backdrop[floorLook]
	floorLook
}

// floorLook is all that the backdrop depends on.
type floorLook struct {
	// area is the part of the arena in view, and node any crossing of lines.
	area    image.Rectangle
	node    image.Point
	spacing int
	// A floor that scrolls or has few colours shows only the crossings.
	lines, dots bool
}

// Draw replaces the whole canvas with the floor.
func (g *floorGrid) Draw(c *term.Canvas, cam *Camera, options Options) {
	look := floorLook{
		area:    image.Rectangle{Max: cam.extent}.Add(cam.Origin).Intersect(cam.viewport),
		node:    cam.Origin.Add(cam.extent.Div(2)),
		spacing: raster.Round(gridUnits/cam.Scale/2) * 2,
	}
	look.dots = (options.Depth >= term.Colors256 || c.ASCII) && (options.Effects > Low || !cam.Scrolls())
	look.lines = look.dots && !cam.Scrolls() && !c.ASCII
	g.floorLook = look
	g.backdrop.Draw(c, look, g.paint)
}

// paint fades the grid towards the corners, for a vignette.
func (g *floorGrid) paint(c *term.Canvas) {
	const bright = 0.8
	b := raster.Brush{Canvas: c, Clip: g.area}
	middle := g.area.Min.Add(g.area.Max).Div(2)
	g.visit(g.area, func(p image.Point, crossing bool) {
		hue := neon.GridEdge
		if crossing {
			hue = neon.GridNode
		}
		if math.Hypot(float64(p.X-middle.X)/float64(g.area.Dx()), float64(p.Y-middle.Y)/float64(g.area.Dy())) < bright/2 {
			hue++
		}
		if c.ASCII {
			b.Set(p, neon.Slate.At(neon.Dim), '.')
		} else {
			b.Set(p, hue.At(neon.Faint), 0)
		}
	})
}

// visit goes over the grid's pixels within a rectangle.
func (g *floorGrid) visit(within image.Rectangle, each func(p image.Point, crossing bool)) {
	if within = within.Intersect(g.area); !g.dots {
		return
	}
	// The phases count from the last line, since dividing for each pixel is slow.
	phaseOf := func(from, node int) int { return ((from-node)%g.spacing + g.spacing) % g.spacing }
	rowPhase, leftPhase := phaseOf(within.Min.Y, g.node.Y), phaseOf(within.Min.X, g.node.X)
	firstColumn := within.Min.X + (g.spacing-leftPhase)%g.spacing
	for y := within.Min.Y; y < within.Max.Y; y++ {
		onRow := rowPhase == 0
		if rowPhase++; rowPhase == g.spacing {
			rowPhase = 0
		}
		x, step, crossing := firstColumn, g.spacing, firstColumn
		if onRow && g.lines {
			x, step = within.Min.X, 1
		}
		for ; x < within.Max.X && (onRow || g.lines); x += step {
			if x > crossing {
				crossing += g.spacing
			}
			each(image.Pt(x, y), onRow && x == crossing)
		}
	}
}

// Shine lights up the grid about a pixel.
func (g *floorGrid) Shine(b raster.Brush, at image.Point, radius float64, hue neon.Hue, top neon.Level) {
	reach := image.Pt(int(radius)+1, int(radius)+1)
	farthest, levelsAPixel := radius*radius, float64(top+1)/radius
	g.visit(image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)}, func(p image.Point, crossing bool) {
		away := p.Sub(at)
		squared := float64(away.X*away.X + away.Y*away.Y)
		if squared >= farthest {
			return
		}
		level := neon.Level((radius - math.Sqrt(squared)) * levelsAPixel)
		if crossing {
			level++
		}
		b.Light(p, hue.At(min(level, neon.Dim)), '.')
	})
}
