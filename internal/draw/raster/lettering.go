package raster

import (
	"image"

	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/draw/scene"
)

// Lettering is a line of text in the large font. It is measured in half blocks in every picture, so that a
// screen keeps its layout when the picture changes.
type Lettering struct {
	text string
	// Size is zero if the text does not fit at all.
	Size image.Point
}

// Fit sets the text, at the largest size that fits some room.
func (l *Lettering) Fit(text string, room image.Point, ascii bool) {
	*l = Lettering{text, blocks.LetteringSize(text, room, ascii)}
}

// Draw puts the lettering's top left corner at a half block.
func (l *Lettering) Draw(s *Surface, at image.Point, style scene.LetterStyle) {
	area := scene.Rect{Min: scene.PointAt(at), Max: scene.PointAt(at.Add(l.Size))}
	area.Min.Y /= painter.HalvesPerRow
	area.Max.Y /= painter.HalvesPerRow
	s.DrawLetters(l.text, area, style)
}
