package pixels

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// This file draws on the window rather than in the world. Its places are in columns and rows.

func (p *Painter) toPixels(cells scene.Point) scene.Point {
	return scene.Pt(cells.X*p.grid.DotsPerCell.X, cells.Y*p.grid.DotsPerCell.Y)
}

func (p *Painter) pixelsOf(area scene.Rect) image.Rectangle {
	corner := func(cells scene.Point) image.Point {
		at := p.toPixels(cells)
		return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
	}
	return image.Rectangle{Min: corner(area.Min), Max: corner(area.Max)}
}

// Dim leaves an area with a fraction of its brightness.
func (p *Painter) Dim(area scene.Rect, fraction float64) {
	p.frame.dim(p.pixelsOf(area), factorOf(fraction))
}

// Fill covers an area with an ink.
func (p *Painter) Fill(area scene.Rect, ink term.Ink) {
	r, g, b := p.palette[ink].Components()
	p.frame.fill(p.pixelsOf(area), rgb(uint32(r), uint32(g), uint32(b)))
}

// DrawOutline draws a closed figure as one glowing tube. Its radius is in rows.
func (p *Painter) DrawOutline(figure *scene.Figure, centre scene.Point, radius, angle float64, ink term.Ink) {
	const insideLight = 110
	level := neon.LevelOf(ink)
	colours := p.ramp(neon.HueOf(ink))
	at := p.toPixels(centre)
	radius *= p.grid.DotsPerCell.Y
	if level == neon.Pale {
		p.frame.bloom(at, 1.6*radius, insideLight, colours)
	}
	p.corners = figure.AppendPlaced(p.corners[:0], at, radius, angle)
	for n := 1; n < len(p.corners); n++ {
		p.frame.tube(p.corners[n-1], p.corners[n], &p.pens.glowing, colours, factorOf(0.85*levelStrengths[level]))
	}
}
