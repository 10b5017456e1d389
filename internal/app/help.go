package app

import (
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/plain"
	"neonbreak/term"
)

// page is a scene that only shows something, until a key or a click.
type page struct {
	app     *App
	scene   sceneKind
	compose func(cols, rows int) string
	panel   panel
}

func (p *page) kind() sceneKind { return p.scene }

func (p *page) update() bool { return false }

func (p *page) draw(c *term.Canvas) { p.panel.show(p.app, c, 0, p.compose) }

// handle ignores the steering keys, which may still be repeating from the fight.
func (p *page) handle(e input.Event, _ time.Time) {
	if e.Kind == input.MouseDown || e.Kind == input.KeyDown && p.app.bindings.Action(e) > input.AimRight && e.Key != input.Shift {
		p.app.back()
	}
}

func newHelp(a *App) *page {
	return &page{app: a, scene: helpScene, compose: func(_, rows int) string {
		const width, keyWidth = 54, 20
		t := &a.theme
		row := func(keys, does string) string { return t.accent.Width(keyWidth).Render(keys) + t.text.Render(does) }
		move := a.stickName(input.MoveUp)
		if a.bindings.Keys[input.MoveUp][1] == input.Up && len(move) < keyWidth/2 {
			move += " or arrows"
		}
		lines := []string{
			row(move, "move"),
			row("mouse, left button", "aim and fire"),
			row(a.stickName(input.AimUp), "aim and fire without a mouse"),
			row(a.keyNames(input.Dash), "dash (or the right button)"),
			row(a.keyNames(input.Autofire), "autofire on or off"),
			row(a.keyNames(input.Stop), "stop, if the ship drifts"),
			row(a.keyNames(input.Pause), "pause"),
			row(a.keyNames(input.Restart), "play again after the end"),
			row(a.keyNames(input.Mute), "mute"),
			row("Ctrl+C", "quit"),
		}
		tips := []string{
			"",
			t.quiet.Render("Nothing can hurt you in a dash. A ring is an enemy"),
			t.quiet.Render("arriving; an arrow at the edge, one out of view."),
			t.quiet.Render("Quick kills, and bullets that just miss, multiply"),
			t.quiet.Render("your score. A hit or a lull resets the multiplier."),
		}
		const surround = frameRows + 4
		if len(lines)+len(tips)+surround <= rows {
			lines = append(lines, tips...)
		}
		return t.framed(width, "HOW TO PLAY", lipgloss.JoinVertical(lipgloss.Left, lines...))
	}}
}

// framed is the layout of a page.
func (t *theme) framed(width int, heading, body string) string {
	return t.frame.Render(strings.Join([]string{
		t.centre(width, t.heading.Render(heading)), "", body, "", t.centre(width, t.hint("esc", "back")),
	}, "\n"))
}

// keyNames is all the keys of an action.
func (a *App) keyNames(action input.Action) string {
	var names []string
	for slot := range input.KeysPerAction {
		if key := a.bindings.Label(action, slot); key != 0 {
			names = append(names, capitalized(key.String()))
		}
	}
	if names == nil {
		return "no key"
	}
	return strings.Join(names, " or ")
}

func capitalized(word string) string {
	runes := []rune(word)
	return strings.ToUpper(string(runes[:1])) + string(runes[1:])
}

// newMessage shows as much of an error as fits.
func newMessage(a *App, heading string, err error) *page {
	return &page{app: a, scene: messageScene, compose: func(cols, rows int) string {
		const widest, longestLine, surround = 90, 400, frameRows + 4
		lines := strings.Split(err.Error(), "\n")
		for i := range lines {
			lines[i] = plain.Text(lines[i], longestLine)
		}
		width := min(widest, cols-frameCols)
		body := a.theme.text.Width(width).MaxHeight(rows - surround).Render(strings.Join(lines, "\n"))
		return a.theme.framed(width, heading, body)
	}}
}
