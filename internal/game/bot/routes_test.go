package bot_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// A route's worth is found by experiment. At each fork of a run the game is copied, and a bot of the same skill
// plays the way that was not taken to its end.

// way is one branch of a fork, and how much further the bot got by it than by the other.
type way struct {
	route arena.Route
	arena string
	gain  int
	// need is set if the ship had half its HP or less.
	need bool
}

// reach is the waves that a run got to. Each HP that a winner has left counts as one more.
func reach(w *arena.World) int { return w.TotalWaves + w.Players[0].HP }

// playToFork reports whether the game has come to a choice of routes, and not to its end.
func playToFork(w *arena.World, pilot *bot.Bot) bool {
	for !w.Over() && (w.Phase != arena.Choosing || w.Question != arena.AskRoute) {
		gametest.Play(w, pilot, 1)
	}
	return !w.Over()
}

// tryForks plays a run, and returns both ways of each of its forks.
func tryForks(spec *arena.Spec, skill bot.Skill, seed uint64) (ways []way) {
	w, pilot := arena.New(spec, seed, 1), bot.New(skill, 0, seed)
	type choice struct {
		fork  *arena.World
		taken arena.Route
	}
	var choices []choice
	for playToFork(w, pilot) {
		fork := w.CopyTo(nil).(*arena.World)
		for w.Question == arena.AskRoute {
			gametest.Play(w, pilot, 1)
		}
		// The vote's event is the first of its tick.
		choices = append(choices, choice{fork, arena.Route(w.Events()[0].Value)})
	}
	for _, c := range choices {
		for _, other := range c.fork.OpenRoutes() {
			if other != c.taken {
				gain := reach(w) - reachBy(c.fork, other, skill, seed)
				ways = append(ways, wayOf(c.fork, c.taken, gain), wayOf(c.fork, other, -gain))
			}
		}
	}
	return ways
}

func wayOf(fork *arena.World, route arena.Route, gain int) way {
	ship := &fork.Players[0]
	return way{route, strings.ToLower(fork.PlaceOf(route).Name), gain, 2*ship.HP <= ship.Stats.Count(arena.StatHP)}
}

func reachBy(fork *arena.World, route arena.Route, skill bot.Skill, seed uint64) int {
	w := fork.CopyTo(nil).(*arena.World)
	w.Step([]world.Command{{Choice: arena.ChooseRoute + uint8(route)}})
	return reach(playRun(w, skill, seed).end)
}

// verdict is how some ways did against the others at their forks.
type verdict struct{ offered, better, worse, gain int }

func judge(ways []way, counts func(way) bool) (v verdict) {
	for _, each := range ways {
		if !counts(each) {
			continue
		}
		v.offered++
		v.gain += each.gain
		v.better += max(0, cmp.Compare(each.gain, 0))
		v.worse += max(0, cmp.Compare(0, each.gain))
	}
	return v
}

// right is the share of the forks that made a difference at which the way was the better one, and its standard error.
func (v verdict) right() (share, spread float64) {
	decided := float64(max(1, v.better+v.worse))
	return float64(v.better) / decided, 0.5 / math.Sqrt(decided)
}

func (v verdict) String() string {
	share, spread := v.right()
	return fmt.Sprintf("%3d forks, right %3.0f%% ± %2.0f, %+5.2f waves",
		v.offered, 100*share, 100*spread, float64(v.gain)/float64(max(1, v.offered)))
}

// BenchmarkRoutes prints how often each reward and each arena is the better way on. It fails for a reward that is
// right at less than a quarter of its forks or more than three quarters, or an arena that clearly is.
func BenchmarkRoutes(b *testing.B) {
	const seeds, least, most, errors = 30, 0.25, 0.75, 2
	spec := load(b, "campaign")
	ways := slices.Concat(forSeeds(seeds, func(seed uint64) []way {
		return tryForks(spec, [...]bot.Skill{bot.Good, bot.Expert}[seed%2], seed)
	})...)
	routes := []arena.Route{arena.EliteRoute, arena.ScrapRoute, arena.CacheRoute, arena.ShopRoute, arena.RepairRoute}
	for _, route := range routes {
		all := judge(ways, func(w way) bool { return w.route == route })
		fmt.Printf("%-16s %v; at half HP or less %v\n",
			route, all, judge(ways, func(w way) bool { return w.route == route && w.need }))
		if share, _ := all.right(); share < least || share > most {
			b.Errorf("%v is right at %.0f%% of its forks", route, 100*share)
		}
	}
	arenas := map[string]bool{}
	for _, each := range ways {
		arenas[each.arena] = true
	}
	for _, name := range slices.Sorted(maps.Keys(arenas)) {
		all := judge(ways, func(w way) bool { return w.arena == name })
		fmt.Printf("%-16s %v\n", name, all)
		if share, spread := all.right(); share+errors*spread < least || share-errors*spread > most {
			b.Errorf("%s is right at %.0f%% of its forks", name, 100*share)
		}
	}
}

// percentShared is the mean share of their arenas that two runs have in common, among those that reached the last.
func (rs runs) percentShared() int {
	shared, all := 0, 0
	for i, a := range rs {
		for _, other := range rs[:i] {
			if stages := len(a.end.Spec.Stages); len(a.arenas) < stages || len(other.arenas) < stages {
				continue
			}
			for n, name := range a.arenas {
				all++
				if name == other.arenas[n] {
					shared++
				}
			}
		}
	}
	return 100 * shared / max(1, all)
}

func TestEveryBotCanBuyARareCardAtTheFirstFork(t *testing.T) {
	spec := load(t, "campaign")
	for skill, name := range bot.Skills() {
		w := arena.New(spec, 1, 1)
		if !playToFork(w, bot.New(bot.Skill(skill), 0, 1)) {
			t.Fatalf("the %s never gets to a fork", name)
		}
		ship := &w.Players[0]
		atLeast(t, "the scrap of the "+name, ship.Scrap, w.ClassPrice(ship, arena.Rare))
	}
}
