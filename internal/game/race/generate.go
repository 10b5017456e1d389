package race

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/world/arena"
)

// longestRun is the minutes after which any bot retires.
const longestRun = 30

// Names lists the bots from the foot of a ladder to its top. A short ladder leaves some out.
func Names() []string {
	return []string{"Rookie bot", "Cadet bot", "Pilot bot", "Veteran bot", "Ace bot", "Legend bot"}
}

// entrants play each mode in the table, each with a seed of its own, and some of their runs become its ladder.
// The top rung is the best of several experts' runs, so a person needs luck as well as skill to pass it.
var entrants = [...]pilot{
	{bot.Novice, 55, longestRun}, {bot.Novice, 62, longestRun}, {bot.Novice, 70, longestRun},
	{bot.Novice, 78, longestRun}, {bot.Novice, 85, longestRun}, {bot.Novice, 92, longestRun},
	{bot.Novice, fullyAlert, longestRun}, {bot.Novice, fullyAlert, longestRun},
	{bot.Good, fullyAlert, longestRun}, {bot.Good, fullyAlert, longestRun},
	{bot.Expert, fullyAlert, longestRun}, {bot.Expert, fullyAlert, longestRun},
	{bot.Expert, fullyAlert, longestRun}, {bot.Expert, fullyAlert, longestRun},
}

// drowsyEntrants join the modes with endless lives, in which all other entrants outscore a first game.
var drowsyEntrants = [...]pilot{{bot.Novice, 25, longestRun}, {bot.Novice, 40, longestRun}}

// dailyEntrants are few and mostly retire early, since they fly on the player's machine.
var dailyEntrants = [...]pilot{
	{bot.Novice, 65, 1}, {bot.Novice, fullyAlert, 2}, {bot.Good, fullyAlert, 6}, {bot.Expert, fullyAlert, longestRun},
}

// GenerateTable flies every ladder but the daily's, and returns the text of ladders.txt. It takes minutes.
func GenerateTable() string {
	var ladders []*[]Rung
	var flying sync.WaitGroup
	for _, mode := range Modes() {
		if mode.Daily {
			continue
		}
		for difficulty := range levels.Difficulties() {
			ladder := new([]Rung)
			ladders = append(ladders, ladder)
			flying.Go(func() { *ladder = flyLadder(mode, levels.Difficulty(difficulty)) })
		}
	}
	flying.Wait()
	var rungs []Rung
	for _, ladder := range ladders {
		rungs = append(rungs, *ladder...)
	}
	return formatTable(contentFingerprint(), rungs)
}

func flyLadder(mode game.Mode, difficulty levels.Difficulty) []Rung {
	var runs []Rung
	pilots := entrants[:]
	w, _ := Rung{Mode: mode, Difficulty: difficulty}.start()
	if w.(*arena.World).Spec.Rules.EndlessLives {
		pilots = slices.Concat(pilots, drowsyEntrants[:])
	}
	for n, entrant := range pilots {
		runs = append(runs, Rung{Mode: mode, Difficulty: difficulty, seed: uint64(n + 1), pilot: entrant})
	}
	return ladderOf(runs)
}

func flyDaily(mode game.Mode, difficulty levels.Difficulty, seed uint64) []Rung {
	var runs []Rung
	for _, entrant := range dailyEntrants {
		runs = append(runs, Rung{Mode: mode, Difficulty: difficulty, seed: seed, pilot: entrant})
	}
	return ladderOf(runs)
}

// ladderOf flies some runs, and names those that make the most even steps from the worst to the best.
func ladderOf(runs []Rung) []Rung {
	for i := range runs {
		runs[i].Score = runs[i].play()
	}
	runs = slices.DeleteFunc(runs, func(r Rung) bool { return r.Score == 0 })
	slices.SortStableFunc(runs, func(a, b Rung) int { return cmp.Compare(a.Score, b.Score) })
	runs = slices.CompactFunc(runs, func(a, b Rung) bool { return a.Score == b.Score })
	names := Names()
	for len(runs) > len(names) {
		spare := leastMissed(runs)
		runs = slices.Delete(runs, spare, spare+1)
	}
	for i := range runs {
		runs[i].Name = names[i*(len(names)-1)/max(1, len(runs)-1)]
	}
	return runs
}

// leastMissed is the run, between the first and the last, whose neighbours' scores are nearest in ratio.
func leastMissed(runs []Rung) int {
	least, leastStep := 0, math.Inf(1)
	for i := 1; i < len(runs)-1; i++ {
		if step := float64(runs[i+1].Score) / float64(runs[i-1].Score); step < leastStep {
			least, leastStep = i, step
		}
	}
	return least
}
