package arena

import (
	"math"

	"neonbreak/world"
)

// maxScore is the largest whole number that every reader of JSON gets exactly.
const maxScore = 1<<53 - 1

// scoreKills scores the dead enemies. A blast can kill an enemy that the loop
// has passed; that one is scored on the next tick.
func (w *World) scoreKills() {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.gone && !e.scored {
			w.kill(e)
		}
		if e.scored {
			w.passDeathToTail(i)
			w.losePart(e)
		}
	}
}

func (w *World) removeDead() {
	w.Enemies.Keep(func(e *Enemy) bool { return !e.scored })
	w.Bullets.Keep(func(b *Bullet) bool { return !b.gone && !b.walled })
	w.EnemyBullets.Keep(func(b *EnemyBullet) bool { return !b.gone })
	w.Pickups.Keep(func(p *Pickup) bool { return !p.gone })
}

func (w *World) kill(e *Enemy) {
	kind := w.KindOf(e)
	p := &w.Players[e.struckBy]
	e.scored = true
	var points int64
	switch {
	case w.hasBounty(e):
		w.Bounty = w.bountyOf(e, p)
		points = w.Bounty.Total()
	case !e.unpaid && e.doom == notDoomed:
		points = p.withScoreBonus(int64(kind.Score) * int64(1+e.Fed) * int64(w.Multiplier()))
	}
	w.Score = max(w.Score, min(w.Score+points, maxScore))
	p.Figures.Points = min(p.Figures.Points+points, maxScore)
	w.emit(world.Event{
		Kind: EventKill, Seat: p.seat, Subject: int32(e.Kind), Pos: e.Pos, Dir: e.struckAlong,
		Value: int32(min(points, math.MaxInt32)),
	})
	if e.doom == doomedByHurt {
		return
	}
	// A tail is part of one kill.
	if w.PhaseOf(e).Move != Follow {
		w.Kills++
		p.Figures.Kills++
	}
	if !e.unpaid {
		w.feedCombo(p, w.Spec.Rules.KillChain)
		w.dropLoot(p, e)
		w.dropShards(e)
	}
	if e.doom == doomedByBomb {
		return
	}
	if kind.Boss {
		w.killMinions()
	}
	if !e.diedWithBoss && kind.Appetite == 0 {
		w.split(e)
	}
	if kind.Blast > 0 {
		reach := int32(kind.Blast.Floor())
		w.emit(world.Event{Kind: EventEnemyBlast, Seat: p.seat, Subject: int32(e.Kind), Value: reach, Pos: e.Pos})
		w.explode(blow{p, kind.BlastAttack, ByArena}, e.Pos, kind.Blast)
	}
	if blast := p.Stats.Count(StatBlast); blast > 0 {
		radius := p.widened(w.Spec.Rules.BlastRadius)
		w.emit(world.Event{Kind: EventBlast, Seat: p.seat, Value: int32(radius.Floor()), Pos: e.Pos})
		w.explode(blow{p, blast, ByBlast}, e.Pos, radius)
	}
	w.raise(p, OnKill, cause{at: e.Pos, dir: e.struckAlong, enemy: e})
	if kind.Heavy || kind.Boss {
		w.freeze(w.Spec.Rules.HeavyFreeze)
	}
}

// withScoreBonus adds the share that the ship's hardships earn.
func (p *Player) withScoreBonus(points int64) int64 {
	const percent = 100
	return points + points*int64(p.Stats[StatScore].Times(percent))/percent
}

// killMinions kills every enemy when a boss dies, unless another boss is alive or due.
func (w *World) killMinions() {
	if w.Boss() != nil || w.BossDue() {
		return
	}
	w.wipeBullets(world.Vec{}, everywhere)
	w.Warnings.Clear()
	w.Hazards.Clear()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.gone {
			e.gone = true
			e.diedWithBoss = true
		}
	}
}
