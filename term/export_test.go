package term

// TcellSize is the size of tcell's cell buffer.
func (s *Screen) TcellSize() (cols, rows int) { return s.tcell.Size() }
