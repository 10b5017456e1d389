package term

import (
	"image"
	"slices"
)

const (
	lowerHalf = '▄'
	// pixels and wideTail are the glyphs of a cell that holds no text, and of
	// the second column of a wide character.
	pixels   rune = 0
	wideTail rune = 1
)

// Cell is one character position. With no glyph it is two pixels: BG above and
// FG below.
type Cell struct {
	Glyph  rune
	FG, BG Ink
	Bold   bool
	wide   bool
}

// inks is a cell's BG and FG, which are also its upper and lower pixel.
type inks [2]Ink

// letter is the rest of a cell: its glyph, and these flags. It is zero for pixels.
type letter uint32

const (
	boldLetter letter = 1 << (30 + iota)
	wideLetter
)

func (cell Cell) letter() letter {
	if cell.Glyph == pixels {
		return 0
	}
	l := letter(cell.Glyph)
	if cell.Bold {
		l |= boldLetter
	}
	if cell.wide {
		l |= wideLetter
	}
	return l
}

func (l letter) in(i inks) Cell {
	return Cell{Glyph: rune(l &^ (boldLetter | wideLetter)), BG: i[0], FG: i[1], Bold: l&boldLetter != 0, wide: l&wideLetter != 0}
}

// Canvas is a frame being drawn. Pixels are one column wide and half a row
// high. Whatever falls outside is ignored.
type Canvas struct {
	cols, rows int
	// Most rows are only pixels, and a frame of those touches two bytes a cell.
	// The letters of a row are all zero unless it is written.
	inks    []inks
	letters []letter
	written []bool
	// ASCII turns text into 7-bit characters. Pixels must then not be drawn.
	ASCII bool
}

// Resize sets the size in cells, and clears the canvas.
func (c *Canvas) Resize(cols, rows int) {
	c.cols, c.rows = cols, rows
	c.inks, c.letters, c.written = zeroed(c.inks, cols*rows), zeroed(c.letters, cols*rows), zeroed(c.written, rows)
}

func zeroed[T inks | letter | bool](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Size is the size in cells.
func (c *Canvas) Size() (cols, rows int) { return c.cols, c.rows }

func (c *Canvas) inksOf(row int) []inks { return c.inks[row*c.cols:][:c.cols] }

func (c *Canvas) lettersOf(row int) []letter { return c.letters[row*c.cols:][:c.cols] }

// Clear sets every pixel to ink zero.
func (c *Canvas) Clear() { c.Resize(c.cols, c.rows) }

// CopyFrom makes this canvas the same as another.
func (c *Canvas) CopyFrom(src *Canvas) {
	if c.ASCII = src.ASCII; c.cols != src.cols || c.rows != src.rows {
		c.Resize(src.cols, src.rows)
	}
	copy(c.inks, src.inks)
	for row, written := range src.written {
		if written {
			copy(c.lettersOf(row), src.lettersOf(row))
		} else if c.written[row] {
			clear(c.lettersOf(row))
		}
		c.written[row] = written
	}
}

func (c *Canvas) holds(col, row int) bool {
	return uint(col) < uint(c.cols) && uint(row) < uint(c.rows)
}

// textAt needs a cell that the canvas holds.
func (c *Canvas) textAt(col, row int) bool { return c.written[row] && c.letters[row*c.cols+col] != 0 }

// At is the cell at a column and row.
func (c *Canvas) At(col, row int) Cell {
	if !c.holds(col, row) {
		return Cell{}
	}
	return c.cell(row, row*c.cols+col)
}

func (c *Canvas) cell(row, index int) Cell {
	var l letter
	if c.written[row] {
		l = c.letters[index]
	}
	return l.in(c.inks[index])
}

// Put replaces a cell. A wide character that it cuts in half becomes a blank.
func (c *Canvas) Put(col, row int, with Cell) {
	if !c.holds(col, row) {
		return
	}
	at := row*c.cols + col
	if old := c.letters[at]; old&wideLetter != 0 {
		c.letters[at+1], c.inks[at+1][1] = ' ', 0
	} else if old == letter(wideTail) {
		c.letters[at-1], c.inks[at-1][1] = ' ', 0
	}
	c.inks[at], c.letters[at], c.written[row] = inks{with.BG, with.FG}, with.letter(), true
}

// ClearRow sets the pixels of one row of cells to ink zero.
func (c *Canvas) ClearRow(row int) {
	if c.holds(0, row) {
		clear(c.inksOf(row))
		clear(c.lettersOf(row))
	}
}

// Pixel is the ink of a pixel, or zero under text.
func (c *Canvas) Pixel(x, y int) Ink {
	if row := y >> 1; c.holds(x, row) && !c.textAt(x, row) {
		return c.inks[row*c.cols+x][y&1]
	}
	return 0
}

// Set paints a pixel over whatever was there, text included.
func (c *Canvas) Set(x, y int, ink Ink) {
	if row := y >> 1; c.holds(x, row) {
		if c.textAt(x, row) {
			c.Put(x, row, Cell{})
		}
		c.inks[row*c.cols+x][y&1] = ink
	}
}

// Light paints a pixel only if that makes it brighter, and never over text.
func (c *Canvas) Light(x, y int, ink Ink) {
	if row := y >> 1; c.holds(x, row) && !c.textAt(x, row) {
		half := &c.inks[row*c.cols+x][y&1]
		*half = max(*half, ink)
	}
}

func (c *Canvas) pixels() image.Rectangle { return image.Rect(0, 0, c.cols, 2*c.rows) }

// Fill is Set for a rectangle of pixels.
func (c *Canvas) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixels())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		cells, written := c.inksOf(y >> 1)[r.Min.X:r.Max.X], c.written[y>>1]
		for i := range cells {
			if written {
				c.Set(r.Min.X+i, y, ink)
			} else {
				cells[i][y&1] = ink
			}
		}
	}
}

// Flood is Light for a rectangle of pixels.
func (c *Canvas) Flood(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixels())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		cells, written := c.inksOf(y >> 1)[r.Min.X:r.Max.X], c.written[y>>1]
		for i := range cells {
			if written {
				c.Light(r.Min.X+i, y, ink)
			} else {
				cells[i][y&1] = max(cells[i][y&1], ink)
			}
		}
	}
}

// Recolor passes every ink on the canvas through a table.
func (c *Canvas) Recolor(table *[inkCount]Ink) {
	for i, both := range c.inks {
		c.inks[i] = inks{table[both[0]], table[both[1]]}
	}
}
