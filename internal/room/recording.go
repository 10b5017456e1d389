package room

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
	"neonbreak/world"
)

// NotSavedError is any failure to keep scores.
type NotSavedError struct{ Cause error }

func (e NotSavedError) Error() string { return "scores are not being saved: " + e.Cause.Error() }

// recording is the replay and the score of one game.
type recording struct {
	plan *Plan
	// run and copy belong to the match's goroutine. run is nil before the first
	// tick and after finish.
	run  *scores.Run
	copy *replay.Recorder

	// assisted is set once anyone has played with aim assist.
	assisted atomic.Bool

	mu sync.Mutex
	// name is that of the replay's file, once there is one.
	name       string
	latecomers []latecomer
	entry      scores.Entry
}

// add records a tick. It makes the files at the first one, so that a game that
// never starts leaves none.
func (r *recording) add(w world.World, commands []world.Command) error {
	if r.plan.Scores == nil {
		return nil
	}
	var err error
	if r.run == nil {
		err = r.begin()
	}
	r.run.Observe(w, commands)
	if r.copy != nil {
		r.copy.Observe(w, commands)
	}
	return err
}

func (r *recording) begin() error {
	plan := r.plan
	r.run = plan.Scores.Begin(plan.Header)
	if plan.TakenOver {
		r.run.Copy(plan.From.Replay, plan.From.Tick)
	}
	r.mu.Lock()
	r.name = r.run.Name()
	r.mu.Unlock()
	if plan.ReplayCopy != nil {
		r.copy = replay.NewRecorder(plan.ReplayCopy, plan.Header)
	}
	if err := r.run.Err(); err != nil {
		return NotSavedError{err}
	}
	return nil
}

// resume is begin for a game that was interrupted.
func (r *recording) resume(played *scores.Interrupted) error {
	r.run = played.Resume()
	if err := r.run.Err(); err != nil {
		return NotSavedError{err}
	}
	return nil
}

// latecomer is a player who took a seat after the game began.
type latecomer struct {
	replay.Player
	Seat int `json:"seat"`
}

// credit counts the run for a latecomer. Of very many in one seat, the first are forgotten.
func (r *recording) credit(seat int, player replay.Player) {
	const mostInASeat = 8
	r.mu.Lock()
	defer r.mu.Unlock()
	late := latecomer{player, seat}
	r.latecomers = append(slices.DeleteFunc(r.latecomers, func(other latecomer) bool { return other == late }), late)
	elsewhere := func(other latecomer) bool { return other.Seat != seat }
	if inSeat := slices.DeleteFunc(slices.Clone(r.latecomers), elsewhere); len(inSeat) > mostInASeat {
		r.latecomers = slices.DeleteFunc(r.latecomers, func(other latecomer) bool { return other == inSeat[0] })
	}
}

// players lists those who began the game, and then those who joined it.
func (r *recording) players() []replay.Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	players := slices.Clone(r.plan.Players)
	for _, late := range r.latecomers {
		players = append(players, late.Player)
	}
	return players
}

// finish saves the run. It does nothing if the game has not begun, or has been saved already.
func (r *recording) finish(w world.World) error {
	run := r.run
	if run == nil {
		return nil
	}
	r.run = nil
	r.mu.Lock()
	for _, late := range r.latecomers {
		run.Seat(late.Seat, late.Player)
	}
	r.mu.Unlock()

	entry, scoreErr := run.Finish(w, r.assisted.Load())
	r.mu.Lock()
	r.entry = entry
	r.mu.Unlock()

	if r.copy != nil {
		if err := r.copy.Finish(w, r.assisted.Load()); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	if scoreErr != nil {
		return NotSavedError{scoreErr}
	}
	return nil
}

// savedEntry is the run as it was saved, or empty until it has been.
func (r *recording) savedEntry() scores.Entry {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.entry
}
