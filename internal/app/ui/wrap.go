package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/rivo/uniseg"

	"neonbreak/term"
)

// textWidth is the room that unstyled text needs in a panel. For some scripts and
// emoji, lipgloss lays out a different width from the one that the canvas draws.
func textWidth(text string) int { return max(term.Width(text), lipgloss.Width(text)) }

// cutAtWidth splits text after as many whole characters as fit in a width.
func cutAtWidth(text string, width int) (head, rest string) {
	rest = text
	for rest != "" {
		character, after, _, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		width -= textWidth(character)
		if width < 0 {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

// Truncate fits a player's unstyled text into a width, and marks a cut with an ellipsis.
func Truncate(text string, width int) string {
	if _, rest := cutAtWidth(text, width); rest == "" {
		return text
	}
	head, _ := cutAtWidth(text, width-1)
	return head + "…"
}

// Wrap breaks a player's unstyled text into lines, between words where it can and else between characters.
// The first line leaves room for an indent. Any one character must fit in the width.
func Wrap(text string, width, indent int) []string {
	var lines []string
	for room := width - indent; ; room = width {
		line, rest := cutAtWidth(text, room)
		if rest == "" {
			return append(lines, line)
		}
		if space := strings.LastIndexByte(line, ' '); space > 0 && rest[0] != ' ' {
			line = line[:space]
		}
		lines = append(lines, line)
		text = strings.TrimLeft(text[len(line):], " ")
	}
}
