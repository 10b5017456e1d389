package match

import (
	"slices"

	"neonbreak/world"
)

// mostEvents bounds what waits for a seat that has stopped reading.
const mostEvents = 8192

// snapshotter is a world that has a smaller form for a copy that is only read.
type snapshotter interface{ NewSnapshot() world.World }

// Seat is one person's place in a match. Its methods belong to one goroutine.
type Seat struct {
	match  *Match
	index  int
	ticked chan<- struct{}

	latch  Latch
	unread []world.Event
	// A newcomer's first command is Away, so that the world sees that the seat has changed hands.
	newcomer bool
	away     bool

	// mirror and read are what Read last returned.
	mirror world.World
	read   []world.Event
}

// Sit takes a seat or, with a negative index, watches.
// After each tick, ticked gets a signal if it has room for one.
func (m *Match) Sit(index int, ticked chan<- struct{}) *Seat {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := &Seat{match: m, index: index, ticked: ticked}
	m.seats = append(m.seats, s)
	if index >= 0 {
		s.newcomer = m.vacated[index].Swap(false)
	}
	wake(m.resumed)
	return s
}

// Leave empties the seat, whose command is then Away. It can still be read.
func (s *Seat) Leave() {
	s.match.mu.Lock()
	defer s.match.mu.Unlock()
	s.match.seats = slices.DeleteFunc(s.match.seats, func(other *Seat) bool { return other == s })
}

// Send sets the seat's command until the next Send. Dash, Bomb and Choice happen once.
func (s *Seat) Send(c world.Command) {
	s.match.mu.Lock()
	defer s.match.mu.Unlock()
	s.latch.Send(c)
}

// SetAway says whether the seat's player has lost sight of the game. While they have, their command is Away, and a
// match with nobody else in it stands still.
func (s *Seat) SetAway(away bool) {
	s.match.mu.Lock()
	defer s.match.mu.Unlock()
	s.away = away
	s.latch = Latch{}
	wake(s.match.resumed)
}

// present reports whether someone is at the seat's controls. The caller must hold the match's lock.
func (s *Seat) present() bool { return s.index >= 0 && !s.away }

// Choosing reports whether a Choice is waiting for a tick. Another would replace it.
func (s *Seat) Choosing() bool {
	s.match.mu.Lock()
	defer s.match.mu.Unlock()
	return s.latch.Choosing()
}

// take is the command for the next tick. The caller must hold the match's lock.
func (s *Seat) take() world.Command {
	if s.newcomer {
		s.newcomer = false
		return world.Command{Buttons: world.Away}
	}
	if s.away {
		return world.Command{Buttons: world.Away | world.Expected}
	}
	return s.latch.Take()
}

// deliver keeps a tick's events for Read. The caller must hold the match's lock.
func (s *Seat) deliver(events []world.Event) {
	if len(s.unread) > mostEvents {
		s.unread = append(s.unread[:0], s.unread[len(s.unread)/2:]...)
	}
	s.unread = append(s.unread, events...)
	wake(s.ticked)
}

// Read returns the seat's own copy of the newest state, and every event since
// the last Read. The next Read reuses both.
func (s *Seat) Read() (world.World, []world.Event) {
	s.match.mu.Lock()
	defer s.match.mu.Unlock()
	if lean, ok := s.match.world.(snapshotter); ok && s.mirror == nil {
		s.mirror = lean.NewSnapshot()
	}
	s.mirror = s.match.world.CopyTo(s.mirror)
	s.read, s.unread = s.unread, s.read[:0]
	return s.mirror, s.read
}
