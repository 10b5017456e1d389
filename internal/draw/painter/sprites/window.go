package sprites

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// This file draws on the window rather than in the world. Its places are in columns and rows.

// Dim implements painter.Painter. It lays a dark veil over all that has been placed.
func (p *Painter) Dim(area scene.Rect, fraction float64) {
	const percentStep = 11
	if len(p.placements) == 0 {
		return
	}
	p.level++
	through := scene.Round(100*max(0, min(1, fraction))/percentStep) * percentStep
	p.tile(recipe{kind: veil, strength: uint8(through)}, p.grid.DotsIn(area))
	p.level++
}

// DrawIcon implements painter.Painter.
func (p *Painter) DrawIcon(drawn painter.Icon) {
	shape := p.icons[drawn.Outline]
	if shape == nil {
		shape = &scene.Shape{Outline: []scene.Figure{*drawn.Outline}}
		p.icons[drawn.Outline] = shape
	}
	r := recipe{kind: icon, hue: neon.HueOf(drawn.Ink), strength: uint8(neon.LevelOf(drawn.Ink))}
	if drawn.Lit {
		r.variant = 1
	}
	at, radius := p.grid.DotsAt(drawn.Centre), min(largestHalo, drawn.Radius*p.grid.DotsPerCell.Y)
	if p.inView(at, radius) {
		p.placeShape(r, shape, at, radius, drawn.Angle)
	}
}

// placeBackdrop covers the window, whose cells are left in whatever colour the terminal has by default.
func (p *Painter) placeBackdrop() {
	front := p.level
	p.level = backdropLevel
	p.tile(recipe{kind: backdrop}, p.clip)
	p.level = front
}

// placeBackgrounds takes the backgrounds off the cells and makes sprites of them. kitty would draw the other
// sprites over them, and Konsole under them.
func (p *Painter) placeBackgrounds() {
	canvas := p.target.Canvas
	for row := range p.grid.Rows {
		if !canvas.HasBackground(row) {
			continue
		}
		for col := 0; col < p.grid.Cols; {
			ink := canvas.At(col, row).BG
			if ink == 0 {
				col++
				continue
			}
			start := col
			for col < p.grid.Cols && canvas.At(col, row).BG == ink {
				cell := canvas.At(col, row)
				col = max(col+1, canvas.Write(col, row, cell.Text(), term.Cell{FG: cell.FG, Bold: cell.Bold}))
			}
			if neon.LevelOf(ink) != neon.Faint {
				area := scene.Rect{Min: scene.PointAt(image.Pt(start, row)), Max: scene.PointAt(image.Pt(col, row+1))}
				p.tile(recipe{kind: block, step: int(ink)}, p.grid.DotsIn(area))
			}
		}
	}
}
