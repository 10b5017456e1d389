package app

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/term"
)

// verdict is the end of a party game.
type verdict struct {
	ending
	won   bool
	table []standing
	notes []string
}

// standing is a line of a verdict's table.
type standing struct {
	name  string
	hue   neon.Hue
	score int
}

func newVerdict(p *play, title string, won bool, table []standing, notes ...string) *verdict {
	v := &verdict{newEnding(p), won, table, notes}
	v.title, v.header = title, v.composeTable
	if won {
		v.titleHue = neon.Green
	}
	if p.stage.solo() {
		v.items[0].label = "Play again"
	}
	return v
}

// composeTable takes two columns in a short window.
func (v *verdict) composeTable(rows int) []string {
	const width, gap, scoreWidth = 30, "   ", 4
	t := &v.app.theme
	cell := func(s standing, width int) string {
		return spread(width, t.in(s.hue).Render(ansi.Truncate(s.name, width-scoreWidth, "…")), t.strong.Render(strconv.Itoa(s.score)))
	}
	lines := []string{""}
	if len(lines)+len(v.table)+len(v.notes) <= rows {
		for _, s := range v.table {
			lines = append(lines, cell(s, width))
		}
	} else {
		half, width := (len(v.table)+1)/2, (endingWidth-len(gap))/2
		for i, s := range v.table[:half] {
			right := spread(width, "", "")
			if half+i < len(v.table) {
				right = cell(v.table[half+i], width)
			}
			lines = append(lines, cell(s, width)+gap+right)
		}
	}
	for _, note := range v.notes {
		lines = append(lines, t.quiet.Render(note))
	}
	return lines
}

func (v *verdict) update() bool { return v.won && v.app.ticksSince(v.began) < fx.ConfettiTicks }

func (v *verdict) draw(c *term.Canvas) {
	if v.won {
		fx.DrawConfetti(c, v.app.ticksSince(v.began))
	}
	v.menu.draw(c)
}
