package blocks

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// skyLayout holds all that the picture of a sky depends on.
type skyLayout struct {
	scenery scene.Scenery
	field   image.Rectangle
	depth   term.Depth
}

// drawLandscape replaces the whole canvas. It ignores shake, which would redraw most of the screen.
func (p *Painter) drawLandscape(b Brush, s *scene.Scene) {
	land, camera := s.Landscape, &s.Camera
	sky := skyLayout{land.Scenery, b.Clip, p.Depth}
	p.sky.Draw(b.Canvas, sky, func(c *term.Canvas) { sky.paint(Brush{Canvas: c, Clip: b.Clip}, camera) })
	for x := b.Clip.Min.X; x < b.Clip.Max.X; x++ {
		strip := land.StripAt(x, b.Clip)
		top := camera.Row(strip.Height)
		left := camera.Row(land.StripAt(x-1, b.Clip).Height)
		right := camera.Row(land.StripAt(x+1, b.Clip).Height)
		// The bright edge runs down a cliff, as far as the lower neighbour.
		edge := max(top+1, left, right)
		b.Fill(image.Rect(x, top, x+1, edge), land.Hue.At(neon.Full), lineGlyph(2, float64(right-left)))
		p.drawEarth(b, land.Hue, x, edge, b.Clip.Max.Y)
		if strip.Loose > 0 {
			top = camera.Row(strip.Height + strip.Gap + strip.Loose)
			b.Set(image.Pt(x, top), land.Hue.At(neon.Full), '-')
			p.drawEarth(b, land.Hue, x, top+1, camera.Row(strip.Height+strip.Gap))
		}
	}
}

func (s skyLayout) paint(b Brush, camera *scene.Camera) {
	const pixelsPerStar = 340
	if b.Canvas.ASCII || s.depth < term.Colors256 {
		return
	}
	for y := s.field.Min.Y; y < s.field.Max.Y; y++ {
		b.Fill(image.Rect(s.field.Min.X, y, s.field.Max.X, y+1), scene.Haze(y, s.field).At(neon.Faint), 0)
	}
	for n := range s.field.Dx() * s.field.Dy() / pixelsPerStar {
		b.Set(s.scenery.Star(n, s.field), neon.Blue.At(neon.Dim), 0)
	}
	for y := s.field.Min.Y; y < s.field.Max.Y; y++ {
		from, to, level := s.scenery.SunRow(y, camera)
		if s.depth < term.TrueColor {
			level = neon.Dim
		}
		b.Fill(image.Rect(from, y, to, y+1), neon.Pink.At(level), 0)
	}
}

// drawEarth fills a column of pixels below the ground's edge: ever dimmer, and with a grid.
func (p *Painter) drawEarth(b Brush, hue neon.Hue, x, top, bottom int) {
	const gridPixels = 6
	onColumn := (x-b.Clip.Min.X)%gridPixels == gridPixels/2
	for y := top; y < bottom; y++ {
		level := neon.Faint
		onGrid := onColumn || (b.Clip.Max.Y-y)%gridPixels == 0
		switch {
		case b.Canvas.ASCII:
			// The edge keeps a cell that it shares.
			if y%painter.HalvesPerRow == 0 {
				b.Set(image.Pt(x, y), hue.At(neon.Half), ":."[(x+y/painter.HalvesPerRow)&1])
			}
			continue
		case p.Depth < term.Colors256:
			// There are no dark shades, so sparse dots stand in for them.
			if y > top+1 && y%2 == 0 && (x+y)%4 == 0 {
				level = neon.Half
			}
		case y == top:
			level = neon.Half
		case y == top+1, p.Depth == term.Colors256 && onGrid:
			level = neon.Dim
		case y == top+2, onGrid:
			level = neon.Glow
		}
		b.Set(image.Pt(x, y), hue.At(level), 0)
	}
}
