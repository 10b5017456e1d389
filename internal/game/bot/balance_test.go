package bot_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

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

func needsTime(t *testing.T) {
	t.Helper()
	if os.Getenv("CI") != "true" {
		t.Skip("plays many whole games; set CI=true to run it")
	}
}

func between(tb testing.TB, what string, got, least, most int) {
	tb.Helper()
	if got < least || got > most {
		tb.Errorf("%s is %d, want %d to %d", what, got, least, most)
	}
}

func TestClassicBalance(t *testing.T) {
	const seeds = 50
	for skill, want := range [...][2]int{{10, 60}, {60, 100}, {95, 100}} {
		name, won := bot.Skills()[skill], playLevel(t, "classic", bot.Skill(skill), seeds).percentWon()
		t.Logf("%s wins %d%%", name, won)
		between(t, "the percentage won by "+name, won, want[0], want[1])
	}
}

// firstBoss is the number of the first boss's stage.
const firstBoss = 4

// These few seeds catch only a campaign that is far out. BenchmarkWins holds it to its targets.
func TestCampaignBalance(t *testing.T) {
	needsTime(t)
	const seeds = 6
	expert := playLevel(t, "campaign", bot.Expert, seeds)
	between(t, "the percentage won by the expert", expert.percentWon(), 15, 100)
	between(t, "the latest first pick", expert.latestFirstPick(), 10, 30)
	between(t, "the seconds between picks", expert.secondsPerPick(), 30, 50)
	atLeast(t, "the median crowd", expert.medianAlive(), 15)

	novice := playLevel(t, "campaign", bot.Novice, 2*seeds)
	between(t, "the percentage won by the novice", novice.percentWon(), 0, 10)
	between(t, "the novice's percentage against the first boss", novice.percentThrough(firstBoss), 50, 100)

	hot := playLevel(t, "campaign", bot.Expert, seeds, fullHeat(t)...)
	atLeast(t, "the waves that full heat costs the expert", expert.medianWaves()-hot.medianWaves(), 3)
}

func TestEndlessBalance(t *testing.T) {
	needsTime(t)
	good := playLevel(t, "endless", bot.Good, 4)
	between(t, "the good bot's last wave", good.medianWaves(), 9, 32)
	between(t, "the latest first pick", good.latestFirstPick(), 10, 30)
	between(t, "the seconds between picks", good.secondsPerPick(), 30, 50)
}

func TestTheExpertCanFlyEveryHullAndWeapon(t *testing.T) {
	spec := load(t, "campaign")
	spec.Stages = spec.Stages[:firstBoss]
	hulls := spec.NamesOf(arena.Hull)
	for i, weapon := range spec.NamesOf(arena.Weapon) {
		spec.Kit = []string{weapon, hulls[i%len(hulls)]}
		played := playSeeds(2, func(seed uint64) run { return playRun(arena.New(spec, seed, 1), bot.Expert, seed) })
		if played.percentWon() == 0 {
			t.Errorf("with %v it never gets through the first sector", spec.Kit)
		}
	}
}

// BenchmarkWins prints the table of campaigns in docs/performance.md, and fails if a row misses its target.
func BenchmarkWins(b *testing.B) {
	const seeds = 20
	report := func(name string, skill bot.Skill, least, most int, kit ...string) {
		played := playLevel(b, "campaign", skill, seeds, kit...)
		fmt.Printf("%-8s wins %3d%%, beats the first boss %3d%%, %s\n",
			name, played.percentWon(), played.percentThrough(firstBoss), played.summary())
		between(b, "the percentage won by "+name, played.percentWon(), least, most)
	}
	report("novice", bot.Novice, 0, 10)
	report("good", bot.Good, 5, 50)
	spec := load(b, "campaign")
	// The first hull is the one that flies each weapon.
	for _, name := range slices.Concat(spec.NamesOf(arena.Weapon), spec.NamesOf(arena.Hull)[1:]) {
		report(name, bot.Expert, 30, 90, name)
	}
	report("heat 10", bot.Expert, 0, 25, fullHeat(b)...)
}

// BenchmarkEndless prints how far each bot gets.
func BenchmarkEndless(b *testing.B) {
	const seeds = 20
	for skill, name := range bot.Skills() {
		fmt.Printf("%-8s %s\n", name, playLevel(b, "endless", bot.Skill(skill), seeds).summary())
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
