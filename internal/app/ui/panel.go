package ui

import (
	"image"

	"neonbreak/input"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// Panel is laid-out text on the canvas. It is laid out again only after Window.Relayout.
type Panel struct {
	// AtTop keeps the panel at the top of its rows, and not in their middle.
	AtTop bool

	block  term.Block
	at     image.Point
	layout Layout
}

// Draw centres the panel in the rows from top down. compose is given the room there is.
func (p *Panel) Draw(w *Window, c *term.Canvas, top int, compose func(cols, rows int) string) {
	cols, rows := c.Size()
	if p.layout.Renew(w) {
		p.block = term.NewBlock(compose(cols, rows-top), neon.Slate.At(neon.Pale))
	}
	p.at = image.Pt((cols-p.block.Cols)/2, top+max(0, (rows-top-p.block.Rows)/2))
	if p.AtTop {
		p.at.Y = top
	}
	if top == 0 {
		p.clearHUD(c)
	}
	w.Surface.Shade(p.Bounds())
	c.Draw(p.at.X, p.at.Y, &p.block)
}

// clearHUD empties the first and the last row if the panel reaches them, or else half words would show at its sides.
func (p *Panel) clearHUD(c *term.Canvas) {
	_, rows := c.Size()
	if p.Bounds().Min.Y == 0 {
		c.ClearRow(0)
	}
	if p.Bounds().Max.Y >= rows {
		c.ClearRow(rows - 1)
	}
}

// Bounds is the cells that the last Draw covered.
func (p *Panel) Bounds() image.Rectangle {
	return image.Rect(0, 0, p.block.Cols, p.block.Rows).Add(p.at)
}

// ZoneAt is the zone, as marked by term.Zone, that is under a mouse event.
func (p *Panel) ZoneAt(e input.Event) (zone int, found bool) {
	return p.block.ZoneAt(e.Col-p.at.X, e.Row-p.at.Y)
}

// ZoneBounds is the cells of a zone, counted from the corner of Bounds. It is empty if there is no such zone.
func (p *Panel) ZoneBounds(zone int) image.Rectangle { return p.block.ZoneBounds(zone) }
