// Package match runs a world at 60 ticks a second. Seats send it commands and
// read its state, each at its own pace.
package match

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"neonbreak/world"
)

// mostCatchUp is how far behind the clock a match will run ticks to catch up.
// After a longer stall it carries on from where it was instead.
const mostCatchUp = 250 * time.Millisecond

// Bot flies a seat in place of a person.
type Bot interface {
	// Command is called once before each tick, and must not change the world.
	Command(w world.World) world.Command
}

// Observer is told of every tick, with the commands that made it. It runs on
// the match's goroutine, and must not change the world.
type Observer func(w world.World, commands []world.Command)

// Match is one world and its seats.
type Match struct {
	world     world.World
	observers []Observer
	resumed   chan struct{}
	// pilot, if set, flies the first seat. The rest are indexed by seat.
	pilot    Bot
	standIns []Bot
	commands []world.Command
	vacated  []atomic.Bool

	// mu is held only to step or copy, so that no seat can keep it for long.
	mu     sync.Mutex
	seats  []*Seat
	paused bool
}

// New makes a match with a seat for each stand-in, who has it while it is vacated
// and may be nil. A pilot overrules whoever sits in the first seat.
func New(w world.World, pilot Bot, standIns []Bot, observers ...Observer) *Match {
	return &Match{
		world:     w,
		observers: observers,
		resumed:   make(chan struct{}, 1),
		pilot:     pilot,
		standIns:  standIns,
		commands:  make([]world.Command, len(standIns)),
		vacated:   make([]atomic.Bool, len(standIns)),
	}
}

// Vacate says that nobody is expected in a seat.
func (m *Match) Vacate(seat int) { m.vacated[seat].Store(true) }

// Simulate plays a game between bots at full speed, for at most the given ticks.
func Simulate(w world.World, pilots []Bot, ticks int, observers ...Observer) {
	commands := make([]world.Command, len(pilots))
	for ; ticks > 0 && !w.Status().Over(); ticks-- {
		for seat, pilot := range pilots {
			commands[seat] = pilot.Command(w)
		}
		w.Step(commands)
		for _, observe := range observers {
			observe(w, commands)
		}
	}
}

// SetPaused stops or restarts the clock.
func (m *Match) SetPaused(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.paused && !paused {
		wake(m.resumed)
	}
	m.paused = paused
}

// Paused reports whether the clock is stopped.
func (m *Match) Paused() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.halted()
}

// halted is true while the match is paused or every seat is empty. The caller must hold m.mu.
func (m *Match) halted() bool {
	return m.paused || !slices.ContainsFunc(m.seats, func(s *Seat) bool { return s.index >= 0 })
}

// Run ticks in real time until the game or ctx ends. Each tick is due at a
// fixed time from the start, so lateness never adds up.
func (m *Match) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	start := time.Now()
	ticks := 0
	for !m.world.Status().Over() {
		due := start.Add(time.Duration(ticks+1) * time.Second / world.TickRate)
		timer.Reset(time.Until(due))
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		if time.Since(due) < mostCatchUp {
			ticked := m.Tick()
			if ticked {
				ticks++
				continue
			}
		}
		// The match is paused or has stalled, so its clock starts afresh.
		for m.Paused() {
			select {
			case <-ctx.Done():
				return
			case <-m.resumed:
			}
		}
		start = time.Now()
		ticks = 0
	}
}

// Tick steps the world once, unless it is paused, and reports whether it did.
func (m *Match) Tick() bool {
	if m.Paused() {
		return false
	}
	// Only this goroutine changes the world, so reading it needs no lock.
	for seat, standIn := range m.standIns {
		switch {
		case seat == 0 && m.pilot != nil:
			m.commands[seat] = m.pilot.Command(m.world)
		case !m.vacated[seat].Load():
			m.commands[seat] = world.Command{Buttons: world.Away | world.Expected}
		case standIn != nil:
			m.commands[seat] = standIn.Command(m.world)
		default:
			m.commands[seat] = world.Command{Buttons: world.Away}
		}
	}
	stepped := m.step()
	if !stepped {
		return false
	}
	for _, observe := range m.observers {
		observe(m.world, m.commands)
	}
	return true
}

// step checks again for a pause, which may have begun while the bots were thinking.
func (m *Match) step() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.halted() {
		return false
	}
	for _, s := range m.seats {
		if s.index > 0 || s.index == 0 && m.pilot == nil {
			m.commands[s.index] = s.take()
		}
	}
	m.world.Step(m.commands)
	for _, s := range m.seats {
		s.deliver(m.world.Events())
	}
	return true
}

// wake sends a signal if the channel has room for one.
func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
