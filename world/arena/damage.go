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

// shoot is a hit by a bullet, a ray or a blade. The ship's weapon and its drones add all that its stats give a hit.
func (w *World) shoot(hit blow, e *Enemy, dir world.Angle) {
	p := hit.by
	critical := w.strike(hit, e, dir)
	if !hit.source.fromGun() {
		return
	}
	if p.Stats[StatBurn] > 0 {
		e.Burn = w.Spec.Rules.StatusTicks
	}
	if p.Stats[StatSlow] > 0 && !w.ofBoss(e) {
		e.Slow = w.Spec.Rules.StatusTicks
	}
	if p.Stats[StatChain] > 0 {
		w.chain(blow{p, hit.attack / 2, ByChain}, e, p.Stats.Count(StatChain), w.Spec.Rules.ChainRange)
	}
	occasion := cause{at: e.Pos, dir: dir, enemy: e, attack: hit.attack}
	w.raise(p, OnHit, occasion)
	if critical {
		w.raise(p, OnCritical, occasion)
	}
}

// splash strikes the enemies round one that has been hit, with half of the attack.
func (w *World) splash(hit blow, struck *Enemy, radius world.Fixed) {
	if radius == 0 {
		return
	}
	hit.attack = (hit.attack + 1) / 2
	w.emit(world.Event{
		Kind: EventSplash, Seat: hit.by.seat, Subject: int32(hit.source), Value: int32(radius.Floor()), Pos: struck.Pos,
	})
	w.eachEnemyWithin(struck.Pos, radius, func(e *Enemy) {
		if e != struck {
			w.strike(hit, e, e.Pos.Sub(struck.Pos).Angle())
		}
	})
}

// strike is any attack that can be critical, and reports whether it was.
func (w *World) strike(hit blow, e *Enemy, dir world.Angle) (critical bool) {
	p := hit.by
	if w.KindOf(e).Invulnerable() {
		return false
	}
	if e.Shielded {
		rim := e.Pos.Sub(dir.Vec(e.Radius))
		back := dir + world.HalfTurn
		w.emit(world.Event{Kind: EventReflect, Seat: p.seat, Subject: int32(e.Kind), Pos: rim, Dir: back})
		return false
	}
	critical = w.rng.Chance(p.Stats[StatCritical])
	dealt := damage(hit.attack, p.Stats[StatMultiplier], w.KindOf(e).Armour, critical)
	wounded := e.wound(p, dealt, hit.source)
	// Only one ordinary hit on an enemy can be seen or heard in a tick, so the rest make no event.
	if !wounded || e.Flash == flashTicks && !critical {
		return false
	}
	e.Flash = flashTicks
	e.struckAlong = dir
	kind := EventHit
	if critical {
		kind = EventCritical
	}
	w.emit(world.Event{Kind: kind, Seat: p.seat, Subject: int32(e.Kind), Value: int32(dealt), Pos: e.Pos, Dir: dir})
	return critical
}

// wound takes HP from an enemy and reports true, unless it is dead or invulnerable.
func (e *Enemy) wound(by *Player, amount int, source Source) bool {
	if e.gone || e.Guard > 0 || e.Shielded {
		return false
	}
	by.Dealt[source] = int32(min(math.MaxInt32, int64(by.Dealt[source])+int64(min(amount, e.HP))))
	e.HP -= amount
	e.struckBy = by.seat
	e.gone = e.HP <= 0
	return true
}

// chain jumps from enemy to enemy, never to the same one twice.
func (w *World) chain(hit blow, from *Enemy, jumps int, reach world.Fixed) {
	const mostJumps = 8
	var struck [mostJumps]int
	for jump := range min(mostJumps, jumps) {
		struck[jump] = from.ID
		next := w.nearestEnemy(from.Pos, reach+from.Radius, struck[:jump+1]...)
		if next == nil {
			return
		}
		w.emit(world.Event{Kind: EventArc, Seat: hit.by.seat, Pos: from.Pos, To: next.Pos})
		w.strike(hit, next, next.Pos.Sub(from.Pos).Angle())
		from = next
	}
}

// applyBurn deals burn damage, which armour does not stop.
func (w *World) applyBurn(e *Enemy) {
	if e.Burn > 0 && e.Age%burnEvery == 0 {
		p := &w.Players[e.struckBy]
		perBurn := p.Stats[StatBurn].Times(burnEvery) / world.TickRate
		e.wound(p, damage(perBurn, p.Stats[StatMultiplier], 0, false), ByBurn)
	}
	countDown(&e.Burn)
}

// explode strikes every enemy within radius.
func (w *World) explode(hit blow, at world.Vec, radius world.Fixed) {
	w.eachEnemyWithin(at, radius, func(e *Enemy) { w.strike(hit, e, e.Pos.Sub(at).Angle()) })
}

func (w *World) enemyMeetsPlayer(t touch) {
	e, p := &w.Enemies[t.mover], &w.Players[t.target]
	switch {
	case p.Dash > 0 && p.Stats[StatDashDamage] > 0 && e.dashHit == 0:
		e.dashHit = dashHitGap
		w.strike(blow{p, p.Stats.Count(StatDashDamage), ByDash}, e, p.dashDir.Angle())
	case !p.invulnerable() && !w.KindOf(e).Harmless && !w.shelteredFrom(p, e) && !e.Unfolding():
		w.hurt(p, e.Kind)
	}
}
