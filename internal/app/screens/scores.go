package screens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
	"neonbreak/world"
)

// scoresPage is one board, or the player's latest games.
type scoresPage struct {
	name string
	// notes tell a board from others of the same name.
	notes   []string
	entries []scores.Entry
	// mixed pages have entries of any mode, and show that in place of a rank.
	mixed bool
}

const scoresTitle = "SCORES"

// scoresScreen shows one page at a time, and opens any entry's replay. It has no
// pages until they have been loaded.
type scoresScreen struct {
	ui.Menu
	openReplay  func(scores.Entry)
	stopLoading func()
	pages       []scoresPage
	page        int
}

func (r *Router) openScores() {
	playerID := ""
	if r.Lobby != nil {
		playerID = r.Lobby.Player().ID
	}
	w := r.Window
	s := &scoresScreen{Menu: ui.Menu{Window: w, Title: scoresTitle, Width: 54}, openReplay: r.openReplay}
	s.Items = []ui.Item{{Label: "Loading the scores…", Hint: "You can play meanwhile"}}
	s.stopLoading = r.Go(func(ctx context.Context) {
		pages, stats, err := loadScores(r.Boards, playerID)
		r.Post(ctx, func() { s.show(pages, stats, err) })
	})
	w.Push(s)
}

func loadScores(boards Boards, playerID string) ([]scoresPage, scores.Stats, error) {
	ranked, err := boards.Boards("")
	if err != nil {
		return nil, scores.Stats{}, err
	}
	latest, err := boards.Latest(playerID)
	if err != nil {
		return nil, scores.Stats{}, err
	}
	if len(ranked)+len(latest) == 0 {
		return nil, scores.Stats{}, errors.New("finish a game, and it will be here with its replay")
	}
	stats, err := boards.Stats(playerID)
	return append(pagesOfBoards(ranked), scoresPage{name: "latest games", entries: latest, mixed: true}), stats, err
}

// show takes what has been loaded. Nothing can have been opened over the screen before then.
func (s *scoresScreen) show(pages []scoresPage, stats scores.Stats, err error) {
	w := s.Window
	if err != nil {
		w.Pop()
		w.Push(ui.NewMessage(w, "NO SCORES", err))
		return
	}
	s.pages = pages
	s.Header = func(int) []string { return []string{w.Theme.Quiet.Render(describeStats(stats) + describeWins(stats))} }
	s.page = pageOfLatest(pages)
	s.turnPage(0)
}

// pageOfLatest is the board of the game that was played last, or else the first.
func pageOfLatest(pages []scoresPage) int {
	latest := pages[len(pages)-1].entries
	return max(0, slices.IndexFunc(pages, func(page scoresPage) bool {
		return !page.mixed && len(latest) > 0 && page.entries[0].Board == latest[0].Board
	}))
}

func (s *scoresScreen) Close() { s.stopLoading() }

// pagesOfBoards takes entries that are in order of their boards.
func pagesOfBoards(entries []scores.Entry) []scoresPage {
	var pages []scoresPage
	for i, entry := range entries {
		if i == 0 || entry.Board != entries[i-1].Board {
			pages = append(pages, scoresPage{name: entry.Name(), notes: entry.Notes()})
		}
		page := &pages[len(pages)-1]
		page.entries = append(page.entries, entry)
	}
	return pages
}

func describeStats(stats scores.Stats) string {
	return fmt.Sprintf("%s · %d won · %s · %d ★ · %s",
		format.Counted(int64(stats.Runs), "run"), stats.Wins, format.Counted(stats.Kills, "kill"),
		stats.Stars, format.Clock(int(stats.Seconds)*world.TickRate))
}

// describeWins is a line of its own, or empty.
func describeWins(stats scores.Stats) string {
	if stats.PushWins+stats.TanksWins == 0 {
		return ""
	}
	return fmt.Sprintf("\nWon in rooms: %d of Push, %d of Tanks", stats.PushWins, stats.TanksWins)
}

func (s *scoresScreen) turnPage(step int) {
	const longestName, leastScoreCols = 40, 9
	s.page = ui.Cycle(s.page, step, len(s.pages))
	page := &s.pages[s.page]
	s.Title = format.Upper(strings.Join(append([]string{scoresTitle}, page.notes...), " · "))
	s.Cursor = 0
	s.Items = []ui.Item{{
		Label: plain.Text(format.Upper(page.name), longestName), Adjust: s.turnPage,
		Hint:  "Each mode and difficulty has a board",
		Value: func() string { return fmt.Sprintf("%d/%d", s.page+1, len(s.pages)) },
	}}
	scoreCols := leastScoreCols
	for _, entry := range page.entries {
		scoreCols = max(scoreCols, len(format.Count(entry.Score)))
	}
	for _, entry := range page.entries {
		s.Items = append(s.Items, s.entryItem(entry, page.mixed, scoreCols))
	}
}

func (s *scoresScreen) entryItem(entry scores.Entry, mixed bool, scoreCols int) ui.Item {
	const longestNames, longestMode = 18, 8
	lead := fmt.Sprintf("%2d", entry.Rank)
	if mixed {
		lead = fmt.Sprintf("%-*s", longestMode, plain.Text(entry.Mode, longestMode))
	}
	stars, outcome := format.Stars(entry.Stars), entry.Outcome
	if mode, err := game.AllModes().Find(entry.Mode); err == nil && mode.Facts().Versus {
		stars = strings.Repeat(" ", ansi.StringWidth(stars))
	} else if outcome == "lost" {
		// Every swarm is lost in the end, so how long it lasted says more.
		outcome = format.Clock(entry.Ticks)
	}
	label := fmt.Sprintf("%s %*s %s %-4s", lead, scoreCols, format.Count(entry.Score), stars, outcome)
	hint := "Enter plays the replay"
	if entry.Replay == "" {
		hint = "The replay is no longer kept"
	}
	if entry.Heat > 0 {
		label += fmt.Sprintf(" H%d", entry.Heat)
		hint += " · H is heat"
	}
	if entry.Assisted {
		label += " A"
		hint += " · A is assisted"
	}
	whoOrWhen := cmp.Or(ansi.Truncate(entry.Player, longestNames, "…"), entry.Ended.Local().Format("2 Jan 2006"))
	// The name gives way to a long score, and leaves room for the cursor and the gaps.
	const marginCols = 4
	fitted := func() string {
		return ansi.Truncate(whoOrWhen, s.InnerWidth()-ansi.StringWidth(label)-marginCols, "…")
	}
	return ui.Item{
		Label: label, Hint: hint, Adjust: s.turnPage,
		Value:  fitted,
		Select: func() { s.openReplay(entry) },
	}
}
