package fx

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/world"
)

// Overlay is what the screen that shows a view asks it to draw besides the world.
type Overlay struct {
	// Backdrop draws the fight alone over the whole canvas, with no HUD or text.
	Backdrop bool
	// Covered is set under a menu, where only scraps of a banner would show round the edges.
	Covered bool
	// Full is set while the view fills the window with text of its own, and has no room for chat.
	Full bool
	// Reticle is where the player aims, if ShowReticle is set.
	Reticle     world.Vec
	ShowReticle bool
	// Caption is a line of advice within the arena. It makes way for threats, unless it is a Lesson.
	Caption string
	Lesson  bool
	// Status and Hints go in the bottom row, as far as there is room.
	Status []string
	Hints  []Hint
	// Touch shows buttons for a player who has only a pointer.
	Touch bool
	// PointerFlies asks for a camera under which the ship can stop on the pointer.
	PointerFlies bool
	// Rows is how many rows at the bottom are left empty for the caller to draw in.
	Rows int
}

// Margined is a View that leaves some cells empty beside its game.
type Margined interface {
	// Margin is as of the last Draw, and may be empty.
	Margin() image.Rectangle
}

// Hint names a key and what it does. If Act is set, a click on the hint calls it.
type Hint struct {
	Key, Does string
	Act       func()
	drawn     image.Rectangle
}

// Click acts on the hint that was last drawn under a cell, and reports whether there was one.
func (o *Overlay) Click(col, row int) bool {
	for _, hint := range o.Hints {
		if hint.Act != nil && image.Pt(col, row).In(hint.drawn) {
			hint.Act()
			return true
		}
	}
	return false
}

// WriteFooter writes the overlay's status and hints in the rest of the row.
func WriteFooter(w *RowWriter, overlay *Overlay) {
	cols, _ := w.Canvas.Size()
	for _, status := range overlay.Status {
		w.Col += HUDGap
		w.Value(status, neon.Slate.At(neon.Full))
	}
	writeHints(w, overlay.Hints, cols)
}

// DrawHints fills a row from the right with as many of the last hints as fit.
func DrawHints(c *term.Canvas, row int, hints []Hint) {
	cols, _ := c.Size()
	writeHints(&RowWriter{Canvas: c, Col: 1 - HUDGap, Row: row}, hints, cols)
}

// writeHints ends the row with as many of the last hints as fit.
func writeHints(w *RowWriter, hints []Hint, cols int) {
	end := cols - 1
	for i := len(hints) - 1; i >= 0; i-- {
		start := end - term.Width(hints[i].Key) - 1 - term.Width(hints[i].Does)
		if start < w.Col+HUDGap {
			return
		}
		hints[i].drawn = image.Rect(start, w.Row, end, w.Row+1)
		hint := RowWriter{w.Canvas, start, w.Row}
		hint.Value(hints[i].Key, neon.White.At(neon.Full))
		hint.Col++
		hint.Label(hints[i].Does)
		end = start - HUDGap
	}
}
