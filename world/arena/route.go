package arena

import (
	"slices"

	"neonbreak/world"
)

// Route is a way to go on after an arena.
type Route uint8

// The routes. Unless the map branches, a shop or a repair takes the place of the next arena, if that is not a
// boss's or the last. Replays hold these numbers, so a new route goes at the end.
const (
	NoRoute Route = iota
	FightRoute
	// EliteRoute is the next arena made harder, for one more pick and better cards.
	EliteRoute
	ShopRoute
	RepairRoute
	// abstained is the vote of a player who has left or run out of time.
	abstained
	// ScrapRoute pays a sum of scrap, and CacheRoute gives a free pick. Only a map that branches has them.
	ScrapRoute
	CacheRoute
	routeCount
)

// routesByCaution has every route that can be voted for, the most careful last.
var routesByCaution = [...]Route{FightRoute, EliteRoute, ScrapRoute, CacheRoute, ShopRoute, RepairRoute}

// String is the route's name.
func (r Route) String() string {
	return [...]string{"none", "fight", "elite", "shop", "repair", "abstained", "scrap", "cache"}[r]
}

// NextStage is the stage that a fight would be in. There must be one.
func (w *World) NextStage() *Stage { return &w.Spec.Stages[w.StageIndex+1] }

// BossStage reports whether an arena has a boss.
func (s *Spec) BossStage(stage *Stage) bool {
	isBoss := func(g Group) bool { return s.Enemies[g.Kind].Boss }
	return slices.ContainsFunc(stage.Waves, func(wave Wave) bool { return slices.ContainsFunc(wave.Groups, isBoss) })
}

// MustFightNext reports whether the next arena cannot be passed by.
func (w *World) MustFightNext() bool {
	return w.StageIndex+2 == len(w.Spec.Stages) || w.Spec.BossStage(w.NextStage())
}

// OpenRoutes lists the routes that can be voted for, the most careful last.
func (w *World) OpenRoutes() []Route {
	all := routesByCaution
	return slices.DeleteFunc(all[:], func(route Route) bool { return !w.RouteOpen(route) })
}

// RouteOpen reports whether a route can be voted for. Two stops never come together, and there
// is always one before an arena that must be fought.
func (w *World) RouteOpen(route Route) bool {
	if w.Spec.Rules.Branches {
		return route != NoRoute && slices.Contains(w.fork[:], route)
	}
	switch route {
	case FightRoute, EliteRoute:
		return !w.MustFightNext()
	case ShopRoute, RepairRoute:
		return !w.stopped
	default:
		return false
	}
}

// RepairAmount is the HP that a repair stop would restore, if that much were missing.
func (w *World) RepairAmount(p *Player) int {
	return max(1, w.Spec.Rules.RepairShare.Times(p.Stats.Count(StatHP)))
}

// chooseRoute goes straight on to the next arena if there is nothing to choose.
func (w *World) chooseRoute() {
	w.Elite = false
	if !w.Spec.Rules.Routes || w.stopped && w.MustFightNext() {
		w.followRoute(FightRoute)
		return
	}
	if w.Spec.Rules.Branches {
		w.openFork()
	}
	w.ask(AskRoute)
	w.announce(EventOffer, int(AskRoute))
}

func (w *World) takeVote(p *Player, choice int, absent bool) {
	if route := Route(choice - ChooseRoute); choice >= ChooseRoute && w.RouteOpen(route) {
		p.Vote = route
	} else if absent {
		p.Vote = abstained
	}
}

// countVotes settles a tie for the route that comes last, which is the more careful one.
// If nobody has voted, the party takes a plain fight where it can, and else the most careful route.
func (w *World) countVotes() Route {
	var votes [routeCount]int
	for i := range w.Players {
		votes[w.Players[i].Vote]++
		w.Players[i].Vote = NoRoute
	}
	open := w.OpenRoutes()
	best, most := open[len(open)-1], 1
	if w.RouteOpen(FightRoute) {
		best = FightRoute
	}
	for _, route := range open {
		if votes[route] >= most {
			best, most = route, votes[route]
		}
	}
	w.announce(EventRoute, int(best))
	return best
}

func (w *World) followRoute(route Route) {
	if w.Spec.Rules.Branches {
		w.taken = slices.Index(w.fork[:], route)
	}
	switch route {
	case ShopRoute:
		w.offerUpgrades(AskShop)
	case CacheRoute:
		w.stopped = true
		w.offerUpgrades(AskUpgrade)
	case RepairRoute:
		for i := range w.Players {
			w.Players[i].heal(w.RepairAmount(&w.Players[i]))
		}
		w.leaveStop()
	case ScrapRoute:
		for i := range w.Players {
			w.Players[i].Scrap += w.ScrapAmount()
		}
		w.leaveStop()
	default:
		w.Elite = route == EliteRoute
		w.enterNextStage()
	}
}

func (w *World) enterNextStage() {
	w.stopped = false
	w.enterStage(w.StageIndex+1, w.drawVariant(w.StageIndex+1, w.taken))
}

// leaveStop goes on to the stop's own arena if the map branches. Otherwise it passes by the arena whose place the
// stop has taken.
func (w *World) leaveStop() {
	if w.Spec.Rules.Branches {
		w.enterNextStage()
		return
	}
	w.stopped = true
	if !w.MustFightNext() {
		w.StageIndex++
		w.Wave = w.WaveCount()
		w.TotalWaves += w.Wave
		w.gatherShips()
	}
	w.chooseRoute()
}

// queueEliteGroups makes the wave that has just been loaded an elite one.
func (w *World) queueEliteGroups() {
	w.toughness = min(toughest, w.toughness.Mul(world.One+w.Spec.Rules.EliteToughness))
	for _, group := range w.Stage().Elite {
		w.queueGroup(group)
	}
}
