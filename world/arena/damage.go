package arena

import (
	"math"

	"neonbreak/world"
)

const (
	flashTicks = 4
	burnEvery  = world.TickRate / 2
	// dashHitGap outlasts a dash, so that one dash hurts an enemy once.
	dashHitGap = 20
	maxDamage  = 1 << 28
	// maxScore is the largest whole number that every reader of JSON gets exactly.
	maxScore = 1<<53 - 1
)

// damage is max(1, attack × multiplier − armour × 0.5), doubled if critical and
// rounded down. It works in thousandths, in which a multiplier like 1.2 is exact.
func damage(attack int, multiplier world.Fixed, armour int, critical bool) int {
	const whole = 1000
	amount := max(whole, int64(attack)*int64(multiplier.Times(whole))-int64(armour)*whole/2)
	if critical {
		amount *= 2
	}
	return int(min(amount/whole, maxDamage))
}

// shoot is a bullet's hit, with all that the player's stats add to it.
func (w *World) shoot(p *Player, e *Enemy, b *Bullet) {
	knock := w.KindOf(e).Knockback.Mul(p.Stats[StatKnockback]).Div(p.Stats.PerTick(StatBulletSpeed))
	e.Push = world.Rect{}.Grow(maxPush).Clamp(e.Push.Add(b.Vel.Scale(knock)))
	w.strike(p, e, b.Damage, b.dir)
	if p.Stats[StatBurn] > 0 {
		e.Burn = w.Spec.Rules.StatusTicks
	}
	if p.Stats[StatSlow] > 0 && !w.KindOf(e).Boss {
		e.Slow = w.Spec.Rules.StatusTicks
	}
	if p.Stats[StatChain] > 0 {
		w.chain(p, e, b.Damage/2)
	}
}

// strike is any attack that can be critical.
func (w *World) strike(p *Player, e *Enemy, attack int, dir world.Angle) {
	if w.KindOf(e).Invulnerable() {
		return
	}
	critical := w.rng.Chance(p.Stats[StatCritical])
	dealt := damage(attack, p.Stats[StatMultiplier], w.KindOf(e).Armour, critical)
	wounded := e.wound(p, dealt)
	// Only one ordinary hit on an enemy can be seen or heard in a tick, so the rest make no event.
	if !wounded || e.Flash == flashTicks && !critical {
		return
	}
	e.Flash = flashTicks
	e.struckAlong = dir
	kind := EventHit
	if critical {
		kind = EventCritical
	}
	w.emit(world.Event{Kind: kind, Seat: p.seat, Subject: int32(e.Kind), Value: int32(dealt), Pos: e.Pos, Dir: dir})
}

// wound takes HP from an enemy and reports true, unless it is dead or invulnerable.
func (e *Enemy) wound(by *Player, amount int) bool {
	if e.gone || e.Guard > 0 {
		return false
	}
	e.HP -= amount
	e.struckBy = by.seat
	e.gone = e.HP <= 0
	return true
}

// chain jumps from enemy to enemy, never to the same one twice.
func (w *World) chain(p *Player, from *Enemy, attack int) {
	const mostJumps = 8
	var struck [mostJumps]int
	for jump := range min(mostJumps, p.Stats.Count(StatChain)) {
		struck[jump] = from.ID
		next := w.nearestEnemy(from.Pos, w.Spec.Rules.ChainRange+from.Radius, struck[:jump+1]...)
		if next == nil {
			return
		}
		w.emit(world.Event{Kind: EventArc, Seat: p.seat, Pos: from.Pos, To: next.Pos})
		w.strike(p, next, attack, next.Pos.Sub(from.Pos).Angle())
		from = next
	}
}

// applyBurn deals burn damage, which armour does not stop.
func (w *World) applyBurn(e *Enemy) {
	if e.Burn > 0 && e.Age%burnEvery == 0 {
		p := &w.Players[e.struckBy]
		perBurn := p.Stats[StatBurn].Times(burnEvery) / world.TickRate
		e.wound(p, damage(perBurn, p.Stats[StatMultiplier], 0, false))
	}
	countDown(&e.Burn)
}

// explode strikes every enemy within radius.
func (w *World) explode(p *Player, at world.Vec, radius world.Fixed, attack int) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if away := e.Pos.Sub(at); !e.gone && away.Within(radius+e.Radius) {
			w.strike(p, e, attack, away.Angle())
		}
	}
}

func (w *World) enemyMeetsPlayer(t touch) {
	e, p := &w.Enemies[t.mover], &w.Players[t.target]
	switch {
	case p.Dash > 0 && p.Stats[StatDashDamage] > 0 && e.dashHit == 0:
		e.dashHit = dashHitGap
		w.strike(p, e, p.Stats.Count(StatDashDamage), p.dashDir.Angle())
	case !p.invulnerable() && !w.KindOf(e).Harmless && !w.shelteredFrom(p, e):
		w.hurt(p, e.Kind)
	}
}

// removeDead scores the dead enemies and removes every body that is gone. A blast can
// kill an enemy that the loop has passed; that one is scored on the next tick.
func (w *World) removeDead() {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.gone && !e.scored {
			w.kill(e)
		}
		if e.scored {
			w.lightFuse(i)
		}
	}
	w.Enemies.Keep(func(e *Enemy) bool { return !e.scored })
	w.Bullets.Keep(func(b *Bullet) bool { return !b.gone && !b.walled })
	w.EnemyBullets.Keep(func(b *EnemyBullet) bool { return !b.gone })
	w.Pickups.Keep(func(p *Pickup) bool { return !p.gone })
}

func (w *World) kill(e *Enemy) {
	kind := w.KindOf(e)
	p := &w.Players[e.struckBy]
	e.scored = true
	points := int64(kind.Score) * int64(1+e.Fed) * int64(w.Multiplier())
	if e.unpaid || e.doom != notDoomed {
		points = 0
	}
	w.Score = max(w.Score, min(w.Score+points, maxScore))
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
		w.explode(p, e.Pos, kind.Blast, kind.BlastAttack)
	}
	if blast := p.Stats.Count(StatBlast); blast > 0 {
		radius := w.Spec.Rules.BlastRadius
		w.emit(world.Event{Kind: EventBlast, Seat: p.seat, Value: int32(radius.Floor()), Pos: e.Pos})
		w.explode(p, e.Pos, radius, blast)
	}
	if kind.Heavy || kind.Boss {
		w.freeze(w.Spec.Rules.HeavyFreeze)
	}
}

// killMinions kills every enemy when a boss dies, unless another boss is alive or due.
func (w *World) killMinions() {
	if w.Boss() != nil || w.BossDue() {
		return
	}
	w.wipeBullets(world.Vec{}, everywhere)
	w.Warnings.Clear()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.gone {
			e.gone = true
			e.diedWithBoss = true
		}
	}
}
