package screens

import (
	"context"
	"slices"
	"strconv"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save/scores"
)

// shortNameCols is what a HUD has for a name.
const shortNameCols = 16

// rivals is the scores that a game is played against. They are loaded in the background,
// and the game has none until they have come.
type rivals struct {
	// A run moves to the assisted board as soon as aim assist is used, so both are kept.
	unassisted, assisted []scores.Entry
	ladder               []race.Rung
	// list is made from those again whenever listed no longer holds. opponents has the same scores in the same order.
	list      []fx.Rival
	opponents []opponent
	listed    rivalsKey
	// ownName is empty for a local player, whose scores are all their own.
	ownName string
	stop    func()
}

// rivalsKey is all that the list of rivals depends on.
type rivalsKey struct {
	made, assisted bool
	ownEntry       int64
}

// loadRivals first waits for the game before to be saved, if that has ended, since it is then a rival too.
func (r *Router) loadRivals(g, before *liveGame) *rivals {
	loaded := &rivals{stop: func() {}}
	if !scores.Ranks(&g.info.Header) {
		return loaded
	}
	loaded.ownName = r.ownName()
	var saved <-chan struct{}
	if before != nil && before.over() {
		saved = before.session.Done()
	}
	board := scores.BoardOfRun(&g.info.Header, g.info.Game().Tally(&g.info.Setup, g.world).Level)
	loaded.stop = r.Go(func(ctx context.Context) {
		if saved != nil {
			select {
			case <-saved:
			case <-ctx.Done():
				return
			}
		}
		// A board that cannot be read has no rivals. Saving the run will say what is wrong.
		unassisted, _ := r.Boards.Ranking(board)
		assisted, _ := r.Boards.Ranking(withAssist(board))
		r.Post(ctx, func() {
			loaded.unassisted, loaded.assisted = unassisted, assisted
			loaded.listed = rivalsKey{}
		})
		// A daily's bots may have to play first.
		ladder := r.Ladders.Of(&g.info.Setup)
		r.Post(ctx, func() {
			loaded.ladder = ladder
			loaded.listed = rivalsKey{}
		})
	})
	return loaded
}

// makeList keeps only the best of the player's own runs, since there is no pride in passing the others.
func (r *rivals) makeList(entries []scores.Entry, ownEntry int64) {
	r.list, r.opponents = nil, nil
	people, hasOwn := 0, false
	for _, o := range opponentsOf(entries, r.ladder, r.ownName) {
		// After a restart, or with a slow disk, the game itself may have been on the board already.
		if o.score == 0 || o.rung == nil && o.entry.ID == ownEntry {
			continue
		}
		rival := fx.Rival{Score: o.score, Name: o.name, ShortName: ui.Truncate(o.name, shortNameCols)}
		if o.rung == nil {
			people++
			rival.Place = "#" + strconv.Itoa(people)
		}
		if rival.IsOwn() && hasOwn {
			continue
		}
		hasOwn = hasOwn || rival.IsOwn()
		r.list = append(r.list, rival)
		r.opponents = append(r.opponents, o)
	}
}

// toRace is the lowest score that a finished run has not beaten, or the run itself if it has beaten them all.
func (r *rivals) toRace(run scores.Entry, score int64) opponent {
	for _, o := range slices.Backward(r.opponents) {
		if o.score >= score {
			return o
		}
	}
	return entryOpponent(run, r.ownName)
}

// of is the rivals of a session's run, best first.
func (r *rivals) of(session live.Session) []fx.Rival {
	key := rivalsKey{made: true, assisted: session.Assisted(), ownEntry: session.Entry().ID}
	if key == r.listed {
		return r.list
	}
	entries := r.unassisted
	if key.assisted {
		entries = r.assisted
	}
	r.makeList(entries, key.ownEntry)
	r.listed = key
	return r.list
}
