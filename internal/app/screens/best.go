package screens

import (
	"context"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

// bestScores is the title's best score for each mode. They are loaded in the
// background, so the menu works before they have come.
type bestScores struct {
	router *Router
	// asked is what the latest load was for, and stop ends that load.
	asked bestQuery
	stop  func()
	// boards is where a game of each mode would count, by the mode's name.
	boards  map[string]scores.Board
	entries map[scores.Board]scores.Entry
}

// bestQuery is all that the best scores depend on while the title is shown.
type bestQuery struct {
	difficulty levels.Difficulty
	day        time.Time
	recovered  scores.Progress
}

func (r *Router) newBestScores() *bestScores {
	b := &bestScores{router: r, stop: func() {}}
	b.refresh()
	return b
}

// refresh loads the scores again if they may have changed.
func (b *bestScores) refresh() {
	const day = 24 * time.Hour
	r := b.router
	query := bestQuery{
		difficulty: r.Preferences.Settings().Difficulty,
		day:        r.Window.Now.UTC().Truncate(day),
		recovered:  r.recovery.progress,
	}
	if query == b.asked {
		return
	}
	b.asked = query
	b.boards = map[string]scores.Board{}
	var wanted []scores.Board
	for _, mode := range game.Modes() {
		if !mode.Ranked {
			continue
		}
		setup, _ := r.request(mode).Setup(0, r.Window.Now) // The built-in levels are tested.
		board := scores.BoardOf(&setup, "")
		b.boards[mode.Name] = board
		wanted = append(wanted, board, withAssist(board))
	}
	b.stop()
	b.stop = r.Go(func(ctx context.Context) {
		entries, err := r.Boards.Best(wanted)
		r.Post(ctx, func() {
			b.entries = entries
			if err != nil {
				r.Window.Warn(live.ScoresNotSaved(err))
			}
		})
	})
}

func withAssist(board scores.Board) scores.Board {
	board.Assisted = true
	return board
}

// describe is a mode's best score as the menu shows it. An assisted one is shown
// only while there is no other, and is named as such.
func (b *bestScores) describe(mode game.Mode) string {
	board := b.boards[mode.Name]
	best := "best "
	// On a server it may be anyone's, and a newcomer would take "best" for their own.
	if b.router.Lobby != nil {
		best = "record "
	}
	if entry, played := b.entries[board]; played {
		return best + format.Count(entry.Score) + " " + format.Stars(entry.Stars)
	}
	if entry, played := b.entries[withAssist(board)]; played {
		return "assisted " + format.Count(entry.Score) + " " + format.Stars(entry.Stars)
	}
	return ""
}
