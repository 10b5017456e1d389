package app

import (
	"context"
	"time"

	"neonbreak/internal/match"
	"neonbreak/internal/view"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// stage is a running match, as one seat sees it.
type stage struct {
	match *match.Match
	seat  *match.Seat
	stop  context.CancelFunc
	// world is the seat's copy, and events is what has just happened in it.
	world  *arena.World
	events []world.Event
	view   *view.Arena

	paused, audible bool
	// endedAt is when the game was first seen to be over, and afterTicks is how
	// far its last effects have played out since.
	endedAt    time.Time
	afterTicks int
}

// afterglow is how long effects can go on after a game, in ticks.
const afterglow = view.EndingTicks + world.TickRate

// startStage replaces the running match with a solo game of w. A game with no
// recording is the title's, and nobody observes it.
func (a *App) startStage(w world.World, pilot match.Pilot, record *recording) *stage {
	var observers []match.Observer
	if record != nil {
		observers = append(observers, record.observe(a.saves))
		if a.config.Observer != nil {
			observers = append(observers, a.config.Observer)
		}
	}
	s := &stage{match: match.New(w, []match.Pilot{pilot}, observers...)}
	s.seat = s.match.Sit(0, a.ticked)
	s.read()
	s.view = view.NewArena(s.world, 0)
	var ctx context.Context
	ctx, s.stop = context.WithCancel(a.ctx)
	a.matches.Go(func() {
		a.config.Guard(func() {
			if s.match.Run(ctx); record != nil {
				record.finish(w, a.saves)
			}
		})
	})
	a.setStage(s)
	return s
}

func (a *App) setStage(s *stage) {
	if a.stage != nil {
		a.stage.stop()
	}
	a.stage = s
}

func (s *stage) read() {
	state, events := s.seat.Read()
	s.world, s.events = state.(*arena.World), events
}

// live reports whether ticks are coming.
func (s *stage) live() bool { return s != nil && !s.paused && !s.world.Over() }

func (s *stage) setPaused(paused bool) {
	s.paused = paused
	s.match.SetPaused(paused)
}

// advance takes in what the match has done, and reports whether the picture moves.
func (s *stage) advance(a *App) bool {
	if s == nil {
		return false
	}
	before := s.world.Tick
	s.read()
	ticks := s.world.Tick - before
	if s.world.Over() {
		if s.endedAt.IsZero() {
			s.endedAt = a.now
		}
		after := min(afterglow, a.ticksSince(s.endedAt))
		ticks, s.afterTicks = ticks+after-s.afterTicks, after
	}
	s.view.Options = a.viewOptions()
	s.view.Advance(s.world, s.events, ticks)
	if s.audible && !s.paused {
		a.mixer.HearArena(s.world, s.events)
	}
	return s.live() || s.world.Over() && s.afterTicks < afterglow
}
