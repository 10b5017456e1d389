package bot_test

import (
	"os"
	"testing"

	"neonbreak/internal/bot"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const seeds = 50

func load(t testing.TB, name string) *arena.Spec {
	t.Helper()
	source, _ := levels.Builtin(name)
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

// wins plays seeds from 1, and returns the percentage won and the mean seconds of a win.
func wins(t *testing.T, spec *arena.Spec, skill bot.Skill, games int) (percent, seconds int) {
	t.Helper()
	won, ticks := 0, 0
	for seed := uint64(1); seed <= uint64(games); seed++ {
		w := arena.New(spec, seed, 1)
		bot.Play(w, bot.New(skill, 0, seed), 3600*world.TickRate)
		if w.Phase == arena.Won {
			won++
			ticks += w.Tick
		} else if !w.Over() {
			t.Errorf("seed %d is stuck in %s", seed, w.Stage().Name)
		}
	}
	return 100 * won / games, ticks / max(1, won) / world.TickRate
}

func checkBalance(t *testing.T, name string, want [3][2]int) {
	t.Helper()
	spec := load(t, name)
	for skill, bounds := range want {
		t.Run(bot.Skills()[skill], func(t *testing.T) {
			t.Parallel()
			percent, seconds := wins(t, spec, bot.Skill(skill), seeds)
			t.Logf("wins %d%%, in %d s", percent, seconds)
			if percent < bounds[0] || percent > bounds[1] {
				t.Errorf("want %d to %d%%", bounds[0], bounds[1])
			}
		})
	}
}

func needsTime(t *testing.T) {
	t.Helper()
	if os.Getenv("CI") != "true" {
		t.Skip("plays many whole campaigns; set CI=true to run it")
	}
}

func TestClassicBalance(t *testing.T) {
	checkBalance(t, "classic", [3][2]int{{10, 60}, {60, 100}, {95, 100}})
}

func TestCampaignBalance(t *testing.T) {
	needsTime(t)
	checkBalance(t, "campaign", [3][2]int{{0, 9}, {15, 70}, {70, 100}})
}

// A novice who is given every stack of one upgrade, and no other, still loses.
func TestNoUpgradeWinsAlone(t *testing.T) {
	needsTime(t)
	for _, upgrade := range load(t, "campaign").Upgrades {
		t.Run(upgrade.Name, func(t *testing.T) {
			t.Parallel()
			spec := load(t, "campaign")
			spec.Upgrades = []arena.Upgrade{upgrade}
			spec.Resume = &arena.Checkpoint{HP: 20}
			for range upgrade.Limit {
				spec.Resume.Upgrades = append(spec.Resume.Upgrades, upgrade.Name)
			}
			if percent, _ := wins(t, spec, bot.Novice, 5); percent > 0 {
				t.Errorf("it wins %d%%", percent)
			}
		})
	}
}

func TestBotActsOnlyAfterItsReactionTime(t *testing.T) {
	for skill, want := range []int{20, 15, 11} {
		w := arena.New(load(t, "classic"), 1, 1)
		pilot := bot.New(bot.Skill(skill), 0, 1)
		for len(w.Enemies) == 0 {
			bot.Play(w, pilot, 1)
		}
		seen := w.Tick
		for w.Players[0].Shots == 0 {
			bot.Play(w, pilot, 1)
		}
		if got := w.Tick - seen - 1; got != want {
			t.Errorf("%s fired after %d ticks, want %d", bot.Skills()[skill], got, want)
		}
	}
}
