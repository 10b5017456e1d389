package term

import (
	"strconv"
	"unicode/utf8"
)

const (
	beginSync = "\x1b[?2026h"
	endSync   = "\x1b[?2026l"

	// Up to fewSteps line feeds, reverse feeds or backspaces are shorter than a jump.
	fewSteps = 3
)

// encoder writes changed cells in few bytes. Changing colour costs two to four
// times as much as moving the cursor, so it sends all the cells of one pen
// before going on to the next pen, instead of going row by row.
type encoder struct {
	out []byte
	// col is negative when the cursor's place is not known.
	col, row int
	// fg and bg are negative until they have been set.
	fg, bg int
	bold   bool
	// strokes is kept only for its memory.
	strokes []stroke
}

// encode appends one frame to out. It assumes nothing about the cursor or the
// pen, which tcell may have changed since the last.
func (e *encoder) encode(out []byte, canvas *Canvas, pens *pens, changes []change) []byte {
	*e = encoder{out: append(out, beginSync...), col: -1, fg: -1, bg: -1, strokes: strokesOf(e.strokes[:0], changes)}
	for left := e.strokes; len(left) > 0; left = left[1:] {
		next := e.cheapest(left)
		s := left[next]
		copy(left[1:], left[:next])
		e.selectPen(s.first.cell(canvas), pens)
		for _, c := range changes[s.from:s.to] {
			cell := c.cell(canvas)
			e.moveTo(c.col(), c.row())
			e.out = utf8.AppendRune(e.out, cell.Glyph)
			// Terminals disagree about where a wide character or the last column
			// leaves the cursor.
			if e.col++; cell.wide || e.col == canvas.cols {
				e.col = -1
			}
		}
	}
	return append(e.out, endSync...)
}

// moveTo takes the shorter of a jump and a walk.
func (e *encoder) moveTo(col, row int) {
	const lineFeeds, reverseFeeds, backspaces = "\n\n\n", "\x1bM\x1bM\x1bM", "\b\b\b"
	down, right, known := row-e.row, col-e.col, e.col >= 0
	e.col, e.row = col, row
	if start := len(e.out); known && near(down) {
		e.out = append(e.out, lineFeeds[:max(0, down)]...)
		e.out = append(e.out, reverseFeeds[:2*max(0, -down)]...)
		switch {
		case right > 0:
			e.step(right, 'C')
		case near(right):
			e.out = append(e.out, backspaces[:-right]...)
		default:
			e.step(-right, 'D')
		}
		if len(e.out)-start < len("\x1b[24;80H") {
			return
		}
		e.out = e.out[:start]
	}
	e.out = append(e.out, "\x1b["...)
	e.out = append(strconv.AppendInt(e.out, int64(row+1), 10), ';')
	e.out = append(strconv.AppendInt(e.out, int64(col+1), 10), 'H')
}

func (e *encoder) step(cells int, direction byte) {
	e.out = append(e.out, "\x1b["...)
	if cells > 1 {
		e.out = strconv.AppendInt(e.out, int64(cells), 10)
	}
	e.out = append(e.out, direction)
}

func (e *encoder) selectPen(cell Cell, pens *pens) {
	start := len(e.out)
	if e.bg < 0 {
		e.parameter(start, "0")
	}
	if e.bg != int(cell.BG) {
		e.bg = int(cell.BG)
		e.parameter(start, pens.bg[cell.BG])
	}
	if cell.Glyph != ' ' && e.fg != int(cell.FG) {
		e.fg = int(cell.FG)
		e.parameter(start, pens.fg[cell.FG])
	}
	if e.bold != cell.Bold {
		if e.bold = cell.Bold; e.bold {
			e.parameter(start, "1")
		} else {
			e.parameter(start, "22")
		}
	}
	if len(e.out) > start {
		e.out = append(e.out, 'm')
	}
}

// parameter adds to the sequence that begins at start, opening it if need be.
func (e *encoder) parameter(start int, text string) {
	switch {
	case text == "":
	case len(e.out) == start:
		e.out = append(append(e.out, "\x1b["...), text...)
	default:
		e.out = append(append(e.out, ';'), text...)
	}
}
