package raster

import "neonbreak/internal/draw/painter/sprites"

// Sprites is the painter of the picture Sprites, or nil if another is in use. Its frames are neither cells nor an
// image, so whoever shows them must take them from it.
func (s *Surface) Sprites() *sprites.Painter {
	placing, _ := s.Painter.(*sprites.Painter)
	return placing
}
