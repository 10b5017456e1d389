package room

import (
	"slices"
	"time"
)

const (
	// A party that has been brought back waits longestHold, from when the first of it is back, for the rest.
	longestHold = time.Minute
	// lastCall is the time that it has to get ready once all are back.
	lastCall  = 3 * time.Second
	holdEvery = 100 * time.Millisecond
)

// Hold is why a game that was brought back after a restart is not running yet. It is zero for any other.
type Hold struct {
	Rebuilding bool `json:"rebuilding,omitempty"`
	// Awaited names those who are not back.
	Awaited []string `json:"awaited,omitempty"`
	// Seconds is how long it is until the game goes on. It is zero while nobody is back.
	Seconds int `json:"seconds,omitempty"`
}

func (h Hold) equal(other Hold) bool {
	return h.Rebuilding == other.Rebuilding && h.Seconds == other.Seconds && slices.Equal(h.Awaited, other.Awaited)
}

// holder decides when a game that was brought back goes on.
type holder struct {
	room *room
	game *Game
	// goesOnAt is zero while nobody is back.
	goesOnAt time.Time
}

// keepHolding returns once the game has been released, or has ended.
func (l *Lobby) keepHolding(r *room, g *Game) {
	h := &holder{room: r, game: g}
	ticker := time.NewTicker(holdEvery)
	defer ticker.Stop()
	for g.match.Held() {
		select {
		case <-g.Done():
			return
		case <-ticker.C:
		}
		l.renewHold(h)
	}
}

func (l *Lobby) renewHold(h *holder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	hold, over := h.advance(time.Now())
	if over {
		h.game.match.Release()
	}
	if hold.equal(h.game.hold) {
		return
	}
	h.game.hold = hold
	for _, m := range l.members {
		if m.room == h.room {
			m.signal()
		}
	}
}

// advance needs the caller to hold the lobby's lock.
func (h *holder) advance(now time.Time) (hold Hold, over bool) {
	anyoneBack := slices.ContainsFunc(h.room.seats, func(s *seat) bool { return s.member != nil })
	h.game.wanted.Store(anyoneBack)
	switch {
	case h.game.rebuilding.Load():
		return Hold{Rebuilding: true}, false
	case h.room.solo:
		// Its player finds it paused, as after any lost connection.
		return Hold{}, true
	case !anyoneBack:
		h.goesOnAt = time.Time{}
		return Hold{Awaited: h.awaited()}, false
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
		return Hold{}, true
	}
	hold.Seconds = int((h.goesOnAt.Sub(now) + time.Second - 1) / time.Second)
	return hold, false
}

func (h *holder) awaited() []string {
	var names []string
	for _, s := range h.room.seats {
		if s.member == nil && !s.free() {
			names = append(names, s.name)
		}
	}
	return names
}
