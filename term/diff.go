package term

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// frameDiff is a frame and how it differs from the one before.
type frameDiff struct {
	canvas *Canvas
	colors *colorTable
	// changes is in reading order, and may be reordered by whoever paints them.
	changes []change
	// clusters is the changed cells of several code points, in reading order. A terminal may draw one
	// wider than its cells, so they must be painted before changes, which includes the cells after each.
	clusters []change
	// trailer is sent by the encoder after the cells, since clearing the screen also clears its images.
	trailer []byte
}

// differ finds the cells that have changed since the last frame.
type differ struct {
	colors *colorTable
	// previous is the canvas as it was last sent.
	previous Canvas
	changes  []change
	clusters []change
}

// invalidate makes the next diff of a canvas report every cell.
func (d *differ) invalidate(c *Canvas) {
	const impossibleGlyph = packedGlyph(unicode.MaxRune + 1)
	d.previous.Resize(c.Size())
	for i := range d.previous.allGlyphs() {
		d.previous.glyphs[i] = impossibleGlyph
	}
	for row := range d.previous.hasText {
		d.previous.hasText[row] = true
	}
	d.previous.touchAll()
}

// diff compares a canvas with the previous one, which must have the same size, and then remembers it.
// The result is valid until the next call.
func (d *differ) diff(c *Canvas) frameDiff {
	d.changes = d.changes[:0]
	d.clusters = d.clusters[:0]
	if c.backdrop != d.previous.backdrop {
		d.previous.backdrop = c.backdrop
		d.previous.touchAll()
	}
	for row := range c.rows {
		suspect := c.drawn[row] | d.previous.drawn[row]
		if len(c.clusters) > 0 && c.hasText[row] {
			d.diffClusterRow(c, row)
		} else {
			d.diffStretches(c, row, suspect)
		}
		d.previous.copyStretches(c, row, suspect)
	}
	copy(d.previous.drawn, c.drawn)
	d.previous.clusters = append(d.previous.clusters[:0], c.clusters...)
	return frameDiff{canvas: c, colors: d.colors, changes: d.changes, clusters: d.clusters}
}

// Most of a frame is unchanged, and comparing this many cells at once skips them quickly.
const span = 4

// spanAt is the inks of span cells in one word, with the first cell lowest.
func spanAt(inks []inkPair, col int) uint64 {
	return binary.LittleEndian.Uint64((*[2 * span]byte)(unsafe.Pointer((*[span]inkPair)(inks[col:])))[:])
}

func (d *differ) diffStretches(c *Canvas, row int, which stretches) {
	for from, to := range which.runs(c.cols) {
		if c.hasText[row] || d.previous.hasText[row] {
			d.diffText(c, row, from, to)
		} else {
			d.diffPixels(c, row, from, to)
		}
	}
}

// diffPixels is for some columns of a row that has no text, and had none.
func (d *differ) diffPixels(c *Canvas, row, from, to int) {
	inks, oldInks := c.rowInks(row)[:to], d.previous.rowInks(row)[:to]
	for col := firstDifference(inks, oldInks, from); col < to; col = firstDifference(inks, oldInks, col+1) {
		d.diffPair(col, row, oldInks[col], inks[col])
	}
}

func (d *differ) diffPair(col, row int, before, after inkPair) {
	after = d.colors.canonicalPair(after)
	if after != d.colors.canonicalPair(before) {
		d.changes = append(d.changes, newPixelChange(col, row, after))
	}
}

// firstDifference is the first column from col on at which two rows differ, or their length.
func firstDifference(a, b []inkPair, col int) int {
	const bitsPerCell = 16
	for ; col+span <= len(a); col += span {
		if differing := spanAt(a, col) ^ spanAt(b, col); differing != 0 {
			return col + bits.TrailingZeros64(differing)/bitsPerCell
		}
	}
	for col < len(a) && a[col] == b[col] {
		col++
	}
	return col
}

func (d *differ) diffText(c *Canvas, row, from, to int) {
	inks, oldInks := c.rowInks(row), d.previous.rowInks(row)
	glyphs, oldGlyphs := c.rowGlyphs(row), d.previous.rowGlyphs(row)
	for col := from; col < to; col++ {
		for col+span < to && spanAt(inks, col) == spanAt(oldInks, col) &&
			*(*[span]packedGlyph)(glyphs[col:]) == *(*[span]packedGlyph)(oldGlyphs[col:]) {
			col += span
		}
		if inks[col] == oldInks[col] && glyphs[col] == oldGlyphs[col] {
			continue
		}
		if glyphs[col]|oldGlyphs[col] == 0 {
			d.diffPair(col, row, oldInks[col], inks[col])
			continue
		}
		index := row*c.cols + col
		before := d.colors.resolve(d.previous.cell(row, index))
		after := d.colors.resolve(c.cell(row, index))
		if before != after && after.Glyph != wideTail {
			d.changes = append(d.changes, newChange(col, row, after))
		}
	}
}

// diffClusterRow is diffText for a whole row that may hold clusters.
func (d *differ) diffClusterRow(c *Canvas, row int) {
	// The cells before this column may have been overdrawn by a cluster.
	overdrawn := 0
	for col := range c.cols {
		index := row*c.cols + col
		after := d.colors.resolve(c.cell(row, index))
		unchanged := col >= overdrawn && after == d.colors.resolve(d.previous.cell(row, index))
		if unchanged || after.Glyph == wideTail {
			continue
		}
		if !after.hasCluster() {
			d.changes = append(d.changes, newChange(col, row, after))
			continue
		}
		d.clusters = append(d.clusters, newChange(col, row, after))
		// At worst a terminal draws each code point as a wide character.
		overdrawn = max(overdrawn, col) + maxGlyphWidth*utf8.RuneCountInString(after.Text())
	}
}
