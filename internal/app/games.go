package app

import (
	"cmp"
	"context"
	"io"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/world"
)

// games is the screens.Games of one player. Locally it runs their games itself, and
// on a server the lobby does.
type games struct {
	ctx    context.Context
	config *Config
	// ticked gets a signal after each tick of the player's session.
	ticked chan struct{}
	// replayCopy is for the first game only.
	replayCopy io.Writer
	lastGhost  *race.Ghost
	// local is the games that may not have been saved yet.
	local []*live.Game
	// failures are those of games that were left before they could report them.
	failures []error
}

func newGames(ctx context.Context, config *Config) *games {
	return &games{
		ctx: ctx, config: config, ticked: make(chan struct{}, 1), replayCopy: config.Record, lastGhost: config.Ghost,
	}
}

func (g *games) LastGhost() *race.Ghost { return g.lastGhost }

// Start runs a trial here even on a server, since a lobby records every game of its own.
func (g *games) Start(launch live.Launch) (live.Session, error) {
	launch.Observer = g.config.Observer
	g.lastGhost = cmp.Or(launch.Ghost, g.lastGhost)
	if g.config.Online != nil && !launch.Trial {
		session, err := g.config.Online.Lobby.StartSolo(launch, g.ticked)
		return g.watched(session), err
	}
	plan, err := launch.Plan(g.config.Files, g.config.Seed())
	if err != nil {
		return nil, err
	}
	if !launch.Trial {
		plan.Scores = g.config.Scores
		plan.ReplayCopy = g.replayCopy
	}
	started, err := plan.Start(g.ctx, g.config.Guard)
	if err != nil {
		return nil, err
	}
	if !launch.Trial {
		g.replayCopy = nil
		g.forgetStopped()
		g.local = append(g.local, started)
	}
	return started.Sit(0, g.ticked), nil
}

func (g *games) SitInRoom() live.Session { return g.watched(g.config.Online.Lobby.Sit(g.ticked)) }

// watched passes nil through.
func (g *games) watched(session live.Session) live.Session {
	if session == nil || g.config.Shown == nil {
		return session
	}
	return &watchedSession{Session: session, shown: g.config.Shown}
}

// watchedSession tells an observer of each new state that is read.
type watchedSession struct {
	live.Session
	shown    live.Observer
	lastTick int
}

func (s *watchedSession) Read() (world.World, []world.Event) {
	w, events := s.Session.Read()
	if tick := w.Status().Tick; tick != s.lastTick {
		s.lastTick = tick
		info := s.Info()
		s.shown(info.Game(), w)
	}
	return w, events
}

func (g *games) forgetStopped() {
	var running []*live.Game
	for _, game := range g.local {
		if !game.Stopped() {
			running = append(running, game)
		} else if err := game.TakeFailure(0); err != nil {
			g.failures = append(g.failures, err)
		}
	}
	g.local = running
}

// wait lets the local games stop and save, and returns the failures that nobody has been told of.
func (g *games) wait() []error {
	// This outlasts a slow disk. A game that takes longer is stuck, as on a pipe that nobody reads.
	const timeout = 12 * time.Second
	if len(g.local) > 0 {
		// Another program's lock on the scores must not hold up quitting.
		defer time.AfterFunc(time.Second, g.config.Scores.StopWaiting).Stop()
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	for _, game := range g.local {
		select {
		case <-game.Done():
		case <-ctx.Done():
		}
	}
	g.forgetStopped()
	return g.failures
}
