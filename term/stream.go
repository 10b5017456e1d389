package term

// differ finds the cells that have changed since the last frame.
type differ struct {
	pens *pens
	// shown is the canvas as it was last sent.
	shown   []Cell
	changes []change
}

// forget makes every cell count as changed.
func (d *differ) forget() {
	for i := range d.shown {
		d.shown[i].Glyph = -1
	}
}

// compare fills changes, and takes the canvas to be shown.
func (d *differ) compare(c *Canvas) {
	d.changes = d.changes[:0]
	shown := d.shown[:len(c.cells)]
	for i := range c.cells {
		if c.cells[i] == shown[i] {
			continue
		}
		was, is := d.pens.resolve(shown[i]), d.pens.resolve(c.cells[i])
		if shown[i] = c.cells[i]; was != is && is.Glyph != wideTail {
			d.changes = append(d.changes, newChange(i, is))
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
	s.out = encode(s.out, c, s.pens, s.changes)
	return s.out
}

// End is the bytes that leave the terminal fit for use.
func (s *Stream) End() []byte { return []byte("\x1b[m\x1b[?25h") }
