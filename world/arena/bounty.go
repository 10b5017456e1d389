package arena

import "math/bits"

// Bounty is what a boss has paid, where Rules.BossBounty is set. No combo multiplies it.
type Bounty struct {
	// Kind is the boss's. Wave is the TotalWaves in which it fell, and Ticks how long it lived.
	Kind, Wave, Ticks int
	// Kill is always paid. Speed and Unhurt are each up to as much again.
	Kill, Speed, Unhurt int64
	// ShipsUnhurt counts the ships that lost no HP while it lived. Each earns its share of Unhurt.
	ShipsUnhurt int
}

// Total is all the points that were paid.
func (b Bounty) Total() int64 { return b.Kill + b.Speed + b.Unhurt }

// hasBounty reports whether an enemy pays a bounty in place of its plain score.
func (w *World) hasBounty(e *Enemy) bool {
	return w.Spec.Rules.BossBounty > 0 && w.KindOf(e).Boss && !e.unpaid && e.doom == notDoomed
}

// bountyOf is what a boss would pay now to the ship that killed it.
func (w *World) bountyOf(boss *Enemy, killer *Player) Bounty {
	rules := &w.Spec.Rules
	kill := killer.withScoreBonus(int64(w.KindOf(boss).Score) * int64(rules.BossBounty))
	unhurt := max(0, w.Ships()-bits.OnesCount8(boss.shipsHurt))
	return Bounty{
		Kind: boss.Kind, Wave: w.TotalWaves, Ticks: boss.Age, ShipsUnhurt: unhurt,
		Kill:   kill,
		Speed:  roundPoints(kill * int64(max(0, rules.BossPar-boss.Age)) / int64(rules.BossPar)),
		Unhurt: roundPoints(kill * int64(unhurt) / int64(max(1, w.Ships()))),
	}
}

// roundPoints makes a bonus easy to read and to add up.
func roundPoints(points int64) int64 {
	const step = 10
	return points / step * step
}

// forfeitBounties takes a ship that has lost HP out of every living boss's bonus for no hits.
func (w *World) forfeitBounties(p *Player) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; w.hasBounty(e) {
			e.shipsHurt |= 1 << p.seat
		}
	}
}
