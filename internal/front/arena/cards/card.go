package cards

import (
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/world/arena"
)

// card is one thing that can be chosen, before it is laid out.
type card struct {
	// choice is its value of Command.Choice.
	choice      int
	name, about string
	hue         neon.Hue
	icon        icon
	// kind and foot are written in its upper and lower edges.
	kind, foot string
	changes    []change
	// notes say what an upgrade leads to, or who has voted for a route.
	notes []note
	// unaffordable cards are drawn with their price in red.
	unaffordable bool
}

type note struct {
	text string
	hue  neon.Hue
}

var classHues = [arena.ClassCount]neon.Hue{
	arena.Common: neon.Sky, arena.Rare: neon.Violet, arena.Cursed: neon.Red, arena.Evolution: neon.Yellow,
	arena.Hull: neon.Cyan, arena.Weapon: neon.Cyan, arena.Hardship: neon.Rose, arena.Mutator: neon.Green,
}

func (b *Board) cards() []card {
	var cards []card
	if b.World.Question == arena.AskRoute {
		for _, route := range OpenRoutes(b.World) {
			cards = append(cards, b.routeCard(route))
		}
		return cards
	}
	for n := range b.ship().Offer.Count {
		cards = append(cards, b.upgradeCard(n))
	}
	return cards
}

func (b *Board) upgradeCard(n int) card {
	w, ship := b.World, b.ship()
	row := ship.Offer.Upgrades[n]
	upgrade := &w.Spec.Upgrades[row]
	c := card{
		choice: arena.ChoosePick + n, name: format.Upper(upgrade.Name), about: upgrade.About,
		hue: classHues[upgrade.Class], icon: iconOf(w.Spec, row), kind: upgrade.Class.String(),
		changes: changesOf(w, ship, row), notes: leadsOf(w.Spec, ship, row),
	}
	if upgrade.Limit > 1 {
		c.kind += fmt.Sprintf(" %d/%d", ship.Upgrades[row]+1, upgrade.Limit)
	}
	if w.Question == arena.AskShop {
		c.foot = fmt.Sprintf("%d scrap", w.Price(ship, row))
		c.unaffordable = ship.Scrap < w.Price(ship, row)
	}
	return c
}

// spoken is a row's name as it is written in a sentence.
func spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

func namesOf(spec *arena.Spec, rows []int) string {
	var names []string
	for _, row := range rows {
		names = append(names, spoken(spec.Upgrades[row].Name))
	}
	return strings.Join(names, " + ")
}

// leadsOf says what an upgrade opens the way to, evolutions first, or what an evolution comes from.
func leadsOf(spec *arena.Spec, ship *arena.Player, row int) []note {
	has := func(other int) bool { return ship.Upgrades[other] > 0 }
	var evolutions, others []note
	if upgrade := &spec.Upgrades[row]; upgrade.Class == arena.Evolution && len(upgrade.Needs) > 0 {
		evolutions = append(evolutions, note{namesOf(spec, upgrade.Needs), classHues[arena.Evolution]})
	}
	for i := range spec.Upgrades {
		later := &spec.Upgrades[i]
		open := later.Class.Offered() && later.Limit > 0 && !has(i) && !slices.ContainsFunc(later.Bars, has)
		if !open || !slices.Contains(later.Needs, row) {
			continue
		}
		lacking := slices.DeleteFunc(slices.Clone(later.Needs), func(need int) bool { return need == row || has(need) })
		lead := note{"unlocks " + format.Upper(later.Name), classHues[later.Class]}
		switch {
		case len(lacking) > 0:
			lead.text = "+ " + namesOf(spec, lacking) + " → " + format.Upper(later.Name)
		case has(row):
			continue
		}
		if later.Class == arena.Evolution {
			evolutions = append(evolutions, lead)
		} else {
			others = append(others, lead)
		}
	}
	return append(evolutions, others...)
}
