package painter

import "neonbreak/term"

// CachedLayer is a background that is painted again only when its key or the window changes. The key must hold
// all that the picture depends on.
type CachedLayer[Key comparable] struct {
	canvas term.Canvas
	key    Key
}

// Draw replaces the whole of c with the layer. If that is out of date, it first calls paint with a blank canvas.
func (l *CachedLayer[Key]) Draw(c *term.Canvas, key Key, paint func(*term.Canvas)) {
	cols, rows := c.Size()
	oldCols, oldRows := l.canvas.Size()
	if key != l.key || cols != oldCols || rows != oldRows || c.ASCII != l.canvas.ASCII {
		l.key = key
		l.canvas.ASCII = c.ASCII
		l.canvas.Resize(cols, rows)
		paint(&l.canvas)
	}
	c.ResetTo(&l.canvas)
}
