package arena

import "neonbreak/world"

// Question is what the players are choosing.
type Question uint8

// The questions.
const (
	AskUpgrade Question = iota
	// AskRoute is a vote on where to go next.
	AskRoute
	// AskShop lasts until every player has left the shop.
	AskShop
)

// String is the question's name.
func (q Question) String() string { return [...]string{"upgrade", "route", "shop"}[q] }

// OfferSize is the number of upgrades to pick from.
const OfferSize = 3

// The values of Command.Choice while choosing. ChoosePick+n takes or buys the nth
// upgrade on offer, and ChooseRoute+r votes for the route r.
const (
	ChoosePick   = 1
	ChooseReroll = ChoosePick + OfferSize
	ChooseRepair = ChooseReroll + 1
	ChooseLeave  = ChooseRepair + 1
	ChooseRoute  = ChooseLeave + 1
)

// Offer is the upgrades that one player may pick from.
type Offer struct {
	// Count is zero once the player has picked.
	Count    int
	Upgrades [OfferSize]int
	// rerolls and repairs count those bought since the offer was first made.
	rerolls, repairs int
	// Shopping is set until the player leaves a shop, which may have sold out before that.
	Shopping bool
}

// Deciding reports whether the game is waiting for this player's choice.
func (w *World) Deciding(p *Player) bool {
	if w.Phase != Choosing || p.Spare {
		return false
	}
	return p.Offer.Count > 0 || p.Offer.Shopping || w.Question == AskRoute && p.Vote == NoRoute
}

// RerollCost is the scrap that a fresh offer costs. Each costs more than the last.
func (w *World) RerollCost(p *Player) int {
	return p.priced(w.Spec.Rules.RerollCost * (1 + p.Offer.rerolls))
}

// RepairCost is the scrap that one HP costs. Each costs more than the last.
func (w *World) RepairCost(p *Player) int {
	return p.priced(w.grown(w.Spec.Rules.RepairCost) * (2 + p.Offer.repairs) / 2)
}

// Price is the scrap that an upgrade costs in a shop.
func (w *World) Price(p *Player, row int) int { return w.ClassPrice(p, w.Spec.Upgrades[row].Class) }

// ClassPrice is the Price of any upgrade of a class.
func (w *World) ClassPrice(p *Player, class Class) int {
	halves := [ClassCount]int{Common: 2, Rare: 3, Cursed: 1, Evolution: 4}
	return p.priced(w.grown(w.Spec.Rules.UpgradeCost) * halves[class] / 2)
}

// grown is what a price of the first stage has risen to.
func (w *World) grown(scrap int) int {
	return scrap + w.StageIndex*w.Spec.Rules.PriceGrowth.Times(scrap)
}

func (p *Player) priced(scrap int) int { return scrap + p.Stats[StatPrices].Times(scrap) }

// CanReroll reports whether the player can pay for a fresh offer.
func (w *World) CanReroll(p *Player) bool { return p.Scrap >= w.RerollCost(p) }

// SellsRepairs reports whether HP is for sale now. Where there are shops, only they sell it.
func (w *World) SellsRepairs() bool { return !w.Spec.Rules.Routes || w.Question == AskShop }

// CanRepair reports whether the player needs a repair and can buy it.
func (w *World) CanRepair(p *Player) bool {
	return w.SellsRepairs() && p.HP < p.Stats.Count(StatHP) && p.Scrap >= w.RepairCost(p)
}

func (w *World) ask(question Question) {
	w.Phase = Choosing
	w.Question = question
	if len(w.Players) > 1 {
		w.clock = 0
	}
}

// offerUpgrades asks for a free pick, or opens a shop.
func (w *World) offerUpgrades(question Question) {
	w.ask(question)
	w.Combo.drop()
	for i := range w.Players {
		p := &w.Players[i]
		if p.Spare {
			continue
		}
		clear(p.Boosts[:])
		p.Offer = Offer{Shopping: question == AskShop}
		w.updateStats(p)
		w.deal(p)
	}
	w.announce(EventOffer, int(question))
	w.moveOnIfChosen()
}

func (w *World) takeChoices(commands []world.Command) {
	if w.ChoiceLeft() > 0 {
		w.clock++
	}
	for i := range w.Players {
		p := &w.Players[i]
		if !w.Deciding(p) {
			continue
		}
		// A player who has left or run out of time is chosen for, so that the party can go on.
		absent := w.ChoiceLeft() == 1 || commands[i].Buttons == world.Away
		choice := int(commands[i].Choice)
		switch {
		case w.Question == AskRoute:
			w.takeVote(p, choice, absent)
		case absent && w.Question == AskShop:
			w.takeChoice(p, ChooseLeave)
		case absent:
			w.takeChoice(p, ChoosePick)
		default:
			w.takeChoice(p, choice)
		}
	}
	w.moveOnIfChosen()
}

func (w *World) takeChoice(p *Player, choice int) {
	card := choice - ChoosePick
	onOffer := card >= 0 && card < p.Offer.Count
	switch {
	case onOffer && p.Offer.Shopping:
		w.buy(p, card)
	case onOffer:
		w.install(p, p.Offer.Upgrades[card])
		p.Offer = Offer{}
	case choice == ChooseReroll && w.CanReroll(p):
		p.Scrap -= w.RerollCost(p)
		p.Offer.rerolls++
		w.deal(p)
	case choice == ChooseRepair && w.CanRepair(p):
		p.Scrap -= w.RepairCost(p)
		p.Offer.repairs++
		p.heal(1)
	case choice == ChooseLeave && p.Offer.Shopping:
		p.Offer = Offer{}
	}
}

// buy takes the card off the shelf, with any other that the purchase rules out.
func (w *World) buy(p *Player, card int) {
	bought := p.Offer.Upgrades[card]
	if p.Scrap < w.Price(p, bought) {
		return
	}
	p.Scrap -= w.Price(p, bought)
	w.install(p, bought)
	shelf := p.Offer
	p.Offer.Count = 0
	for _, row := range shelf.Upgrades[:shelf.Count] {
		if row != bought && w.CanTake(p, row) {
			p.Offer.Upgrades[p.Offer.Count] = row
			p.Offer.Count++
		}
	}
}

func (w *World) moveOnIfChosen() {
	for i := range w.Players {
		if w.Deciding(&w.Players[i]) {
			return
		}
	}
	switch {
	case w.Question == AskRoute:
		w.followRoute(w.countVotes())
	case w.Question == AskShop || w.stopped:
		w.leaveStop()
	case w.Bonus > 0:
		w.Bonus--
		w.offerUpgrades(AskUpgrade)
	case w.Wave != w.WaveCount():
		w.queueWave(w.Spec.Rules.LeadIn)
	default:
		w.chooseRoute()
	}
}
