package app

import (
	"context"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/term/tmux"
)

// copyText tries each way to the player's clipboard, since no terminal says whether one has worked.
func (a *App) copyText(text string) {
	a.display.screen.Send(ansi.SetSystemClipboard(text))
	switch {
	case a.config.Pane != nil:
		a.router.Go(func(ctx context.Context) {
			_ = tmux.Copy(ctx, text) // The text is on the screen too, for when this fails.
		})
	case a.display.terminal.Multiplexer == "tmux":
		a.display.screen.Send(tmux.CopyPast(text))
	}
}
