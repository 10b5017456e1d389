package front

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

const (
	// scoreWidth includes the gap after a name.
	scoreWidth = 4
	columnGap  = "   "
)

// Standings is how a party game came out.
type Standings struct {
	Title string
	// Won is set if the person who is looking has won.
	Won   bool
	Rows  []Standing
	Notes []string
}

// Standing is one player's line of the Standings.
type Standing struct {
	Name  string
	Hue   neon.Hue
	Score int
}

type standingsScreen struct {
	*Ending
	standings Standings
}

// NewStandings makes the results screen of a party game.
func NewStandings(c *Context, standings Standings) ui.Screen {
	s := &standingsScreen{Ending: NewEnding(c, "Play again"), standings: standings}
	s.Title = standings.Title
	s.Header = s.composeTable
	s.Width = max(s.Width, 2*s.widestRow()+len(columnGap))
	if standings.Won {
		s.TitleHue = neon.Green
	}
	return s
}

// widestRow is the columns in which every row can show its whole name.
func (s *standingsScreen) widestRow() int {
	width := 0
	for _, row := range s.standings.Rows {
		width = max(width, term.Width(row.Name)+scoreWidth)
	}
	return width
}

// composeTable takes two columns if one would not fit.
func (s *standingsScreen) composeTable(rows int) []string {
	const usualWidth = 30
	width := min(max(usualWidth, s.widestRow()), s.InnerWidth())
	lines := []string{""}
	if len(lines)+len(s.standings.Rows)+len(s.standings.Notes) <= rows {
		for _, row := range s.standings.Rows {
			lines = append(lines, s.composeRow(row, width))
		}
	} else {
		lines = append(lines, s.composeTwoColumns()...)
	}
	for _, note := range s.standings.Notes {
		lines = append(lines, s.Window.Theme.Quiet.Render(note))
	}
	return lines
}

func (s *standingsScreen) composeTwoColumns() []string {
	width := (s.InnerWidth() - len(columnGap)) / 2
	rows := s.standings.Rows
	half := (len(rows) + 1) / 2
	var lines []string
	for i, row := range rows[:half] {
		right := strings.Repeat(" ", width)
		if half+i < len(rows) {
			right = s.composeRow(rows[half+i], width)
		}
		lines = append(lines, s.composeRow(row, width)+columnGap+right)
	}
	return lines
}

func (s *standingsScreen) composeRow(row Standing, width int) string {
	t := &s.Window.Theme
	name := ansi.Truncate(row.Name, width-scoreWidth, "…")
	return ui.Spread(width, t.Bold(row.Hue).Render(name), t.Strong.Render(strconv.Itoa(row.Score)))
}

func (s *standingsScreen) Update() bool { return s.standings.Won && s.Ticks() < raster.ConfettiTicks }

func (s *standingsScreen) Draw(c *term.Canvas) {
	if s.standings.Won {
		s.Window.Surface.DrawConfetti(s.Ticks())
	}
	s.Ending.Draw(c)
}
