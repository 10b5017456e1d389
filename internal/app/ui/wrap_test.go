package ui_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"pgregory.net/rapid"

	"neonbreak/internal/app/ui"
	"neonbreak/term"
	"neonbreak/term/plain"
)

func TestWrapAndTruncateFitTheWidthAndSplitNoCharacter(t *testing.T) {
	characters := rapid.SampledFrom([]string{"a", " ", "漢", "ดิ์", "कि", "👩\u200d🚀", "🇹🇭", "1\ufe0f\u20e3", "x\u0301"})
	withoutSpaces := func(text string) string { return strings.ReplaceAll(text, " ", "") }
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(characters, 0, 80).Draw(t, "characters"), "")
		width := rapid.IntRange(3, 30).Draw(t, "width")
		lines := ui.Wrap(text, width, rapid.IntRange(0, width+1).Draw(t, "indent"))
		length := 0
		for _, line := range lines {
			length += plain.Length(withoutSpaces(line))
		}
		want := withoutSpaces(text)
		if withoutSpaces(strings.Join(lines, "")) != want || length != plain.Length(want) {
			t.Fatalf("it is wrapped as %q", lines)
		}
		for _, line := range append(lines, ui.Truncate(text, width)) {
			if term.Width(line) > width || lipgloss.Width(line) > width {
				t.Fatalf("%q is too wide", line)
			}
		}
	})
}
