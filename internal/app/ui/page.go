package ui

import (
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/term"
	"neonbreak/term/plain"
)

// Page is a screen that only shows something, until a key or a click.
type Page struct {
	window  *Window
	compose func(cols, rows int) string
	panel   Panel
}

// NewPage shows what compose lays out in the room that it is given.
func NewPage(w *Window, compose func(cols, rows int) string) *Page {
	return &Page{window: w, compose: compose}
}

// NewMessage is a page with as much of an error as fits.
func NewMessage(w *Window, heading string, err error) *Page {
	const widest, longestLine = 90, 400
	// Besides the frame, a page has its heading, its last line and a gap by each.
	const rowsAround = FrameRows + 4
	lines := strings.Split(err.Error(), "\n")
	for i := range lines {
		lines[i] = plain.Text(lines[i], longestLine)
	}
	return NewPage(w, func(cols, rows int) string {
		width := min(widest, cols-FrameCols)
		body := w.Theme.Text.Width(width).MaxHeight(rows - rowsAround).Render(strings.Join(lines, "\n"))
		return w.Theme.Page(width, heading, body)
	})
}

// Handle ignores the steering keys, which may still be repeating from the fight.
func (p *Page) Handle(e input.Event, _ time.Time) {
	if p.window.Keys.Pressed(e, input.Picture) {
		p.window.Shortcut(e)
		return
	}
	steers := p.window.Keys.Action(e) <= input.AimRight || e.Key == input.Shift
	if e.Kind == input.MouseDown || e.Kind == input.KeyDown && !steers {
		p.window.Back()
	}
}

// Update is part of Screen.
func (p *Page) Update() bool { return false }

// Draw is part of Screen.
func (p *Page) Draw(c *term.Canvas) { p.panel.Draw(p.window, c, 0, p.compose) }

// Traits is part of Screen.
func (p *Page) Traits() Traits { return Traits{} }
