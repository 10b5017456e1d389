package arena_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// branching has a first arena, a stage of three, a boss, and one more arena.
const branching = `
format = 3
name = "Forks"
rules = {routes = true, branches = true, upgrade_cost = 100, price_growth = 0.5}
enemy.king = {boss = true}
enemy.queen = {boss = true}
[[stage]]
wave.spawn.enemy = "mite"
[[stage]]
name = "Left"
wave.spawn.enemy = "grunt"
elite.enemy = "gunner"
or = [{name = "Middle", wave.spawn.enemy = "brute"}, {name = "Right", wave.spawn.enemy = "weaver"}]
[[stage]]
name = "The King"
wave.spawn = {enemy = "king", or = "queen"}
[[stage]]
wave.spawn.enemy = "mite"
`

// ship is what a ship has as it comes to a fork.
type ship struct{ hp, scrap int }

var (
	wholeAndPoor, wholeAndRich = ship{5, 0}, ship{5, 5000}
	hurtAndPoor, hurtAndRich   = ship{1, 0}, ship{1, 5000}
)

// forkAfter is a game that has cleared a stage, with a seat for each ship.
func forkAfter(spec arena.Spec, seed uint64, stage int, ships ...ship) *arena.World {
	spec.Resume = &arena.Checkpoint{Stage: stage, Cleared: true, HP: 1, Routed: true}
	w := arena.New(&spec, seed, len(ships))
	for i, s := range ships {
		p := &w.Players[i]
		p.HP, p.Scrap, p.Offer = s.hp, s.scrap, arena.Offer{}
	}
	w.Step(make([]world.Command, len(ships)))
	return w
}

func choose(w *arena.World, choices ...uint8) {
	var commands []world.Command
	for _, choice := range choices {
		commands = append(commands, world.Command{Choice: choice})
	}
	w.Step(commands)
}

// take follows a route into its arena. It takes any free pick, and buys nothing.
func take(w *arena.World, route arena.Route) {
	choose(w, arena.ChooseRoute+uint8(route))
	switch route {
	case arena.ShopRoute:
		choose(w, arena.ChooseLeave)
	case arena.CacheRoute:
		choose(w, arena.ChoosePick)
	}
}

// eachWay visits both ways of the forks that several seeds and ships come to, in a game of its own.
func eachWay(t *testing.T, visit func(w *arena.World, route arena.Route)) {
	t.Helper()
	spec := level(t, branching).Spec
	for seed := range uint64(4) {
		for stage := range 2 {
			for _, s := range []ship{wholeAndPoor, wholeAndRich, hurtAndPoor, hurtAndRich} {
				for _, route := range forkAfter(*spec, seed, stage, s).OpenRoutes() {
					visit(forkAfter(*spec, seed, stage, s), route)
				}
			}
		}
	}
}

func TestAForkHasTwoPlacesAndLeadsToTheOneThatItShows(t *testing.T) {
	var reached []string
	eachWay(t, func(w *arena.World, route arena.Route) {
		open, shown, stage := w.OpenRoutes(), w.PlaceOf(route), w.StageIndex
		if len(open) != 2 || w.PlaceOf(open[0]).Name == w.PlaceOf(open[1]).Name {
			t.Fatalf("the fork before %s has %v", shown.Name, open)
		}
		take(w, route)
		equal(t, "the stage after "+route.String(), w.StageIndex, stage+1)
		equal(t, "the arena", w.StageName(), shown.Name)
		equal(t, "elite", w.Elite, route == arena.EliteRoute)
		var came []int
		for range 2 * second {
			choose(w, 0)
			for _, e := range w.Enemies {
				came = append(came, e.Kind)
			}
		}
		slices.Sort(came)
		equal(t, "the enemies", fmt.Sprint(slices.Compact(came)), fmt.Sprint(slices.Sorted(slices.Values(shown.Kinds))))
		reached = append(reached, shown.Name)
	})
	slices.Sort(reached)
	equal(t, "the places", strings.Join(slices.Compact(reached), ", "), "Left, Middle, Right, The King, The queen")
}

func TestEveryRouteOnOfferGivesSomething(t *testing.T) {
	offered := map[arena.Route]bool{}
	eachWay(t, func(w *arena.World, route arena.Route) {
		offered[route] = true
		me, before := &w.Players[0], w.Players[0]
		choose(w, arena.ChooseRoute+uint8(route))
		if w.Phase == arena.Choosing {
			equal(t, "a stop is a checkpoint", w.AtCheckpoint(), false)
			choose(w, arena.ChoosePick)
		}
		gives := map[arena.Route]bool{
			arena.EliteRoute: w.Elite, arena.ScrapRoute: me.Scrap > before.Scrap, arena.RepairRoute: me.HP > before.HP,
			arena.ShopRoute:  me.Upgrades != before.Upgrades && me.Scrap < before.Scrap,
			arena.CacheRoute: me.Upgrades != before.Upgrades && me.Scrap == before.Scrap,
		}
		equal(t, "something from "+route.String(), gives[route], true)
	})
	equal(t, "kinds of route", len(offered), 5)
}

func TestPricesRiseWithEachStage(t *testing.T) {
	for stage, want := range []int{100, 150, 200} {
		w := forkAfter(*level(t, branching).Spec, 1, stage, wholeAndPoor)
		equal(t, "a common card's price", w.ClassPrice(&w.Players[0], arena.Common), want)
	}
}

func TestScrapIsNotOfferedWhereNoShopFollows(t *testing.T) {
	w := forkAfter(*level(t, branching).Spec, 1, 2, wholeAndPoor)
	equal(t, "the routes", fmt.Sprintf("%v", w.OpenRoutes()), "[cache]")
}

func TestAPartyIsOfferedWhatAnyShipNeedsAndATieIsCareful(t *testing.T) {
	w := forkAfter(*level(t, branching).Spec, 1, 1, wholeAndRich, hurtAndPoor)
	equal(t, "the routes", fmt.Sprintf("%v", w.OpenRoutes()), "[shop repair]")
	shown := w.PlaceOf(arena.RepairRoute)
	choose(w, arena.ChooseRoute+uint8(arena.ShopRoute), arena.ChooseRoute+uint8(arena.CacheRoute))
	equal(t, "a vote for a closed route counts", w.Deciding(&w.Players[1]), true)
	choose(w, 0, arena.ChooseRoute+uint8(arena.RepairRoute))
	equal(t, "the arena", w.StageName(), shown.Name)
	equal(t, "the hurt ship's HP", w.Players[1].HP, 4)
}

func TestACheckpointGoesOnInTheArenaThatWasChosen(t *testing.T) {
	eachWay(t, func(w *arena.World, route arena.Route) {
		take(w, route)
		equal(t, "at a checkpoint", w.AtCheckpoint(), true)
		spec := *w.Spec
		spec.Resume = new(w.Checkpoint())
		// Only a boss's name depends on the seed.
		again := arena.New(&spec, 1, 1)
		equal(t, "the arena", again.Stage(), w.Stage())
		equal(t, "the variant", again.Variant, w.Variant)
	})
}

func TestWithoutBranchesTheSeedChoosesTheArena(t *testing.T) {
	spec := level(t, strings.Replace(branching, "routes = true, branches = true", "routes = false", 1)).Spec
	reached := map[string]bool{}
	for seed := range uint64(12) {
		reached[forkAfter(*spec, seed, 0, wholeAndPoor).StageName()] = true
	}
	equal(t, "arenas reached", len(reached), 3)
}

func TestAPartyMeetsOnlyOneOfASolitaryKind(t *testing.T) {
	for solitary, want := range map[bool]int{true: 1, false: 3} {
		text := fmt.Sprintf("name = 'x'\nenemy.grunt.solitary = %v\nwave.spawn.enemy = 'grunt'", solitary)
		equal(t, "enemies for four", arena.New(level(t, text).Spec, 1, 4).Hostiles(), want)
	}
}

// Even a player who always takes the same side sees other arenas with another seed.
func TestTwoCampaignsShareAtMostHalfTheirArenas(t *testing.T) {
	const seeds = 12
	spec := builtin(t, "campaign", 1).Spec
	const pairs = seeds * (seeds - 1) / 2
	// Every pair shares the first arena.
	shared := pairs
	for stage := range len(spec.Stages) - 1 {
		visits := map[string]int{}
		for seed := range uint64(seeds) {
			w := forkAfter(*spec, seed, stage, hurtAndRich)
			name := w.PlaceOf(w.OpenRoutes()[0]).Name
			shared += visits[name]
			visits[name]++
		}
	}
	if percent := 100 * shared / pairs / len(spec.Stages); percent > 50 {
		t.Errorf("two runs share %d%% of their arenas", percent)
	}
}
