package lobby

import (
	"slices"
	"sync/atomic"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
)

const (
	// A party that has been brought back waits longestHold, from when the first of it is back, for the rest.
	longestHold = time.Minute
	// lastCall is the time that it has to get ready once all are back.
	lastCall  = 3 * time.Second
	holdEvery = 100 * time.Millisecond
)

// countdown decides when a game that was brought back goes on.
type countdown struct {
	room *room
	game *live.Game
	// anyoneBack lets the game be rebuilt before those that nobody is waiting for.
	anyoneBack atomic.Bool
	// goesOnAt is zero while nobody is back.
	goesOnAt time.Time
}

// lockAndHold returns once the game has been released, or has ended.
func (l *Lobby) lockAndHold(h *countdown) {
	ticker := time.NewTicker(holdEvery)
	defer ticker.Stop()
	for held := true; held; {
		select {
		case <-h.game.Done():
			return
		case <-ticker.C:
		}
		held = l.lockAndRenewHold(h)
	}
}

func (l *Lobby) lockAndRenewHold(h *countdown) (held bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if h.room.game != h.game {
		return false
	}
	hold, over := h.advance(time.Now())
	if over {
		h.game.Release()
	}
	if !hold.Equal(h.room.hold) {
		h.room.hold = hold
		for _, m := range l.members {
			if m.room == h.room {
				m.signal()
			}
		}
	}
	return !over
}

func (h *countdown) advance(now time.Time) (hold wire.Hold, over bool) {
	anyoneBack := slices.ContainsFunc(h.room.seats, func(s *seat) bool { return s.member != nil })
	h.anyoneBack.Store(anyoneBack)
	switch {
	case h.game.Rebuilding():
		return wire.Hold{Rebuilding: true}, false
	case h.room.solo:
		// Its player finds it paused, as after any lost connection.
		return wire.Hold{}, true
	case !anyoneBack:
		h.goesOnAt = time.Time{}
		return wire.Hold{Awaited: h.awaited()}, false
	}
	hold.Awaited = h.awaited()
	latest := now.Add(longestHold)
	if len(hold.Awaited) == 0 {
		latest = now.Add(lastCall)
	}
	if h.goesOnAt.IsZero() || latest.Before(h.goesOnAt) {
		h.goesOnAt = latest
	}
	if !now.Before(h.goesOnAt) {
		return wire.Hold{}, true
	}
	hold.Seconds = int((h.goesOnAt.Sub(now) + time.Second - 1) / time.Second)
	return hold, false
}

func (h *countdown) awaited() []string {
	var names []string
	for _, s := range h.room.seats {
		if s.member == nil && !s.free() {
			names = append(names, s.name)
		}
	}
	return names
}
