package screens

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/term/plain"
)

// This file is how a screen finds someone to race, and starts the race.

// opponent is a score that can be raced: an entry on a board, or a bot's rung.
type opponent struct {
	// name is fx.OwnName for the player's own run.
	name  string
	score int64
	entry scores.Entry
	// rung is nil for a person.
	rung *race.Rung
}

// ownName is empty for a local player, whose scores are all their own.
func (r *Router) ownName() string {
	if r.Lobby == nil {
		return ""
	}
	return r.Lobby.Player().Name
}

func entryOpponent(entry scores.Entry, ownName string) opponent {
	// A party's entry lists the names of all who were in it, latecomers too.
	const longestName = 200
	name := plain.Text(entry.Player, longestName)
	if ownName == "" || entry.Player == ownName {
		name = fx.OwnName
	}
	return opponent{name: name, score: entry.Score, entry: entry}
}

// opponentsOf puts a board's entries and its ladder in one list, best first. A person is ahead of a bot that they tie.
func opponentsOf(entries []scores.Entry, ladder []race.Rung, ownName string) []opponent {
	var opponents []opponent
	for _, entry := range entries {
		opponents = append(opponents, entryOpponent(entry, ownName))
	}
	for _, rung := range ladder {
		opponents = append(opponents, opponent{name: rung.Name, score: rung.Score, rung: &rung})
	}
	slices.SortStableFunc(opponents, func(a, b opponent) int { return cmp.Compare(b.score, a.score) })
	return opponents
}

// ghost may have to wait for the replay.
func (o opponent) ghost(boards Boards) (*race.Ghost, error) {
	if o.rung != nil {
		return o.rung.Ghost(), nil
	}
	if o.entry.Replay == "" {
		return nil, errors.New("its replay is no longer kept")
	}
	recording, err := boards.OpenReplay(o.entry)
	if err != nil {
		return nil, err
	}
	return ghostOf(o.entry, recording)
}

// ghostOf takes an empty entry for a replay that was opened from a file, and then has to play that through.
func ghostOf(entry scores.Entry, recording *replay.Replay) (*race.Ghost, error) {
	if entry.ID == 0 {
		return race.OfReplay(recording)
	}
	ghost, err := race.OfEntry(recording, replay.Opponent{Entry: entry.ID, Score: entry.Score})
	if err == nil && ghost.Name == race.Nameless {
		ghost.Name = ownGhost
	}
	return ghost, err
}

// race starts a game against an opponent, or says why it cannot.
func (r *Router) race(against opponent) {
	r.raceWhenLoaded(func() (*race.Ghost, error) { return against.ghost(r.Boards) })
}

func (r *Router) raceWhenLoaded(load func() (*race.Ghost, error)) {
	fetch(r, "CANNOT RACE THAT", load, func(ghost *race.Ghost) { r.start(live.Against(ghost)) })
}

// raceTerms ends a hint that offers a race on a board. It is empty unless a server will not rank that for its seed.
func (r *Router) raceTerms(board scores.Board) string {
	today := todaysDaily(r.Window.Now)
	daily := scores.BoardOf(&today, "")
	if r.Lobby == nil || board.Mode == daily.Mode && board.Level == daily.Level {
		return ""
	}
	return ", unranked"
}

func todaysDaily(now time.Time) game.Setup {
	modes := game.Modes()
	mode := modes[slices.IndexFunc(modes, func(m game.Mode) bool { return m.Daily })]
	return mode.Setup(levels.Normal, now)
}

// loadTodaysRival finds the lowest score in today's daily that the player has not beaten, or their own if it is the
// best. It calls found on the player's loop, unless there is nobody or stop is called first.
func (r *Router) loadTodaysRival(found func(opponent)) (stop func()) {
	today := todaysDaily(r.Window.Now)
	ownName := r.ownName()
	return r.Go(func(ctx context.Context) {
		entries, _ := r.Boards.Ranking(scores.BoardOf(&today, "")) // The bots are rivals even so.
		entries = slices.DeleteFunc(entries, func(entry scores.Entry) bool { return entry.Score == 0 })
		opponents := opponentsOf(entries, r.Ladders.Of(&today), ownName)
		if len(opponents) == 0 {
			return
		}
		own := slices.IndexFunc(opponents, func(o opponent) bool { return o.name == fx.OwnName })
		if own < 0 {
			own = len(opponents)
		}
		r.Post(ctx, func() { found(opponents[max(0, own-1)]) })
	})
}
