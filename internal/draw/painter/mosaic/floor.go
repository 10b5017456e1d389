package mosaic

import (
	"cmp"
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// gridUnits is about how far apart the floor's lines are.
const gridUnits = 72

// floor is the grid of an arena that is in view whole. It is made of box-drawing characters, whose lines are
// far finer than a dot. It does not shake, since that would redraw the whole screen.
type floor struct {
	layout floorLayout
	layer  painter.CachedLayer[floorLayout]
}

// floorLayout is all that the floor's picture depends on. Its lengths are in cells.
type floorLayout struct {
	window image.Point
	area   image.Rectangle
	// node is any crossing.
	node, spacing image.Point
	// Where the palette has no ink dim enough for lines, there is only a point at each crossing.
	lines                bool
	lineInk, crossingInk term.Ink
}

// glyphAt is the character of the floor in a cell of its area, or zero between the lines.
func (l *floorLayout) glyphAt(at image.Point) (glyph rune, crossing bool) {
	onColumn := (at.X-l.node.X)%l.spacing.X == 0
	onRow := (at.Y-l.node.Y)%l.spacing.Y == 0
	switch {
	case onColumn && onRow && l.lines:
		return '┼', true
	case onColumn && onRow:
		return '·', true
	case onColumn && l.lines:
		return '│', false
	case onRow && l.lines:
		return '─', false
	}
	return 0, false
}

func (f *floor) paint(c *term.Canvas) {
	l := &f.layout
	for row := l.area.Min.Y; row < l.area.Max.Y; row++ {
		for col := l.area.Min.X; col < l.area.Max.X; col++ {
			glyph, crossing := l.glyphAt(image.Pt(col, row))
			if crossing {
				c.Put(col, row, term.Cell{Glyph: glyph, FG: l.crossingInk})
			} else if glyph != 0 {
				c.Put(col, row, term.Cell{Glyph: glyph, FG: l.lineInk})
			}
		}
	}
}

// firstShown is the first of some inks that the palette can show, or else the last.
func (p *Painter) firstShown(inks ...term.Ink) term.Ink {
	for _, ink := range inks {
		if p.shows(ink) {
			return ink
		}
	}
	return inks[len(inks)-1]
}

func (p *Painter) drawFloor(s *scene.Scene) {
	cam := p.camera
	rowsApart := max(2, round(gridUnits/cam.Scale.Y/float64(p.kind)))
	layout := floorLayout{
		window:      image.Pt(p.Canvas.Size()),
		spacing:     image.Pt(2*rowsApart, rowsApart),
		lines:       p.shows(neon.Blue.At(neon.Dim)),
		crossingInk: p.firstShown(neon.Blue.At(neon.Dim), neon.Slate.At(neon.Dim), neon.Slate.At(neon.Half)),
		lineInk:     p.firstShown(neon.Blue.At(neon.Glow), neon.GridNode.At(neon.Faint)),
	}
	if flash := s.Floor.Hue.At(neon.Fade(neon.Half, s.Floor.Flash)); s.Floor.Flash > 0 && p.shows(flash) {
		layout.lineInk = flash
		layout.crossingInk = max(layout.crossingInk, flash)
	}
	arena := p.arena()
	if !cam.Scrolls() {
		layout.area = p.kind.cellsOf(arena).Intersect(p.buffer.cellClip)
		layout.node = layout.area.Min.Add(layout.area.Max).Div(2)
	}
	p.drawBackdrop(s, layout)
	if cam.Scrolls() {
		p.drawMovingFloor(arena, p.kind.firstDot(layout.spacing), layout.crossingInk)
	}
}

// drawMovingFloor has a dot at each crossing. Lines could move only by whole cells, and would cost too many bytes.
func (p *Painter) drawMovingFloor(arena image.Rectangle, spacing image.Point, ink term.Ink) {
	inView := arena.Intersect(p.buffer.clip)
	first := arena.Min.Add(arena.Max).Div(2).Mod(image.Rectangle{Max: spacing}.Add(inView.Min))
	for y := first.Y; y < inView.Max.Y; y += spacing.Y {
		for x := first.X; x < inView.Max.X; x += spacing.X {
			p.buffer.plot(image.Pt(x, y), pen{rank: effectRank, ink: ink})
		}
	}
}

// drawLight colours the floor's lines, within a circle that shrinks as the light fades.
func (p *Painter) drawLight(light *scene.Item) {
	l := &p.floor.layout
	if !l.lines || p.detail == scene.Low {
		return
	}
	centre := p.camera.Cells(light.At)
	// Distances are in columns, of which a row is two.
	radius := p.length(light.Radius) / dotsAcross
	strength := cmp.Or(light.Remaining, 1)
	reach := radius * math.Sqrt(strength)
	cells := image.Rect(int(centre.X-reach), int(centre.Y-reach/2), int(centre.X+reach)+1, int(centre.Y+reach/2)+1)
	cells = cells.Intersect(l.area)
	with := pen{rank: floorRank, ink: light.Hue.At(neon.Dim)}
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		half := reach * chord(2*(float64(row)+0.5-centre.Y)/reach)
		col := max(cells.Min.X, round(centre.X-half))
		step := 1
		if (row-l.node.Y)%l.spacing.Y != 0 {
			step = l.spacing.X
			col += ((l.node.X-col)%step + step) % step
		}
		for end := min(cells.Max.X, round(centre.X+half)); col < end; col += step {
			p.buffer.addAt(image.Pt(col, row), 0, with)
		}
	}
}
