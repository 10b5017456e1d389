package arena

import (
	"slices"

	"neonbreak/world"
)

// OfferSize is the number of upgrades to pick from.
const OfferSize = 3

// The values of Command.Choice while choosing. ChoosePick+n takes the nth
// upgrade on offer.
const (
	ChoosePick   = 1
	ChooseReroll = ChoosePick + OfferSize
	ChooseRepair = ChooseReroll + 1
)

// Offer is the upgrades that one player may pick from.
type Offer struct {
	// Count is zero once the player has picked.
	Count    int
	Upgrades [OfferSize]int
	// rerolls and repairs count those bought since the offer was first made.
	rerolls, repairs int
}

// RerollCost is the scrap that a fresh offer costs. Each costs more than the last.
func (w *World) RerollCost(p *Player) int { return w.Spec.Rules.RerollCost * (1 + p.Offer.rerolls) }

// RepairCost is the scrap that one HP costs. Each costs more than the last.
func (w *World) RepairCost(p *Player) int { return w.Spec.Rules.RepairCost * (2 + p.Offer.repairs) / 2 }

// CanReroll reports whether the player can pay for a fresh offer.
func (w *World) CanReroll(p *Player) bool { return p.Scrap >= w.RerollCost(p) }

// CanRepair reports whether the player needs a repair and can pay for it.
func (w *World) CanRepair(p *Player) bool {
	return p.HP < p.Stats.Count(StatHP) && p.Scrap >= w.RepairCost(p)
}

func (w *World) offerUpgrades() {
	w.Phase = Choosing
	if len(w.Players) > 1 {
		w.clock = 0
	}
	w.Combo.drop()
	for i := range w.Players {
		p := &w.Players[i]
		clear(p.Boosts[:])
		p.Offer = Offer{}
		w.updateStats(p)
		w.deal(p)
	}
	w.announce(EventOffer, 0)
	w.moveOnIfChosen()
}

// deal draws upgrades that the player can still stack, avoiding those just
// turned down if it can. A seed always deals the same to the same ship.
func (w *World) deal(p *Player) {
	rng := w.seed.Fork(-w.TotalWaves).Fork(p.Offer.rerolls).Fork(int(p.seat))
	var room [MaxUpgrades]int
	deck := room[:0]
	declined := p.Offer.Upgrades[:p.Offer.Count]
	for i := range w.Spec.Upgrades {
		if int(p.Upgrades[i]) < w.Spec.Upgrades[i].Limit && !slices.Contains(declined, i) {
			deck = append(deck, i)
		}
	}
	if len(deck) < OfferSize {
		deck = append(deck, declined...)
	}
	p.Offer.Count = min(OfferSize, len(deck))
	for n := range p.Offer.Count {
		drawn := n + rng.Intn(len(deck)-n)
		deck[n], deck[drawn] = deck[drawn], deck[n]
		p.Offer.Upgrades[n] = deck[n]
	}
}

func (w *World) takeChoices(commands []world.Command) {
	if w.ChoiceLeft() > 0 {
		w.clock++
	}
	for i := range w.Players {
		p := &w.Players[i]
		if p.Offer.Count == 0 {
			continue
		}
		choice := int(commands[i].Choice)
		// A player who has left or run out of time gets the first upgrade, so that the party can go on.
		if w.ChoiceLeft() == 1 || commands[i].Buttons == world.Away {
			choice = ChoosePick
		}
		switch {
		case choice >= ChoosePick && choice < ChoosePick+p.Offer.Count:
			w.install(p, p.Offer.Upgrades[choice-ChoosePick])
		case choice == ChooseReroll && w.CanReroll(p):
			p.Scrap -= w.RerollCost(p)
			p.Offer.rerolls++
			w.deal(p)
		case choice == ChooseRepair && w.CanRepair(p):
			p.Scrap -= w.RepairCost(p)
			p.Offer.repairs++
			p.heal(1)
		}
	}
	w.moveOnIfChosen()
}

// install adds an upgrade. Any new HP cell comes filled.
func (w *World) install(p *Player, upgrade int) {
	before := p.Stats.Count(StatHP)
	p.Upgrades[upgrade]++
	p.Offer = Offer{}
	w.updateStats(p)
	p.heal(max(0, p.Stats.Count(StatHP)-before))
	w.emit(world.Event{Kind: EventUpgrade, Seat: p.seat, Subject: int32(upgrade), Pos: p.Pos})
}

func (w *World) moveOnIfChosen() {
	for i := range w.Players {
		if w.Players[i].Offer.Count > 0 {
			return
		}
	}
	w.moveOn()
}
