// Package match runs a world at 60 ticks a second. Seats send it commands and
// read its state, each at its own pace.
package match

import (
	"context"
	"sync"
	"time"

	"neonbreak/world"
)

// mostCatchUp is how far behind the clock a match will run ticks to catch up.
// After a longer stall it carries on from where it was instead.
const mostCatchUp = 250 * time.Millisecond

// Pilot flies a seat in place of a person.
type Pilot interface {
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
	// pilots and commands are indexed by seat.
	pilots   []Pilot
	commands []world.Command

	// mu is held only to step or copy, so that no seat can keep it for long.
	mu     sync.Mutex
	seats  []*Seat
	paused bool
}

// New makes a match with a seat for each pilot. A nil pilot leaves its seat to
// the commands that are sent.
func New(w world.World, pilots []Pilot, observers ...Observer) *Match {
	return &Match{
		world: w, observers: observers, resumed: make(chan struct{}, 1),
		pilots: pilots, commands: make([]world.Command, len(pilots)),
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

func (m *Match) isPaused() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.paused
}

// Run ticks in real time until the game or ctx ends. Each tick is due at a
// fixed time from the start, so lateness never adds up.
func (m *Match) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	start, ticks := time.Now(), time.Duration(0)
	for m.world.Status().Outcome == world.Undecided {
		due := start.Add((ticks + 1) * time.Second / world.TickRate)
		timer.Reset(time.Until(due))
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		if !m.isPaused() && time.Since(due) < mostCatchUp {
			m.Tick()
			ticks++
			continue
		}
		for m.isPaused() {
			select {
			case <-ctx.Done():
				return
			case <-m.resumed:
			}
		}
		start, ticks = time.Now(), 0
	}
}

// Tick steps the world once. Call it instead of Run to play at full speed.
func (m *Match) Tick() {
	// Only this goroutine changes the world, so reading it needs no lock.
	for seat, pilot := range m.pilots {
		m.commands[seat] = world.Command{}
		if pilot != nil {
			m.commands[seat] = pilot.Command(m.world)
		}
	}
	m.step()
	for _, observe := range m.observers {
		observe(m.world, m.commands)
	}
}

func (m *Match) step() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, s := range m.seats {
		if m.pilots[s.index] == nil {
			m.commands[s.index] = s.take()
		}
	}
	m.world.Step(m.commands)
	for _, s := range m.seats {
		s.deliver(m.world.Events())
	}
}

func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
