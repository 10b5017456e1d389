package term

import (
	"image"
	"strconv"
	"unicode/utf8"
)

const (
	csi = "\x1b["
	// A terminal shows all that comes between beginSync and endSync at once.
	beginSync   = "\x1b[?2026h"
	endSync     = "\x1b[?2026l"
	clearScreen = "\x1b[H\x1b[2J"
	resetStyle  = "\x1b[m"
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"

	// These are parameters of SGR.
	boldOn, boldOff = 1, 22

	// Up to maxShortMove line feeds, reverse feeds or backspaces are shorter than a jump.
	maxShortMove = 3

	// unknown stands for a cursor column or an ink that the encoder has not set.
	unknown = -1
)

// encoder writes changed cells in few bytes. Changing colour costs two to four
// times as much as moving the cursor, so it sends all the cells of one style
// before going on to the next style, instead of going row by row.
type encoder struct {
	out []byte
	// These are the terminal's cursor and style after the bytes in out.
	col, row int
	fg, bg   int
	bold     bool
	// origin is where the canvas is on the terminal's screen.
	origin image.Point
	// These are kept between frames only to reuse their memory.
	sorted  []change
	groups  []styleGroup
	relayed []byte
}

// appendUpdate appends the bytes that paint a frame's changes.
func (e *encoder) appendUpdate(out []byte, frame frameDiff) []byte {
	e.begin(out)
	e.writeChanges(frame)
	return e.end(frame)
}

// appendRepaint is appendUpdate with the screen cleared first, which wipes what lies outside the canvas.
// Blank cells are still sent, since some terminals clear to their own background and not to ours.
func (e *encoder) appendRepaint(out []byte, frame frameDiff) []byte {
	e.begin(out)
	e.setStyle(blankBit, frame.colors)
	e.out = append(e.out, clearScreen...)
	e.writeChanges(frame)
	// Other frames need far less room.
	e.sorted = nil
	return e.end(frame)
}

// begin starts a frame. It assumes nothing about the cursor or the style, which others may have changed.
func (e *encoder) begin(out []byte) {
	*e = encoder{
		out: append(out, beginSync...), col: unknown, fg: unknown, bg: unknown, sorted: e.sorted, groups: e.groups[:0],
		relayed: e.relayed,
	}
}

func (e *encoder) end(frame frameDiff) []byte {
	e.out = append(e.out, frame.trailer...)
	return append(e.out, endSync...)
}

func (e *encoder) writeChanges(frame frameDiff) {
	for _, change := range frame.clusters {
		e.writeCluster(change, frame)
	}
	e.sorted = sortByStyle(e.sorted, frame.changes)
	e.groups = appendGroups(e.groups, e.sorted)
	remaining := e.groups
	for len(remaining) > 0 {
		next := e.cheapestGroup(remaining)
		group := remaining[next]
		// Closing the gap from the front moves only the few groups that were passed over.
		copy(remaining[1:], remaining[:next])
		remaining = remaining[1:]

		e.setStyle(group.first, frame.colors)
		for _, change := range e.sorted[group.start:group.end] {
			e.writeCell(change, frame.canvas)
		}
	}
}

func (e *encoder) writeCell(c change, canvas *Canvas) {
	if c.col() != e.col || c.row() != e.row {
		e.moveTo(c.col(), c.row())
	}
	e.col++
	wide := false
	switch {
	case c.blank():
		e.out = append(e.out, ' ')
	case c&textBit == 0:
		e.out = append(e.out, string(lowerHalf)...)
	default:
		cell := canvas.At(c.col(), c.row())
		e.out = utf8.AppendRune(e.out, cell.Glyph)
		wide = cell.wide
	}
	// Terminals disagree about where a wide character or the last column leaves the cursor.
	if wide || e.col == canvas.cols {
		e.col = unknown
	}
}

// writeCluster writes a cell of several code points. Terminals disagree about the width of one,
// so it may cover less than its cells, and may leave the cursor anywhere on the row.
func (e *encoder) writeCluster(c change, frame frameDiff) {
	e.setStyle(c, frame.colors)
	e.writeClusterText(c.col(), c.row(), c.cell(frame.canvas))
}

func (e *encoder) writeClusterText(col, row int, cell Cell) {
	const eraseTwoCells = csi + "2X"
	e.moveTo(col, row)
	if cell.wide {
		e.out = append(e.out, eraseTwoCells...)
	}
	e.out = append(e.out, cell.Text()...)
	e.col = unknown
}

// moveTo moves the cursor by a relative or an absolute move, whichever is shorter.
func (e *encoder) moveTo(col, row int) {
	const typicalJump = len("\x1b[24;80H")
	right, down := col-e.col, row-e.row
	canMoveBy := e.col != unknown && isShortMove(down)
	e.col, e.row = col, row
	if canMoveBy {
		start := len(e.out)
		e.moveBy(right, down)
		if len(e.out)-start < typicalJump {
			return
		}
		e.out = e.out[:start]
	}
	e.out = append(e.out, csi...)
	e.out = appendNumber(e.out, e.origin.Y+row+1)
	e.out = append(e.out, ';')
	e.out = appendNumber(e.out, e.origin.X+col+1)
	e.out = append(e.out, 'H')
}

// appendNumber is quicker than strconv for the small numbers that sequences have.
func appendNumber(out []byte, n int) []byte {
	switch {
	case n < 10:
		return append(out, '0'+byte(n))
	case n < 100:
		return append(out, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(out, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// moveBy writes a relative move. The caller must keep down within maxShortMove of zero.
func (e *encoder) moveBy(right, down int) {
	const (
		lineFeeds    = "\n\n\n"
		reverseFeeds = "\x1bM\x1bM\x1bM"
		backspaces   = "\b\b\b"
		forward      = 'C'
		backward     = 'D'
	)
	e.out = append(e.out, lineFeeds[:max(0, down)]...)
	e.out = append(e.out, reverseFeeds[:2*max(0, -down)]...)
	switch {
	case right > 0:
		e.moveAlongRow(right, forward)
	case isShortMove(right):
		e.out = append(e.out, backspaces[:-right]...)
	default:
		e.moveAlongRow(-right, backward)
	}
}

func (e *encoder) moveAlongRow(cells int, direction byte) {
	e.out = append(e.out, csi...)
	if cells > 1 {
		e.out = appendNumber(e.out, cells)
	}
	e.out = append(e.out, direction)
}

// setStyle writes one SGR sequence with only what differs from the current style, or nothing.
func (e *encoder) setStyle(like change, colors *colorTable) {
	const reset = 0
	start := len(e.out)
	out := append(e.out, csi...)
	if e.bg == unknown {
		out = appendParameters(out, reset)
	}
	if e.bg != like.bg() {
		e.bg = like.bg()
		out = colors.appendBackground(out, e.bg)
	}
	if !like.blank() && e.fg != like.fg() {
		e.fg = like.fg()
		out = colors.palette[e.fg].appendSGR(out, false)
	}
	bold := like&boldBit != 0
	if bold && !e.bold {
		out = appendParameters(out, boldOn)
	} else if !bold && e.bold {
		out = appendParameters(out, boldOff)
	}
	e.bold = bold
	if len(out) == start+len(csi) {
		e.out = out[:start]
		return
	}
	// The last semicolon gives way to the sequence's end.
	out[len(out)-1] = 'm'
	e.out = out
}

func appendParameters(out []byte, parameters ...int) []byte {
	for _, parameter := range parameters {
		out = append(appendNumber(out, parameter), ';')
	}
	return out
}
