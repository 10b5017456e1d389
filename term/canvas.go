package term

import "slices"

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

// Canvas is a frame being drawn. Pixels are one column wide and half a row
// high. Whatever falls outside is ignored.
type Canvas struct {
	cols, rows int
	cells      []Cell
	// ASCII turns text into 7-bit characters. Pixels must then not be drawn.
	ASCII bool
}

// Resize sets the size in cells, and clears the canvas.
func (c *Canvas) Resize(cols, rows int) {
	c.cols, c.rows = cols, rows
	c.cells = slices.Grow(c.cells[:0], cols*rows)[:cols*rows]
	c.Clear()
}

// Size is the size in cells.
func (c *Canvas) Size() (cols, rows int) { return c.cols, c.rows }

// Clear sets every pixel to ink zero.
func (c *Canvas) Clear() { clear(c.cells) }

// CopyFrom makes this canvas the same as another.
func (c *Canvas) CopyFrom(src *Canvas) {
	c.cols, c.rows, c.ASCII = src.cols, src.rows, src.ASCII
	c.cells = append(c.cells[:0], src.cells...)
}

func (c *Canvas) cell(col, row int) *Cell {
	if uint(col) >= uint(c.cols) || uint(row) >= uint(c.rows) {
		return nil
	}
	return &c.cells[row*c.cols+col]
}

// At is the cell at a column and row.
func (c *Canvas) At(col, row int) Cell {
	if cell := c.cell(col, row); cell != nil {
		return *cell
	}
	return Cell{}
}

// Put replaces a cell. A wide character that it cuts in half becomes a blank.
func (c *Canvas) Put(col, row int, with Cell) {
	cell := c.cell(col, row)
	if cell == nil {
		return
	}
	if cell.wide {
		tail := c.cell(col+1, row)
		*tail = Cell{Glyph: ' ', BG: tail.BG}
	} else if cell.Glyph == wideTail {
		head := c.cell(col-1, row)
		*head = Cell{Glyph: ' ', BG: head.BG}
	}
	*cell = with
}

// ClearRow sets the pixels of one row of cells to ink zero.
func (c *Canvas) ClearRow(row int) {
	if uint(row) < uint(c.rows) {
		clear(c.cells[row*c.cols : (row+1)*c.cols])
	}
}

func (cell *Cell) half(y int) *Ink {
	if y&1 == 0 {
		return &cell.BG
	}
	return &cell.FG
}

// Pixel is the ink of a pixel, or zero under text.
func (c *Canvas) Pixel(x, y int) Ink {
	if cell := c.cell(x, y>>1); cell != nil && cell.Glyph == pixels {
		return *cell.half(y)
	}
	return 0
}

// Set paints a pixel over whatever was there, text included.
func (c *Canvas) Set(x, y int, ink Ink) {
	cell := c.cell(x, y>>1)
	if cell == nil {
		return
	}
	if cell.Glyph != pixels {
		c.Put(x, y>>1, Cell{})
	}
	*cell.half(y) = ink
}

// Light paints a pixel only if that makes it brighter, and never over text.
func (c *Canvas) Light(x, y int, ink Ink) {
	if cell := c.cell(x, y>>1); cell != nil && cell.Glyph == pixels {
		half := cell.half(y)
		*half = max(*half, ink)
	}
}

// Recolor passes every ink on the canvas through a table.
func (c *Canvas) Recolor(table *[inkCount]Ink) {
	for i := range c.cells {
		cell := &c.cells[i]
		cell.FG, cell.BG = table[cell.FG], table[cell.BG]
	}
}
