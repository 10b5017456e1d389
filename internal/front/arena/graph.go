package arena

import (
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// A graph has a gap, the score, the crowd, the marks and their key. The score takes the rows that are spare.
	crowdRows                     = 2
	graphRowsBesidesScore         = crowdRows + 3
	leastGraphRows, mostGraphRows = graphRowsBesidesScore + 2, graphRowsBesidesScore + 6
	// graphGutter holds each plot's name and its highest value.
	graphGutter = 6
)

// graph is a run from its start to its end, as lines of text.
type graph struct {
	theme *ui.Theme
	world *arena.World
	// coarse keeps to half blocks, for a console whose font has no eighths.
	coarse bool
	// neon leaves the plots and the marks blank, in a zone for tubes to fill.
	neon bool
	zone int
}

func (g graph) compose(cols, rows int) []string {
	t := g.theme
	columns := resample(g.world.History.Samples, cols-graphGutter)
	score := make([]int64, len(columns))
	crowd := make([]int64, len(columns))
	marks := strings.Repeat(" ", graphGutter)
	for i, column := range columns {
		score[i] = column.Score
		crowd[i] = int64(column.Enemies)
		marks += g.mark(column)
	}
	lines := []string{""}
	lines = append(lines, g.plot("score", score, rows-graphRowsBesidesScore, t.Ink(neon.Cyan.At(neon.Soft)))...)
	lines = append(lines, g.plot("crowd", crowd, crowdRows, t.Ink(neon.Pink.At(neon.Soft)))...)
	lines = append(lines, marks)
	if g.neon {
		for row := 1; row < len(lines); row++ {
			gap := term.Zone(g.zone, strings.Repeat(" ", len(columns)))
			lines[row] = ansi.Truncate(lines[row], graphGutter, "") + gap
		}
	}
	key := g.mark(arena.Sample{Hurt: true}) + t.Quiet.Render(" hit")
	if hasBombs(g.world) {
		key += "  " + g.mark(arena.Sample{Bomb: true}) + t.Quiet.Render(" bomb")
	}
	key = ui.Spread(cols, strings.Repeat(" ", graphGutter)+key, t.Quiet.Render(format.Clock(g.world.Time)))
	return append(lines, key)
}

func (g graph) mark(column arena.Sample) string {
	switch {
	case column.Hurt:
		return g.theme.Bold(neon.Red).Render("×")
	case column.Bomb:
		return g.theme.Bold(bombHue).Render("●")
	}
	return g.theme.Ink(neon.Slate.At(neon.Half)).Render("─")
}

// plot has a bar for each value. Any value above zero shows.
func (g graph) plot(name string, values []int64, rows int, style lipgloss.Style) []string {
	blocks := []rune(" ▁▂▃▄▅▆▇█")
	if g.coarse {
		blocks = []rune(" ▄█")
	}
	steps := len(blocks) - 1
	var highest int64
	for _, value := range values {
		highest = max(highest, value)
	}
	gutter := append([]string{name, string(format.AppendShort(nil, highest))}, make([]string, rows)...)
	lines := make([]string, rows)
	for row := range lines {
		bars := make([]rune, len(values))
		for i, value := range values {
			height := int(math.Ceil(float64(value) / float64(max(1, highest)) * float64(rows*steps)))
			bars[i] = blocks[max(0, min(steps, height-(rows-1-row)*steps))]
		}
		lines[row] = g.theme.Quiet.Width(graphGutter).Render(gutter[row]) + style.Render(string(bars))
	}
	return lines
}

// resample stretches or squeezes samples into some columns. A mark is never repeated.
func resample(samples []arena.Sample, count int) []arena.Sample {
	columns := make([]arena.Sample, count)
	for i, sample := range samples {
		first := i * count / len(samples)
		last := max(first, (i+1)*count/len(samples)-1)
		for at := first; at <= last; at++ {
			columns[at].Score = sample.Score
			columns[at].Enemies = max(columns[at].Enemies, sample.Enemies)
		}
		columns[last].Hurt = columns[last].Hurt || sample.Hurt
		columns[last].Bomb = columns[last].Bomb || sample.Bomb
	}
	// A column shows one mark, and a bomb is often a moment from a hit.
	for i := range count - 1 {
		if columns[i].Hurt && columns[i].Bomb {
			columns[i].Bomb = false
			columns[i+1].Bomb = true
		}
	}
	return columns
}
