package live

import (
	"fmt"
	"sync"
	"sync/atomic"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// recording is the replay and the score of one game.
type recording struct {
	plan *Plan
	// run and copy belong to the match's goroutine. run is nil before the first tick.
	run      *scores.Run
	copy     *replay.Recorder
	finished bool

	// assisted is set by a founder's aim assist, a lower speed, or too many pauses.
	assisted atomic.Bool

	mu sync.Mutex
	// name is that of the replay's file, once there is one.
	name  string
	entry scores.Entry
	room  scores.Room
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
	return ScoresNotSaved(r.run.Err())
}

// resume is begin for a game that was interrupted.
func (r *recording) resume(played *scores.Interrupted) error {
	r.run = played.Resume()
	r.mu.Lock()
	r.name = played.Name
	r.mu.Unlock()
	if r.plan.ReplayCopy != nil {
		r.copy = replay.NewRecorder(r.plan.ReplayCopy, r.plan.Header)
		r.copy.Copy(played.Replay, played.Ticks())
	}
	return ScoresNotSaved(r.run.Err())
}

// file is the name of the replay and all of it that has been written. Both are empty if it has no file.
func (r *recording) file() (name string, recorded []byte) {
	if r.run == nil {
		return "", nil
	}
	r.mu.Lock()
	name = r.name
	r.mu.Unlock()
	return name, r.run.Recorded()
}

// finish saves the run. It does nothing if the game has not begun, or has been saved already.
func (r *recording) finish(w world.World, parts []scores.Part) error {
	if r.run == nil || r.finished {
		return nil
	}
	r.finished = true
	r.mu.Lock()
	r.room.Parts = parts
	r.run.Room = new(r.room)
	r.mu.Unlock()
	entry, scoreErr := r.run.Finish(w, r.assisted.Load())
	r.mu.Lock()
	r.entry = entry
	r.mu.Unlock()
	if r.copy != nil {
		if err := r.copy.Finish(w, r.assisted.Load()); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	return ScoresNotSaved(scoreErr)
}

// savedEntry is the run as it was saved, or empty until it has been.
func (r *recording) savedEntry() scores.Entry {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.entry
}
