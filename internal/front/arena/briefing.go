package arena

import (
	"neonbreak/internal/front/arena/cards"
	"neonbreak/world"
)

// briefing is the captions that open a game with mutators or heat, as they were worded for a width.
type briefing struct {
	cols  int
	lines []string
}

// briefingLine is the caption for this moment, or empty once all have been shown.
func (v *View) briefingLine(cols int) string {
	const ticksPerLine, margin = 7 * world.TickRate / 2, 4
	if v.briefing.cols != cols {
		v.briefing = briefing{cols: cols}
		for _, line := range cards.Briefing(v.world, v.me(), max(margin, cols-margin)) {
			v.briefing.lines = append(v.briefing.lines, " "+line+" ")
		}
	}
	if n := v.world.Time / ticksPerLine; n < len(v.briefing.lines) {
		return v.briefing.lines[n]
	}
	return ""
}
