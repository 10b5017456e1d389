package match

import (
	"context"
	"slices"
	"time"

	"neonbreak/world"
)

const (
	// MostAhead is how many ticks early a command may come. Any that is earlier still is dropped.
	MostAhead = 3 * world.TickRate
	// patience is how far a solo game may fall behind its clock, in all, to wait for commands.
	// Past that it goes on without them, so that a slow clock buys no time.
	patience = time.Second
	// cushion is how long a solo game lets commands gather before its clock starts.
	cushion = 50 * time.Millisecond
	// longestBurst is how late a solo game that nobody watches may run its ticks.
	longestBurst = 300 * time.Millisecond
	// A party's seat counts as dropped once it has had no command for this many ticks.
	longestSilence = world.TickRate
)

// Remote is the seat of a player who runs their own copy of the world, and so says which tick each command
// is for. Any goroutine may use it.
type Remote struct {
	match *Match
	index int
	// A solo game waits for its player's commands, so that their copy is never wrong.
	solo bool

	// The match's lock guards the rest. queue has the commands for the next ticks, in order.
	queue []world.Command
	latch Latch
	// silence counts the ticks since a command came, and heardAt is when that was.
	silence int
	heardAt time.Time
	// resting is set if a solo game is to stop once its queue is empty.
	resting  bool
	newcomer bool
}

// SitRemote takes a seat. A solo game does not tick until the first commands come.
func (m *Match) SitRemote(index int, solo bool) *Remote {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := &Remote{match: m, index: index, solo: solo, resting: solo, newcomer: m.vacated[index].Swap(false)}
	if m.ticks > 0 && !solo {
		// The player has a game to catch up with first, and their ship must not wait in harm's way.
		r.silence = longestSilence
	}
	m.remotes = append(m.remotes, r)
	m.paused = false
	wake(m.resumed)
	return r
}

// Queue takes the commands for some ticks in a row. The first tick of a game is 1.
// A command that is too late for its tick counts in the next, so that no press is lost.
func (r *Remote) Queue(firstTick int, commands []world.Command) {
	m := r.match
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, c := range commands {
		ahead := firstTick + i - m.ticks - 1
		switch {
		case ahead < 0:
			r.latch.Send(c)
		case ahead >= len(r.queue) && ahead < MostAhead:
			for len(r.queue) < ahead {
				r.queue = append(r.queue, Held(c))
			}
			r.queue = append(r.queue, c)
		}
		r.silence = 0
		r.resting = false
	}
	if len(commands) > 0 {
		r.heardAt = time.Now()
		wake(m.resumed)
	}
}

// Rest stops a solo game after the commands that it has, until more come.
func (r *Remote) Rest() {
	r.match.mu.Lock()
	defer r.match.mu.Unlock()
	r.resting = r.solo
	wake(r.match.resumed)
}

// Queued is how long the commands that have come will last.
func (r *Remote) Queued() time.Duration {
	r.match.mu.Lock()
	defer r.match.mu.Unlock()
	return AtSpeed(lengthOf(len(r.queue)), r.match.speed)
}

// Leave empties the seat, whose command is then Away.
func (r *Remote) Leave() {
	m := r.match
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remotes = slices.DeleteFunc(m.remotes, func(other *Remote) bool { return other == r })
	wake(m.resumed)
}

// holdsGame reports whether the game must not tick. The caller must hold the match's lock.
func (r *Remote) holdsGame() bool { return r.resting && len(r.queue) == 0 }

// take is the command for the next tick. The caller must hold the match's lock.
func (r *Remote) take() world.Command {
	r.silence++
	if len(r.queue) > 0 {
		r.latch.Send(r.queue[0])
		r.queue = slices.Delete(r.queue, 0, 1)
		r.silence = 0
	}
	switch {
	case r.newcomer:
		r.newcomer = false
		return world.Command{Buttons: world.Away}
	case r.silence > longestSilence && !r.solo:
		return world.Command{Buttons: world.Away | world.Expected}
	}
	return r.latch.Take()
}

// soloRemote is the seat that the match waits for, or nil. The caller must hold m.mu.
func (m *Match) soloRemote() *Remote {
	if len(m.remotes) > 0 && m.remotes[0].solo {
		return m.remotes[0]
	}
	return nil
}

// awaitBurst lets the ticks of a far player's solo game gather until the next commands come, since waking for each tick
// would cost more than the tick does. The player has seen them already.
func (m *Match) awaitBurst(ctx context.Context, timer *time.Timer, due time.Time) {
	for ctx.Err() == nil && time.Until(due) > 0 && m.unwatched() {
		timer.Reset(time.Until(due.Add(longestBurst)))
		select {
		case <-ctx.Done():
		case <-m.resumed:
		case <-timer.C:
		}
	}
}

// unwatched is false once a game is coming to rest, as its player is then waiting for it.
func (m *Match) unwatched() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.soloRemote()
	return r != nil && !r.resting && len(m.seats) == 0
}

// awaitCommand returns once a solo player's next command has come, or patience has run out.
func (m *Match) awaitCommand(ctx context.Context, timer *time.Timer, due time.Time) {
	for m.awaiting(due) && ctx.Err() == nil {
		timer.Reset(time.Until(due.Add(patience)))
		select {
		case <-ctx.Done():
		case <-m.resumed:
		case <-timer.C:
		}
	}
}

// awaiting stops the game of a player who has fallen silent, since their link has failed.
func (m *Match) awaiting(due time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.soloRemote()
	switch {
	case r == nil || len(r.queue) > 0 || r.resting:
		return false
	case time.Since(due) < patience:
		return true
	case time.Since(r.heardAt) >= patience/2:
		r.resting = true
	}
	return false
}
