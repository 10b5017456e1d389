package term

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

const (
	beginSync = "\x1b[?2026h"
	endSync   = "\x1b[?2026l"
)

// change is a cell to send: its pen in the high bits, so that sorting groups
// cells by pen, and its place in the low bits.
type change uint64

func newChange(index int, resolved Cell) change {
	pen := change(resolved.BG)<<9 | change(resolved.FG)<<1
	if resolved.Bold {
		pen |= 1
	}
	return pen<<32 | change(index)
}

func (c change) index() int { return int(uint32(c)) }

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
}

// encode appends one frame to out. It assumes nothing about the cursor or the
// pen, which tcell may have changed since the last.
func encode(out []byte, canvas *Canvas, pens *pens, changes []change) []byte {
	slices.Sort(changes)
	e := encoder{out: append(out, beginSync...), col: -1, fg: -1, bg: -1}
	for _, c := range changes {
		cell := pens.resolve(canvas.cells[c.index()])
		e.moveTo(c.index()%canvas.cols, c.index()/canvas.cols)
		e.selectPen(cell, pens)
		e.out = utf8.AppendRune(e.out, cell.Glyph)
		// Terminals disagree about where a wide character or the last column
		// leaves the cursor.
		if e.col++; cell.wide || e.col == canvas.cols {
			e.col = -1
		}
	}
	return append(e.out, endSync...)
}

func (e *encoder) moveTo(col, row int) {
	// A few line feeds or backspaces are shorter than any escape sequence.
	const fewFeeds, fewSpaces = 2, 3
	down, right := row-e.row, col-e.col
	if e.col < 0 || down < 0 || down > fewFeeds {
		e.out = append(e.out, "\x1b["...)
		e.out = append(strconv.AppendInt(e.out, int64(row+1), 10), ';')
		e.out = append(strconv.AppendInt(e.out, int64(col+1), 10), 'H')
	} else {
		e.out = append(e.out, "\n\n"[:down]...)
		switch {
		case right > 0:
			e.step(right, 'C')
		case right >= -fewSpaces:
			e.out = append(e.out, "\b\b\b"[:-right]...)
		default:
			e.step(-right, 'D')
		}
	}
	e.col, e.row = col, row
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
