package screens

import (
	"context"
	"strconv"

	"neonbreak/internal/fx"
	"neonbreak/internal/plain"
	"neonbreak/internal/scores"
	"neonbreak/internal/ui"
)

// rivals is the scores that a game is played against. They are loaded in the background,
// and the game has none until they have come.
type rivals struct {
	// A run moves to the assisted board as soon as aim assist is used, so both are kept.
	unassisted, assisted []fx.Rival
	stop                 func()
}

// loadRivals first waits for the game before to be saved, if that has ended, since it is then a rival too.
func (r *Router) loadRivals(g, before *liveGame) *rivals {
	loaded := &rivals{stop: func() {}}
	if !scores.Ranks(&g.info.Header) {
		return loaded
	}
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
			loaded.unassisted = r.rivalsOf(g, unassisted)
			loaded.assisted = r.rivalsOf(g, assisted)
		})
	})
	return loaded
}

func (r *Router) rivalsOf(g *liveGame, entries []scores.Entry) []fx.Rival {
	// A party's entry lists the names of all who were in it, latecomers too.
	const longestName = 200
	const shortNameCols = 16
	var list []fx.Rival
	for _, entry := range entries {
		// A slow disk may have let the game itself onto the board.
		if entry.Score == 0 || entry.ID == g.session.Entry().ID {
			continue
		}
		rival := fx.Rival{Score: entry.Score, Name: plain.Text(entry.Player, longestName)}
		rival.Place = "#" + strconv.Itoa(len(list)+1)
		if r.Lobby == nil || entry.Player == r.Lobby.Player().Name {
			rival.Name = fx.OwnName
		}
		rival.ShortName = ui.Truncate(rival.Name, shortNameCols)
		list = append(list, rival)
	}
	return list
}

func (r *rivals) on(assisted bool) []fx.Rival {
	if assisted {
		return r.assisted
	}
	return r.unassisted
}
