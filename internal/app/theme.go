package app

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/neon"
	"neonbreak/term"
)

// theme is one player's lipgloss styles.
type theme struct {
	plain, heading, text, strong, quiet, accent, selected, frame lipgloss.Style
}

func newTheme() theme {
	plain := term.NewRenderer().NewStyle()
	in := func(ink term.Ink) lipgloss.Style { return plain.Foreground(ink.Lipgloss()) }
	return theme{
		plain:    plain,
		heading:  in(neon.Pink.At(neon.Full)).Bold(true),
		text:     in(neon.Slate.At(neon.Pale)),
		strong:   in(neon.White.At(neon.Pale)).Bold(true),
		quiet:    in(neon.Slate.At(neon.Soft)),
		accent:   in(neon.Cyan.At(neon.Full)),
		selected: in(0).Background(neon.Cyan.At(neon.Full).Lipgloss()),
		frame:    plain.Border(lipgloss.RoundedBorder()).BorderForeground(neon.Blue.At(neon.Full).Lipgloss()).Padding(0, 2),
	}
}

// frameCols and frameRows are what the frame adds round its contents.
const frameCols, frameRows = 6, 2

func (t *theme) in(hue neon.Hue) lipgloss.Style {
	return t.plain.Foreground(hue.At(neon.Full).Lipgloss()).Bold(true)
}

// centre puts lines in the middle of a width, wrapping any that are too long.
func (t *theme) centre(width int, lines ...string) string {
	return t.plain.Width(width).Align(lipgloss.Center).Render(strings.Join(lines, "\n"))
}

// hint is a key and what it does.
func (t *theme) hint(key, does string) string {
	return t.strong.Render(key) + " " + t.quiet.Render(does)
}

// spread puts left and right at the ends of a line.
func spread(width int, left, right string) string {
	return left + strings.Repeat(" ", max(1, width-lipgloss.Width(left)-lipgloss.Width(right))) + right
}

// panel is laid-out text on the canvas, which is laid out again only when it must be.
type panel struct {
	block   term.Block
	at      image.Point
	laidOut int
}

// show centres the panel in the rows from top down. compose is given the room there is.
func (p *panel) show(a *App, c *term.Canvas, top int, compose func(cols, rows int) string) {
	cols, rows := c.Size()
	if p.laidOut != a.layout {
		p.laidOut = a.layout
		p.block = term.NewBlock(compose(cols, rows-top), neon.Slate.At(neon.Pale))
	}
	p.at = image.Pt((cols-p.block.Cols)/2, top+max(0, (rows-top-p.block.Rows)/2))
	c.Draw(p.at.X, p.at.Y, &p.block)
}

// zoneAt is the zone under a mouse event.
func (p *panel) zoneAt(e input.Event) (int, bool) {
	return p.block.ZoneAt(e.Col-p.at.X, e.Row-p.at.Y)
}

// fromMouse reports whether the mouse moved, or a button went down or up.
func fromMouse(e input.Event) bool {
	return e.Kind == input.MouseDown || e.Kind == input.MouseMove || e.Kind == input.MouseUp
}

func clicked(e input.Event) bool { return e.Kind == input.MouseDown && e.Button == input.LeftButton }

func either[T comparable](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}
