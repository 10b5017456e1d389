package term

import "unicode"

// differ finds the cells that have changed since the last frame.
type differ struct {
	pens *pens
	// shown is the canvas as it was last sent.
	shown   Canvas
	changes []change
	encoder encoder
}

// forget makes every cell count as changed.
func (d *differ) forget() {
	const unlikeAny = letter(unicode.MaxRune + 1)
	for i := range d.shown.letters {
		d.shown.letters[i], d.shown.written[i/d.shown.cols] = unlikeAny, true
	}
}

// compare fills changes, and takes the canvas to be shown.
func (d *differ) compare(c *Canvas) {
	// Most of a frame is the same, and an array of this many compares in two steps.
	const span = 8
	d.changes = d.changes[:0]
	for row := range c.rows {
		is, was, text := c.inksOf(row), d.shown.inksOf(row), c.written[row] || d.shown.written[row]
		for col := 0; col < len(is); col += span {
			at := row*c.cols + col
			if col+span > len(is) || *(*[span]inks)(is[col:]) != *(*[span]inks)(was[col:]) ||
				text && *(*[span]letter)(c.letters[at:]) != *(*[span]letter)(d.shown.letters[at:]) {
				d.compareSpan(c, col, min(len(is), col+span), row)
			}
		}
	}
	d.shown.CopyFrom(c)
}

func (d *differ) compareSpan(c *Canvas, from, to, row int) {
	text := c.written[row] || d.shown.written[row]
	for col := from; col < to; col++ {
		at := row*c.cols + col
		if c.inks[at] == d.shown.inks[at] && (!text || c.letters[at] == d.shown.letters[at]) {
			continue
		}
		before, after := d.pens.resolve(d.shown.cell(row, at)), d.pens.resolve(c.cell(row, at))
		if before != after && after.Glyph != wideTail {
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
	if s.out = s.out[:0]; s.shown.rows == 0 {
		s.out = append(s.out, "\x1b[?25l"...)
		s.shown.Resize(c.Size())
		s.forget()
	}
	s.compare(c)
	s.out = s.encoder.encode(s.out, c, s.pens, s.changes)
	return s.out
}

// End is the bytes that leave the terminal fit for use.
func (s *Stream) End() []byte { return []byte("\x1b[m\x1b[?25h") }
