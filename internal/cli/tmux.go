package cli

import (
	"context"
	"time"

	"neonbreak/internal/app"
	"neonbreak/term/probe"
)

// followTmux tells the player's App whenever other terminals are attached, until ctx ends.
// It has to keep asking, since tmux sends a pane nothing when a window of the same size attaches.
func (l *local) followTmux(ctx context.Context, player *app.App) {
	const interval = 2 * time.Second
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	known := l.tmux.TmuxClient
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		client := probe.AskTmux(ctx).TmuxClient
		if client.Attached && client != known {
			known = client
			player.Reattach(ctx, client.Correct(l.detected))
		}
	}
}
