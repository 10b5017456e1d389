package app

import (
	"context"

	"neonbreak/term"
)

// Reattach tells a running App that its multiplexer is now shown on another terminal. It takes that terminal's
// name, and a profile with its colours and characters. Any goroutine may call it.
func (a *App) Reattach(ctx context.Context, outer string, profile term.Profile) {
	a.post(ctx, func() {
		d := a.display
		d.terminal.Outer = outer
		d.profile.Depth = profile.Depth
		d.profile.DepthIsFinal = profile.DepthIsFinal
		d.profile.ASCII = profile.ASCII
		d.apply()
	})
}
