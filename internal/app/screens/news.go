package screens

import (
	"context"
	"fmt"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/format"
	"neonbreak/internal/save/scores"
	"neonbreak/term"
	"neonbreak/term/plain"
)

// news is who has passed the player on a server since their last visit. The zero value has yet to ask.
type news struct {
	asked bool
	// passes has the latest first, and loses each as it is raced.
	passes []scores.Pass
}

// loadNews asks once in a visit, since the server tells of each pass only once.
func (r *Router) loadNews() {
	n := &r.news
	if r.Lobby == nil || n.asked {
		return
	}
	n.asked = true
	playerID := r.Lobby.Player().ID
	r.Go(func(ctx context.Context) {
		passes, _ := r.Boards.TakePasses(playerID) // The server keeps them for the next visit.
		r.Post(ctx, func() {
			n.passes = passes
			r.Window.Relayout()
		})
	})
}

// describeNews is a line of at most some columns about the latest pass, and one that offers to race it. Both are empty
// if there is no news.
func (r *Router) describeNews(cols int) (headline, offer string) {
	const longestName, longestMode = 24, 12
	n := &r.news
	if len(n.passes) == 0 {
		return "", ""
	}
	pass := n.passes[0]
	entry := pass.Entry
	name := plain.Text(entry.Player, longestName)
	headline = name + " passed you in " + plain.Text(entry.Mode, longestMode)
	if detailed := headline + " by " + format.Count(entry.Score-pass.OwnScore); term.Width(detailed) <= cols {
		headline = detailed
	}
	offer = ui.RaceKey + " races them" + r.raceTerms(entry.Board)
	if more := len(n.passes) - 1; more > 0 {
		offer += fmt.Sprintf(" · then %d more", more)
	}
	return ui.Truncate(headline, cols), ui.Truncate(offer, cols)
}

// raceNews races the latest to have passed the player. There must be one.
func (r *Router) raceNews() {
	if r.fetching {
		return
	}
	r.race(entryOpponent(r.news.passes[0].Entry, r.ownName()))
	r.news.passes = r.news.passes[1:]
}
