package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/internal/plain"
	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
	"neonbreak/world"
)

// sheet is one page of the scores screen.
type sheet struct {
	name    string
	entries []scores.Entry
}

// scoresScreen shows one board at a time, and opens any entry's replay.
type scoresScreen struct {
	menu
	sheets []sheet
	shown  int
}

func (a *App) openScores() {
	me := ""
	if a.config.Online != nil {
		me = a.config.Online.Member.Look().Me.ID
	}
	boards, boardsErr := a.config.Scores.Boards("")
	latest, latestErr := a.config.Scores.Latest(me)
	stats, statsErr := a.config.Scores.Stats(me)
	if err := cmp.Or(boardsErr, latestErr, statsErr); err != nil || len(boards)+len(latest) == 0 {
		a.push(newMessage(a, "NO SCORES", cmp.Or(err, errors.New("finish a game, and it will be here with its replay"))))
		return
	}
	s := &scoresScreen{menu: menu{app: a, scene: scoresScene, title: "SCORES", width: 54, leave: a.back, leaving: "back"}}
	for i, e := range boards {
		if i == 0 || e.Board != boards[i-1].Board {
			s.sheets = append(s.sheets, sheet{name: e.Title()})
		}
		last := &s.sheets[len(s.sheets)-1]
		last.entries = append(last.entries, e)
	}
	s.sheets = append(s.sheets, sheet{"latest games", latest})
	s.header = func(int) []string {
		return []string{a.theme.quiet.Render(fmt.Sprintf("%s · %d won · %s · %d ★ · %s",
			format.Counted(int64(stats.Runs), "run"), stats.Wins, format.Counted(stats.Kills, "kill"), stats.Stars, format.Clock(int(stats.Seconds)*world.TickRate)))}
	}
	s.turn(0)
	a.push(s)
}

func (s *scoresScreen) turn(step int) {
	const longestName = 40
	s.shown = cycle(s.shown, step, len(s.sheets))
	page := &s.sheets[s.shown]
	s.cursor, s.items = 0, []item{{
		label: plain.Text(format.Upper(page.name), longestName), hint: "←→ other boards", adjust: s.turn,
		value: func() string { return fmt.Sprintf("%d/%d", s.shown+1, len(s.sheets)) },
	}}
	for _, e := range page.entries {
		s.items = append(s.items, s.entryItem(e, s.shown == len(s.sheets)-1))
	}
}

func (s *scoresScreen) entryItem(e scores.Entry, mixed bool) item {
	const longestNames = 18
	lead, hint := fmt.Sprintf("%2d", e.Rank), "Enter plays the replay"
	if mixed {
		lead = fmt.Sprintf("%-8.8s", plain.Text(e.Mode, len(e.Mode)))
	}
	if e.Replay == "" {
		hint = "The replay is no longer kept"
	}
	mark, stars := "", format.Stars(e.Stars)
	if game.Of(e.Mode).Facts().Versus {
		stars = strings.Repeat(" ", ansi.StringWidth(stars))
	}
	if e.Assisted {
		mark, hint = " A", hint+" · A is aim assist"
	}
	return item{
		label: fmt.Sprintf("%s %9s %s %-4s%s", lead, count(e.Score), stars, e.Outcome, mark), hint: hint,
		value: func() string {
			return cmp.Or(ansi.Truncate(e.Player, longestNames, "…"), e.Ended.Local().Format("2 Jan 2006"))
		},
		adjust: s.turn, act: func() { s.app.openReplay(e.Replay) },
	}
}

// openReplay comes back to the present scenes afterwards.
func (a *App) openReplay(path string) {
	if path == "" {
		return
	}
	r, err := replay.Open(path)
	if err != nil {
		a.push(newMessage(a, "CANNOT PLAY THAT", err))
		return
	}
	a.watch(r, slices.Clone(a.scenes))
}
