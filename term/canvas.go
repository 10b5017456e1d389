package term

import (
	"image"
	"slices"
)

// Canvas is a frame being drawn. Pixels are one column wide and half a row
// high. Whatever falls outside is ignored.
type Canvas struct {
	cols, rows int
	cells      []packedCell
	// clusters is empty until a cell needs it. An entry counts only if its cell has clusterFlag.
	clusters []cluster
	// Outside the stretches that are in drawn, each row is as in the backdrop.
	drawn    []stretches
	backdrop backdrop
	// yielded is the cells where the backdrop's text has given way.
	yielded []image.Point
	// edition counts the times that the canvas has been started afresh.
	edition int
	// ASCII turns text into 7-bit characters. Pixels must then not be drawn.
	ASCII bool
}

// Resize sets the size in cells, and clears the canvas.
func (c *Canvas) Resize(cols, rows int) {
	c.cols, c.rows = cols, rows
	c.cells = zeroed(c.cells, cols*rows)
	c.clusters = c.clusters[:0]
	c.drawn = zeroed(c.drawn, rows)
	c.backdrop = backdrop{}
	c.yielded = c.yielded[:0]
	c.edition++
}

// zeroed is a slice of n zeros, in the memory of s if that has room.
func zeroed[T packedCell | cluster | stretches](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Size is the size in cells.
func (c *Canvas) Size() (cols, rows int) { return c.cols, c.rows }

func (c *Canvas) row(row int) []packedCell { return c.cells[row*c.cols:][:c.cols] }

// CopyFrom makes this canvas the same as another.
func (c *Canvas) CopyFrom(src *Canvas) {
	c.ASCII = src.ASCII
	if c.cols != src.cols || c.rows != src.rows {
		c.Resize(src.cols, src.rows)
	}
	copy(c.cells, src.cells)
	c.clusters = append(c.clusters[:0], src.clusters...)
	c.touchAll()
	c.edition++
}

func (c *Canvas) contains(col, row int) bool {
	return uint(col) < uint(c.cols) && uint(row) < uint(c.rows)
}

// packedAt is blank outside the canvas.
func (c *Canvas) packedAt(col, row int) packedCell {
	if !c.contains(col, row) {
		return 0
	}
	return c.cells[row*c.cols+col]
}

// At is the cell at a column and row.
func (c *Canvas) At(col, row int) Cell {
	packed := c.packedAt(col, row)
	cell := packed.unpack()
	if packed&clusterFlag != 0 {
		cell.cluster = c.clusters[row*c.cols+col]
	}
	return cell
}

// Put replaces a cell. A wide character that it cuts in half becomes a blank.
func (c *Canvas) Put(col, row int, with Cell) {
	c.put(col, row, with.pack())
	if with.hasCluster() && c.contains(col, row) {
		if len(c.clusters) == 0 {
			c.clusters = zeroed(c.clusters, len(c.cells))
		}
		c.clusters[row*c.cols+col] = with.cluster
	}
}

// PutGlyph is Put for a code point that is one column wide. It is quicker, since it needs no Cell.
func (c *Canvas) PutGlyph(col, row int, glyph rune, fg, bg Ink) {
	c.put(col, row, packGlyph(glyph, fg, bg))
}

func (c *Canvas) put(col, row int, with packedCell) {
	if !c.contains(col, row) {
		return
	}
	cell := &c.cells[row*c.cols+col]
	if *cell&wideFlag != 0 {
		c.blank(col+1, row)
	} else if cell.glyph() == wideTail {
		c.blank(col-1, row)
	}
	if *cell&yieldFlag != 0 && c.backdrop.canvas != nil {
		c.yielded = append(c.yielded, image.Pt(col, row))
	}
	*cell = with
	c.drawn[row] |= stretchAt(col)
}

// blank turns a cell of text into a space on the same background.
func (c *Canvas) blank(col, row int) {
	cell := &c.cells[row*c.cols+col]
	*cell = packGlyph(' ', 0, cell.bg())
	c.drawn[row] |= stretchAt(col)
}

// ClearRow sets the pixels of one row of cells to ink zero.
func (c *Canvas) ClearRow(row int) {
	if c.contains(0, row) {
		clear(c.row(row))
		c.drawn[row] = wholeRow
	}
}

// Pixel is the ink of a pixel, or zero under text.
func (c *Canvas) Pixel(x, y int) Ink {
	if cell := c.packedAt(x, y>>1); !cell.hasText() {
		return cell.pixel(y)
	}
	return 0
}

// Set paints a pixel over whatever was there, text included.
func (c *Canvas) Set(x, y int, ink Ink) {
	cell := c.packedAt(x, y>>1)
	if cell.hasText() {
		cell = 0
	}
	c.put(x, y>>1, cell.withPixel(y, ink))
}

// Light paints a pixel only if that makes it brighter, and never over firm text.
func (c *Canvas) Light(x, y int, ink Ink) {
	cell := c.packedAt(x, y>>1)
	if cell.hasFirmText() {
		return
	}
	if cell.hasText() {
		cell = 0
	}
	if ink > cell.pixel(y) {
		c.put(x, y>>1, cell.withPixel(y, ink))
	}
}

func (c *Canvas) pixelBounds() image.Rectangle { return image.Rect(0, 0, c.cols, 2*c.rows) }

// Fill is Set for a rectangle of pixels.
func (c *Canvas) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixelBounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.drawn[y>>1] |= stretchesIn(r.Min.X, r.Max.X)
		cells := c.row(y >> 1)[r.Min.X:r.Max.X]
		for i, cell := range cells {
			if cell.hasText() {
				c.Set(r.Min.X+i, y, ink)
			} else {
				cells[i] = cell.withPixel(y, ink)
			}
		}
	}
}

// Flood is Light for a rectangle of pixels.
func (c *Canvas) Flood(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixelBounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.drawn[y>>1] |= stretchesIn(r.Min.X, r.Max.X)
		cells := c.row(y >> 1)[r.Min.X:r.Max.X]
		for i, cell := range cells {
			if cell.hasText() {
				c.Light(r.Min.X+i, y, ink)
			} else {
				cells[i] = cell.withPixel(y, max(cell.pixel(y), ink))
			}
		}
	}
}

// Recolor passes every ink on the canvas through a table.
func (c *Canvas) Recolor(table *[inkCount]Ink) {
	for i, cell := range c.cells {
		c.cells[i] = cell&^pixelsMask | packGlyph(noGlyph, table[cell.fg()], table[cell.bg()])
	}
	c.touchAll()
}
