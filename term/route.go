package term

import (
	"math"
	"slices"
)

// change is a cell to send: its pen in the high bits, so that sorting groups
// cells by pen, and its row and column in the low bits.
type change uint64

const (
	rowShift, penShift = 16, 32
	// A pen is its background, its foreground, and whether it is blank or bold.
	bgShift, fgShift = penShift + 16, penShift + 8
	blankBit         = 1 << (penShift + 1)
	boldBit          = 1 << penShift
)

func newChange(col, row int, resolved Cell) change {
	c := change(resolved.BG)<<bgShift | change(resolved.FG)<<fgShift | change(row)<<rowShift | change(col)
	if resolved.Glyph == ' ' {
		c |= blankBit
	}
	if resolved.Bold {
		c |= boldBit
	}
	return c
}

func (c change) col() int    { return int(uint16(c)) }
func (c change) row() int    { return int(uint16(c >> rowShift)) }
func (c change) fg() int     { return int(Ink(c >> fgShift)) }
func (c change) bg() int     { return int(Ink(c >> bgShift)) }
func (c change) blank() bool { return c&blankBit != 0 }

// stroke is the changes that share a pen, from the top left.
type stroke []change

// strokesOf sorts changes, and appends their strokes.
func strokesOf(strokes []stroke, changes []change) []stroke {
	slices.Sort(changes)
	start := 0
	for i := range changes {
		if i+1 == len(changes) || changes[i+1]>>penShift != changes[i]>>penShift {
			strokes, start = append(strokes, changes[start:i+1]), i+1
		}
	}
	return strokes
}

// cheapest is the stroke that takes the fewest bytes to begin, or near enough: one
// that keeps a colour of the last, and starts close to where that ended.
func (e *encoder) cheapest(strokes []stroke) (best int) {
	// The search is bounded, since a full picture has hundreds of strokes.
	const mostTried = 48
	// Finishing with a background first saves coming back to it.
	const newBG, newFG, farMove = 12, 10, 6
	least := math.MaxInt
	for i, s := range strokes[:min(len(strokes), mostTried)] {
		first, cost := s[0], 0
		if first.bg() != e.bg {
			cost += newBG
		}
		// Blanks need no foreground, and cost nothing if they wait for their background.
		if first.blank() && first.bg() != e.bg {
			cost += newFG + farMove + 1
		} else if !first.blank() && first.fg() != e.fg {
			cost += newFG
		}
		if !near(first.row()-e.row) || !near(first.col()-e.col) {
			cost += farMove
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

func near(distance int) bool { return distance >= -fewSteps && distance <= fewSteps }
