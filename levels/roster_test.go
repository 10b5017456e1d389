package levels

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestARosterEntryComesInTheFormationThatItNames(t *testing.T) {
	const level = "format = 2\nname = 'x'\nendless = {budget = 32, roster = [{enemy = 'rocket', formation = 'wall'}]}"
	spec, err := FromText("x.toml", []byte(level)).Load(Normal)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(10) {
		w := arena.New(spec, seed, 1)
		for len(w.Warnings) < 8 && w.Tick < 2*world.TickRate {
			w.Step([]world.Command{{}})
		}
		span := w.Warnings[len(w.Warnings)-1].Pos.Sub(w.Warnings[0].Pos)
		if span.X != 0 && span.Y != 0 || span.Within(w.Stage().Size.Y*3/4) {
			t.Errorf("seed %d: the first group spans %v, and does not line one side", seed, span)
		}
	}
}
