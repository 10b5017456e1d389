package arena

import (
	"cmp"
	"slices"
	"strings"
)

// This file has the map that branches: which routes a fork offers, and the arena that each leads to.

// forkSize is the number of places to choose between.
const forkSize = 2

// These labels keep the map's draws apart from each other, and from all others of a seed.
const variantLabel, forkLabel = 1 << 26, 1 << 27

// drawVariant is the variant of a stage that lies at one branch of the fork before it. The branches never have the
// same. A stage with only one arena has two variants all the same, which differ in the enemies that the seed chooses.
func (w *World) drawVariant(stage, branch int) int {
	others := len(w.Spec.Stages[stage].Others)
	if others == 0 {
		return branch
	}
	rng := w.seed.Fork(variantLabel + stage)
	first := rng.Intn(1 + others)
	return (first + branch*(1+rng.Intn(others))) % (1 + others)
}

// openFork chooses the routes to the next stage, from those that some ship has a use for.
func (w *World) openFork() {
	// Before a boss the party is offered what it needs most.
	routes := []Route{ShopRoute, RepairRoute, CacheRoute, ScrapRoute}
	if !w.MustFightNext() {
		routes = []Route{EliteRoute, ScrapRoute, ShopRoute, RepairRoute}
		rng := w.seed.Fork(forkLabel + w.StageIndex)
		for n := range routes {
			drawn := n + rng.Intn(len(routes)-n)
			routes[n], routes[drawn] = routes[drawn], routes[n]
		}
	}
	w.fork = [forkSize]Route{}
	copy(w.fork[:], slices.DeleteFunc(routes, func(route Route) bool { return !w.anyShipWants(route) }))
}

// anyShipWants reports whether a route would give something to any ship.
func (w *World) anyShipWants(route Route) bool {
	// A repair of a single HP is not worth a route, unless that is all that it ever gives.
	const leastRepair = 2
	if route == ScrapRoute {
		// No shop follows the last stage.
		return w.StageIndex+2 < len(w.Spec.Stages)
	}
	for i := range w.Players {
		p := &w.Players[i]
		missing := p.Stats.Count(StatHP) - p.HP
		tooPoor := route == ShopRoute && p.Scrap < w.ClassPrice(p, Rare)
		tooWhole := route == RepairRoute && missing < min(leastRepair, w.RepairAmount(p))
		if !p.Spare && !tooPoor && !tooWhole {
			return true
		}
	}
	return false
}

// ScrapAmount is what the scrap route pays each ship: the price of two common cards in the next stage.
func (w *World) ScrapAmount() int {
	const cards = 2
	rules := &w.Spec.Rules
	return cards * (w.grown(rules.UpgradeCost) + rules.PriceGrowth.Times(rules.UpgradeCost))
}

// Place is the arena that a route leads to.
type Place struct {
	Stage *Stage
	Name  string
	// Kinds are the enemies that will come there: any solitary ones first, and then by their points.
	Kinds []int
}

// PlaceOf is for an open route of a map that branches.
func (w *World) PlaceOf(route Route) Place {
	variant := w.drawVariant(w.StageIndex+1, slices.Index(w.fork[:], route))
	stage := w.NextStage().variant(variant)
	place := Place{Stage: stage, Name: w.nameOf(stage, w.TotalWaves+1, variant)}
	for n, wave := range stage.Waves {
		groups := wave.Groups
		if route == EliteRoute {
			groups = slices.Concat(groups, stage.Elite)
		}
		for _, group := range groups {
			kind := w.kindSentIn(group, w.TotalWaves+1+n, variant)
			if !slices.Contains(place.Kinds, kind) {
				place.Kinds = append(place.Kinds, kind)
			}
		}
	}
	slices.SortStableFunc(place.Kinds, func(a, b int) int {
		first, second := &w.Spec.Enemies[a], &w.Spec.Enemies[b]
		return cmp.Or(bit(second.Solitary)-bit(first.Solitary), second.Score-first.Score)
	})
	return place
}

// StageName is the name of the arena being played.
func (w *World) StageName() string { return w.nameOf(w.Stage(), w.TotalWaves-w.Wave+1, w.Variant) }

// nameOf gives a stage that is named for an enemy of its first wave the name of the one that comes in its place.
func (w *World) nameOf(stage *Stage, firstWave, variant int) string {
	if len(stage.Waves) == 0 {
		return stage.Name
	}
	spoken := func(kind int) string { return strings.ReplaceAll(w.Spec.Enemies[kind].Name, "_", " ") }
	words := strings.Split(stage.Name, " ")
	for _, group := range stage.Waves[0].Groups {
		at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, spoken(group.Kind)) })
		if sent := w.kindSentIn(group, firstWave, variant); at >= 0 && sent != group.Kind {
			words[at] = spoken(sent)
		}
	}
	return strings.Join(words, " ")
}
