package pixels

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// This file draws on the window rather than in the world. Its places are in columns and rows.

// Dim implements painter.Painter.
func (p *Painter) Dim(area scene.Rect, fraction float64) {
	if p.hasImage {
		p.frame.dim(p.grid.DotsIn(area), factorOf(fraction))
	}
}

// moveBackgroundsIntoImage is needed because a terminal draws the image over the backgrounds of
// its cells. They are also taken off the cells, since kitty 0.26 mixes the two into a third colour.
func (p *Painter) moveBackgroundsIntoImage() {
	canvas := p.target.Canvas
	for row := range p.grid.Rows {
		for col := range p.grid.Cols {
			cell := canvas.At(col, row)
			if neon.LevelOf(cell.BG) == neon.Faint {
				continue
			}
			end := max(col+1, canvas.Write(col, row, cell.Text(), term.Cell{FG: cell.FG, Bold: cell.Bold}))
			area := scene.Rect{Min: scene.PointAt(image.Pt(col, row)), Max: scene.PointAt(image.Pt(end, row+1))}
			r, g, b := p.palette[cell.BG].Components()
			p.frame.fill(p.grid.DotsIn(area), rgb(uint32(r), uint32(g), uint32(b)))
		}
	}
}

// DrawIcon implements painter.Painter. The outline is one glowing tube.
func (p *Painter) DrawIcon(icon painter.Icon) {
	p.startImage()
	p.drawIcon(&icon, p.grid.DotsAt(icon.Centre), icon.Radius*p.grid.DotsPerCell.Y)
}

// drawIcon takes a place and a radius in pixels.
func (p *Painter) drawIcon(icon *painter.Icon, at scene.Point, radius float64) {
	const insideLight = 110
	level, colours := neon.LevelOf(icon.Ink), p.ramp(neon.HueOf(icon.Ink))
	if icon.Lit {
		level = neon.Pale
		p.frame.bloom(at, 1.6*radius, insideLight, colours)
	}
	p.corners = icon.Outline.AppendPlaced(p.corners[:0], at, radius, icon.Angle)
	for n := 1; n < len(p.corners); n++ {
		p.frame.tube(p.corners[n-1], p.corners[n], &p.pens.glowing, colours, factorOf(0.85*levelStrengths[level]))
	}
}
