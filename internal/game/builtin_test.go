package game_test

import (
	"reflect"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func specOf(t *testing.T, setup game.Setup) *arena.Spec {
	t.Helper()
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	match.Simulate(w, []match.Bot{game.Arena.NewBot(bot.Good, 0, 1)}, 10*world.TickRate)
	return w.(*arena.World).Spec
}

func TestNoGameChangesTheLevelThatTheNextIsGiven(t *testing.T) {
	if _, err := game.Showcase(1); err != nil {
		t.Fatal(err)
	}
	for _, mode := range game.Modes() {
		if mode.Game != game.Arena {
			continue
		}
		setup := gametest.Setup(mode.Name)
		setup.Difficulty = levels.Hard
		specOf(t, setup)
		setup.Difficulty = levels.Normal
		shared := specOf(t, setup)
		setup.Level.Text = append([]byte("# A comment has it loaded afresh.\n"), setup.Level.Text...)
		if !reflect.DeepEqual(shared, specOf(t, setup)) {
			t.Errorf("%s is not as its file says", mode.Name)
		}
	}
}
