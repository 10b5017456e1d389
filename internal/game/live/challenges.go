package live

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
	"neonbreak/world"
)

// challengeTracker judges one seat's run, and adds what it earns to its player's record.
type challengeTracker struct {
	game *Game
	seat int
	// judge belongs to the match's goroutine. It is nil before the first tick, and if the record cannot be read.
	judge *progress.Judge
	begun bool
	// streak is the day to add once the run has scored, if it is today's daily.
	// It belongs to the match's goroutine too.
	streak progress.Streak
	// retired is set once the seat has changed hands.
	retired atomic.Bool
	// saves are done on the side, since a challenge is met in the middle of a fight.
	saves sync.WaitGroup

	mu    sync.Mutex
	files save.Player
	gains progress.Gains
}

// newTrackers is indexed by seat. It is empty for a game that earns nothing.
func newTrackers(g *Game) []*challengeTracker {
	plan := &g.plan
	if plan.Bot != nil || plan.TakenOver || !progress.Counts(plan.Mode) {
		return nil
	}
	var streak progress.Streak
	day, daily := progress.DayOfDaily(&plan.Setup)
	if daily && day == progress.DayOf(time.Now()) {
		streak = progress.Streak{First: day, Last: day}
	}
	var trackers []*challengeTracker
	for seat, files := range plan.Files {
		trackers = append(trackers, &challengeTracker{game: g, seat: seat, files: files, streak: streak})
	}
	return trackers
}

// trackerOf is nil for no game, for a spectator, and for a seat that earns nothing.
func (g *Game) trackerOf(seat int) *challengeTracker {
	if g == nil || seat < 0 || seat >= len(g.trackers) || g.trackers[seat].retired.Load() {
		return nil
	}
	return g.trackers[seat]
}

// observe is called after every tick.
func (t *challengeTracker) observe(w world.World) {
	if !t.begun {
		t.begin()
	}
	if t.judge == nil || t.retired.Load() {
		return
	}
	if t.streak != (progress.Streak{}) && w.Status().Score > 0 {
		t.add(progress.Record{Streak: t.streak})
		t.streak = progress.Streak{}
	}
	gained := t.judge.Observe(w)
	if gained && !t.game.rebuilding.Load() {
		t.save()
	}
}

func (t *challengeTracker) begin() {
	t.begun = true
	record, err := t.currentFiles().LoadProgress()
	if err != nil {
		t.fail(err)
		return
	}
	// A game that is brought back has saved some gains already, and its judge must find them again.
	earned := t.currentGains().Challenges
	earnedHere := func(name string) bool { return slices.Contains(earned, name) }
	record.Challenges = slices.DeleteFunc(record.Challenges, earnedHere)
	t.judge = progress.NewJudge(t.game.plan.Mode, t.seat, record)
}

func (t *challengeTracker) save() {
	t.mu.Lock()
	t.gains = t.judge.Gains()
	t.mu.Unlock()
	t.add(t.judge.Record())
}

func (t *challengeTracker) add(record progress.Record) {
	files := t.currentFiles()
	add := func() {
		if err := files.AddProgress(record); err != nil {
			t.fail(err)
		}
	}
	t.saves.Go(func() { t.game.guard(add) })
}

// finish returns once all that the run came to has been saved.
func (t *challengeTracker) finish() {
	if t.judge != nil {
		t.save()
	}
	t.saves.Wait()
}

func (t *challengeTracker) currentFiles() save.Player {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.files
}

func (t *challengeTracker) setFiles(files save.Player) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.files = files
}

func (t *challengeTracker) currentGains() progress.Gains {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.gains
}

func (t *challengeTracker) fail(cause error) {
	t.game.logFailure(ProgressNotSaved(cause))
	t.game.tell(t.seat, ProgressNotSaved(cause))
}
