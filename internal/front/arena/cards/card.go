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
	arena.Tactic: neon.Pink,
}

func (b *Board) cards() []card {
	var cards []card
	if b.World.Question == arena.AskRoute {
		for _, route := range b.World.OpenRoutes() {
			cards = append(cards, b.routeCard(route))
		}
		return cards
	}
	for n := range b.ship().Offer.Count {
		cards = append(cards, b.upgradeCard(n))
	}
	return cards
}

// upgradeCard is the nth of the ship's offer.
func (b *Board) upgradeCard(n int) card {
	w, ship := b.World, b.ship()
	row := ship.Offer.Upgrades[n]
	c := b.cardOf(row)
	c.choice = arena.ChoosePick + n
	held := ship.Upgrades[row]
	switch {
	case w.Question == arena.AskShop:
		c.foot = fmt.Sprintf("%d scrap", w.Price(ship, row))
		c.unaffordable = ship.Scrap < w.Price(ship, row)
		if held > 0 {
			c.foot += fmt.Sprintf(" · have %d", held)
		}
	case held > 0:
		c.foot = fmt.Sprintf("you have %d of %d", held, w.Spec.Upgrades[row].Limit)
	}
	return c
}

// cardOf is an upgrade as it would change the ship.
func (b *Board) cardOf(row int) card {
	w, ship := b.World, b.ship()
	upgrade := &w.Spec.Upgrades[row]
	return card{
		name: format.Upper(upgrade.Name), about: upgrade.About,
		hue: classHues[upgrade.Class], icon: iconOf(w.Spec, row), kind: upgrade.Class.String(),
		changes: changesOf(w, ship, row), notes: leadsOf(w, ship, row),
	}
}

// spoken is a row's name as it is written in a sentence.
func spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

func namesOf(spec *arena.Spec, rows []int) string {
	var names []string
	for _, row := range rows {
		names = append(names, format.Upper(spec.Upgrades[row].Name))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// leadsOf says what an upgrade opens the way to, evolutions first, or what an evolution comes from.
func leadsOf(w *arena.World, ship *arena.Player, row int) []note {
	const mostExamples = 2
	spec := w.Spec
	has := func(other int) bool { return ship.Upgrades[other] > 0 }
	var evolutions, others []note
	if upgrade := &spec.Upgrades[row]; upgrade.Class == arena.Evolution && len(upgrade.Needs) > 0 {
		evolutions = append(evolutions, note{"from " + namesOf(spec, upgrade.Needs), classHues[arena.Evolution]})
	}
	barred := func(other int) bool { return !w.CanTake(ship, other) }
	if favoured := slices.DeleteFunc(slices.Clone(spec.Upgrades[row].Favours), barred); len(favoured) > 0 {
		examples := favoured[:min(mostExamples, len(favoured))]
		others = append(others, note{"leads to cards like " + namesOf(spec, examples), classHues[arena.Common]})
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
			lead.text = "with " + namesOf(spec, lacking) + ", " + lead.text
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
