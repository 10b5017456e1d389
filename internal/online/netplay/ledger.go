package netplay

import (
	"slices"

	"neonbreak/world"
)

const (
	// An event is the same as one that was shown if it is within these of it, in ticks and in world units.
	sameWithinTicks = 15
	sameWithin      = 120 * world.One
)

// ledger has the events that were shown before the server confirmed them. A tick may be played many times,
// and each time its events are checked against these, so that each is shown once.
type ledger struct {
	entries []shownEvent
}

type shownEvent struct {
	world.Event
	tick int
	// claimed is set while the event is part of the present prediction.
	claimed bool
}

func (s *shownEvent) matches(e *world.Event, tick int) bool {
	return s.Kind == e.Kind && s.Subject == e.Subject && max(s.tick-tick, tick-s.tick) <= sameWithinTicks &&
		(s.Seat == e.Seat && s.Pos.Sub(e.Pos).Within(sameWithin) || s.Pos.Sub(e.Pos).Within(sameWithin/4))
}

// predict takes an event of a predicted tick, and reports whether it has not been shown yet.
func (l *ledger) predict(e world.Event, tick int) (fresh bool) {
	for i := range l.entries {
		if entry := &l.entries[i]; !entry.claimed && entry.matches(&e, tick) {
			entry.claimed = true
			entry.Event = e
			entry.tick = tick
			return false
		}
	}
	l.entries = append(l.entries, shownEvent{Event: e, tick: tick, claimed: true})
	return true
}

// confirm takes an event of a confirmed tick, and reports whether it has not been shown yet.
func (l *ledger) confirm(e world.Event, tick int) (fresh bool) {
	index := slices.IndexFunc(l.entries, func(s shownEvent) bool { return s.tick == tick && s.Event == e })
	if index < 0 {
		index = slices.IndexFunc(l.entries, func(s shownEvent) bool { return s.matches(&e, tick) })
	}
	if index >= 0 {
		l.entries = slices.Delete(l.entries, index, index+1)
	}
	return index < 0
}

// rewind is called before the ticks are predicted again.
func (l *ledger) rewind() {
	for i := range l.entries {
		l.entries[i].claimed = false
	}
}

// expire forgets what was shown but can no longer happen.
func (l *ledger) expire(confirmedTick int) {
	l.entries = slices.DeleteFunc(l.entries, func(s shownEvent) bool { return s.tick+sameWithinTicks < confirmedTick })
}
