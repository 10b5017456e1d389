package cards

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/world/arena"
)

// Receipt says what the boss of this wave has paid, and why, in a few short items. It is empty if none has.
func Receipt(w *arena.World) []string {
	paid := w.Bounty
	if paid.Total() == 0 || paid.Wave != w.TotalWaves {
		return nil
	}
	unhurt := "NO HITS +" + format.Count(paid.Unhurt)
	switch {
	case paid.ShipsUnhurt == 0:
		unhurt = "NO-HIT BONUS LOST"
	case paid.ShipsUnhurt < w.Ships():
		unhurt = fmt.Sprintf("%d OF %d NOT HIT +%s", paid.ShipsUnhurt, w.Ships(), format.Count(paid.Unhurt))
	}
	return []string{
		format.Upper(w.Spec.Enemies[paid.Kind].Name) + " +" + format.Count(paid.Kill),
		fmt.Sprintf("SPEED (%s) +%s", format.Clock(paid.Ticks), format.Count(paid.Speed)),
		unhurt,
	}
}

// composeReceipt breaks lines only between items.
func composeReceipt(t *ui.Theme, w *arena.World, width int) []string {
	const separator = " · "
	var lines []string
	for _, item := range Receipt(w) {
		item = t.Hue(neon.Yellow).Render(ui.Truncate(item, width))
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last]+separator+item) <= width {
			lines[last] += t.Quiet.Render(separator) + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
