package term

// Stream encodes frames of one size for a terminal that is not there, as for a recording.
type Stream struct {
	differ  differ
	encoder encoder
	started bool
	out     []byte
}

// NewStream starts with a terminal whose contents are not known.
func NewStream(palette *Palette) *Stream {
	return &Stream{differ: differ{colors: newColorTable(palette)}}
}

// Frame is the bytes that bring the terminal up to date. The next call reuses them.
func (s *Stream) Frame(c *Canvas) []byte {
	s.out = s.out[:0]
	if !s.started {
		s.started = true
		s.out = append(s.out, hideCursor...)
		s.differ.invalidate(c)
	}
	s.out = s.encoder.appendUpdate(s.out, s.differ.diff(c))
	return s.out
}

// End is the bytes that leave the terminal fit for use.
func (s *Stream) End() []byte { return []byte(resetStyle + showCursor) }
