package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// bossFight is one boss against one ship. Its hits include those that a shield took.
type bossFight struct {
	kind, hits, ticks int
	// paid is the boss's bounty, and 0 if the boss won.
	paid int64
}

// watchBosses has the expert play a campaign to its end.
func watchBosses(w *arena.World, seed uint64) (fights []bossFight) {
	const longestRun = 30 * minute
	pilot, fighting := bot.New(bot.Expert, 0, seed), false
	for !w.Over() && w.Tick < longestRun {
		gametest.Play(w, pilot, 1)
		boss := w.Boss()
		if boss != nil && !fighting {
			fights = append(fights, bossFight{kind: boss.Kind})
		}
		if len(fights) > 0 && w.Bounty.Kind == fights[len(fights)-1].kind {
			fights[len(fights)-1].paid = w.Bounty.Total()
		}
		fighting = boss != nil
		if !fighting {
			continue
		}
		fight := &fights[len(fights)-1]
		fight.ticks++
		if slices.ContainsFunc(w.Events(), isHit) {
			fight.hits++
		}
	}
	return fights
}

func isHit(e world.Event) bool {
	return e.Kind == arena.EventHurt || e.Kind == arena.EventShielded || e.Kind == arena.EventDeath
}

// BenchmarkBuildsAndBosses prints how often each card is in a build that wins the campaign, how often each boss hits
// the expert, and what it pays. It fails for a card that is in most builds, for a later boss that is no threat, and
// for bosses that add little to a winner's score.
func BenchmarkBuildsAndBosses(b *testing.B) {
	const seeds = 80
	spec := load(b, "campaign")
	fights := make([][]bossFight, seeds)
	played := playSeeds(seeds, func(seed uint64) run {
		w := arena.New(spec, seed, 1)
		fights[seed-1] = watchBosses(w, seed)
		return run{end: w}
	})
	fmt.Printf("the expert wins %d%%\n", played.percentWon())
	reportBounties(b, played, fights)
	reportBuilds(b, spec, slices.DeleteFunc(played, func(r run) bool { return r.end.Phase != arena.Won }))
	for _, name := range []string{"warden", "serpent"} {
		reportBoss(b, spec, slices.Concat(fights...), name, 0)
	}
	for _, name := range []string{"hive", "prism", "core", "architect"} {
		reportBoss(b, spec, slices.Concat(fights...), name, 0.3)
	}
}

func reportBounties(b *testing.B, played runs, fights [][]bossFight) {
	b.Helper()
	const leastPercent, mostPercent = 10, 40
	var paid, scored int64
	for i, r := range played {
		if r.end.Phase != arena.Won {
			continue
		}
		scored += r.end.Score
		for _, fight := range fights[i] {
			paid += fight.paid
		}
	}
	share := int(100 * paid / max(1, scored))
	fmt.Printf("bosses pay %d%% of the winners' points\n", share)
	between(b, "the percentage of points that bosses pay", share, leastPercent, mostPercent)
}

func reportBuilds(b *testing.B, spec *arena.Spec, won runs) {
	b.Helper()
	const mostPercent = 67
	share := func(row int) int { return won.percent(func(r run) bool { return r.end.Players[0].Upgrades[row] > 0 }) }
	cards := offeredCards(spec)
	slices.SortStableFunc(cards, func(a, b int) int { return share(b) - share(a) })
	for _, row := range cards {
		card := &spec.Upgrades[row]
		fmt.Printf("%-14s %-10s in %2d%% of %d winning builds\n", card.Name, card.Class, share(row), len(won))
		between(b, "the percentage of builds with "+card.Name, share(row), 0, mostPercent)
	}
}

func reportBoss(b *testing.B, spec *arena.Spec, fights []bossFight, name string, leastHits float64) {
	b.Helper()
	const mostHits = 2
	var count, hits, ticks, unhit int
	var paid []int64
	for _, fight := range fights {
		if spec.Enemies[fight.kind].Name != name {
			continue
		}
		count++
		hits += fight.hits
		ticks += fight.ticks
		paid = append(paid, fight.paid)
		if fight.hits == 0 {
			unhit++
		}
	}
	mean := float64(hits) / float64(max(1, count))
	fmt.Printf("%-10s %.2f hits a fight, none in %d of %d, in %d s, for a median of %d points\n",
		name, mean, unhit, count, ticks/max(1, count)/world.TickRate, median(paid, func(n int64) int64 { return n }))
	if mean < leastHits || mean > mostHits {
		b.Errorf("the %s hits the expert %.2f times a fight, want %v to %v", name, mean, leastHits, mostHits)
	}
}
