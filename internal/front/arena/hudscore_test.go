package arena_test

import (
	"slices"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/bot"
	"neonbreak/term"
	"neonbreak/world"
)

// A client that has predicted a kill may learn that it did not happen.
func TestTheHUDFollowsAScoreThatIsCorrectedDownwards(t *testing.T) {
	const cols, rows = 80, 24
	topRowAfter := func(scores ...int64) (cells []term.Cell) {
		s := watch(t, classic(), bot.Good, cols, rows)
		for _, score := range scores {
			s.Score = score
			s.view.Advance(nil, world.TickRate)
		}
		s.view.Draw(s.surface(), &fx.Overlay{})
		for col := range cols {
			cells = append(cells, s.canvas.At(col, 0))
		}
		return cells
	}
	if !slices.Equal(topRowAfter(3700, 3615), topRowAfter(3615, 3615)) {
		t.Error("the HUD does not come down to the score")
	}
}
