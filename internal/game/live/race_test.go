package live_test

import (
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/racetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
)

func TestWhichRacesAreRankedAndEarn(t *testing.T) {
	now := time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)
	changed := func(mode string, change func(*game.Setup)) game.Setup {
		setup := gametest.Setup(mode)
		change(&setup)
		return setup
	}
	longer := func(text []byte) []byte { return append(slices.Clone(text), "\n# Edited\n"...) }
	edited := changed("swarm", func(s *game.Setup) { s.Level.Text = longer(s.Level.Text) })
	retuned := gametest.Level("name = 'x'\nwave.spawn.enemy = 'grunt'")
	retuned.Level.Tuning = longer(retuned.Level.Tuning)
	const known, foreign, locked = replay.KnownSeed, replay.ForeignLevel, replay.LockedShip
	for _, c := range []struct {
		name            string
		setup           game.Setup
		local, onServer replay.Unranked
	}{
		{"swarm", gametest.Setup("swarm"), "", known},
		{"campaign", gametest.Setup("campaign"), "", known},
		{"a level file", gametest.Level("name = 'x'\nwave.spawn.enemy = 'grunt'"), "", known},
		{"today's daily", changed("daily", func(s *game.Setup) { s.Seed = 20270131 }), "", ""},
		{"tomorrow's daily", changed("daily", func(s *game.Setup) { s.Seed = 20270201 }), "", known},
		{"another level", edited, foreign, foreign},
		{"another tuning", retuned, foreign, foreign},
		{"a past season", changed("endless", func(s *game.Setup) { s.Season-- }), foreign, foreign},
		{"heat", changed("campaign", func(s *game.Setup) { s.Heat = 5 }), locked, locked},
	} {
		launch := live.Against(racetest.Ghost(replay.Header{Setup: c.setup}, 1)).Again(99)
		plan, err := launch.Plan(&save.Guest{}, 99)
		if err != nil {
			t.Fatal(err)
		}
		earns := c.local == ""
		if plan.Unranked() != c.local || scores.Ranks(&plan.Header) != earns || len(plan.Files) > 0 != earns {
			t.Errorf("%s is unranked for %q, and has %d files", c.name, plan.Unranked(), len(plan.Files))
		}
		if plan.SavesCampaign || plan.Seed != c.setup.Seed || plan.Heat != c.setup.Heat {
			t.Errorf("%s has seed %d and heat %d, and saves: %t", c.name, plan.Seed, plan.Heat, plan.SavesCampaign)
		}
		plan.UnrankKnownSeed(now)
		if plan.Unranked() != c.onServer {
			t.Errorf("on a server, %s is unranked for %q", c.name, plan.Unranked())
		}
	}
}
