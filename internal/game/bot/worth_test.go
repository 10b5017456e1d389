package bot_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// An upgrade's worth is found by experiment. Ships with random builds fly a gauntlet that gets steadily
// harder and offers no cards, and a regression says how much longer each card let them last.
const (
	// Each card is put in this many builds with each weapon, and comes into several times as many by chance.
	trialsEach = 3
	// Builds differ in size, or the fit could tell only how the cards compare, and not what any adds.
	largestBuild = 11
)

// trial is one ship's flight through the gauntlet.
type trial struct {
	// stacks has how many the ship had of every row, so that its hull and weapon are allowed for too.
	stacks [arena.MaxUpgrades]uint8
	waves  float64
}

// gauntlet is endless in short, steep waves, with new enemies and small bosses coming often.
func gauntlet(tb testing.TB) *arena.Spec {
	tb.Helper()
	const pace, bossHP = 3, 700
	spec := load(tb, "endless")
	endless := spec.Endless
	endless.Length /= 2
	endless.Growth /= 2
	endless.ToughnessGrowth = world.One * 3 / 10
	endless.SpeedGrowth = world.One / 25
	endless.BossEvery = pace
	for _, boss := range endless.Bosses {
		spec.Enemies[boss].HP = bossHP
	}
	for i := range endless.Roster {
		endless.Roster[i].From = 1 + endless.Roster[i].From/pace
	}
	return spec
}

// drawBuild returns a kit with a card and what it needs, unless the ship bars them, and fills it up at random.
func drawBuild(spec *arena.Spec, weapon string, card int, rng *world.RNG) []string {
	w := arena.New(spec, 0, 1)
	ship := &w.Players[0]
	var kit []string
	take := func(row int) {
		ship.Upgrades[row]++
		kit = append(kit, spec.Upgrades[row].Name)
	}
	hulls := spec.NamesOf(arena.Hull)
	take(spec.UpgradeNamed(hulls[rng.Intn(len(hulls))]))
	take(spec.UpgradeNamed(weapon))
	size := len(kit) + 1 + rng.Intn(largestBuild)
	for _, row := range append(slices.Clone(spec.Upgrades[card].Needs), card) {
		if w.CanTake(ship, row) {
			take(row)
		}
	}
	for len(kit) < size {
		if row := rng.Intn(len(spec.Upgrades)); w.CanTake(ship, row) {
			take(row)
		}
	}
	return kit
}

func flyBuild(spec arena.Spec, kit []string, seed uint64) run {
	spec.Upgrades = slices.Clone(spec.Upgrades)
	spec.Kit = kit
	w := arena.New(&spec, seed, 1)
	// With nothing left to offer, the ship keeps the build that it was given.
	for row := range spec.Upgrades {
		spec.Upgrades[row].Limit = 0
	}
	return playRun(w, bot.Good, seed)
}

func offeredCards(spec *arena.Spec) (cards []int) {
	for row := range spec.Upgrades {
		if spec.Upgrades[row].Class.Offered() {
			cards = append(cards, row)
		}
	}
	return cards
}

func flyGauntlets(tb testing.TB, spec *arena.Spec, cards []int) []trial {
	tb.Helper()
	weapons := spec.NamesOf(arena.Weapon)
	played := playSeeds(len(cards)*len(weapons)*trialsEach, func(seed uint64) run {
		rng := world.RNG(seed).Fork(0)
		n := int(seed)
		return flyBuild(*spec, drawBuild(spec, weapons[n%len(weapons)], cards[n/len(weapons)%len(cards)], &rng), seed)
	})
	trials := make([]trial, len(played))
	for i, r := range played {
		trials[i] = trial{r.end.Players[0].Upgrades, float64(r.end.Wave)}
	}
	return trials
}

// estimate is the waves that one stack adds, and the standard error of that.
type estimate struct{ waves, spread float64 }

// regress fits the waves as a sum over the stacks, by least squares. It improves one row at a time until all settle.
func regress(trials []trial) (worth [arena.MaxUpgrades]estimate) {
	const rounds = 2000
	left := make([]float64, len(trials))
	var having [arena.MaxUpgrades][]int
	for i, t := range trials {
		left[i] = t.waves
		for row, stacks := range t.stacks {
			if stacks > 0 {
				having[row] = append(having[row], i)
			}
		}
	}
	for range rounds {
		for row := range worth {
			improve(&worth[row], row, having[row], trials, left)
		}
	}
	return worth
}

// improve moves one row's estimate to where it explains the most of what is left in the trials that have it.
func improve(e *estimate, row int, having []int, trials []trial, left []float64) {
	var along, weight, squares float64
	for _, i := range having {
		stacks := float64(trials[i].stacks[row])
		along += stacks * left[i]
		weight += stacks * stacks
		squares += left[i] * left[i]
	}
	if weight == 0 {
		return
	}
	for _, i := range having {
		left[i] -= along / weight * float64(trials[i].stacks[row])
	}
	e.waves += along / weight
	e.spread = math.Sqrt(squares / float64(len(having)) / weight)
}

// BenchmarkUpgradeWorth prints what each card is worth. It fails for one that is clearly worth next to
// nothing, or clearly worth several ordinary cards. An evolution takes three picks, and may be.
// So may a tactic, which is only ever weighed against others.
func BenchmarkUpgradeWorth(b *testing.B) {
	const least, most, errors = 0.25, 3.0, 2
	spec := gauntlet(b)
	cards := offeredCards(spec)
	trials := flyGauntlets(b, spec, cards)
	worth := regress(trials)
	slices.SortFunc(cards, func(a, b int) int { return cmp.Compare(worth[b].waves, worth[a].waves) })
	usual := worth[cards[len(cards)/2]].waves
	fmt.Printf("%d runs last a median of %v waves, and the median card adds %.2f\n",
		len(trials), median(trials, func(t trial) float64 { return t.waves }), usual)
	for _, row := range cards {
		card, e := &spec.Upgrades[row], worth[row]
		fmt.Printf("%-14s %-10s %5.2f ± %.2f\n", card.Name, card.Class, e.waves, e.spread)
		if e.waves+errors*e.spread < least*usual {
			b.Errorf("%s is never right", card.Name)
		}
		if e.waves-errors*e.spread > most*usual && card.Class != arena.Evolution && card.Class != arena.Tactic {
			b.Errorf("%s is always right", card.Name)
		}
	}
}

// BenchmarkTactics prints the waves that each tactic adds to the gauntlet, with every hull and weapon. It fails for
// one that is far from the median tactic. Each figure is good to about a third of a wave.
func BenchmarkTactics(b *testing.B) {
	const mostFromUsual = 1.25
	spec := gauntlet(b)
	hulls, weapons, tactics := spec.NamesOf(arena.Hull), spec.NamesOf(arena.Weapon), spec.NamesOf(arena.Tactic)
	meanWaves := func(tactic ...string) (mean float64) {
		played := playSeeds(len(hulls)*len(weapons), func(seed uint64) run {
			n := int(seed) - 1
			return flyBuild(*spec, append([]string{hulls[n%len(hulls)], weapons[n/len(hulls)]}, tactic...), seed)
		})
		for _, r := range played {
			mean += float64(r.end.Wave) / float64(len(played))
		}
		return mean
	}
	plain := meanWaves()
	fmt.Printf("with no tactic a run lasts %.1f waves\n", plain)
	var added []float64
	for _, tactic := range tactics {
		added = append(added, meanWaves(tactic)-plain)
	}
	usual := median(added, func(waves float64) float64 { return waves })
	for i, tactic := range tactics {
		fmt.Printf("%-10s %5.2f\n", tactic, added[i])
		if math.Abs(added[i]-usual) > mostFromUsual {
			b.Errorf("%s adds %.2f waves, and the median tactic %.2f", tactic, added[i], usual)
		}
	}
}

func TestRegressionFindsKnownWorths(t *testing.T) {
	want := []float64{2, 0, -1, 0.5}
	rng := world.RNG(1)
	trials := make([]trial, 2000)
	for i := range trials {
		trials[i].waves = float64(rng.Intn(3) - 1)
		for row, waves := range want {
			trials[i].stacks[row] = uint8(rng.Intn(3))
			trials[i].waves += waves * float64(trials[i].stacks[row])
		}
	}
	got := regress(trials)
	for row, waves := range want {
		if math.Abs(got[row].waves-waves) > 0.1 {
			t.Errorf("row %d is worth %+v, want %v", row, got[row], waves)
		}
	}
}
