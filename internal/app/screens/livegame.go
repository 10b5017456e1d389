package screens

import (
	"time"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game/live"
	"neonbreak/world"
)

// afterglowTicks is how long effects can go on after a game has ended.
const afterglowTicks = fx.EndingTicks + world.TickRate

// liveGame keeps the view and the sound of a session up to date.
type liveGame struct {
	session live.Session
	info    live.SessionInfo
	front   front.Front
	// world is the session's copy, which stays the same value, and events is what
	// has just happened in it.
	world  world.World
	events []world.Event
	view   fx.View

	paused bool
	// stopped is set once world is known to be the game's last state.
	stopped bool
	// endedAt is when the game was first seen to be over, and ticksOver is how far
	// its last effects have played out since.
	endedAt   time.Time
	ticksOver int
}

func newLiveGame(session live.Session) *liveGame {
	g := &liveGame{session: session, info: session.Info()}
	g.front = fronts.Of(g.info.Game())
	g.world, g.events = session.Read()
	g.view = g.front.NewView(g.world, max(0, g.info.Seat))
	g.view.Viewer().Names = g.info.Names()
	g.view.Viewer().Watching = g.spectating()
	return g
}

func (g *liveGame) over() bool { return g.world.Status().Over() }

func (g *liveGame) spectating() bool { return g.info.Seat == live.Spectator }

func (g *liveGame) solo() bool { return !g.info.Shared && !g.spectating() }

func (g *liveGame) pace() Pace {
	pace := Pace{Ticking: !g.paused && !g.stopped && !g.over(), MayStall: g.spectating() || g.session.Paused()}
	if !g.stopped {
		pace.Saved = g.session.Done()
	}
	return pace
}

// setPaused does nothing to a game that others are in.
func (g *liveGame) setPaused(paused bool) {
	if g.solo() {
		g.paused = paused
		g.session.SetPaused(paused)
	}
}

// advance takes in what the game has done, and reports whether the picture moves.
func (g *liveGame) advance(w *ui.Window, options fx.Options) (moving bool) {
	select {
	case <-g.session.Done():
		g.stopped = true
	default:
	}
	before := g.world.Status().Tick
	g.world, g.events = g.session.Read()
	if err := g.session.TakeFailure(); err != nil {
		w.Warn(err)
	}
	// A server that was killed comes back a moment earlier in the game.
	ticks := max(0, g.world.Status().Tick-before)
	if g.over() {
		ticks += g.playOutEnding(w)
	}
	g.view.Viewer().Options = options
	g.view.Advance(g.events, ticks)
	if !g.paused {
		g.front.Hear(w.Sound, g.world, g.events)
	}
	return g.pace().Ticking || g.over() && g.ticksOver < afterglowTicks
}

// playOutEnding returns the ticks that have passed on the clock, since the world has no more.
func (g *liveGame) playOutEnding(w *ui.Window) (ticks int) {
	if g.endedAt.IsZero() {
		g.endedAt = w.Now
	}
	ticks = min(afterglowTicks, w.TicksSince(g.endedAt)) - g.ticksOver
	g.ticksOver += ticks
	return ticks
}
