package screens

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/front"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/internal/ui"
)

// openHelp is for the game on screen, or else for the one behind Play.
func (r *Router) openHelp() {
	mode := game.DefaultMode()
	if p := r.playing(); p != nil {
		mode = p.Mode()
	}
	r.Window.Push(newHelp(r.Window, fronts.Of(mode.Game).Help(&r.Window.Keys)))
}

func newHelp(w *ui.Window, help front.Help) *ui.Page {
	const width, keysWidth = 54, 21
	// Besides the frame there are the heading, the last line, and three gaps.
	const rowsAround = ui.FrameRows + 5
	controls := slices.Concat(help.Controls, []front.Control{
		{Keys: w.Keys.AllNames(input.Pause), Does: "pause"},
		{Keys: w.Keys.AllNames(input.Restart), Does: "play again after the end"},
		{Keys: w.Keys.AllNames(input.Mute), Does: "mute"},
		{Keys: "Ctrl+C", Does: "quit"},
	})
	t := &w.Theme
	return ui.NewPage(w, func(_, rows int) string {
		var lines []string
		for _, control := range controls {
			lines = append(lines, t.Accent.Width(keysWidth).Render(control.Keys)+t.Text.Render(control.Does))
		}
		if len(lines)+len(help.Tips)+rowsAround <= rows {
			lines = append(lines, "", t.Quiet.Render(strings.Join(help.Tips, "\n")))
		}
		return t.Page(width, "HOW TO PLAY", lipgloss.JoinVertical(lipgloss.Left, lines...))
	})
}
