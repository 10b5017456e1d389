package term

// change is a cell to send, packed into one integer. Its style is in the high bits and its row and
// column in the low bits, so that sorting groups changes by style, each group in reading order.
type change uint64

// The layout of a change, from the lowest bit up.
const (
	// textBit marks a cell that is neither blank nor a half block. Its glyph is read from the canvas.
	textBit  = 1
	colShift = 1
	rowShift = 17
	// The rest is the style.
	styleShift = 32
	boldBit    = 1 << styleShift
	blankBit   = 1 << (styleShift + 1)
	fgShift    = styleShift + 8
	bgShift    = styleShift + 16
)

// newChange packs a cell that has been through colorTable.resolve.
func newChange(col, row int, resolved packedCell) change {
	c := change(resolved.bg())<<bgShift | change(resolved.fg())<<fgShift | change(row)<<rowShift | change(col)<<colShift
	if resolved.glyph() == ' ' {
		c |= blankBit
	} else if resolved.glyph() != lowerHalf {
		c |= textBit
	}
	if resolved&boldFlag != 0 {
		c |= boldBit
	}
	return c
}

func (c change) col() int    { return int(uint16(c >> colShift)) }
func (c change) row() int    { return int(uint32(c) >> rowShift) }
func (c change) fg() int     { return int(Ink(c >> fgShift)) }
func (c change) bg() int     { return int(Ink(c >> bgShift)) }
func (c change) blank() bool { return c&blankBit != 0 }

func (c change) sameStyle(other change) bool { return c>>styleShift == other>>styleShift }

// cell unpacks the cell as it is sent.
func (c change) cell(canvas *Canvas) Cell {
	cell := Cell{Glyph: lowerHalf, FG: Ink(c.fg()), BG: Ink(c.bg()), Bold: c&boldBit != 0}
	if c.blank() {
		cell.Glyph = ' '
	} else if c&textBit != 0 {
		text := canvas.At(c.col(), c.row())
		cell.Glyph = text.Glyph
		cell.wide = text.wide
		cell.cluster = text.cluster
	}
	return cell
}
