package lobby

import (
	"fmt"
	"slices"
	"time"
)

// checkIdle closes a room that has had no game and no action for IdleRoom, or else sets a timer to look again. Those
// who wait in a room are never timed out themselves, so a forgotten one would hold their places on the server for ever.
func (l *Lobby) checkIdle(r *room) {
	const longestWarning = time.Minute
	if l.IdleRoom == 0 || r.solo || !slices.Contains(l.rooms, r) {
		return
	}
	if r.game != nil {
		// Its players have their own limit.
		r.activeAt = time.Now()
	}
	warning := min(longestWarning, l.IdleRoom/2)
	left := l.IdleRoom - time.Since(r.activeAt)
	wait := left - warning
	switch {
	case left <= 0:
		l.closeRoom(r, "The room has closed, since nothing was happening in it")
		l.announce()
		return
	case left <= warning:
		r.report(fmt.Sprintf("Still there? Say something within %.0f s, or the room closes", left.Seconds()))
		l.announce()
		wait = left
	}
	r.idleCheck = l.after(wait, func() { l.checkIdle(r) })
}
