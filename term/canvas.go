package term

import (
	"image"
	"slices"
	"unique"
)

const (
	lowerHalf = '▄'
	// noGlyph is the glyph of a cell that holds two pixels and no text.
	noGlyph rune = 0
	// wideTail is the glyph of the second column of a wide character.
	wideTail rune = 1
)

// Cell is one character position. With no glyph it is two pixels: BG above and
// FG below. Where Write has put a grapheme cluster, Glyph is its first code point.
type Cell struct {
	Glyph  rune
	FG, BG Ink
	Bold   bool
	wide   bool
	// cluster is the cell's whole text if that is more than one code point.
	cluster cluster
}

// cluster is an interned grapheme cluster. It keeps Cell comparable, and the garbage collector
// frees it once no cell holds it, so no table grows with what players type.
type cluster = unique.Handle[string]

func (c Cell) hasCluster() bool { return c.cluster != cluster{} }

// Text is Glyph with the marks and other code points that belong to it.
func (c Cell) Text() string {
	if c.hasCluster() {
		return c.cluster.Value()
	}
	return string(c.Glyph)
}

// inkPair is a cell's BG and FG, which are also its upper and lower pixel.
type inkPair [2]Ink

// packedGlyph is the rest of a cell: its glyph and the flags below. It is zero for a cell of pixels.
type packedGlyph uint32

const (
	// yieldFlag is set by LetTextYield.
	yieldFlag packedGlyph = 1 << (28 + iota)
	// clusterFlag says that the cell's text is in Canvas.clusters.
	clusterFlag
	boldFlag
	wideFlag
)

func (g packedGlyph) codePoint() rune { return rune(g & (yieldFlag - 1)) }

func packGlyph(cell Cell) packedGlyph {
	if cell.Glyph == noGlyph {
		return 0
	}
	glyph := packedGlyph(cell.Glyph)
	if cell.Bold {
		glyph |= boldFlag
	}
	if cell.wide {
		glyph |= wideFlag
	}
	if cell.hasCluster() {
		glyph |= clusterFlag
	}
	return glyph
}

func unpackCell(glyph packedGlyph, inks inkPair) Cell {
	return Cell{
		Glyph: glyph.codePoint(),
		BG:    inks[0],
		FG:    inks[1],
		Bold:  glyph&boldFlag != 0,
		wide:  glyph&wideFlag != 0,
	}
}

// Canvas is a frame being drawn. Pixels are one column wide and half a row
// high. Whatever falls outside is ignored.
type Canvas struct {
	cols, rows int
	// Inks and glyphs are stored apart, so that a row of pixels touches only two bytes for each cell.
	inks []inkPair
	// glyphs is empty until there is text, which a background never has.
	glyphs []packedGlyph
	// clusters is empty until a cell needs it. An entry counts only if its glyph has clusterFlag.
	clusters []cluster
	// hasText is false for each row whose glyphs are known to be all zero.
	hasText []bool
	// Outside the stretches that are in drawn, each row is as in the backdrop.
	drawn    []stretches
	backdrop backdrop
	// edition counts the times that the canvas has been started afresh.
	edition int
	// ASCII turns text into 7-bit characters. Pixels must then not be drawn.
	ASCII bool
}

// Resize sets the size in cells, and clears the canvas.
func (c *Canvas) Resize(cols, rows int) {
	c.cols, c.rows = cols, rows
	c.inks = zeroed(c.inks, cols*rows)
	c.glyphs = c.glyphs[:0]
	c.clusters = c.clusters[:0]
	c.hasText = zeroed(c.hasText, rows)
	c.drawn = zeroed(c.drawn, rows)
	c.backdrop = backdrop{}
	c.edition++
}

// zeroed is a slice of n zeros, in the memory of s if that has room.
func zeroed[T inkPair | packedGlyph | cluster | bool | stretches](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Size is the size in cells.
func (c *Canvas) Size() (cols, rows int) { return c.cols, c.rows }

func (c *Canvas) rowInks(row int) []inkPair { return c.inks[row*c.cols:][:c.cols] }

func (c *Canvas) allGlyphs() []packedGlyph {
	if len(c.glyphs) == 0 {
		c.glyphs = zeroed(c.glyphs, len(c.inks))
	}
	return c.glyphs
}

func (c *Canvas) rowGlyphs(row int) []packedGlyph { return c.allGlyphs()[row*c.cols:][:c.cols] }

// CopyFrom makes this canvas the same as another.
func (c *Canvas) CopyFrom(src *Canvas) {
	c.ASCII = src.ASCII
	if c.cols != src.cols || c.rows != src.rows {
		c.Resize(src.cols, src.rows)
	}
	c.clusters = append(c.clusters[:0], src.clusters...)
	for row := range src.rows {
		c.copyStretches(src, row, wholeRow)
	}
	c.touchAll()
	c.edition++
}

func (c *Canvas) contains(col, row int) bool {
	return uint(col) < uint(c.cols) && uint(row) < uint(c.rows)
}

// textAt reports whether a cell holds text. The cell must be within the canvas.
func (c *Canvas) textAt(col, row int) bool { return c.hasText[row] && c.glyphs[row*c.cols+col] != 0 }

// At is the cell at a column and row.
func (c *Canvas) At(col, row int) Cell {
	if !c.contains(col, row) {
		return Cell{}
	}
	return c.cell(row, row*c.cols+col)
}

// cell is the cell at an index into c.inks, which must lie in the given row.
func (c *Canvas) cell(row, index int) Cell {
	var glyph packedGlyph
	if c.hasText[row] {
		glyph = c.glyphs[index]
	}
	cell := unpackCell(glyph, c.inks[index])
	if glyph&clusterFlag != 0 {
		cell.cluster = c.clusters[index]
	}
	return cell
}

// Put replaces a cell. A wide character that it cuts in half becomes a blank.
func (c *Canvas) Put(col, row int, with Cell) {
	c.put(col, row, packGlyph(with), inkPair{with.BG, with.FG})
	if with.hasCluster() && c.contains(col, row) {
		if len(c.clusters) == 0 {
			c.clusters = zeroed(c.clusters, len(c.glyphs))
		}
		c.clusters[row*c.cols+col] = with.cluster
	}
}

// PutGlyph is Put for a code point that is one column wide. It is quicker, since it needs no Cell.
func (c *Canvas) PutGlyph(col, row int, glyph rune, fg, bg Ink) {
	c.put(col, row, packedGlyph(glyph), inkPair{bg, fg})
}

func (c *Canvas) put(col, row int, glyph packedGlyph, inks inkPair) {
	if !c.contains(col, row) {
		return
	}
	index := row*c.cols + col
	if old := c.allGlyphs()[index]; old&wideFlag != 0 {
		c.blank(col+1, row)
	} else if old.codePoint() == wideTail {
		c.blank(col-1, row)
	}
	c.inks[index] = inks
	c.glyphs[index] = glyph
	c.hasText[row] = true
	c.drawn[row] |= stretchAt(col)
}

// blank turns a cell of text into a space on the same background.
func (c *Canvas) blank(col, row int) {
	index := row*c.cols + col
	c.glyphs[index] = ' '
	c.inks[index][1] = 0
	c.drawn[row] |= stretchAt(col)
}

// ClearRow sets the pixels of one row of cells to ink zero.
func (c *Canvas) ClearRow(row int) {
	if c.contains(0, row) {
		clear(c.rowInks(row))
		clear(c.rowGlyphs(row))
		c.drawn[row] = wholeRow
	}
}

// Pixel is the ink of a pixel, or zero under text.
func (c *Canvas) Pixel(x, y int) Ink {
	if row := y >> 1; c.contains(x, row) && !c.textAt(x, row) {
		return c.inks[row*c.cols+x][y&1]
	}
	return 0
}

// Set paints a pixel over whatever was there, text included.
func (c *Canvas) Set(x, y int, ink Ink) {
	if row := y >> 1; c.contains(x, row) {
		if c.textAt(x, row) {
			c.put(x, row, 0, inkPair{})
		}
		c.inks[row*c.cols+x][y&1] = ink
		c.drawn[row] |= stretchAt(x)
	}
}

// Light paints a pixel only if that makes it brighter, and never over firm text.
func (c *Canvas) Light(x, y int, ink Ink) {
	row := y >> 1
	if !c.contains(x, row) || c.HasFirmText(x, row) {
		return
	}
	if c.textAt(x, row) {
		c.put(x, row, 0, inkPair{})
	}
	half := &c.inks[row*c.cols+x][y&1]
	*half = max(*half, ink)
	c.drawn[row] |= stretchAt(x)
}

func (c *Canvas) pixelBounds() image.Rectangle { return image.Rect(0, 0, c.cols, 2*c.rows) }

// Fill is Set for a rectangle of pixels.
func (c *Canvas) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixelBounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.drawn[y>>1] |= stretchesIn(r.Min.X, r.Max.X)
		cells := c.rowInks(y >> 1)[r.Min.X:r.Max.X]
		hasText := c.hasText[y>>1]
		for i := range cells {
			if hasText {
				c.Set(r.Min.X+i, y, ink)
			} else {
				cells[i][y&1] = ink
			}
		}
	}
}

// Flood is Light for a rectangle of pixels.
func (c *Canvas) Flood(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.pixelBounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.drawn[y>>1] |= stretchesIn(r.Min.X, r.Max.X)
		cells := c.rowInks(y >> 1)[r.Min.X:r.Max.X]
		hasText := c.hasText[y>>1]
		for i := range cells {
			if hasText {
				c.Light(r.Min.X+i, y, ink)
			} else {
				cells[i][y&1] = max(cells[i][y&1], ink)
			}
		}
	}
}

// Recolor passes every ink on the canvas through a table.
func (c *Canvas) Recolor(table *[inkCount]Ink) {
	for i, pair := range c.inks {
		c.inks[i] = inkPair{table[pair[0]], table[pair[1]]}
	}
	c.touchAll()
}
