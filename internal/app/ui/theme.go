package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// FrameCols and FrameRows are what Theme.Frame adds round its contents.
const (
	FrameCols = 6
	FrameRows = 2
)

// Theme is one player's lipgloss styles.
type Theme struct {
	Plain, Heading, Text, Strong, Quiet, Accent, Selected, Frame lipgloss.Style
}

// NewTheme makes the styles.
func NewTheme() Theme {
	t := Theme{Plain: term.NewRenderer().NewStyle()}
	t.Heading = t.Bold(neon.Pink)
	t.Text = t.Ink(neon.Slate.At(neon.Pale))
	t.Strong = t.Ink(neon.White.At(neon.Pale)).Bold(true)
	t.Quiet = t.Ink(neon.Slate.At(neon.Soft))
	t.Accent = t.Hue(neon.Cyan)
	t.Selected = t.Inverse(neon.Cyan)
	t.Frame = t.Plain.Border(lipgloss.RoundedBorder()).
		BorderForeground(neon.Blue.At(neon.Full).Lipgloss()).
		Padding(0, 2)
	return t
}

// Ink is text in an ink.
func (t *Theme) Ink(ink term.Ink) lipgloss.Style { return t.Plain.Foreground(ink.Lipgloss()) }

// Hue is text in a hue at full brightness.
func (t *Theme) Hue(hue neon.Hue) lipgloss.Style { return t.Ink(hue.At(neon.Full)) }

// Bold is Hue in bold.
func (t *Theme) Bold(hue neon.Hue) lipgloss.Style { return t.Hue(hue).Bold(true) }

// Inverse is dark text on a hue.
func (t *Theme) Inverse(hue neon.Hue) lipgloss.Style {
	return t.Ink(0).Background(hue.At(neon.Full).Lipgloss())
}

// Centre puts lines in the middle of a width, wrapping any that are too long.
func (t *Theme) Centre(width int, lines ...string) string {
	return t.Plain.Width(width).Align(lipgloss.Center).Render(strings.Join(lines, "\n"))
}

// Hint is a key and what it does.
func (t *Theme) Hint(key, does string) string {
	return t.Strong.Render(key) + " " + t.Quiet.Render(does)
}

// Framed puts lines in a frame.
func (t *Theme) Framed(lines ...string) string { return t.Frame.Render(strings.Join(lines, "\n")) }

// Page is a body in a frame, between a heading and the way back.
func (t *Theme) Page(width int, heading, body string, hints ...string) string {
	return t.Framed(t.Centre(width, t.Heading.Render(heading)), "", body, "", t.Footer(width, hints...))
}

// Footer is the last line of a page: any hints, and the way back.
func (t *Theme) Footer(width int, hints ...string) string {
	return t.Centre(width, strings.Join(append(slices.Clone(hints), t.Hint("esc", "back")), "  "))
}

// Spread puts left and right at the ends of a line.
func Spread(width int, left, right string) string {
	gap := max(1, width-lipgloss.Width(left)-lipgloss.Width(right))
	return left + strings.Repeat(" ", gap) + right
}
