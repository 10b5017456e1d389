package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// classesOffered counts the cards of each class in a ship's offer.
func classesOffered(w *arena.World, p *arena.Player) (counts [arena.ClassCount]int) {
	for _, row := range p.Offer.Upgrades[:p.Offer.Count] {
		counts[w.Spec.Upgrades[row].Class]++
	}
	return counts
}

func TestEveryShipsFirstPickIsOfThreeTacticsAndNoLaterOneIs(t *testing.T) {
	for _, name := range []string{"campaign", "endless"} {
		spec := builtin(t, name, 1).Spec
		for _, weapon := range spec.NamesOf(arena.Weapon) {
			spec.Kit, spec.Kits = []string{weapon, "wingmen"}, nil
			for _, hull := range spec.NamesOf(arena.Hull) {
				spec.Kits = append(spec.Kits, []string{hull})
			}
			w := arena.New(spec, 1, len(spec.Kits))
			for _, want := range []int{arena.OfferSize, 0} {
				w.Ask(arena.AskUpgrade)
				picks := make([]world.Command, len(w.Players))
				for seat := range w.Players {
					equal(t, "tactics with the "+weapon, classesOffered(w, &w.Players[seat])[arena.Tactic], want)
					picks[seat].Choice = arena.ChoosePick
				}
				w.Step(picks)
			}
		}
	}
}

func TestNoShopAndNoLevelOfAnOlderFormatOffersATactic(t *testing.T) {
	for text, question := range map[string]arena.Question{
		"format = 2" + quiet: arena.AskUpgrade,
		"format = 3" + quiet: arena.AskShop,
	} {
		r := level(t, text)
		r.Ask(question)
		equal(t, "cards", r.me.Offer.Count, arena.OfferSize)
		equal(t, "tactics", classesOffered(r.World, r.me)[arena.Tactic], 0)
	}
}

// timesOffered deals a thousand offers to a ship with a tactic, and counts each card.
func timesOffered(t *testing.T, tactic string, question arena.Question) func(name string) float64 {
	t.Helper()
	r := builtin(t, "endless", 1)
	r.Give(tactic)
	var counts [arena.MaxUpgrades]float64
	for range 1000 {
		r.TotalWaves++
		r.Ask(question)
		for _, row := range r.me.Offer.Upgrades[:r.me.Offer.Count] {
			counts[row]++
		}
	}
	return func(name string) float64 { return counts[r.Spec.UpgradeNamed(name)] }
}

func TestATacticBringsTheCardsThatItFavours(t *testing.T) {
	offered := timesOffered(t, "comet", arena.AskUpgrade)
	favoured := offered("burn") + offered("backdraft") + offered("afterburner")
	near(t, "favoured cards over others", favoured/(offered("chain")+offered("ram")+offered("fork")), 3, 0.8)
}

// There are few rare cards, so each would end up in most builds if it came much more often than a common one.
func TestEvenInAShopARareCardIsOnlyTwiceAsLikelyAsACommonOne(t *testing.T) {
	offered := timesOffered(t, "comet", arena.AskShop)
	near(t, "singularity over chain", offered("singularity")/offered("chain"), 2, 0.8)
}
