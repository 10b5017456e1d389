// Package room runs recorded games, and on a server brings players together
// round them.
package room

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/match"
	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
	"neonbreak/world"
)

// Moment is a tick of a replay.
type Moment struct {
	Replay *replay.Replay
	Tick   int
	World  world.World
}

// Plan is a game to be started. All but Header is optional.
type Plan struct {
	replay.Header
	// From is where a game that is TakenOver begins.
	From *Moment
	// World, if it has been made already, becomes the game's own.
	World world.World
	// Unsaved keeps a campaign from replacing the one that the player has saved.
	Unsaved bool
	// Pilot flies the first seat.
	Pilot match.Bot
	// With no Scores the game is not recorded. Copy also gets its replay.
	Scores   *scores.Store
	Copy     io.Writer
	Observer Observer
}

// Observer is told of every tick of a game, on the match's goroutine.
type Observer func(of game.Game, w world.World)

// Game is a match that is recorded and scored. That work is done on the match's
// goroutine, so that no disk holds up a frame.
type Game struct {
	Plan
	*match.Match
	// Stop ends the game where it is.
	Stop context.CancelFunc
	// Assisted marks the run as played with aim assist.
	Assisted atomic.Bool

	done       chan struct{}
	entry      atomic.Pointer[scores.Entry]
	failure    atomic.Pointer[error]
	latecomers atomic.Pointer[[]replay.Player]
	run        *scores.Run
	copy       *replay.Recorder
}

// Start runs the game until it is over, it is stopped or ctx ends. It does not
// tick until someone has sat down.
func (p Plan) Start(ctx context.Context, guard func(work func())) (*Game, error) {
	w, err := p.world()
	if err != nil {
		return nil, err
	}
	g := &Game{Plan: p, done: make(chan struct{})}
	g.Match = match.New(w, p.Pilot, p.StandIns(p.Seats), g.observe)
	for seat := max(1, len(p.Players)); seat < p.Seats; seat++ {
		g.Vacate(seat)
	}
	ctx, g.Stop = context.WithCancel(ctx)
	go guard(func() {
		defer close(g.done)
		defer g.Stop()
		// After a panic too, the run is saved as far as it went.
		defer g.finish(w)
		g.Run(ctx)
	})
	return g, nil
}

func (p *Plan) world() (world.World, error) {
	if p.World != nil {
		return p.World, nil
	}
	if p.From != nil {
		return p.From.World.CopyTo(nil), nil
	}
	return p.NewWorld(p.Seats)
}

// welcome needs the lobby's lock.
func (g *Game) welcome(player replay.Player) {
	const mostCredited = 32
	if known := g.late(); len(known) < mostCredited && !slices.Contains(known, player) {
		g.latecomers.Store(new(append(slices.Clip(known), player)))
	}
}

func (g *Game) late() []replay.Player { return *cmp.Or(g.latecomers.Load(), &[]replay.Player{}) }

// Done is closed when the game has stopped and been saved.
func (g *Game) Done() <-chan struct{} { return g.done }

// Stopped reports whether Done is closed.
func (g *Game) Stopped() bool {
	select {
	case <-g.done:
		return true
	default:
		return false
	}
}

// Entry is the run as it was saved, or empty until it has been.
func (g *Game) Entry() scores.Entry { return *cmp.Or(g.entry.Load(), &scores.Entry{}) }

// TakeFailure is a failure to record or save, given once.
func (g *Game) TakeFailure() error {
	if failure := g.failure.Swap(nil); failure != nil {
		return *failure
	}
	return nil
}

// NotSavedError is any failure to keep scores.
type NotSavedError struct{ Cause error }

func (e NotSavedError) Error() string { return "scores are not being saved: " + e.Cause.Error() }

func (g *Game) fail(err error) { g.failure.Store(&err) }

// observe makes the files at the first tick, so a game that never starts leaves none.
func (g *Game) observe(w world.World, commands []world.Command) {
	if g.Scores == nil {
		return
	}
	if g.run == nil {
		g.begin()
	}
	g.run.Observe(w, commands)
	if g.copy != nil {
		g.copy.Observe(w, commands)
	}
	if w.Status().Over() {
		g.finish(w)
	}
	if g.Observer != nil {
		g.Observer(g.Game(), w)
	}
}

func (g *Game) begin() {
	if g.run = g.Scores.Begin(g.Header); g.run.Err() != nil {
		g.fail(NotSavedError{g.run.Err()})
	}
	if g.TakenOver {
		g.run.Copy(g.From.Replay, g.From.Tick)
	}
	if g.Copy != nil {
		g.copy = replay.NewRecorder(g.Copy, g.Header)
	}
}

// finish does nothing if the game has not begun, or has been saved already.
func (g *Game) finish(w world.World) {
	if g.run == nil {
		return
	}
	run := g.run
	g.run = nil
	for _, player := range g.late() {
		run.Credit(player)
	}
	entry, err := run.Finish(w, g.Assisted.Load())
	if g.entry.Store(&entry); err != nil {
		g.fail(NotSavedError{err})
	}
	if g.copy == nil {
		return
	}
	if err := g.copy.Finish(w, g.Assisted.Load()); err != nil {
		g.fail(fmt.Errorf("--record: %w", err))
	}
}
