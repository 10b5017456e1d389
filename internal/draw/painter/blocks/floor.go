package blocks

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// gridUnits is about how far apart the floor's lines are.
const gridUnits = 64

// floorGrid is the lines on the floor. It does not shake: that would redraw the
// whole screen, and a steady floor makes the shake easier to read.
type floorGrid struct {
	layer painter.CachedLayer[floorLayout]
	floorLayout
}

// floorLayout is all that the layer depends on.
type floorLayout struct {
	// area is the part of the arena in view, and node any crossing of lines.
	area    image.Rectangle
	node    image.Point
	spacing int
	// lines joins the crossings up, which costs too much to send while scrolling. A grid that
	// glows can be lit by effects. One that does not is a few plain dots.
	lines, glows, mono bool
}

// draw replaces the whole canvas with the floor.
func (g *floorGrid) draw(c *term.Canvas, s *scene.Scene, depth term.Depth) {
	cam := &s.Camera
	layout := floorLayout{
		area:    image.Rectangle{Max: cam.Extent}.Add(cam.Origin).Intersect(cam.Viewport),
		node:    cam.Origin.Add(cam.Extent.Div(2)),
		spacing: scene.Round(gridUnits/cam.Scale.X/2) * 2,
	}
	layout.glows = depth >= term.Colors256 || c.ASCII
	layout.lines = layout.glows && !cam.Scrolls() && !c.ASCII
	layout.mono = depth == term.Mono
	if !layout.glows || s.Detail == scene.Low && cam.Scrolls() {
		// The floor never vanishes, since only it shows that the camera is moving.
		layout.glows = false
		layout.spacing *= 2
	}
	g.floorLayout = layout
	g.layer.Draw(c, layout, g.paint)
}

// paint fades the grid towards the corners, for a vignette.
func (g *floorGrid) paint(c *term.Canvas) {
	const bright = 0.8
	b := Brush{Canvas: c, Clip: g.area}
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
		switch {
		case g.mono && !c.ASCII:
			// With no colour, a lit pixel would pass for a bullet.
			c.Text(p.X, p.Y/painter.HalvesPerRow, "·", neon.Slate.At(neon.Half))
		case c.ASCII || !g.glows:
			b.Set(p, neon.Slate.At(neon.Dim), '.')
		default:
			b.Set(p, hue.At(neon.Faint), 0)
		}
	})
}

// visit goes over the grid's pixels within a rectangle.
func (g *floorLayout) visit(within image.Rectangle, each func(p image.Point, crossing bool)) {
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

// illuminate lights the grid within a radius of a pixel, fading outwards from the given brightness.
func (g *floorGrid) illuminate(b Brush, at image.Point, radius float64, hue neon.Hue, brightness neon.Level) {
	if !g.glows {
		return
	}
	// A light that moved with every pixel would have all its lines sent twice as often.
	at = image.Pt(at.X&^1, at.Y&^1)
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

// flash lights the whole grid in the colour of the walls.
func (g *floorGrid) flash(b Brush, s *scene.Scene) {
	if s.Floor.Flash == 0 || !g.glows {
		return
	}
	ink := s.Floor.Hue.At(neon.Fade(neon.Dim, s.Floor.Flash))
	g.visit(g.area, func(p image.Point, _ bool) { b.Light(p, ink, '.') })
}
