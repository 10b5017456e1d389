package screens

import (
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

// ladderPages puts the bots on the pages of the Scores screen.
type ladderPages struct {
	ladders *race.Ladders
	now     time.Time
	// preferred is the difficulty in the player's settings.
	preferred levels.Difficulty
}

// addTo gives each page its ladder, but for the daily's. It also adds a page for each mode that nobody has played on
// the player's difficulty, before those of past seasons.
func (l ladderPages) addTo(pages []scoresPage) []scoresPage {
	if l.ladders == nil {
		return pages
	}
	var unplayed []scoresPage
	for _, mode := range race.Modes() {
		setup := mode.Setup(mode.UsualDifficulty(l.preferred), l.now)
		board := scores.BoardOf(&setup, "")
		if !slices.ContainsFunc(pages, func(page scoresPage) bool { return page.board == board }) {
			unplayed = append(unplayed, scoresPage{board: board})
		}
	}
	current := slices.IndexFunc(pages, func(page scoresPage) bool { return page.board.Past() })
	if current < 0 {
		current = len(pages)
	}
	pages = slices.Insert(pages, current, unplayed...)
	for n := range pages {
		setup, found := l.setupOf(pages[n].board)
		if found && !setup.Mode.Daily {
			pages[n].ladder = l.ladders.Of(&setup)
		}
	}
	return pages
}

// daily is nil unless the board is today's daily. It may wait for the bots to play.
func (l ladderPages) daily(board scores.Board) []race.Rung {
	setup, found := l.setupOf(board)
	if !found || !setup.Mode.Daily || board.Level != scores.BoardOf(&setup, "").Level {
		return nil
	}
	return l.ladders.Of(&setup)
}

// setupOf is a new game of a board's mode and difficulty, if the board is of this season and the mode has ladders.
func (l ladderPages) setupOf(board scores.Board) (setup game.Setup, found bool) {
	mode, err := race.Modes().Find(board.Mode)
	difficulty := slices.Index(levels.Difficulties(), board.Difficulty)
	if err != nil || difficulty < 0 || board.Season != mode.Season {
		return game.Setup{}, false
	}
	return mode.Setup(levels.Difficulty(difficulty), l.now), true
}
