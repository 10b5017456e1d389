package screens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
	"neonbreak/world"
)

// scoresPage is one board, or the player's latest games.
type scoresPage struct {
	board   scores.Board
	entries []scores.Entry
	ladder  []race.Rung
	// mixed pages have entries of any mode, and show that in place of a rank. They have no board.
	mixed bool
}

const scoresTitle = "SCORES"

// scoresScreen shows one page at a time, and watches or races any score. It has no pages until they have been loaded.
type scoresScreen struct {
	ui.Menu
	routes      scoresRoutes
	stopLoading func()
	pages       []scoresPage
	page        int
	// loadDaily adds a page's bots once they have played, if it is today's daily.
	loadDaily func(page int, board scores.Board)
	// rows has the score of each item after the first.
	rows []opponent
}

// scoresRoutes is where a score can lead.
type scoresRoutes interface {
	openReplay(entry scores.Entry)
	shareEntry(entry scores.Entry)
	race(against opponent)
	raceTerms(board scores.Board) string
}

func (r *Router) openScores() {
	playerID := ""
	if r.Lobby != nil {
		playerID = r.Lobby.Player().ID
	}
	w := r.Window
	s := &scoresScreen{Menu: ui.Menu{Window: w, Title: scoresTitle, Width: 54}, routes: r}
	s.Items = []ui.Item{{Label: "Loading the scores…", Hint: "You can play meanwhile"}}
	ladders := ladderPages{ladders: r.Ladders, now: w.Now, preferred: r.Preferences.Settings().Difficulty}
	s.stopLoading = r.Go(func(ctx context.Context) {
		pages, stats, err := loadScores(r.Boards, playerID, ladders)
		s.loadDaily = func(page int, board scores.Board) {
			r.Go(func(context.Context) {
				ladder := ladders.daily(board)
				if ladder != nil {
					r.Post(ctx, func() { s.addLadder(page, ladder) })
				}
			})
		}
		r.Post(ctx, func() { s.show(pages, stats, err) })
	})
	w.Push(s)
}

func loadScores(boards Boards, playerID string, ladders ladderPages) ([]scoresPage, scores.Stats, error) {
	ranked, err := boards.Boards("")
	if err != nil {
		return nil, scores.Stats{}, err
	}
	latest, err := boards.Latest(playerID)
	if err != nil {
		return nil, scores.Stats{}, err
	}
	pages := ladders.addTo(pagesOfBoards(ranked))
	if len(pages)+len(latest) == 0 {
		return nil, scores.Stats{}, errors.New("finish a game, and it will be here with its replay")
	}
	stats, err := boards.Stats(playerID)
	return append(pages, scoresPage{entries: latest, mixed: true}), stats, err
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
		return !page.mixed && len(latest) > 0 && page.board == latest[0].Board
	}))
}

func (s *scoresScreen) Close() { s.stopLoading() }

// pagesOfBoards takes entries that are in order of their boards.
func pagesOfBoards(entries []scores.Entry) []scoresPage {
	var pages []scoresPage
	for i, entry := range entries {
		if i == 0 || entry.Board != entries[i-1].Board {
			pages = append(pages, scoresPage{board: entry.Board})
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

func (s *scoresScreen) addLadder(page int, ladder []race.Rung) {
	if s.pages[page].ladder != nil {
		return
	}
	s.pages[page].ladder = ladder
	if page != s.page {
		return
	}
	before, chosen := s.chosen()
	s.fillPage()
	if chosen {
		s.Cursor = 1 + slices.Index(s.rows, before)
	}
	s.Window.Relayout()
}

// chosen is the score under the cursor, if there is one.
func (s *scoresScreen) chosen() (opponent, bool) {
	if s.Cursor == 0 {
		return opponent{}, false
	}
	return s.rows[s.Cursor-1], true
}

func (s *scoresScreen) Handle(e input.Event, at time.Time) {
	row, chosen := s.chosen()
	switch {
	case chosen && s.Window.Keys.Races(e):
		s.routes.race(row)
	case chosen && row.rung == nil && ui.Shares(e):
		s.routes.shareEntry(row.entry)
	default:
		s.Menu.Handle(e, at)
	}
}

func (s *scoresScreen) turnPage(step int) {
	s.page = ui.Cycle(s.page, step, len(s.pages))
	s.Cursor = 0
	s.fillPage()
	if page := &s.pages[s.page]; page.ladder == nil {
		s.loadDaily(s.page, page.board)
	}
}

func (s *scoresScreen) fillPage() {
	const longestName, leastScoreCols = 40, 9
	page := &s.pages[s.page]
	name, notes := page.board.Name(), page.board.Notes()
	s.rows = opponentsOf(page.entries, page.ladder, "")
	if page.mixed {
		name, notes = "latest games", nil
		for n, entry := range page.entries {
			s.rows[n] = entryOpponent(entry, "")
		}
	}
	s.Title = format.Upper(strings.Join(append([]string{scoresTitle}, notes...), " · "))
	s.Items = []ui.Item{{
		Label: plain.Text(format.Upper(name), longestName), Adjust: s.turnPage,
		Hint:  "Choose a score to watch or race it",
		Value: func() string { return fmt.Sprintf("%d/%d", s.page+1, len(s.pages)) },
	}}
	scoreCols := leastScoreCols
	for _, row := range s.rows {
		scoreCols = max(scoreCols, len(format.Count(row.score)))
	}
	for _, row := range s.rows {
		if row.rung != nil {
			s.Items = append(s.Items, s.rungItem(row, page.board, scoreCols))
		} else {
			s.Items = append(s.Items, s.entryItem(row.entry, page.mixed, scoreCols))
		}
	}
}

// rungItem has no rank, since bots take no place from people.
func (s *scoresScreen) rungItem(row opponent, board scores.Board, scoreCols int) ui.Item {
	return ui.Item{
		Label: fmt.Sprintf(" · %*s", scoreCols, format.Count(row.score)), Adjust: s.turnPage,
		Hint:   "Enter or " + ui.RaceKey + " races this bot" + s.routes.raceTerms(board),
		Value:  func() string { return row.name },
		Select: func() { s.routes.race(row) },
	}
}

func (s *scoresScreen) entryItem(entry scores.Entry, mixed bool, scoreCols int) ui.Item {
	const longestNames, longestMode = 18, 8
	lead := fmt.Sprintf("%2d", entry.Rank)
	if mixed {
		lead = fmt.Sprintf("%-*s", longestMode, plain.Text(entry.Mode, longestMode))
	}
	stars, outcome := format.Stars(entry.Stars), entry.Outcome
	raceHint := " · " + ui.RaceKey + " races" + s.routes.raceTerms(entry.Board)
	if mode, err := game.AllModes().Find(entry.Mode); err == nil && mode.Facts().Versus {
		stars = strings.Repeat(" ", ansi.StringWidth(stars))
		raceHint = ""
	} else if outcome == "lost" {
		// Every swarm is lost in the end, so how long it lasted says more.
		outcome = format.Clock(entry.Ticks)
	}
	label := fmt.Sprintf("%s %*s %s %-4s", lead, scoreCols, format.Count(entry.Score), stars, outcome)
	hint := "Enter watches" + raceHint + " · " + ui.ShareKey + " shares"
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
		Select: func() { s.routes.openReplay(entry) },
	}
}
