// Package match runs a world at 60 ticks a second. Seats send it commands and
// read its state, each at its own pace.
package match

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"neonbreak/world"
)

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
	// Timed, if it is set before Run, is told of each tick, and whether it came more than a tick late.
	Timed func(late bool)

	world     world.World
	observers []Observer
	resumed   chan struct{}
	// pilot, if set, flies the first seat. The rest are indexed by seat.
	pilot    Bot
	standIns []Bot
	commands []world.Command
	vacated  []atomic.Bool

	wantedSpeed atomic.Int32

	// mu is held only to step or copy, so that no seat can keep it for long.
	mu      sync.Mutex
	seats   []*Seat
	remotes []*Remote
	paused  bool
	// held is a pause that no seat can end.
	held bool
	// ticks counts those that have been played. Each is due that long after epoch, which is zero during a pause.
	ticks int
	epoch time.Time
	// speed is the one that epoch was set for.
	speed int
}

// New makes a match with a seat for each stand-in, who has it while it is vacated
// and may be nil. A pilot overrules whoever sits in the first seat.
func New(w world.World, pilot Bot, standIns []Bot, observers ...Observer) *Match {
	m := &Match{
		speed:     FullSpeed,
		world:     w,
		ticks:     w.Status().Tick,
		observers: observers,
		resumed:   make(chan struct{}, 1),
		pilot:     pilot,
		standIns:  standIns,
		commands:  make([]world.Command, len(standIns)),
		vacated:   make([]atomic.Bool, len(standIns)),
	}
	m.SetSpeed(FullSpeed)
	return m
}

// Open plays the first tick with the given commands, and tells no observer. Call it before Run.
func (m *Match) Open(commands []world.Command) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.world.Step(commands)
	m.ticks++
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

// Ticks counts those that have been played.
func (m *Match) Ticks() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.ticks
}

// Paused reports whether the clock is stopped.
func (m *Match) Paused() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.halted()
}

// halted is true while the match is paused or held, or nobody is at the controls. The caller must hold m.mu.
func (m *Match) halted() bool {
	seated := len(m.remotes) > 0 || slices.ContainsFunc(m.seats, (*Seat).present)
	return m.paused || m.held || !seated || slices.ContainsFunc(m.remotes, (*Remote).holdsGame)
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
	for _, r := range m.remotes {
		m.commands[r.index] = r.take()
	}
	m.world.Step(m.commands)
	m.ticks++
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
