package ui

import (
	"time"

	"neonbreak/input"
	"neonbreak/term"
)

const promptWidth = 54

// Prompt is a screen that takes one line of text.
type Prompt struct {
	window  *Window
	heading string
	limit   int
	submit  func(text string)
	text    []rune
	panel   Panel
}

// NewPrompt takes up to limit characters. It closes before it calls submit.
func NewPrompt(w *Window, heading string, limit int, submit func(text string)) *Prompt {
	return &Prompt{window: w, heading: heading, limit: limit, submit: submit}
}

// Handle is part of Screen.
func (p *Prompt) Handle(e input.Event, _ time.Time) {
	if Escapes(e) || Clicked(e) {
		p.window.Back()
		return
	}
	if !e.Typed() {
		return
	}
	switch {
	case e.Key == input.Enter && len(p.text) == 0:
		p.window.Back()
	case e.Key == input.Enter:
		p.window.Pop()
		p.submit(string(p.text))
	case e.Key == input.Backspace:
		p.text = p.text[:max(0, len(p.text)-1)]
	case e.Character != 0 && len(p.text) < p.limit:
		p.text = append(p.text, e.Character)
	}
	p.window.Relayout()
}

// Update is part of Screen.
func (p *Prompt) Update() bool { return false }

// Draw is part of Screen.
func (p *Prompt) Draw(c *term.Canvas) { p.panel.Draw(p.window, c, 0, p.compose) }

func (p *Prompt) compose(int, int) string {
	t := &p.window.Theme
	line := t.Strong.Render(string(p.text)) + t.Selected.Render("_")
	return t.Page(promptWidth, p.heading, t.Plain.Width(promptWidth).Render(line))
}

// Traits is part of Screen.
func (p *Prompt) Traits() Traits { return Traits{} }
