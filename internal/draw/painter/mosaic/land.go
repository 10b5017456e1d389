package mosaic

import (
	"image"
	"math/bits"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// landLayout is all that the picture of a landscape depends on, besides its strips.
type landLayout struct {
	scenery scene.Scenery
	window  image.Point
	field   image.Rectangle
	palette *term.Palette
}

// drawLandscape replaces the whole canvas. The buffer must be empty. It ignores shake, which would redraw
// most of the screen.
func (p *Painter) drawLandscape(s *scene.Scene) {
	land, back := s.Landscape, &p.backdrop
	layout := backdropLayout{land: landLayout{land.Scenery, image.Pt(p.Canvas.Size()), s.Field(), p.Palette}}
	if layout != back.layout || !slices.Equal(land.Strips, back.strips) {
		back.layout = layout
		back.strips = append(back.strips[:0], land.Strips...)
		// There is no floor for a light to fall on.
		p.floor.layout = floorLayout{}
		back.canvas.Resize(p.Canvas.Size())
		p.buffer.keepAsBackdrop() // This forgets the old ground.
		p.buffer.clipTo(layout.land.field)
		p.fillCells(land)
		p.drawStars(land)
		p.drawEdge(land)
		p.buffer.keepAsBackdrop()
		p.buffer.flush(&back.canvas, p.glyphs)
	}
	p.Canvas.ResetTo(&back.canvas)
}

// inEarth reports whether a dot is in the ground, or in earth that is falling.
func (p *Painter) inEarth(land *scene.Landscape, dot image.Point) bool {
	strip := land.StripAt(dot.X, p.buffer.clip)
	base := strip.Height + strip.Gap
	inLoose := strip.Loose > 0 && dot.Y >= p.camera.Row(base+strip.Loose) && dot.Y < p.camera.Row(base)
	return inLoose || dot.Y >= p.camera.Row(strip.Height)
}

// dotsWhere is the dots of a cell that pass a test.
func (p *Painter) dotsWhere(cell image.Point, test func(dot image.Point) bool) (dots pattern, count int) {
	first := p.kind.firstDot(cell)
	for y := range int(p.kind) {
		for x := range dotsAcross {
			if test(first.Add(image.Pt(x, y))) {
				dots |= dotAt(x, y)
			}
		}
	}
	return dots, bits.OnesCount8(uint8(dots))
}

// fillCells gives each cell the background of what covers most of it: earth, sun or sky. What is drawn over
// the rest goes straight on the canvas, so that anything else in the cell replaces it.
func (p *Painter) fillCells(land *scene.Landscape) {
	cells := p.buffer.cellClip
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			at := image.Pt(col, row)
			var look term.Cell
			_, earth := p.dotsWhere(at, func(dot image.Point) bool { return p.inEarth(land, dot) })
			if earth > int(p.kind) {
				look = p.earthCell(land.Hue, cells.Max.Sub(at))
			} else if p.hasSky() {
				look = p.skyCell(land, at)
			}
			p.backdrop.canvas.Put(col, row, look)
			p.buffer.addAt(at, 0, pen{rank: floorRank, glow: look.BG})
		}
	}
}

// hasSky reports whether the palette has inks that are dim enough for one.
func (p *Painter) hasSky() bool { return p.shows(neon.GridLine.At(neon.Faint)) }

// earthCell is part of a grid, which counts from a corner of the field.
func (p *Painter) earthCell(hue neon.Hue, fromCorner image.Point) term.Cell {
	const rowsApart = 3
	grid := floorLayout{node: image.Pt(rowsApart, 2), spacing: image.Pt(2*rowsApart, rowsApart), lines: p.hasSky()}
	glyph, _ := grid.glyphAt(fromCorner)
	ink := p.firstShown(hue.At(neon.Dim), hue.At(neon.Half))
	return term.Cell{Glyph: max(' ', glyph), FG: ink, BG: hue.At(neon.Faint)}
}

func (p *Painter) skyCell(land *scene.Landscape, at image.Point) term.Cell {
	top := p.kind.firstDot(at).Y
	haze := scene.Haze(top, p.buffer.clip).At(neon.Faint)
	_, _, level := land.SunRow(top, p.camera)
	sun := p.firstShown(neon.Pink.At(level), neon.Pink.At(neon.Dim))
	dots, count := p.dotsWhere(at, func(dot image.Point) bool {
		from, to, _ := land.SunRow(dot.Y, p.camera)
		return dot.X >= from && dot.X < to
	})
	if count > int(p.kind) {
		return term.Cell{Glyph: p.glyphs[len(p.glyphs)-1-int(dots)], FG: haze, BG: sun}
	}
	return term.Cell{Glyph: p.glyphs[dots], FG: sun, BG: haze}
}

func (p *Painter) drawStars(land *scene.Landscape) {
	const cellsPerStar = 120
	if !p.hasSky() {
		return
	}
	canvas := &p.backdrop.canvas
	for n := range p.buffer.cellClip.Dx() * p.buffer.cellClip.Dy() / cellsPerStar {
		at := land.Star(n, p.buffer.cellClip)
		// Only the open sky has one of the floor's hues behind it.
		if look := canvas.At(at.X, at.Y); look.Glyph == ' ' && neon.HueOf(look.BG) < neon.Slate {
			canvas.Put(at.X, at.Y, term.Cell{Glyph: '·', FG: neon.Slate.At(neon.Half), BG: look.BG})
		}
	}
}

// drawEdge draws the dots of earth that touch the air.
func (p *Painter) drawEdge(land *scene.Landscape) {
	field := p.buffer.clip
	with := pen{rank: wallRank, ink: land.Hue.At(neon.Full)}
	for x := field.Min.X; x < field.Max.X; x++ {
		strip := land.StripAt(x, field)
		lowest := min(strip.Height, land.StripAt(x-1, field).Height, land.StripAt(x+1, field).Height)
		for y := p.camera.Row(strip.Height + strip.Gap + strip.Loose); y <= p.camera.Row(lowest); y++ {
			earth := func(dx, dy int) bool { return p.inEarth(land, image.Pt(x+dx, y+dy)) }
			if earth(0, 0) && (!earth(0, -1) || !earth(0, 1) || !earth(-1, 0) || !earth(1, 0)) {
				p.buffer.plot(image.Pt(x, y), with)
			}
		}
	}
}
