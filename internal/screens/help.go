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
	keys := &r.Window.Keys
	p := r.playing()
	switch {
	case p == nil:
		r.Window.Push(newHelp(r.Window, "HOW TO PLAY", playerHelp(keys, game.DefaultMode())))
	case p.Spectating():
		r.Window.Push(newHelp(r.Window, "HOW TO WATCH", spectatorHelp(keys)))
	default:
		r.Window.Push(newHelp(r.Window, "HOW TO PLAY", playerHelp(keys, p.Mode())))
	}
}

func playerHelp(keys *ui.Keys, mode game.Mode) front.Help {
	help := fronts.Of(mode.Game).Help(keys)
	help.Controls = append(help.Controls,
		front.Control{Keys: keys.AllNames(input.Pause), Does: "pause"},
		front.Control{Keys: keys.AllNames(input.Restart), Does: "play again after the end"},
	)
	return help
}

func spectatorHelp(keys *ui.Keys) front.Help {
	return front.Help{
		Controls: []front.Control{
			{Keys: keys.AllNames(input.MoveLeft), Does: "follow the previous player"},
			{Keys: keys.AllNames(input.MoveRight), Does: "follow the next player"},
			{Keys: keys.AllNames(input.Pause), Does: "back to the lobby"},
		},
		Tips: []string{"You are watching. Nothing you press changes the game."},
	}
}

// newHelp adds the keys that work everywhere.
func newHelp(w *ui.Window, title string, help front.Help) *ui.Page {
	const width, keysWidth = 54, 21
	// Besides the frame there are the heading, the last line, and three gaps.
	const rowsAround = ui.FrameRows + 5
	controls := slices.Concat(help.Controls, []front.Control{
		{Keys: w.Keys.AllNames(input.Mute), Does: "mute"},
		{Keys: w.Keys.AllNames(input.Picture), Does: "next picture"},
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
		return t.Page(width, title, lipgloss.JoinVertical(lipgloss.Left, lines...))
	})
}
