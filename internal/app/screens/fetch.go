package screens

import (
	"context"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
)

// fetch loads a run in the background and then calls use, or shows the error under a heading. It does neither if the
// player has moved on meanwhile. It does nothing while another run is on its way, or a held key would load hundreds.
func fetch[Run *replay.Replay | *race.Ghost](r *Router, heading string, load func() (Run, error), use func(Run)) {
	if r.fetching {
		return
	}
	r.fetching = true
	asker := r.Window.Top()
	r.Go(func(ctx context.Context) {
		run, err := load()
		r.Post(ctx, func() {
			r.fetching = false
			switch {
			case r.Window.Top() != asker:
			case err != nil:
				r.Window.Push(ui.NewMessage(r.Window, heading, err))
			default:
				use(run)
			}
		})
	})
}
