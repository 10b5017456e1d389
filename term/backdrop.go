package term

import (
	"image"
	"iter"
	"math"
	"math/bits"
)

// Most of a frame is the same backdrop as in the frame before. So a canvas notes which stretches of each row it has
// drawn on, and only those need to be wiped and compared.

// stretchWidth is in cells, which fill a line of the cache. The last stretch of a very long row takes all the rest.
const stretchWidth, lastStretch = 8, 63

// stretches has a bit for each stretch of a row.
type stretches uint64

const wholeRow stretches = math.MaxUint64

func stretchAt(col int) stretches { return 1 << min(lastStretch, uint(col)/stretchWidth) }

// stretchesIn covers the columns from one up to, but not including, another.
func stretchesIn(from, to int) stretches { return stretchAt(to-1)<<1 - stretchAt(from) }

// runs yields the first column of each run of stretches, and the column after its last, in a row of some width.
func (s stretches) runs(cols int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for s != 0 {
			first := bits.TrailingZeros64(uint64(s))
			end := first + bits.TrailingZeros64(^uint64(s>>first))
			from, to := first*stretchWidth, min(cols, end*stretchWidth)
			if end > lastStretch {
				to = cols
			}
			if from >= cols || !yield(from, to) {
				return
			}
			s &^= 1<<end - 1
		}
	}
}

// backdrop is what a canvas holds wherever it has not been drawn on. The zero value is blank.
type backdrop struct {
	canvas *Canvas
	// edition is that of the canvas at the time.
	edition int
}

// Clear sets every pixel to ink zero.
func (c *Canvas) Clear() {
	if c.backdrop != (backdrop{}) {
		c.Resize(c.cols, c.rows)
		return
	}
	for row, drawn := range c.drawn {
		for from, to := range drawn.runs(c.cols) {
			clear(c.row(row)[from:to])
		}
	}
	clear(c.drawn)
	c.clusters = c.clusters[:0]
	c.edition++
}

// ResetTo is like CopyFrom, but much quicker when it is given the same canvas as last time. That canvas must not
// have been drawn on since, unless it was cleared first.
func (c *Canvas) ResetTo(src *Canvas) {
	wanted := backdrop{src, src.edition}
	c.yielded = c.yielded[:0]
	if c.backdrop != wanted || len(src.clusters) > 0 {
		c.CopyFrom(src)
		c.backdrop = wanted
		clear(c.drawn)
		return
	}
	for row, drawn := range c.drawn {
		for from, to := range drawn.runs(c.cols) {
			copy(c.row(row)[from:to], src.row(row)[from:to])
		}
	}
	clear(c.drawn)
	c.clusters = c.clusters[:0]
	c.edition++
}

// Yielded gives each cell whose text has given way to something else since ResetTo, and that text.
func (c *Canvas) Yielded() iter.Seq2[image.Point, Cell] {
	return func(yield func(image.Point, Cell) bool) {
		for _, at := range c.yielded {
			if !yield(at, c.backdrop.canvas.At(at.X, at.Y)) {
				return
			}
		}
	}
}

// touchAll notes that any cell may have changed.
func (c *Canvas) touchAll() {
	for row := range c.drawn {
		c.drawn[row] = wholeRow
	}
}

// LetTextYield makes all the text that is on the canvas give way to Light, as the markings of a floor should.
func (c *Canvas) LetTextYield() {
	for i, cell := range c.cells {
		if cell.hasText() {
			c.cells[i] |= yieldFlag
		}
	}
}

// HasFirmText reports whether a cell holds text that does not yield.
func (c *Canvas) HasFirmText(col, row int) bool { return c.packedAt(col, row).hasFirmText() }
