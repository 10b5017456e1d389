package term

import "github.com/gdamore/tcell/v2"

// UseShow sends every frame through tcell, as on a terminal that is not like xterm.
func (s *Screen) UseShow() { s.compact = false }

// Plainly draws a canvas in the usual way for tcell: SetContent on every cell, then Show.
func (s *Screen) Plainly(c *Canvas) {
	for i := range c.inks {
		resolved := s.pens.resolve(c.At(i%c.cols, i/c.cols))
		s.tcell.SetContent(i%c.cols, i/c.cols, resolved.Glyph, nil, s.pens.style(resolved))
	}
	s.tcell.Show()
	s.wire.flush()
}

// Buffered is what tcell's buffer holds for a cell.
func (s *Screen) Buffered(col, row int) (string, tcell.Style) {
	text, style, _ := s.tcell.Get(col, row)
	return text, style
}
