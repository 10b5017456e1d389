package arena

import "neonbreak/world"

// InPlay reports whether the ship is alive and has someone at its controls.
func (p *Player) InPlay() bool { return p.Alive() && !p.Away() }

// Away reports whether the seat is empty. Its ship then neither acts nor is acted on.
func (p *Player) Away() bool { return p.Spare || p.Command.Buttons&world.Away != 0 }

// Waiting reports whether the fight is held for a dropped player, who has the
// only ship left.
func (w *World) Waiting() bool {
	for i := range w.Players {
		if p := &w.Players[i]; p.Alive() && p.Command.Buttons&world.Expected != 0 {
			return !w.nearestPlayer(p.Pos).InPlay()
		}
	}
	return false
}

// partyScale is how much more there is to fight than for one player.
func (w *World) partyScale() world.Fixed {
	return world.One + w.Spec.Rules.PartyGrowth*world.Fixed(w.Ships()-1)
}

// KindSent is the kind of enemy that a group of the current wave brings with this seed.
func (w *World) KindSent(g Group) int { return w.kindSentIn(g, w.TotalWaves, w.Variant) }

// kindSentIn is KindSent for any wave, counted over the whole game, and any variant of its stage.
func (w *World) kindSentIn(g Group, wave, variant int) int {
	const label = 1 << 25
	if !g.Either {
		return g.Kind
	}
	rng := w.seed.Fork(label + wave)
	return [...]int{g.Kind, g.Other}[(rng.Intn(2)+variant)%2]
}

// queueGroup adds a group to the wave, with more enemies in the same time for a
// party. A boss gets tougher instead.
func (w *World) queueGroup(g Group) {
	if g.Either {
		g = Group{Time: g.Time, Interval: g.Interval, Count: g.Count, Formation: g.Formation, Kind: w.KindSent(g)}
	}
	if kind := &w.Spec.Enemies[g.Kind]; !kind.Boss && !kind.Solitary {
		count := w.partyScale().Mul(w.hardship(StatCrowd)).Times(g.Count)
		g.Interval = g.Interval * g.Count / count
		g.Count = count
	}
	w.groups.Add(pendingGroup{Group: g})
}

// updateRevival brings back a ship that a partner has stayed near for long enough.
func (w *World) updateRevival(p *Player) {
	rules := &w.Spec.Rules
	helper := w.nearestPlayer(p.Pos)
	canHelp := helper.InPlay() && (!rules.ShareLives || helper.HP > 1)
	if p.Alive() || p.Spare || !canHelp || !helper.Pos.Sub(p.Pos).Within(rules.ReviveRadius) {
		countDown(&p.Revival)
		return
	}
	p.Revival++
	if p.Revival < w.ReviveTime(p) {
		return
	}
	helper.Figures.Revives++
	switch {
	case rules.ShareLives:
		helper.HP--
		w.revive(p, 1)
	case p.revivals > 0:
		w.revive(p, 1)
	default:
		w.revive(p, (p.Stats.Count(StatHP)+1)/2)
	}
}

// ReviveTime is how long a partner must stay by a fallen ship.
func (w *World) ReviveTime(p *Player) int {
	return w.Spec.Rules.ReviveTicks + p.revivals*w.Spec.Rules.ReviveGrowth
}

func (w *World) revive(p *Player, hp int) {
	if w.Spec.Rules.ReviveGrowth > 0 {
		p.revivals++
	}
	p.HP = hp
	p.Revival = 0
	p.Mercy = 2 * w.Spec.Ship.Mercy
	w.emitFor(p, EventRevive)
}

// ChoiceLeft is the ticks until a party's upgrades are picked for them, or zero
// if there is no hurry.
func (w *World) ChoiceLeft() int {
	if len(w.Players) == 1 {
		return 0
	}
	return max(1, w.Spec.Rules.ChoiceTicks-w.clock)
}
