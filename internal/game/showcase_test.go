package game_test

import (
	"slices"
	"testing"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestTheShowcaseIsCrowdedFromItsFirstSeconds(t *testing.T) {
	const fewest = 20
	for seed := range uint64(5) {
		w, err := game.Showcase(seed)
		if err != nil {
			t.Fatal(err)
		}
		var crowds []int
		count := func(world.World, []world.Command) { crowds = append(crowds, len(w.(*arena.World).Enemies)) }
		match.Simulate(w, []match.Bot{bot.New(bot.Good, 0, seed)}, 20*world.TickRate, count)
		slices.Sort(crowds)
		if median := crowds[len(crowds)/2]; median < fewest {
			t.Errorf("seed %d has a median of %d enemies", seed, median)
		}
	}
}

// BenchmarkShowcase is the work that is done before the title can be shown.
func BenchmarkShowcase(b *testing.B) {
	for b.Loop() {
		w, err := game.Showcase(1)
		if err != nil {
			b.Fatal(err)
		}
		match.Simulate(w, []match.Bot{bot.New(bot.Good, 0, 1)}, 6*world.TickRate)
	}
}
