package raster

import "neonbreak/term"

// Backdrop is a picture that is painted again only when its look, or the window, changes.
type Backdrop[Look comparable] struct {
	canvas term.Canvas
	look   Look
}

// Draw replaces the whole of c. paint is given a blank canvas like it.
func (b *Backdrop[Look]) Draw(c *term.Canvas, look Look, paint func(*term.Canvas)) {
	cols, rows := c.Size()
	if oldCols, oldRows := b.canvas.Size(); look != b.look || cols != oldCols || rows != oldRows || c.ASCII != b.canvas.ASCII {
		b.look, b.canvas.ASCII = look, c.ASCII
		b.canvas.Resize(cols, rows)
		paint(&b.canvas)
	}
	c.CopyFrom(&b.canvas)
}
