package app

import (
	"slices"
	"time"

	"neonbreak/internal/fx"
	"neonbreak/internal/match"
	"neonbreak/internal/room"
	"neonbreak/world"
)

// stage is a running game, as one seat sees it.
type stage struct {
	game       *room.Game
	seat       *match.Seat
	spectating bool
	// world is the seat's copy, which stays the same value, and events is what has just happened in it.
	world  world.World
	events []world.Event
	view   fx.View

	paused, audible bool
	// owned games stop when the stage is left. The rest belong to a lobby.
	owned bool
	// stopped is set once world is known to be the game's last state.
	stopped bool
	// endedAt is when the game was first seen to be over, and afterTicks is how
	// far its last effects have played out since.
	endedAt    time.Time
	afterTicks int
}

// afterglow is how long effects can go on after a game, in ticks.
const afterglow = fx.EndingTicks + world.TickRate

// sit replaces the stage with a seat in a game. A negative seat watches.
func (a *App) sit(game *room.Game, seat int) *stage {
	s := &stage{game: game, seat: game.Sit(seat, a.ticked), spectating: seat < 0}
	s.read()
	s.view = game.Game().NewView(s.world, max(0, seat))
	s.view.Viewer().Names, s.view.Viewer().Watching = game.Names(), s.spectating
	a.setStage(s)
	return s
}

// startOwn starts a game that nobody else can see.
func (a *App) startOwn(plan room.Plan) error {
	game, err := plan.Start(a.ctx, a.config.Guard)
	if err != nil {
		return err
	}
	a.owned = append(slices.DeleteFunc(a.owned, func(g *room.Game) bool { return g.Stopped() && !a.reportFailure(g) }), game)
	a.sit(game, 0).owned = true
	return nil
}

func (a *App) reportFailure(g *room.Game) bool {
	err := g.TakeFailure()
	if err != nil {
		a.warn(err)
	}
	return err != nil
}

// awaitGames lets the app's own games stop and save.
func (a *App) awaitGames() {
	// This outlasts a wait for another process's lock on the scores. A game that
	// takes longer is stuck, as on a pipe that nobody reads.
	patience := time.After(12 * time.Second)
	for _, game := range a.owned {
		select {
		case <-game.Done():
			a.reportFailure(game)
		case <-patience:
			return
		}
	}
}

func (a *App) setStage(s *stage) {
	if old := a.stage; old != nil {
		if old.seat.Leave(); old.owned {
			old.game.Stop()
		}
	}
	a.stage = s
}

func (s *stage) over() bool { return s.world.Status().Over() }

// solo games are the only ones that a player can pause.
func (s *stage) solo() bool { return !s.game.Shared && !s.spectating }

func (s *stage) read() { s.world, s.events = s.seat.Read() }

// live reports whether ticks are to be expected.
func (s *stage) live() bool { return s != nil && !s.paused && !s.stopped && !s.over() }

// saving is closed once the game has been saved, and nil if that is not awaited.
func (s *stage) saving() <-chan struct{} {
	if s == nil || s.stopped {
		return nil
	}
	return s.game.Done()
}

func (s *stage) setPaused(paused bool) {
	if s.solo() {
		s.paused = paused
		s.game.SetPaused(paused)
	}
}

// advance takes in what the match has done, and reports whether the picture moves.
func (s *stage) advance(a *App) bool {
	if s == nil {
		return false
	}
	before := s.world.Status().Tick
	s.stopped = s.game.Stopped()
	s.read()
	a.reportFailure(s.game)
	ticks := s.world.Status().Tick - before
	if s.over() {
		if s.endedAt.IsZero() {
			s.endedAt = a.now
		}
		after := min(afterglow, a.ticksSince(s.endedAt))
		ticks, s.afterTicks = ticks+after-s.afterTicks, after
	}
	s.view.Viewer().Options = a.viewOptions()
	s.view.Advance(s.events, ticks)
	if s.audible && !s.paused {
		s.game.Game().Hear(a.mixer, s.world, s.events)
	}
	return s.live() || s.over() && s.afterTicks < afterglow
}
