package ui

import (
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/term"
)

const promptWidth = 54

// Prompt is a screen that takes one line of text.
type Prompt struct {
	// Extract, if it is set, picks out the part of a paste that the prompt is asking for.
	Extract func(pasted string) string
	// An Inline prompt takes only the bottom row, and leaves the game under it in sight.
	Inline bool

	window  *Window
	heading string
	submit  func(text string)
	editor  editor
	// scroll is the number of characters that are out of sight to the left.
	scroll int
	panel  Panel
}

// NewPrompt takes up to limit characters. It closes before it calls submit.
func NewPrompt(w *Window, heading string, limit int, submit func(text string)) *Prompt {
	return &Prompt{window: w, heading: heading, submit: submit, editor: editor{limit: limit}}
}

// Handle is part of Screen.
func (p *Prompt) Handle(e input.Event, _ time.Time) {
	entered := e.Typed() && e.Key == input.Enter
	switch {
	case Escapes(e), Clicked(e), entered && p.editor.text() == "":
		p.window.Back()
	case entered:
		p.window.Pop()
		p.submit(p.editor.text())
	case e.Kind == input.Paste:
		p.paste(e.Sequence)
	case e.Typed():
		p.editor.press(e)
	default:
		return
	}
	p.window.Relayout()
}

// paste inserts text as one line, without the spaces and line ends that were copied round it.
func (p *Prompt) paste(text string) {
	text = strings.Join(strings.Fields(text), " ")
	if p.Extract != nil {
		text = p.Extract(text)
	}
	p.editor.insert(text)
}

// Update is part of Screen.
func (p *Prompt) Update() bool { return false }

// Draw is part of Screen.
func (p *Prompt) Draw(c *term.Canvas) {
	if !p.Inline {
		p.panel.Draw(p.window, c, 0, p.compose)
		return
	}
	_, rows := c.Size()
	p.panel.Draw(p.window, c, rows-1, p.composeInline)
}

func (p *Prompt) composeInline(cols, _ int) string {
	t := &p.window.Theme
	label := t.Heading.Render(" " + p.heading + ": ")
	line := label + p.composeLine(cols-lipgloss.Width(label)-1)
	// The keys give way to the text.
	keys := " " + t.Hint("enter", "send") + "  " + t.Hint("esc", "back") + " "
	if lipgloss.Width(line+keys) < cols {
		line = Spread(cols, line, keys)
	}
	return t.Plain.Width(cols).Render(line)
}

func (p *Prompt) compose(cols, _ int) string {
	width := min(promptWidth, cols-FrameCols)
	t := &p.window.Theme
	return t.Page(width, p.heading, p.composeLine(width), t.Hint("enter", "confirm"))
}

func (p *Prompt) composeLine(width int) string {
	t := &p.window.Theme
	characters, cursor := p.editor.characters, p.editor.cursor
	underCursor, after := "_", ""
	if cursor < len(characters) {
		underCursor = characters[cursor]
		after = strings.Join(characters[cursor+1:], "")
	}
	// One column is kept for the ellipsis that stands for the rest of the line.
	room := width - textWidth(underCursor) - 1
	before := p.scrollToCursor(room)
	after = Truncate(after, room-textWidth(before)+1)
	return t.Strong.Render(before) + t.Selected.Render(underCursor) + t.Strong.Render(after)
}

// scrollToCursor gives as much of the text before the cursor as fits in a width.
func (p *Prompt) scrollToCursor(width int) string {
	characters := p.editor.characters[:p.editor.cursor]
	// Some of the text stays in sight, so that the player sees what Backspace will erase.
	const leastShown = 8
	p.scroll = min(p.scroll, max(0, len(characters)-leastShown))
	for {
		shown := strings.Join(characters[p.scroll:], "")
		if p.scroll > 0 {
			shown = "…" + shown
		}
		if textWidth(shown) <= width {
			return shown
		}
		p.scroll++
	}
}

// Traits is part of Screen.
func (p *Prompt) Traits() Traits { return Traits{EditsText: true, Undimmed: p.Inline} }
