package arena

import (
	"fmt"

	"neonbreak/internal/format"
	"neonbreak/internal/front"
	"neonbreak/internal/neon"
	"neonbreak/internal/ui"
	"neonbreak/term"
)

// composeFigures is a table of what each of a party has done. It is empty for a solo game.
func (r *resultsScreen) composeFigures() []string {
	const columns = "%6s %12s %4s %7s"
	t := &r.Window.Theme
	w := r.world
	if w.Ships() == 1 {
		return nil
	}
	width := min(r.InnerWidth(), front.EndingWidth)
	lines := []string{ui.Spread(width, "", t.Quiet.Render(fmt.Sprintf(columns, "kills", "points", "hit", "revives")))}
	for seat := range w.Players {
		p := &w.Players[seat]
		if p.Spare {
			continue
		}
		done := p.Figures
		figures := fmt.Sprintf(columns, format.Count(int64(done.Kills)), format.Count(done.Points),
			format.Count(int64(done.Hurts)), format.Count(int64(done.Revives)))
		name := ui.Truncate(r.view.NameOf(seat), max(1, width-term.Width(figures)-1))
		lines = append(lines, ui.Spread(width, t.Bold(neon.SeatHue(seat)).Render(name), t.Strong.Render(figures)))
	}
	return lines
}
