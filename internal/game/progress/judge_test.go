package progress

import (
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// script is a pilot that is told the tick.
type script func(w *arena.World) world.Command

func (s script) Command(w world.World) world.Command { return s(w.(*arena.World)) }

func idle(*arena.World) world.Command { return world.Command{} }

// judged plays a game for some seconds, and returns what a newcomer's record would then be.
func judged(t *testing.T, setup game.Setup, pilot match.Bot, seconds int) Record {
	t.Helper()
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	judge := NewJudge(setup.Mode, 0, Record{})
	observe := func(w world.World, _ []world.Command) { judge.Observe(w) }
	match.Simulate(w, []match.Bot{pilot}, seconds*world.TickRate, observe)
	return judge.Record()
}

// staged is a mode with another level in place of its own.
func staged(mode, level string) game.Setup {
	setup := gametest.Setup(mode)
	setup.Level = levels.FromText("x.toml", []byte("format = 2\nname = 'x'\n"+level))
	return setup
}

func TestANovicesFirstSwarmUnlocksOneWeapon(t *testing.T) {
	record := judged(t, gametest.Setup("swarm"), bot.New(bot.Novice, 0, 1), 104)
	weapons := record.Unlocked(game.Weapons())
	if !slices.Equal(weapons, []string{"blaster", "scatter"}) || !slices.Contains(record.Enemies, "seeker") ||
		len(record.Upgrades) > 0 {
		t.Errorf("got %v, with %+v", weapons, record)
	}
}

func TestWhatIsMeasured(t *testing.T) {
	const (
		crowd = "ship.bombs = 2\nwave = {interval = 0, spawn = {enemy = 'target', count = 20}}\nrules.repeat = true"
		boss  = "enemy.dummy = {boss = true, hp = 200, speed = 0}\n"
	)
	bomber := script(func(w *arena.World) world.Command {
		if len(w.Enemies) == 20 {
			return world.Command{Buttons: world.Bomb}
		}
		return world.Command{}
	})
	good := func() match.Bot { return bot.New(bot.Good, 0, 1) }
	// This one lets itself be hit once before it fights.
	fighter := good()
	lateStarter := script(func(w *arena.World) world.Command {
		if p := &w.Players[0]; p.HP == p.Stats.Count(arena.StatHP) {
			return world.Command{}
		}
		return fighter.Command(w)
	})
	for name, test := range map[string]struct {
		setup game.Setup
		pilot match.Bot
		want  map[string]int64
	}{
		"two bombs are not added up": {staged("swarm", crowd), bomber, map[string]int64{"big_bang": 20, "warm_up": 40}},
		"time unhit":                 {staged("swarm", crowd), script(idle), map[string]int64{"untouched": 30}},
		"kills of a kind": {
			staged("swarm", "wave.spawn = [{enemy = 'well', count = 2}, {enemy = 'drifter'}]\nenemy.well.speed = 0"),
			good(), map[string]int64{"plumber": 2, "headhunter": 0, "big_bang": 0},
		},
		"a boss, unhit": {
			staged("campaign", boss+"wave.spawn.enemy = 'dummy'"), good(),
			map[string]int64{"giant_killer": 1, "flawless": 1, "champion": 1, "knife_fight": 0, "fireproof": 0},
		},
		"a boss, after a hit": {
			staged("campaign", boss+"wave.spawn = [{enemy = 'dummy'}, {enemy = 'sprinter'}]"), lateStarter,
			map[string]int64{"giant_killer": 1, "flawless": 0},
		},
		"a boss that wins": {
			staged("campaign", "ship.hp = 1\nenemy.x = {boss = true, speed = 400}\nwave.spawn.enemy = 'x'"),
			script(idle), map[string]int64{"giant_killer": 0, "champion": 0},
		},
		"another mode's challenge": {
			staged("classic", "wave.spawn.enemy = 'grunt'"), good(), map[string]int64{"graduate": 1, "champion": 0},
		},
	} {
		record := judged(t, test.setup, test.pilot, 30)
		for challenge, want := range test.want {
			if got := record.Best[challenge]; got != want {
				t.Errorf("%s: %s is at %d, want %d", name, challenge, got, want)
			}
		}
	}
}

func TestAWinOpensOneStepMoreThanItWasPlayedAt(t *testing.T) {
	for heat, want := range map[int]int{0: 1, 5: 6, 10: 0} {
		setup := staged("campaign", "wave.spawn.enemy = 'target'")
		setup.Heat = heat
		record := judged(t, setup, bot.New(bot.Good, 0, 1), 30)
		if record.Heat != want || record.Best["inferno"] != int64(heat) {
			t.Errorf("a win at heat %d gives %+v", heat, record)
		}
	}
}
