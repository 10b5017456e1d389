// Package live is a game that is being played: a match with its recording, its score, its saved campaign and its
// players' challenges. It runs alike with and without a server.
package live

import (
	"context"
	"sync"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Game is a match that is recorded, scored and saved. That work is done on the
// match's goroutine, so that no disk holds up a frame.
type Game struct {
	plan Plan
	// world belongs to the match's goroutine.
	world world.World
	match *match.Match
	stop  context.CancelFunc
	done  chan struct{}
	guard func(work func())

	recording recording
	// tape is nil in a local game.
	tape     *replay.Tape
	campaign campaignSaver
	credits  credits
	pauses   pauseCount
	trackers []*challengeTracker
	// failures are for whichever player asks first. warnings is by seat.
	failures chan error
	warnings []chan error
	standIns []match.Bot

	// A game that was interrupted is rebuilding until it has its world back.
	rebuilding atomic.Bool
	// ending is set once it is too late to take a seat.
	ending  atomic.Bool
	results []game.SeatTally

	// autofire is kept by seat, since a session ends with its connection.
	autofireMu sync.Mutex
	autofire   map[int]bool
}

// maxFailures bounds the failures that wait to be shown. Later ones are dropped.
const maxFailures = 4

// Start runs the game until it is over, it is stopped or ctx ends. It does not
// tick until someone has sat down.
func (p Plan) Start(ctx context.Context, guard func(work func())) (*Game, error) {
	g, err := p.Build(guard)
	if err != nil {
		return nil, err
	}
	g.Run(ctx)
	return g, nil
}

// Build makes a game that is not running yet. It may read the disk.
func (p Plan) Build(guard func(work func())) (*Game, error) {
	if p.Continue {
		return p.continueCampaign(guard)
	}
	w, err := p.firstWorld()
	if err != nil {
		return nil, err
	}
	g := p.newGame(w, guard)
	g.vacateUntaken()
	return g, nil
}

func (g *Game) vacateUntaken() {
	for seat := max(1, len(g.plan.Players)); seat < g.plan.Seats; seat++ {
		g.match.Vacate(seat)
	}
}

func (p Plan) newGame(w world.World, guard func(work func())) *Game {
	g := &Game{plan: p, world: w, guard: guard, done: make(chan struct{}), failures: make(chan error, maxFailures)}
	g.autofire = map[int]bool{}
	g.recording.plan = &g.plan
	g.campaign.start(g)
	g.credits.start(&g.plan)
	for range p.Seats {
		g.warnings = append(g.warnings, make(chan error, maxFailures))
	}
	g.trackers = newTrackers(g)
	g.tape = p.newTape()
	g.standIns = p.StandIns(p.Seats)
	g.match = match.New(w, p.Bot, g.standIns, g.observe)
	if p.Server != nil {
		g.match.Timed = p.Server.Timed
	}
	return g
}

// Run starts a game that has been built.
func (g *Game) Run(ctx context.Context) { g.run(ctx, nil) }

// run starts the game's goroutine. That begins with prepare, if it is set, and ends there if it reports false.
func (g *Game) run(ctx context.Context, prepare func() bool) {
	ctx, g.stop = context.WithCancel(ctx)
	go g.guard(func() {
		defer close(g.done)
		defer g.stop()
		if prepare != nil && !prepare() {
			return
		}
		// After a panic too, the run is saved as far as it went.
		defer g.finish()
		g.match.Run(ctx)
	})
}

func (g *Game) finish() {
	g.saveScore()
	g.report(g.campaign.finish(g.world))
	for _, tracker := range g.trackers {
		tracker.finish()
	}
}

func (g *Game) saveScore() {
	var parts []scores.Part
	if g.plan.Shared {
		var seats []game.SeatTally
		parts, seats = g.credits.settle(g.world, g.recording.assisted.Load())
		if g.world.Status().Over() {
			g.results = seats
		}
	}
	g.report(g.recording.finish(g.world, parts))
}

func (g *Game) observe(w world.World, commands []world.Command) {
	if g.tape != nil {
		g.tape.Observe(w, commands)
	}
	g.report(g.recording.add(w, commands))
	if g.match.Slowed() {
		g.recording.assisted.Store(true)
	}
	g.credits.follow(w, commands)
	due := g.campaign.follow(w)
	if due {
		g.report(g.campaign.save(w))
	}
	for _, tracker := range g.trackers {
		tracker.observe(w)
	}
	if w.Status().Over() {
		g.ending.Store(true)
		g.saveScore()
	}
	if g.plan.Observer != nil {
		g.plan.Observer(g.plan.Game(), w)
	}
}

// retire ends what a seat earns. A latecomer earns no challenges, since they could come in just before the win.
func (g *Game) retire(seat int) {
	if tracker := g.trackerOf(seat); tracker != nil {
		tracker.retired.Store(true)
	}
}

// report keeps an error for TakeFailure. It ignores nil.
func (g *Game) report(err error) {
	if err == nil {
		return
	}
	g.logFailure(err)
	select {
	case g.failures <- err:
	default:
	}
}

func (g *Game) logFailure(err error) {
	if g.plan.Server != nil {
		g.plan.Server.SaveFailed(err)
	}
}

// tell keeps a warning for one seat's TakeFailure.
func (g *Game) tell(seat int, warning error) {
	select {
	case g.warnings[seat] <- warning:
	default:
	}
}

// TakeFailure returns a failure or a warning that concerns a seat and has not been returned before, or nil.
func (g *Game) TakeFailure(seat int) error {
	// Every frame asks, and a length costs far less than a select.
	if seat == Spectator || len(g.failures)+len(g.warnings[seat]) == 0 {
		return nil
	}
	select {
	case err := <-g.failures:
		return err
	case err := <-g.warnings[seat]:
		return err
	default:
		return nil
	}
}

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
