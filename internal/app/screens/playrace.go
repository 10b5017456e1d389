package screens

import (
	"context"
	"slices"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// ownGhost is what the ghost of the player's own run is called.
const ownGhost = "your ghost"

// briefingTicks is how long a race begins with a line that says what the ghost is.
const briefingTicks = 5 * world.TickRate

var whyUnranked = map[replay.Unranked]string{
	replay.KnownSeed:    "Unranked: a ghost's seed is known, so here only the daily's races count",
	replay.ForeignLevel: "Unranked: this ghost's level is not the one that new games have",
	replay.LockedShip:   "Unranked: you are lent a ship or a heat that you have not unlocked",
}

// playRace is the ghost of the game on screen. Its flight is nil in a game that has none.
type playRace struct {
	flight   *race.Flight
	shown    fx.Ghost
	briefing string
	stop     func()
}

// beginRace gives a game its ghost, if it is a race. One that the player has come back to has to find it again.
func (r *Router) beginRace(p *play) {
	info := &p.game.info
	p.race.stop = func() {}
	if info.Race == nil || !p.Solo() {
		return
	}
	known := r.Games.LastGhost()
	if known != nil && known.Opponent == info.Race.Opponent && known.Setup.Seed == info.Seed {
		p.setGhost(known, r.ownName())
		return
	}
	p.race.stop = r.Go(func(ctx context.Context) {
		ghost := r.findGhost(&info.Header)
		r.Post(ctx, func() {
			if ghost == nil {
				r.Window.Notify("The ghost of this race cannot be found again")
				return
			}
			p.setGhost(ghost, r.ownName())
		})
	})
}

// findGhost may have to wait. It returns nil for the ghost of a file, and for one that is no longer kept.
func (r *Router) findGhost(header *replay.Header) *race.Ghost {
	wanted := header.Race.Opponent
	if wanted.Bot != "" {
		ladder := r.Ladders.Of(&header.Setup)
		index := slices.IndexFunc(ladder, func(rung race.Rung) bool { return rung.Score == wanted.Score })
		if index < 0 {
			return nil
		}
		return ladder[index].Ghost()
	}
	recording, err := r.Boards.OpenReplay(scores.Entry{ID: wanted.Entry})
	if err != nil || recording.Seed != header.Seed {
		return nil
	}
	ghost, _ := race.OfEntry(recording, wanted) // It is nil with an error.
	return ghost
}

func (p *play) setGhost(ghost *race.Ghost, ownName string) {
	name := ghost.Name
	if name == ownName {
		name = ownGhost
	}
	if p.launch.Ghost == nil {
		p.launch = live.Against(ghost)
	}
	p.race.flight = ghost.Fly()
	p.race.shown = fx.Ghost{Name: name, ShortName: ui.Truncate(name, shortNameCols), Score: ghost.Score}
	p.race.briefing = " The faint ship is " + p.race.shown.ShortName + ": beat " + format.Count(ghost.Score) + " "
	p.game.view.Viewer().Ghost = &p.race.shown
}

// offersRace is for a game that is over. After a lost race there is no need, since Retry has the same ghost.
func (p *play) offersRace() bool {
	lost := p.race.flight != nil && p.game.world.Status().Score <= p.race.shown.Score
	return p.Solo() && !p.Spectating() && !lost && len(p.rivals.opponents) > 0
}

func (p *play) raceRival() {
	p.routes.race(p.rivals.toRace(p.game.session.Entry(), p.game.world.Status().Score))
}

// warnIfUnranked is for the start of a game, before anything can have been scored.
func (p *play) warnIfUnranked() {
	if why := whyUnranked[p.game.info.Unranked()]; why != "" && p.Solo() {
		p.window.Notify(why)
	}
}

// follow keeps the ghost level with the player's world, and reports whether it is still catching up.
func (r *playRace) follow(played world.World) (behind bool) {
	if r.flight == nil {
		return false
	}
	level := r.flight.Follow(played)
	r.shown.World = nil
	if level {
		r.shown.World = r.flight.World()
	}
	r.shown.Ended = r.flight.Ended()
	return !level
}
