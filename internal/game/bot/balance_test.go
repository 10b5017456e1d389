package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/world/arena"
)

func load(t testing.TB, name string) *arena.Spec {
	t.Helper()
	source, _ := levels.Builtin(name)
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func between(tb testing.TB, what string, got, least, most int) {
	tb.Helper()
	if got < least || got > most {
		tb.Errorf("%s is %d, want %d to %d", what, got, least, most)
	}
}

func TestABetterBotDoesBetterInClassic(t *testing.T) {
	const seeds = 8
	between(t, "the percentage won by the novice", playLevel(t, "classic", bot.Novice, seeds).percentWon(), 0, 75)
	between(t, "the percentage won by the expert", playLevel(t, "classic", bot.Expert, seeds).percentWon(), 85, 100)
}

// BenchmarkClassic prints how often each bot wins, and fails if one misses its target.
func BenchmarkClassic(b *testing.B) {
	const seeds = 50
	for skill, want := range [...][2]int{{10, 60}, {60, 100}, {95, 100}} {
		name, won := bot.Skills()[skill], playLevel(b, "classic", bot.Skill(skill), seeds).percentWon()
		fmt.Printf("%-8s wins %3d%%\n", name, won)
		between(b, "the percentage won by "+name, won, want[0], want[1])
	}
}

// firstBoss is the number of the first boss's stage.
const firstBoss = 4

// checkPace holds games with builds to a quick first pick, steady picks after it, and a full arena.
func checkPace(tb testing.TB, played runs, leastAlive int) {
	tb.Helper()
	between(tb, "the latest first pick", played.latestFirstPick(), 10, 30)
	between(tb, "the seconds between picks", played.secondsPerPick(), 30, 50)
	atLeast(tb, "the median crowd", played.medianAlive(), leastAlive)
}

// These few seeds catch only a campaign that is far out. BenchmarkWins holds it to its targets.
func TestTheCampaignIsLongForAnExpertAndTooHardForANovice(t *testing.T) {
	const seeds = 2
	expert := playLevel(t, "campaign", bot.Expert, seeds)
	between(t, "the expert's percentage against the first boss", expert.percentThrough(firstBoss), 100, 100)
	checkPace(t, expert, 10)
	between(t, "the percentage won by the novice", playLevel(t, "campaign", bot.Novice, seeds).percentWon(), 0, 50)
}

func TestEndlessEndsForANovice(t *testing.T) {
	novice := playLevel(t, "endless", bot.Novice, 3)
	between(t, "the novice's last wave", novice.medianWaves(), 3, 16)
	between(t, "the latest first pick", novice.latestFirstPick(), 10, 30)
}

func TestTheExpertCanFlyEveryHullAndWeapon(t *testing.T) {
	spec := load(t, "campaign")
	spec.Stages = spec.Stages[:firstBoss]
	hulls := spec.NamesOf(arena.Hull)
	for i, weapon := range spec.NamesOf(arena.Weapon) {
		spec.Kit = []string{weapon, hulls[i%len(hulls)]}
		wins := func(seed uint64) bool {
			return playRun(arena.New(spec, seed, 1), bot.Expert, seed).end.Phase == arena.Won
		}
		if !wins(1) && !wins(2) {
			t.Errorf("with %v it never gets through the first sector", spec.Kit)
		}
	}
}

// BenchmarkWins prints the table of campaigns in docs/balance.md, and fails if a row misses its target.
func BenchmarkWins(b *testing.B) {
	const seeds = 20
	report := func(name string, skill bot.Skill, least, most int, kit ...string) runs {
		played := playLevel(b, "campaign", skill, seeds, kit...)
		fmt.Printf("%-8s wins %3d%%, beats the first boss %3d%%, %s\n",
			name, played.percentWon(), played.percentThrough(firstBoss), played.summary())
		between(b, "the percentage won by "+name, played.percentWon(), least, most)
		checkPace(b, played, 12)
		return played
	}
	novice := report("novice", bot.Novice, 0, 10)
	between(b, "the novice's percentage against the first boss", novice.percentThrough(firstBoss), 50, 100)
	report("good", bot.Good, 5, 50)
	spec := load(b, "campaign")
	var experts runs
	// The first hull is the one that flies each weapon.
	for _, name := range slices.Concat(spec.NamesOf(arena.Weapon), spec.NamesOf(arena.Hull)[1:]) {
		experts = append(experts, report(name, bot.Expert, 30, 90, name)...)
	}
	// Those with one seed are offered the same map, so only the first ship's runs are compared.
	shared := experts[:seeds].percentShared()
	fmt.Printf("two runs share %d%% of their arenas\n", shared)
	between(b, "the percentage of arenas that two runs share", shared, 1, 50)
	report("heat 10", bot.Expert, 0, 25, fullHeat(b)...)
}

// BenchmarkEndless prints how far each bot gets, and fails if one misses its target.
func BenchmarkEndless(b *testing.B) {
	const seeds = 20
	for skill, want := range [...][2]int{{4, 12}, {9, 32}, {16, 40}} {
		name, played := bot.Skills()[skill], playLevel(b, "endless", bot.Skill(skill), seeds)
		fmt.Printf("%-8s %s\n", name, played.summary())
		between(b, "the last wave of "+name, played.medianWaves(), want[0], want[1])
		checkPace(b, played, 12)
	}
}

func TestBotActsOnlyAfterItsReactionTime(t *testing.T) {
	for skill, want := range []int{20, 15, 11} {
		w := arena.New(load(t, "classic"), 1, 1)
		pilot := bot.New(bot.Skill(skill), 0, 1)
		for len(w.Enemies) == 0 {
			gametest.Play(w, pilot, 1)
		}
		seen := w.Tick
		for w.Players[0].Shots == 0 {
			gametest.Play(w, pilot, 1)
		}
		if got := w.Tick - seen - 1; got != want {
			t.Errorf("%s fired after %d ticks, want %d", bot.Skills()[skill], got, want)
		}
	}
}
