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

// FloorGrid is the lines on the floor. It does not shake: that would redraw the
// whole screen, and a steady floor makes the shake easier to read.
type FloorGrid struct {
	layer raster.CachedLayer[floorLayout]
	floorLayout
}

// floorLayout is all that the layer depends on.
type floorLayout struct {
	// area is the part of the arena in view, and node any crossing of lines.
	area    image.Rectangle
	node    image.Point
	spacing int
	// dots shows the crossings, and lines the lines between them, which cost too much to send while scrolling.
	lines, dots bool
}

// Draw replaces the whole canvas with the floor.
func (g *FloorGrid) Draw(c *term.Canvas, cam *Camera, options Options) {
	layout := floorLayout{
		area:    image.Rectangle{Max: cam.extent}.Add(cam.Origin).Intersect(cam.viewport),
		node:    cam.Origin.Add(cam.extent.Div(2)),
		spacing: raster.Round(gridUnits/cam.Scale/2) * 2,
	}
	layout.dots = (options.Depth >= term.Colors256 || c.ASCII) && (options.Effects > Low || !cam.Scrolls())
	layout.lines = layout.dots && !cam.Scrolls() && !c.ASCII
	g.floorLayout = layout
	g.layer.Draw(c, layout, g.paint)
}

// paint fades the grid towards the corners, for a vignette.
func (g *FloorGrid) paint(c *term.Canvas) {
	const bright = 0.8
	b := raster.Brush{Canvas: c, Clip: g.area}
	middle := g.area.Min.Add(g.area.Max).Div(2)
	g.visit(g.area, func(p image.Point, crossing bool) {
		hue := neon.GridEdge
		if crossing {
			hue = neon.GridNode
		}
		away := p.Sub(middle)
		if math.Hypot(float64(away.X)/float64(g.area.Dx()), float64(away.Y)/float64(g.area.Dy())) < bright/2 {
			hue++ // The next floor hue is a little brighter.
		}
		if c.ASCII {
			b.Set(p, neon.Slate.At(neon.Dim), '.')
		} else {
			b.Set(p, hue.At(neon.Faint), 0)
		}
	})
}

// visit goes over the grid's pixels within a rectangle.
func (g *FloorGrid) visit(within image.Rectangle, each func(p image.Point, crossing bool)) {
	if !g.dots {
		return
	}
	within = within.Intersect(g.area)
	// A phase is the distance from the previous line. It is counted, since a division for each pixel is slow.
	phaseOf := func(from, node int) int { return ((from-node)%g.spacing + g.spacing) % g.spacing }
	rowPhase, leftPhase := phaseOf(within.Min.Y, g.node.Y), phaseOf(within.Min.X, g.node.X)
	firstColumn := within.Min.X + (g.spacing-leftPhase)%g.spacing
	for y := within.Min.Y; y < within.Max.Y; y++ {
		onRow := rowPhase == 0
		rowPhase++
		if rowPhase == g.spacing {
			rowPhase = 0
		}
		x := firstColumn
		step := g.spacing
		crossing := firstColumn
		if onRow && g.lines {
			x = within.Min.X
			step = 1
		}
		for ; x < within.Max.X && (onRow || g.lines); x += step {
			if x > crossing {
				crossing += g.spacing
			}
			each(image.Pt(x, y), onRow && x == crossing)
		}
	}
}

// Illuminate lights the grid within a radius of a pixel, fading outwards from the given brightness.
func (g *FloorGrid) Illuminate(b raster.Brush, at image.Point, radius float64, hue neon.Hue, brightness neon.Level) {
	reach := image.Pt(int(radius)+1, int(radius)+1)
	farthest := radius * radius
	levelsPerPixel := float64(brightness+1) / radius
	g.visit(image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)}, func(p image.Point, crossing bool) {
		away := p.Sub(at)
		squared := float64(away.X*away.X + away.Y*away.Y)
		if squared >= farthest {
			return
		}
		level := neon.Level((radius - math.Sqrt(squared)) * levelsPerPixel)
		if crossing {
			level++
		}
		b.Light(p, hue.At(min(level, neon.Dim)), '.')
	})
}
