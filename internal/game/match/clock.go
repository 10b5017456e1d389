package match

import (
	"context"
	"time"

	"neonbreak/world"
)

// mostCatchUp is how far behind the clock a match will run ticks to catch up.
// After a longer stall it carries on from where it was instead.
const mostCatchUp = 250 * time.Millisecond

// A game's speed is a percentage.
const (
	SlowestSpeed = 50
	FullSpeed    = 100
)

func lengthOf(ticks int) time.Duration { return time.Duration(ticks) * time.Second / world.TickRate }

// AtSpeed is how long something takes at a speed.
func AtSpeed(length time.Duration, speed int) time.Duration {
	return length * FullSpeed / time.Duration(speed)
}

// SetSpeed slows the clock, from the next tick on.
func (m *Match) SetSpeed(speed int) {
	m.wantedSpeed.Store(int32(max(SlowestSpeed, min(speed, FullSpeed))))
}

// Slowed reports whether the last tick was played at less than full speed. It is for an Observer.
func (m *Match) Slowed() bool { return m.speed < FullSpeed }

// Run ticks in real time until the game or ctx ends. Each tick is due at a
// fixed time from the start, so lateness never adds up.
func (m *Match) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	m.setClock()
	for !m.world.Status().Over() {
		if int(m.wantedSpeed.Load()) != m.speed {
			m.setClock()
		}
		// Only this goroutine changes the epoch and the count of ticks, so reading them needs no lock.
		due := m.epoch.Add(AtSpeed(lengthOf(m.ticks+1), m.speed))
		m.awaitBurst(ctx, timer, due)
		timer.Reset(time.Until(due))
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		m.awaitCommand(ctx, timer, due)
		if ctx.Err() == nil && time.Since(due) < m.mostLate() {
			late := m.late(due)
			ticked := m.Tick()
			if ticked {
				m.reportTiming(late)
				continue
			}
		} else if ctx.Err() == nil && !m.Paused() {
			m.reportTiming(true)
		}
		// The match is paused or has stalled, so its clock starts afresh.
		m.stopClock()
		for m.Paused() {
			select {
			case <-ctx.Done():
				return
			case <-m.resumed:
			}
		}
		m.setClock()
	}
}

// late does not count the time that a solo game may spend waiting for its player's commands.
func (m *Match) late(due time.Time) bool {
	return time.Since(due) > m.mostLate()-mostCatchUp+lengthOf(1)
}

func (m *Match) reportTiming(late bool) {
	if m.Timed != nil {
		m.Timed(late)
	}
}

func (m *Match) mostLate() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.soloRemote() != nil {
		return patience + mostCatchUp
	}
	return mostCatchUp
}

// toBeat is how long it is from a moment to the nearest of the times at which all matches tick.
// A server that wakes once for all its games spends far less than one that wakes for each.
func toBeat(from time.Time) time.Duration {
	intoSecond := time.Duration(from.Nanosecond())
	nearest := (intoSecond*world.TickRate + time.Second/2) / time.Second
	return lengthOf(int(nearest)) - intoSecond
}

// setClock makes the next tick due about a tick from now.
func (m *Match) setClock() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.speed = int(m.wantedSpeed.Load())
	m.epoch = time.Now().Add(-AtSpeed(lengthOf(m.ticks), m.speed))
	if m.soloRemote() != nil {
		m.epoch = m.epoch.Add(cushion)
	}
	m.epoch = m.epoch.Add(toBeat(m.epoch))
}

func (m *Match) stopClock() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.epoch = time.Time{}
}

// Clock is how far into the game the match should be by now. It reports false while the clock is stopped.
func (m *Match) Clock() (played time.Duration, running bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.epoch.IsZero() || m.halted() {
		return 0, false
	}
	return max(0, time.Since(m.epoch)) * time.Duration(m.speed) / FullSpeed, true
}
