package term

import (
	"unicode"
	"unicode/utf8"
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
	impossible := packGlyph(unicode.MaxRune+1, 0, 0)
	d.previous.Resize(c.Size())
	for i := range d.previous.cells {
		d.previous.cells[i] = impossible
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
		if suspect != 0 && len(c.clusters) > 0 {
			d.diffClusterRow(c, row)
			continue
		}
		for from, to := range suspect.runs(c.cols) {
			d.diffRun(c, row, from, to)
		}
	}
	copy(d.previous.drawn, c.drawn)
	d.previous.clusters = append(d.previous.clusters[:0], c.clusters...)
	return frameDiff{canvas: c, colors: d.colors, changes: d.changes, clusters: d.clusters}
}

// diffRun compares some columns of a row that has no clusters, and remembers them as it goes.
func (d *differ) diffRun(c *Canvas, row, from, to int) {
	cells := c.row(row)[from:to]
	old := d.previous.row(row)[from:][:len(cells)]
	for i, cell := range cells {
		if cell == old[i] {
			continue
		}
		after := d.colors.resolve(cell)
		if after != d.colors.resolve(old[i]) && after.glyph() != wideTail {
			d.changes = append(d.changes, newChange(from+i, row, after))
		}
		old[i] = cell
	}
}

// diffClusterRow is diffRun for a whole row that may hold clusters.
func (d *differ) diffClusterRow(c *Canvas, row int) {
	// The cells before this column may have been overdrawn by a cluster.
	overdrawn := 0
	old := d.previous.row(row)
	for col, cell := range c.row(row) {
		after := d.colors.resolve(cell)
		same := after == d.colors.resolve(old[col])
		if same && after&clusterFlag != 0 {
			same = c.At(col, row).cluster == d.previous.At(col, row).cluster
		}
		old[col] = cell
		switch {
		case same && col >= overdrawn, after.glyph() == wideTail:
		case after&clusterFlag == 0:
			d.changes = append(d.changes, newChange(col, row, after))
		default:
			d.clusters = append(d.clusters, newChange(col, row, after))
			// At worst a terminal draws each code point as a wide character.
			overdrawn = max(overdrawn, col) + maxGlyphWidth*utf8.RuneCountInString(c.At(col, row).Text())
		}
	}
}
