package painter

import (
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Tube is one line of a neon sign. Its corners are in columns and rows of the window, and one alone is a dot.
type Tube struct {
	Corners []scene.Point
	// Ink is the tube's hue and brightness.
	Ink term.Ink
	// Filled tubes have a faint light inside. Unlit ones have only that light, and no line.
	Filled, Unlit bool
}

// DrawSign implements Painter. Cells are too coarse for one.
func (Cells) DrawSign([]Tube) {}
