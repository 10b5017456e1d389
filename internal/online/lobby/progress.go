package room

import (
	"slices"
	"sync"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/world"
)

// ProgressNotSavedError is any failure to keep a player's progress.
type ProgressNotSavedError struct{ Cause error }

func (e ProgressNotSavedError) Error() string {
	return "challenges are not being saved: " + e.Cause.Error()
}

// earner judges one seat's run, and adds what it earns to its player's record.
type earner struct {
	game *Game
	seat int
	// judge belongs to the match's goroutine. It is nil before the first tick, and if the record cannot be read.
	judge *progress.Judge
	begun bool
	// retired is set once the seat has changed hands.
	retired atomic.Bool
	// saves are done on the side, since a challenge is met in the middle of a fight.
	saves sync.WaitGroup

	mu    sync.Mutex
	store progress.Store
	gains progress.Gains
}

// newEarners is indexed by seat. It is empty for a game that earns nothing.
func newEarners(g *Game) []*earner {
	plan := &g.plan
	if plan.Bot != nil || plan.TakenOver || !progress.Counts(plan.Mode) {
		return nil
	}
	var earners []*earner
	for seat, store := range plan.Progress {
		earners = append(earners, &earner{game: g, seat: seat, store: store})
	}
	return earners
}

// earnerOf is nil for no game, for a spectator, and for a seat that earns nothing.
func (g *Game) earnerOf(seat int) *earner {
	if g == nil || seat < 0 || seat >= len(g.earners) || g.earners[seat].retired.Load() {
		return nil
	}
	return g.earners[seat]
}

// observe is called after every tick.
func (e *earner) observe(w world.World) {
	if !e.begun {
		e.begin()
	}
	if e.judge == nil || e.retired.Load() {
		return
	}
	gained := e.judge.Observe(w)
	if gained && !e.game.rebuilding.Load() {
		e.save()
	}
}

func (e *earner) begin() {
	e.begun = true
	record, err := e.currentStore().LoadProgress()
	if err != nil {
		e.fail(err)
		return
	}
	// A game that is brought back has saved some gains already, and its judge must find them again.
	earned := e.currentGains().Challenges
	earnedHere := func(name string) bool { return slices.Contains(earned, name) }
	record.Challenges = slices.DeleteFunc(record.Challenges, earnedHere)
	e.judge = progress.NewJudge(e.game.plan.Mode, e.seat, record)
}

func (e *earner) save() {
	record := e.judge.Record()
	e.mu.Lock()
	e.gains = e.judge.Gains()
	store := e.store
	e.mu.Unlock()
	add := func() {
		if err := store.AddProgress(record); err != nil {
			e.fail(err)
		}
	}
	e.saves.Go(func() { e.game.guard(add) })
}

// finish returns once all that the run came to has been saved.
func (e *earner) finish() {
	if e.judge != nil {
		e.save()
	}
	e.saves.Wait()
}

func (e *earner) currentStore() progress.Store {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.store
}

// moveTo has the run saved to another store from now on. A guest who comes back to their seat has a new one.
func (e *earner) moveTo(store progress.Store) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.store = store
}

func (e *earner) currentGains() progress.Gains {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.gains
}

func (e *earner) fail(cause error) {
	e.game.plan.monitor.SaveFailed(ProgressNotSavedError{cause})
	e.game.tell(e.seat, ProgressNotSavedError{cause})
}

// Equip sets the hull and weapon that the member will fly in a party.
func (m *Member) Equip(loadout game.Loadout) error {
	if err := progress.CheckChoice(m.progress, progress.Choice{Loadout: loadout}); err != nil {
		return err
	}
	m.change(func(*Lobby) { m.loadout = loadout })
	return nil
}
