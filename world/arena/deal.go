package arena

import (
	"slices"

	"neonbreak/world"
)

// deal draws upgrades that the player can take, avoiding those just turned
// down if it can. A seed always deals the same to the same ship.
func (w *World) deal(p *Player) {
	rng := w.seed.Fork(-w.TotalWaves).Fork(p.Offer.rerolls).Fork(int(p.seat))
	if w.Question == AskShop || w.Bonus > 0 || w.stopped {
		rng = rng.Fork(w.Bonus)
	}
	var room [MaxUpgrades]int
	deck := room[:0]
	declined := p.Offer.Upgrades[:p.Offer.Count]
	tactics := w.tacticDue(p)
	for i := range w.Spec.Upgrades {
		inDeck := w.Spec.Upgrades[i].Class == Tactic == tactics
		if inDeck && w.CanTake(p, i) && !slices.Contains(declined, i) {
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

// tacticDue reports whether the ship is to be dealt tactics, and nothing else. They are never sold.
func (w *World) tacticDue(p *Player) bool {
	for row := range w.Spec.Upgrades {
		if w.Spec.Upgrades[row].Class == Tactic && w.CanTake(p, row) {
			return w.Question != AskShop
		}
	}
	return false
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
	weights := [...]int{Common: 10, Rare: 5, Cursed: 4, Evolution: certain, Tactic: 1}
	if w.Question == AskShop || w.Elite || w.stopped {
		weights[Common], weights[Rare] = 3, 3*w.Spec.Rules.RareWeight
	}
	weight := weights[upgrade.Class]
	if p.Upgrades[row] > 0 || len(upgrade.Needs) > 0 || w.completesPair(p, row) || w.favoured(p, row) {
		weight *= kinship
	}
	return weight
}

// favoured reports whether any upgrade of the ship's favours another.
func (w *World) favoured(p *Player, row int) bool {
	for i := range w.Spec.Upgrades {
		if p.Upgrades[i] > 0 && slices.Contains(w.Spec.Upgrades[i].Favours, row) {
			return true
		}
	}
	return false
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
