package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// choose answers the question that the game has asked. A bot has no favourite
// upgrades, so its wins say something about all of them.
func (b *Bot) choose(w *arena.World, me *arena.Player) uint8 {
	const thinkingTime = 45
	b.choiceTicks++
	switch {
	case b.choiceTicks%thinkingTime != 0 || !w.Deciding(me):
		return 0
	case w.Question == arena.AskRoute:
		return arena.ChooseRoute + uint8(b.chooseRoute(w, me))
	case w.CanRepair(me):
		return arena.ChooseRepair
	case w.Question == arena.AskShop:
		return b.shop(w, me)
	}
	return uint8(arena.ChoosePick + b.rng.Intn(me.Offer.Count))
}

// chooseRoute stops when the ship is badly hurt or rich, and risks an elite only when it is whole.
func (b *Bot) chooseRoute(w *arena.World, me *arena.Player) arena.Route {
	// A shop must sell enough to make up for what another route would give.
	const richInCards = 3
	cells := me.Stats.Count(arena.StatHP)
	missing := cells - me.HP
	badlyHurt := missing > 0 && 2*missing >= cells || w.MustFightNext() && missing > 1
	rich := me.Scrap >= richInCards*w.ClassPrice(me, arena.Common)
	switch {
	case badlyHurt && w.RouteOpen(arena.RepairRoute):
		return arena.RepairRoute
	case rich && w.RouteOpen(arena.ShopRoute):
		return arena.ShopRoute
	case missing == 0 && w.RouteOpen(arena.EliteRoute) && b.rng.Chance(world.One/2):
		return arena.EliteRoute
	}
	// Otherwise it takes the boldest route that is not an elite.
	open := w.OpenRoutes()
	if open[0] == arena.EliteRoute {
		return open[1]
	}
	return open[0]
}

// shop buys any card that the ship can pay for, and leaves when there is none.
func (b *Bot) shop(w *arena.World, me *arena.Player) uint8 {
	choice, affordable := arena.ChooseLeave, 0
	for card, row := range me.Offer.Upgrades[:me.Offer.Count] {
		if w.Price(me, row) > me.Scrap {
			continue
		}
		affordable++
		if b.rng.Intn(affordable) == 0 {
			choice = arena.ChoosePick + card
		}
	}
	return uint8(choice)
}
