package mosaic

import (
	"image"
	"math/bits"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// rank settles who has a cell, since its dots can have only one colour. A higher rank takes the whole cell,
// and things of one rank share it.
type rank uint8

const (
	untouched rank = iota
	// floorRank has no dots of its own, so the floor shows, in the cell's ink if it has one.
	floorRank
	effectRank
	wallRank
	titleRank
	signRank
	enemyRank
	shipRank
	hazardRank
)

// pen is what dots are drawn with.
type pen struct {
	rank rank
	// ink colours the dots, and glow the rest of their cells.
	ink, glow term.Ink
}

type cell struct {
	pen
	dots pattern
}

// dotRow is where a row of dots lies: the index of its first cell, and its left dot within each cell.
type dotRow struct {
	firstCell int32
	left      pattern
}

// buffer collects the dots of one frame, cell by cell. Its cost follows what is drawn, not the size of the window.
type buffer struct {
	kind       Kind
	cols, rows int
	// clip is the dots that may be drawn, and cellClip the same in whole cells.
	clip, cellClip image.Rectangle
	cells          []cell
	// backdrop has the cells that are on the canvas before each flush. They count once something is drawn there.
	backdrop []cell
	dotRows  []dotRow
	// touched has the index of each cell that is in use.
	touched []int32
}

// clipTo limits drawing to some dots. A sprite may use the whole of any cell that holds one.
func (b *buffer) clipTo(dots image.Rectangle) {
	b.clip = dots.Intersect(image.Rectangle{Max: b.kind.firstDot(image.Pt(b.cols, b.rows))})
	b.cellClip = b.kind.cellsOf(b.clip)
}

// resize prepares an empty buffer for a window. Call clipTo next.
func (b *buffer) resize(kind Kind, cols, rows int) {
	if kind == b.kind && cols == b.cols && rows == b.rows {
		return
	}
	b.kind = kind
	b.cols, b.rows = cols, rows
	b.cells = make([]cell, cols*rows)
	b.backdrop = make([]cell, cols*rows)
	b.touched = slices.Grow(b.touched[:0], cols*rows)
	b.dotRows = b.dotRows[:0]
	for y := range rows * int(kind) {
		b.dotRows = append(b.dotRows, dotRow{firstCell: int32(y / int(kind) * cols), left: dotAt(0, y%int(kind))})
	}
}

// firstDot is the top left dot of a cell.
func (k Kind) firstDot(cell image.Point) image.Point {
	return image.Pt(cell.X*dotsAcross, cell.Y*int(k))
}

// cellOf is the cell that holds a dot, which may be outside the window.
func (k Kind) cellOf(dot image.Point) image.Point {
	return image.Pt(floorDiv(dot.X, dotsAcross), floorDiv(dot.Y, int(k)))
}

// cellsOf is the cells that hold any dot of an area.
func (k Kind) cellsOf(area image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{Min: k.cellOf(area.Min), Max: k.cellOf(area.Max.Sub(one)).Add(one)}
}

func floorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// add draws dots in a cell. Where two things share it, it takes the colour of the one with more dots.
func (b *buffer) add(index int32, dots pattern, with pen) {
	c := &b.cells[index]
	if c.rank == untouched {
		b.touched = append(b.touched, index)
		*c = b.backdrop[index]
	}
	glow := max(c.glow, with.glow)
	if with.rank > c.rank {
		if c.rank == wallRank {
			// The wall goes on behind, so that it shows no gap.
			glow = max(glow, neon.HueOf(c.ink).At(neon.Dim))
		}
		c.pen = with
		c.dots = dots
	} else if with.rank == c.rank {
		lead := bits.OnesCount8(uint8(dots)) - bits.OnesCount8(uint8(c.dots))
		if lead > 0 || lead == 0 && with.ink > c.ink {
			c.ink = with.ink
		}
		c.dots |= dots
	}
	c.glow = glow
}

// addAt is add for a column and row, which may be out of view.
func (b *buffer) addAt(at image.Point, dots pattern, with pen) {
	if at.In(b.cellClip) {
		b.add(int32(at.Y*b.cols+at.X), dots, with)
	}
}

// plot draws one dot, which may be out of view.
func (b *buffer) plot(dot image.Point, with pen) {
	if dot.In(b.clip) {
		row := b.dotRows[dot.Y]
		b.add(row.firstCell+int32(dot.X>>1), row.left<<(dot.X&1), with)
	}
}

// fill draws every dot of an area, a cell at a time.
func (b *buffer) fill(area image.Rectangle, with pen) {
	area = area.Intersect(b.clip)
	for y := area.Min.Y; y < area.Max.Y; {
		firstCell := b.dotRows[y].firstCell
		var left pattern
		for ; y < area.Max.Y && b.dotRows[y].firstCell == firstCell; y++ {
			left |= b.dotRows[y].left
		}
		for x := area.Min.X &^ 1; x < area.Max.X; x += dotsAcross {
			var dots pattern
			if x >= area.Min.X {
				dots = left
			}
			if x+1 < area.Max.X {
				dots |= left << 1
			}
			b.add(firstCell+int32(x>>1), dots, with)
		}
	}
}

// shine lights the background of some cells.
func (b *buffer) shine(cells image.Rectangle, glow term.Ink) {
	b.cover(cells, pen{rank: floorRank, glow: glow})
}

// cover takes some cells without lighting any dot.
func (b *buffer) cover(cells image.Rectangle, with pen) {
	cells = cells.Intersect(b.cellClip)
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			b.add(int32(row*b.cols+col), 0, with)
		}
	}
}

// keepAsBackdrop makes what has been drawn count in later frames, whose canvas must already show it.
func (b *buffer) keepAsBackdrop() { copy(b.backdrop, b.cells) }

// flush puts the cells on a canvas of the same size, and empties the buffer.
func (b *buffer) flush(c *term.Canvas, glyphs []rune) {
	for _, index := range b.touched {
		from := b.cells[index]
		b.cells[index] = cell{}
		row := int(uint32(index) / uint32(b.cols))
		col := int(index) - row*b.cols
		if from.rank > floorRank {
			c.Put(col, row, term.Cell{Glyph: glyphs[from.dots], FG: from.ink, BG: from.glow})
			continue
		}
		floor := c.At(col, row)
		if floor.Glyph == 0 {
			floor.Glyph = ' '
		}
		floor.FG = max(floor.FG, from.ink)
		floor.BG = max(floor.BG, from.glow)
		c.Put(col, row, floor)
	}
	b.touched = b.touched[:0]
}
