package arena

import (
	"fmt"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/front"
	"neonbreak/internal/game/format"
	"neonbreak/term"
)

// composeFigures is a table of what each of a party has done. It is empty for a solo game.
func (r *resultsScreen) composeFigures() []string {
	t := &r.Window.Theme
	w := r.world
	if w.Ships() == 1 {
		return nil
	}
	var seats []int
	cells := [][]string{{"kills", "points", "hit", "revives"}}
	for seat := range w.Players {
		if p := &w.Players[seat]; !p.Spare {
			done := p.Figures
			seats = append(seats, seat)
			cells = append(cells, []string{
				format.Count(int64(done.Kills)), format.Count(done.Points),
				format.Count(int64(done.Hurts)), format.Count(int64(done.Revives)),
			})
		}
	}
	nameCols := 0
	for _, seat := range seats {
		nameCols = max(nameCols, term.Width(r.view.NameOf(seat))+1)
	}
	// The columns close up before a name is cut.
	rows := alignRight(cells, figureWidths{6, 12, 4, 7})
	if nameCols+len(rows[0]) > r.InnerWidth() {
		rows = alignRight(cells, figureWidths{})
	}
	width := min(max(front.EndingWidth, nameCols+len(rows[0])), r.InnerWidth())
	lines := []string{ui.Spread(width, "", t.Quiet.Render(rows[0]))}
	for i, seat := range seats {
		figures := rows[i+1]
		name := ui.Truncate(r.view.NameOf(seat), max(1, width-len(figures)-1))
		lines = append(lines, ui.Spread(width, t.Bold(neon.SeatHue(seat)).Render(name), t.Strong.Render(figures)))
	}
	return lines
}

// figureWidths has the width of each column of figures.
type figureWidths [4]int

// alignRight joins each row's cells, which are ASCII. A column is made wider if a cell needs it.
func alignRight(cells [][]string, widths figureWidths) []string {
	for _, row := range cells {
		for column, cell := range row {
			widths[column] = max(widths[column], len(cell))
		}
	}
	var rows []string
	for _, row := range cells {
		var padded []string
		for column, cell := range row {
			padded = append(padded, fmt.Sprintf("%*s", widths[column], cell))
		}
		rows = append(rows, strings.Join(padded, " "))
	}
	return rows
}
