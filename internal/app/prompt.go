package app

import (
	"time"

	"neonbreak/input"
	"neonbreak/term"
)

// prompt takes one line of text.
type prompt struct {
	app     *App
	heading string
	limit   int
	take    func(text string)
	text    []rune
	panel   panel
}

func newPrompt(a *App, heading string, limit int, take func(text string)) *prompt {
	return &prompt{app: a, heading: heading, limit: limit, take: take}
}

func (p *prompt) kind() sceneKind { return promptScene }

func (p *prompt) update() bool { return false }

func (p *prompt) handle(e input.Event, _ time.Time) {
	switch {
	case escapes(e), clicked(e), e.Typed() && e.Key == input.Enter && len(p.text) == 0:
		p.app.back()
	case !e.Typed():
	case e.Key == input.Enter:
		p.app.pop()
		p.take(string(p.text))
	case e.Key == input.Backspace:
		p.text = p.text[:max(0, len(p.text)-1)]
	case e.Character != 0 && len(p.text) < p.limit:
		p.text = append(p.text, e.Character)
	}
	p.app.relayout()
}

func (p *prompt) draw(c *term.Canvas) {
	p.panel.show(p.app, c, 0, func(int, int) string {
		t := &p.app.theme
		return t.framed(lobbyWidth, p.heading, t.plain.Width(lobbyWidth).Render(t.strong.Render(string(p.text))+t.selected.Render("_")))
	})
}
