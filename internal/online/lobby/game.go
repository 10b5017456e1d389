// Package room runs recorded games, and on a server brings players together
// round them.
package room

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Takeover is the moment of a replay from which a person plays on.
type Takeover struct {
	Replay *replay.Replay
	Tick   int
	World  world.World
}

// Observer is told of every tick of a game, on the match's goroutine.
type Observer func(of game.Game, w world.World)

// Plan is a game to be started. All but Header is optional.
type Plan struct {
	replay.Header
	// From is where a game that is TakenOver begins.
	From *Takeover
	// Bot plays in the first seat, in place of its person.
	Bot match.Bot
	// Scores records and ranks the game.
	Scores *scores.Store
	// Campaign keeps the run's progress, in a mode that is saved.
	Campaign CampaignStore
	// Progress keeps the record of each seat's player. A bot's game, a level file and a game that was taken
	// over add nothing to it.
	Progress []progress.Store
	// ReplayCopy gets a second copy of the replay.
	ReplayCopy io.Writer
	Observer   Observer
	// taped is set for a game in a lobby, which a far client may ask for at any time.
	taped   bool
	monitor *Monitor
}

// firstWorld is the world as the game begins.
func (p *Plan) firstWorld() (world.World, error) {
	if p.From != nil {
		return p.From.World.CopyTo(nil), nil
	}
	return p.NewWorld(p.Seats)
}

func (p *Plan) newTape() *replay.Tape {
	if !p.taped {
		return nil
	}
	tape := replay.NewTape(p.Seats)
	if p.From != nil {
		tape.Copy(p.From.Replay, p.From.Tick)
	}
	return tape
}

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
	// id tells the games of a lobby apart. It is zero outside a lobby.
	id int

	recording recording
	// tape is nil unless the plan is taped.
	tape     *replay.Tape
	campaign campaignSaver
	credits  credits
	pauses   pauseCount
	earners  []*earner
	// failures are for whichever player asks first. warnings is by seat.
	failures chan error
	warnings []chan error
	standIns []match.Bot

	// A game that is brought back after a restart is rebuilding until it has its world, and wanted while anyone is
	// back. The lobby's lock guards hold.
	rebuilding, wanted atomic.Bool
	hold               Hold
	// ending is set once it is too late to take a seat.
	ending atomic.Bool
	// results is by seat, and is nil unless the game was played to its end. It may be read once done is closed.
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
	g, err := p.build(guard)
	if err != nil {
		return nil, err
	}
	g.run(ctx, nil)
	return g, nil
}

// build makes a game that is not running yet. It may read the disk.
func (p Plan) build(guard func(work func())) (*Game, error) {
	if p.continues() {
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
	g.campaign.start(&g.plan, &g.recording)
	g.credits.start(&g.plan)
	for range p.Seats {
		g.warnings = append(g.warnings, make(chan error, maxFailures))
	}
	g.earners = newEarners(g)
	g.tape = p.newTape()
	g.standIns = p.StandIns(p.Seats)
	g.match = match.New(w, p.Bot, g.standIns, g.observe)
	if p.monitor != nil {
		g.match.Timed = p.monitor.countTick
	}
	return g
}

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
	for _, e := range g.earners {
		e.finish()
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

// players lists those who began the game, and then those who joined it.
func (g *Game) players() []replay.Player {
	players := slices.Clone(g.plan.Players)
	for _, late := range g.credits.latecomers() {
		players = append(players, late.Player)
	}
	return players
}

func (g *Game) observe(w world.World, commands []world.Command) {
	if g.tape != nil {
		g.tape.Observe(w, commands)
	}
	g.report(g.recording.add(w, commands))
	g.credits.follow(w, commands)
	reached := g.campaign.follow(w)
	if reached {
		g.report(g.campaign.save(w))
	}
	for _, e := range g.earners {
		e.observe(w)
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
	if e := g.earnerOf(seat); e != nil {
		e.retired.Store(true)
	}
}

// handOver gives a seat to a latecomer.
func (g *Game) handOver(seat int, player replay.Player) {
	g.credits.admit(latecomer{Player: player, Seat: seat, From: g.match.Ticks()})
	g.retire(seat)
	g.autofireMu.Lock()
	defer g.autofireMu.Unlock()
	delete(g.autofire, seat)
}

// report keeps an error for TakeFailure. It ignores nil.
func (g *Game) report(err error) {
	if err == nil {
		return
	}
	g.plan.monitor.SaveFailed(err)
	select {
	case g.failures <- err:
	default:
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
	if seat == Spectator {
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
