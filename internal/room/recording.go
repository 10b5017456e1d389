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
	latecomers []replay.Player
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

// credit counts the run for a player who joined after it began.
func (r *recording) credit(player replay.Player) {
	const maxLatecomers = 32
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.latecomers) < maxLatecomers && !slices.Contains(r.latecomers, player) {
		r.latecomers = append(r.latecomers, player)
	}
}

// players lists those who began the game, and then those who joined it.
func (r *recording) players() []replay.Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Concat(r.plan.Players, r.latecomers)
}

// finish saves the run. It does nothing if the game has not begun, or has been saved already.
func (r *recording) finish(w world.World) error {
	run := r.run
	if run == nil {
		return nil
	}
	r.run = nil
	r.mu.Lock()
	for _, player := range r.latecomers {
		run.Credit(player)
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
