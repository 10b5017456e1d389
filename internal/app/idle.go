package app

import (
	"fmt"
	"time"
)

// idleWatch ends the session of a player on a server who does nothing. Watching or waiting in a room is something.
type idleWatch struct {
	// timer is never ready for a local player.
	timer *time.Timer
	// excused is set while the player watches or waits, and excusedAt is when they were last known to.
	excused   bool
	excusedAt time.Time
	warned    bool
}

// followPlace must be called whenever the player may have begun or ceased to watch or wait.
func (a *App) followPlace() {
	if a.idle.excused {
		a.idle.excusedAt = a.window.Now
	}
	place := a.config.Online.Lobby.Place()
	a.idle.excused = place.Waiting()
}

// checkIdle counts down aloud as the limit nears, ends the app at it, and sets the timer to look again.
func (a *App) checkIdle() {
	const longestWarning = time.Minute
	w := a.window
	a.followPlace()
	limit := a.config.Online.IdleLimit
	warning := min(longestWarning, limit/2)
	left := limit - min(w.Now.Sub(w.LastInput), w.Now.Sub(a.idle.excusedAt))
	switch {
	case left <= 0:
		a.fail(ErrIdle)
	case left <= warning:
		seconds := (left + time.Second - 1) / time.Second
		w.Notify(fmt.Sprintf("Still there? Press a key within %d s to stay", seconds))
		w.Dirty = true
		a.idle.warned = true
		a.idle.timer.Reset(left - (seconds-1)*time.Second)
	default:
		if a.idle.warned {
			w.ClearNotice()
			w.Dirty = true
		}
		a.idle.warned = false
		a.idle.timer.Reset(left - warning)
	}
}
