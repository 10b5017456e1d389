package app

import (
	"slices"
	"time"

	"neonbreak/input"
)

// A terminal is silent once it has sent no input, and owed an answer, for silentAfter.
const silentAfter = 1500 * time.Millisecond

// silence is a time in which the player cannot see their game, because their link or their terminal has stalled.
type silence struct {
	going bool
	// heardAt is when input last came, and staleUntil when it can be trusted again.
	heardAt, staleUntil time.Time
}

// watchSilence takes the player out of their game while their terminal is silent.
func (a *App) watchSilence() {
	now := a.window.Now
	if !a.silence.going && !a.router.Pace().Ticking {
		return
	}
	online := a.config.Online
	overdue := a.display.screen.Overdue(now, silentAfter) || online != nil && online.Silent != nil && online.Silent()
	silent := overdue && now.Sub(a.silence.heardAt) > silentAfter
	if silent != a.silence.going {
		a.silence.going = silent
		a.window.Controls.ReleaseAll()
		a.router.SetAway(silent)
	}
	if silent {
		a.silence.staleUntil = now.Add(staleTime)
	}
}

// withoutStale drops the keys and clicks that a stalled link has held back, which would land on the pause menu.
func (a *App) withoutStale(events []input.Event, at time.Time) []input.Event {
	a.silence.heardAt = at
	if at.After(a.silence.staleUntil) {
		return events
	}
	return slices.DeleteFunc(events, func(e input.Event) bool { return e.Kind != input.Answer && !e.Control('c') })
}
