package arena

import (
	"slices"

	"neonbreak/world"
)

// deal draws upgrades that the player can take, avoiding those just turned
// down if it can. A seed always deals the same to the same ship.
func (w *World) deal(p *Player) {
	rng := w.seed.Fork(-w.TotalWaves).Fork(p.Offer.rerolls).Fork(int(p.seat))
	if w.Question == AskShop || w.Bonus > 0 {
		rng = rng.Fork(w.Bonus)
	}
	var room [MaxUpgrades]int
	deck := room[:0]
	declined := p.Offer.Upgrades[:p.Offer.Count]
	for i := range w.Spec.Upgrades {
		if w.CanTake(p, i) && !slices.Contains(declined, i) {
			deck = append(deck, i)
		}
	}
	if len(deck) < OfferSize {
		deck = append(deck, declined...)
	}
	p.Offer.Count = min(OfferSize-p.Stats.Count(StatFewerCards), len(deck))
	for n := range p.Offer.Count {
		drawn := n + w.drawUpgrade(&rng, p, deck[n:])
		deck[n], deck[drawn] = deck[drawn], deck[n]
		p.Offer.Upgrades[n] = deck[n]
	}
}

// drawUpgrade returns a place in the deck.
func (w *World) drawUpgrade(rng *world.RNG, p *Player, deck []int) int {
	if !w.Spec.Rules.Rarities {
		return rng.Intn(len(deck))
	}
	chosen, total := 0, 0
	for i, row := range deck {
		weight := w.drawWeight(p, row)
		total += weight
		if rng.Intn(total) < weight {
			chosen = i
		}
	}
	return chosen
}

// drawWeight favours what carries a build on, so that a run ends with a character and not with one of everything.
func (w *World) drawWeight(p *Player, row int) int {
	const certain, kinship = 1 << 20, 3
	upgrade := &w.Spec.Upgrades[row]
	weights := [...]int{Common: 10, Rare: 5, Cursed: 4, Evolution: certain}
	if w.Question == AskShop || w.Elite {
		weights[Common], weights[Rare] = 3, 15
	}
	weight := weights[upgrade.Class]
	if p.Upgrades[row] > 0 || len(upgrade.Needs) > 0 || w.completesPair(p, row) {
		weight *= kinship
	}
	return weight
}

// completesPair reports whether an upgrade is all that the ship lacks for an evolution.
func (w *World) completesPair(p *Player, row int) bool {
	lacks := func(other int) bool { return other != row && p.Upgrades[other] == 0 }
	for i := range w.Spec.Upgrades {
		evolution := &w.Spec.Upgrades[i]
		if evolution.Class == Evolution && slices.Contains(evolution.Needs, row) &&
			!slices.ContainsFunc(evolution.Needs, lacks) {
			return true
		}
	}
	return false
}
