package term

import "image"

// Sprite is a small image that a terminal stores once, and can then show anywhere. It never changes, so any number
// of goroutines may share it.
type Sprite struct {
	// ID is the same for sprites that look the same, and for no others.
	ID uint64
	// Bounds is the image's pixels, measured from the point that the sprite stands for.
	Bounds image.Rectangle
	PNG    []byte
}

// Placement shows part of a sprite behind the text. It lies wholly inside the window.
type Placement struct {
	Sprite *Sprite
	// Source is the part that shows, measured from the image's top left corner. At is where that goes, in pixels.
	Source image.Rectangle
	At     image.Point
	// Depth is zero for the front. Placements of one depth cover each other in any order.
	Depth int
}

// WillClear reports whether the next Show clears the screen, which may take all of a terminal's images with it.
func (s *Screen) WillClear() bool { return s.needsRepaint || s.inlaid }

// SetSeeThrough has cells of the background ink left in the terminal's own background, from the next Show on.
// Konsole paints any other over what is placed behind the text. Only dense frames can have it set.
func (s *Screen) SetSeeThrough(seeThrough bool) {
	if s.differ.colors.seeThrough != seeThrough {
		s.differ.colors.seeThrough = seeThrough
		s.differ.invalidate(&s.canvas)
	}
}

// HasBackground reports whether any cell of a row has a background other than ink zero.
func (c *Canvas) HasBackground(row int) bool {
	suspect := c.drawn[row]
	if c.backdrop != (backdrop{}) {
		suspect = wholeRow
	}
	var all Ink
	for from, to := range suspect.runs(c.cols) {
		for _, cell := range c.row(row)[from:to] {
			all |= cell.bg()
		}
	}
	return all != 0
}
