package app

import (
	"cmp"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"neonbreak/internal/bot"
	"neonbreak/internal/match"
	"neonbreak/internal/replay"
	"neonbreak/internal/store"
	"neonbreak/world"
)

// recording saves one game as it is played. It works on the match's goroutine,
// so that no disk holds up a frame.
type recording struct {
	header replay.Header
	from   *Moment
	scores *store.Scores
	// copyTo is where else the replay goes, if anywhere.
	copyTo io.Writer
	// assisted is set from the app's goroutine.
	assisted atomic.Bool

	run  *store.Run
	copy *replay.Recorder
}

// saved is how the saving of a game came out.
type saved struct {
	of    *recording
	entry store.Entry
	err   error
}

// Moment is a tick of a replay.
type Moment struct {
	Replay *replay.Replay
	Tick   int
	World  world.World
}

func (a *App) newRecording(launch *Launch) *recording {
	r := &recording{header: replay.Header{Setup: launch.Setup, Seats: 1, TakenOver: launch.From != nil}, from: launch.From, scores: a.config.Scores}
	if launch.Bot != nil {
		r.header.Bot = bot.Skills()[*launch.Bot]
	}
	r.copyTo, a.config.Record = a.config.Record, nil
	return r
}

// observe is a match.Observer. The files are made at the first tick, so a game
// that never starts leaves none.
func (r *recording) observe(report chan<- saved) match.Observer {
	return func(w world.World, commands []world.Command) {
		if r.run == nil {
			if r.begin(); r.run.Err() != nil {
				report <- saved{err: notSaved(r.run.Err())}
			}
		}
		r.run.Observe(w, commands)
		if r.copy != nil {
			r.copy.Observe(w, commands)
		}
		if w.Status().Outcome != world.Undecided {
			r.finish(w, report)
		}
	}
}

func (r *recording) begin() {
	r.run = r.scores.Begin(r.header)
	if r.from != nil {
		r.run.Copy(r.from.Replay, r.from.Tick)
	}
	if r.copyTo != nil {
		r.copy = replay.NewRecorder(r.copyTo, r.header)
	}
}

// finish does nothing if the game has not begun, or has been saved already.
func (r *recording) finish(w world.World, report chan<- saved) {
	if r.run == nil {
		return
	}
	entry, err := r.run.Finish(w, r.assisted.Load())
	report <- saved{of: r, entry: entry, err: notSaved(cmp.Or(r.run.Err(), err))}
	if r.run = nil; r.copy == nil {
		return
	}
	if err := r.copy.Finish(w, r.assisted.Load()); err != nil {
		report <- saved{err: fmt.Errorf("--record: %w", err)}
	}
}

// scoresError is any failure to save scores. The player is told of only the first.
type scoresError struct{ error }

func notSaved(err error) error {
	if err == nil {
		return nil
	}
	return scoresError{fmt.Errorf("scores are not being saved: %w", err)}
}

// takeSaved shows the outcome of saving a game.
func (a *App) takeSaved(s saved) {
	if s.err != nil {
		a.warn(s.err)
	}
	switch scene := a.bottom().(type) {
	case *play:
		if scene.recording == s.of {
			scene.entry = s.entry
		}
	case *title:
		scene.readBest()
	}
	a.relayout()
}

// awaitMatches lets every match stop and save.
func (a *App) awaitMatches() {
	done := make(chan struct{})
	go func() {
		a.matches.Wait()
		close(done)
	}()
	for {
		select {
		case s := <-a.saves:
			if s.err != nil {
				a.warn(s.err)
			}
		case <-done:
			if len(a.saves) == 0 {
				return
			}
		case <-time.After(savePatience):
			return
		}
	}
}

// savePatience outlasts a wait for another game's lock on the scores. A match
// that takes longer is stuck, as on a pipe that nobody reads.
const savePatience = 12 * time.Second
