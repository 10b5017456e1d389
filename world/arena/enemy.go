package arena

import (
	"cmp"
	"slices"

	"neonbreak/world"
)

const (
	// pushDecay is what is left of a knock after one tick.
	pushDecay = world.One * 4 / 5
	maxPush   = 30 * world.One
	maxSpeed  = 40 * world.One
	maxHP     = 1 << 28
	// phaseGuard is the lull, in which a boss cannot be hurt, between its phases.
	phaseGuard = 75
)

// Enemy is one hostile.
type Enemy struct {
	Body
	ID, Kind  int
	HP, MaxHP int
	Phase     int
	// Vel is the enemy's own motion, and Push what knocks have added.
	Vel, Push world.Vec
	Heading   world.Angle
	Age       int
	// Flash, Burn, Slow and Guard are the ticks left of each state.
	Flash, Burn, Slow, Guard int
	// Windup is the number of ticks until a charge that has been announced.
	Windup int
	Guns   [gunCount]Gun
	// Fed counts the enemies that it has swallowed.
	Fed int
	// Frozen is the ticks for which it will neither move nor fire.
	Frozen int
	// Parts counts its living parts, and Regrow is the ticks until they come back. While Shielded it cannot be hurt.
	Parts, Regrow int
	Shielded      bool

	// timer belongs to the behaviour.
	timer       int
	dashHit     int
	struckBy    uint8
	struckAlong world.Angle
	// scored is set once the enemy's death has been counted.
	diedWithBoss, scored bool
	// An unpaid enemy gives nothing when it dies. See Rules.PaidSummons.
	unpaid bool
	doom   doom
	// leader is the ID of the enemy that it follows, or zero.
	leader int
	// owner is the ID of the enemy that it is a part of, or zero, and slot is its place round that enemy.
	owner int
	slot  world.Angle
	// grown is set once it has grown the parts of its phase.
	grown bool
	// lunges counts those of a rampage so far.
	lunges int
	// shipsHurt has a bit for each seat that has lost HP in this boss's life, where bosses have a bounty.
	shipsHurt uint8
}

// KindOf is the enemy's row of the table.
func (w *World) KindOf(e *Enemy) *EnemyKind { return &w.Spec.Enemies[e.Kind] }

// PhaseOf is how the enemy moves and attacks now.
func (w *World) PhaseOf(e *Enemy) *EnemyPhase { return &w.KindOf(e).Phases[e.Phase] }

// knock adds to the enemy's Push.
func (e *Enemy) knock(by world.Vec) { e.Push = world.Rect{}.Grow(maxPush).Clamp(e.Push.Add(by)) }

// vanish takes an enemy away with no kill.
func (e *Enemy) vanish() {
	e.gone = true
	e.scored = true
	// Its tail, if it has one, must pay nothing either.
	e.doom = doomedByHurt
}

// Boss is the first boss that is alive, or nil.
func (w *World) Boss() *Enemy {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.gone && w.KindOf(e).Boss {
			return e
		}
	}
	return nil
}

// BossCount is the number of bosses that are alive.
func (w *World) BossCount() int {
	count := 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.gone && w.KindOf(e).Boss {
			count++
		}
	}
	return count
}

// spawnEnemy adds an enemy and reports true, unless the pool is full.
func (w *World) spawnEnemy(kindIndex int, at world.Vec, unpaid bool) bool {
	if w.Enemies.Room() == 0 {
		return false
	}
	e := w.addEnemy(kindIndex, at, unpaid)
	w.emitAbout(e, EventSpawn)
	w.spawnFollowers()
	return true
}

// addEnemy needs room in the pool.
func (w *World) addEnemy(kindIndex int, at world.Vec, unpaid bool) *Enemy {
	kind := &w.Spec.Enemies[kindIndex]
	hp := w.scaledHP(kind.HP, kind.Boss)
	w.lastID++
	e := Enemy{
		Body: Body{Pos: at, From: at, Radius: kind.Radius},
		ID:   w.lastID, Kind: kindIndex, HP: hp, MaxHP: hp,
		Heading: w.nearestPlayer(at).Pos.Sub(at).Angle(),
		unpaid:  unpaid,
	}
	for i := range kind.gunsInUse() {
		e.Guns[i].Timer = firstRest + w.rng.Intn(firstRest)
	}
	w.Enemies.Add(e)
	return &w.Enemies[len(w.Enemies)-1]
}

// scaledHP is what the wave, the hardships and the party make of an enemy's HP.
func (w *World) scaledHP(hp int, ofBoss bool) int {
	toughness, scale := w.toughness, w.hardship(StatEnemyHP)
	if ofBoss {
		toughness = cmp.Or(w.bossToughness, toughness)
		scale = w.hardship(StatBossHP).Mul(w.partyScale())
	}
	hp = max(1, min(maxHP, toughness.Times(hp)))
	return int(min(maxHP, int64(hp)*int64(scale)/int64(world.One)))
}

func (w *World) moveEnemies() {
	w.flock.known = false
	w.prey.known = false
	speed := w.speed.Mul(w.hardship(StatEnemySpeed))
	for i := range w.Enemies {
		e := &w.Enemies[i]
		e.From = e.Pos
		if e.gone {
			continue
		}
		e.Age++
		countDown(&e.Flash)
		countDown(&e.dashHit)
		countDown(&e.Guard)
		w.applyBurn(e)
		w.advancePhase(e)

		if !e.gone && e.Age == w.KindOf(e).Life {
			e.vanish()
			continue
		}

		if e.Frozen > 0 {
			e.Frozen--
			continue
		}

		phase := w.PhaseOf(e)
		target := w.nearestPlayer(e.Pos)
		pace := min(maxSpeed, phase.Speed.Mul(speed).Mul(e.rage(&phase.Parts)))
		behaviours[phase.Move].steer(w, steering{e, phase, target, pace, i})
		if phase.Gravity > 0 {
			w.dragShips(e)
		}
		step := e.Vel
		countDown(&e.Slow)
		if e.Slow > 0 {
			step = step.Scale(world.One - w.Players[e.struckBy].Stats[StatSlow])
		}
		e.Pos = e.Pos.Add(step).Add(e.Push)
		e.Push = e.Push.Scale(pushDecay)
		for g := range e.Guns {
			w.updateGun(e, &e.Guns[g], phase.Guns[g], target)
		}
	}
}

func (w *World) advancePhase(e *Enemy) {
	phases := int64(len(w.KindOf(e).Phases))
	if e.gone || e.IsPart() || int64(e.HP)*phases > int64(e.MaxHP)*(phases-1-int64(e.Phase)) {
		return
	}
	e.Phase++
	e.timer = 0
	e.Windup = 0
	e.lunges = 0
	e.Guns = [gunCount]Gun{}
	w.shedParts(e)
	w.endHazardsOf(e)
	if !w.KindOf(e).Boss {
		return
	}
	e.Guard = phaseGuard
	for i := range w.KindOf(e).gunsInUse() {
		e.Guns[i].Timer = phaseGuard
	}
	w.wipeBullets(world.Vec{}, everywhere)
	w.freeze(w.Spec.Rules.HeavyFreeze)
	w.emitAbout(e, EventBossPhase)
	if !e.unpaid {
		w.dropPowerUp(e.Pos)
	}
}

// enemyMeetsEnemy eases two enemies apart. The smaller gives more ground, and a
// boss gives none.
func (w *World) enemyMeetsEnemy(t touch) {
	const firmness = world.One * 2 / 3
	a, b := &w.Enemies[t.mover], &w.Enemies[t.target]
	if w.KindOf(a).Overlaps || w.KindOf(b).Overlaps {
		return
	}
	apart := a.Pos.Sub(b.Pos)
	gap := apart.Len()
	overlap := a.Radius + b.Radius + personalSpace - gap
	if overlap <= 0 {
		return
	}
	if gap < world.One {
		apart, gap = w.rng.Angle().Vec(world.One), world.One
	}
	shove := apart.Scale(overlap.Mul(firmness).Div(gap))
	share := shove.Scale(b.Radius.Div(a.Radius + b.Radius))
	if !w.KindOf(a).Boss {
		a.Pos = a.Pos.Add(share)
	}
	if !w.KindOf(b).Boss {
		b.Pos = b.Pos.Sub(shove.Sub(share))
	}
}

func (w *World) enemyMeetsWall(t touch) {
	e := &w.Enemies[t.mover]
	e.Push = world.Vec{}
	if behaviours[w.PhaseOf(e).Move].bounces {
		e.Heading = t.reflect(e.Heading.Vec(world.One)).Angle()
	} else {
		e.Pos = w.Stage().roundCorner(e.Pos, t.stop, e.Radius)
	}
}

// nearestEnemy is the nearest enemy that can be hurt, whose edge is within reach and
// whose ID is not among those given, or nil.
func (w *World) nearestEnemy(to world.Vec, reach world.Fixed, except ...int) *Enemy {
	var best *Enemy
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.gone && e.Pos.Sub(to).Within(reach+e.Radius) && !e.Shielded && !w.KindOf(e).Invulnerable() &&
			(best == nil || nearer(to, e.Pos, best.Pos)) && !slices.Contains(except, e.ID) {
			best = e
		}
	}
	return best
}
