package term

// differ finds the cells that have changed since the last frame.
type differ struct {
	pens *pens
	// shown is the canvas as it was last sent.
	shown   []Cell
	changes []change
	encoder encoder
}

// forget makes every cell count as changed.
func (d *differ) forget() {
	for i := range d.shown {
		d.shown[i].Glyph = -1
	}
}

// compare fills changes, and takes the canvas to be shown.
func (d *differ) compare(c *Canvas) {
	const span = 20
	d.changes = d.changes[:0]
	for row := range c.rows {
		is, was := c.cells[row*c.cols:][:c.cols], d.shown[row*c.cols:][:c.cols]
		for col := 0; col < len(is); col += span {
			// Most of a frame is the same, and arrays compare many times faster than their cells.
			if col+span > len(is) || *(*[span]Cell)(is[col:]) != *(*[span]Cell)(was[col:]) {
				d.compareSpan(is[:min(len(is), col+span)], was, col, row)
			}
		}
	}
}

func (d *differ) compareSpan(is, was []Cell, col, row int) {
	for ; col < len(is); col++ {
		if is[col] == was[col] {
			continue
		}
		before, after := d.pens.resolve(was[col]), d.pens.resolve(is[col])
		if was[col] = is[col]; before != after && after.Glyph != wideTail {
			d.changes = append(d.changes, newChange(col, row, after))
		}
	}
}

// Stream encodes frames of one size for a terminal that is not there, as for a recording.
type Stream struct {
	differ
	out []byte
}

// NewStream starts with a terminal whose contents are not known.
func NewStream(palette *Palette) *Stream { return &Stream{differ: differ{pens: newPens(palette)}} }

// Frame is the bytes that bring the terminal up to date. The next call reuses them.
func (s *Stream) Frame(c *Canvas) []byte {
	if s.out = s.out[:0]; s.shown == nil {
		s.out, s.shown = append(s.out, "\x1b[?25l"...), make([]Cell, len(c.cells))
		s.forget()
	}
	s.compare(c)
	s.out = s.encoder.encode(s.out, c, s.pens, s.changes)
	return s.out
}

// End is the bytes that leave the terminal fit for use.
func (s *Stream) End() []byte { return []byte("\x1b[m\x1b[?25h") }
