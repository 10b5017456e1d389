package term

import (
	"math"
	"slices"
)

// change is a cell to send: its pen in the high bits, so that sorting groups
// cells by pen, and its row and column in the low bits.
type change uint64

const (
	colShift, rowShift, penShift = 1, 17, 32
	// A cell with textBit has a glyph that only the canvas knows.
	textBit = 1
	// A pen is its background, its foreground, and whether it is blank or bold.
	bgShift, fgShift = penShift + 16, penShift + 8
	blankBit         = 1 << (penShift + 1)
	boldBit          = 1 << penShift
)

func newChange(col, row int, resolved Cell) change {
	c := change(resolved.BG)<<bgShift | change(resolved.FG)<<fgShift | change(row)<<rowShift | change(col)<<colShift
	if resolved.Glyph == ' ' {
		c |= blankBit
	} else if resolved.Glyph != lowerHalf {
		c |= textBit
	}
	if resolved.Bold {
		c |= boldBit
	}
	return c
}

func (c change) col() int    { return int(uint16(c >> colShift)) }
func (c change) row() int    { return int(uint32(c) >> rowShift) }
func (c change) fg() int     { return int(Ink(c >> fgShift)) }
func (c change) bg() int     { return int(Ink(c >> bgShift)) }
func (c change) blank() bool { return c&blankBit != 0 }

// cell is the cell as it is sent.
func (c change) cell(canvas *Canvas) Cell {
	cell := Cell{Glyph: lowerHalf, FG: Ink(c.fg()), BG: Ink(c.bg()), Bold: c&boldBit != 0}
	if c.blank() {
		cell.Glyph = ' '
	} else if c&textBit != 0 {
		text := canvas.At(c.col(), c.row())
		cell.Glyph, cell.wide = text.Glyph, text.wide
	}
	return cell
}

// stroke is the changes that share a pen, from the top left. It holds the first
// of them, and their place among all.
type stroke struct {
	first    change
	from, to int32
}

// strokesOf sorts changes, and appends their strokes.
func strokesOf(strokes []stroke, changes []change) []stroke {
	slices.Sort(changes)
	start := 0
	for i := range changes {
		if i+1 == len(changes) || changes[i+1]>>penShift != changes[i]>>penShift {
			strokes, start = append(strokes, stroke{changes[start], int32(start), int32(i + 1)}), i+1
		}
	}
	return strokes
}

// cheapest is the stroke that takes the fewest bytes to begin, or near enough: one
// that keeps a colour of the last, and starts close to where that ended.
func (e *encoder) cheapest(strokes []stroke) int {
	// The search is bounded, since a full picture has hundreds of strokes.
	const mostTried = 16
	// Finishing with a background first saves coming back to it.
	const newBG, newFG, farMove = 12, 10, 6
	// Blanks need no foreground, and cost nothing if they wait for their background.
	const earlyBlank = newFG + farMove + 1
	// No branch could be predicted here, so there is none, and each cost carries its stroke's place.
	least, bg, fg, col, row := math.MaxInt, e.bg, e.fg, e.col, e.row
	for i, s := range strokes[:min(len(strokes), mostTried)] {
		blank, otherBG := one(s.first.blank()), one(s.first.bg() != bg)
		far := one(!near(s.first.row()-row)) | one(!near(s.first.col()-col))
		cost := otherBG*(newBG+blank*earlyBlank) + (1-blank)*one(s.first.fg() != fg)*newFG + far*farMove
		least = min(least, cost*mostTried+i)
	}
	return least % mostTried
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func near(distance int) bool { return uint(distance+fewSteps) <= 2*fewSteps }
