package app

import (
	"context"

	"neonbreak/term/probe"
)

// Reattach tells a running App that its multiplexer is now shown on another terminal. It takes that terminal's
// name, colours and characters. Any goroutine may call it.
func (a *App) Reattach(ctx context.Context, attached probe.Terminal) {
	a.post(ctx, func() {
		d := a.display
		d.terminal.Outer = attached.Outer
		d.terminal.Depth = attached.Depth
		d.terminal.DepthIsFinal = attached.DepthIsFinal
		d.terminal.ASCII = attached.ASCII
		d.apply()
	})
}
