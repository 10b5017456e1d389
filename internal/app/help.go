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

// manual is a game's part of the help page.
type manual struct {
	keys [][2]string
	tips []string
}

// newHelp is for the game being played, or else the shooter.
func newHelp(a *App) *page {
	m := a.shooterManual()
	if p, playing := a.bottom().(*play); playing {
		m = p.driver.help()
	}
	keys := append(m.keys, [][2]string{
		{a.keyNames(input.Pause), "pause"}, {a.keyNames(input.Restart), "play again after the end"}, {a.keyNames(input.Mute), "mute"}, {"Ctrl+C", "quit"},
	}...)
	return &page{app: a, scene: helpScene, compose: func(_, rows int) string {
		const width, keyWidth, surround = 54, 21, frameRows + 5
		t := &a.theme
		var lines []string
		for _, key := range keys {
			lines = append(lines, t.accent.Width(keyWidth).Render(key[0])+t.text.Render(key[1]))
		}
		if len(lines)+len(m.tips)+surround <= rows {
			lines = append(lines, "", t.quiet.Render(strings.Join(m.tips, "\n")))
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
