package arena

import "neonbreak/world"

const (
	// MaxTriggers bounds the triggers of all of a Spec's upgrades together.
	MaxTriggers = 208
	// mostFirings bounds the effects of one tick, and so the work of a chain. The rest are dropped.
	mostFirings = 64
	// An occasion has a weight, in these parts of one. A shot or a hit weighs as much as it is strong,
	// so that "every tenth hit" comes as often for a slow weapon as for a fast one.
	wholeWeight = 16
	// NearRange is the distance from the ship within which a target is near.
	NearRange = 150 * world.One
	// FarRange is the distance beyond which it is far.
	FarRange = 220 * world.One
)

// Occasion is something that can set off a trigger.
type Occasion uint8

// The occasions. docs/reference/levels.md says what each is.
const (
	OnShot Occasion = iota
	OnHit
	OnCritical
	OnKill
	OnDash
	OnLanding
	OnGraze
	OnHurt
	OnScrap
	OnTick
	OccasionCount
)

// String is the occasion's name in a level file.
func (o Occasion) String() string {
	return [...]string{"shot", "hit", "critical", "kill", "dash", "landing", "graze", "hurt", "scrap", "tick"}[o]
}

// Condition is something that must hold for an occasion to count.
type Condition uint8

// The conditions.
const (
	Always Condition = iota
	Still
	Dashing
	Wounded
	Burning
	Chilled
	Near
	Far
	ConditionCount
)

// String is the condition's name in a level file.
func (c Condition) String() string {
	return [...]string{"always", "still", "dashing", "wounded", "burning", "chilled", "near", "far"}[c]
}

// Trigger is a rule that an upgrade adds: on an occasion, an effect.
type Trigger struct {
	// Upgrade is the row that it belongs to.
	Upgrade int
	On      Occasion
	When    Condition
	// It goes off once for Every occasions, if that is set, and then waits for Cooldown.
	Every, Cooldown int

	Effect Effect
	// The effect uses those of the rest that it needs. Share is a fraction.
	Count, Attack, Time int
	Radius, Share       world.Fixed
	Modifiers           []Modifier
}

// LacksEnemy reports whether the trigger is about an enemy that its occasion does not have.
func (t Trigger) LacksEnemy() bool {
	aboutEnemy := t.Effect == Strike || t.Effect == Execute || t.Effect == Spite ||
		t.When == Burning || t.When == Chilled || t.When == Near || t.When == Far
	return aboutEnemy && t.On != OnHit && t.On != OnCritical && t.On != OnKill
}

// Stacked is the trigger as it acts for a ship with several stacks of its upgrade. They multiply the first
// of Count, Attack and Share that it has. They multiply a boost's modifiers and a freeze's Time instead.
func (t Trigger) Stacked(stacks int) Trigger {
	const mostShare = 100 * world.One
	switch {
	case t.Effect == Boost:
	case t.Effect == Freeze:
		t.Time *= stacks
	case t.Count > 0:
		t.Count = min(t.Count*stacks, MaxEffectCount)
	case t.Attack > 0:
		t.Attack *= stacks
	default:
		t.Share = min(t.Share*world.Fixed(stacks), mostShare)
	}
	return t
}

// triggerState is one ship's progress with one trigger.
type triggerState struct {
	// counted is the weight of the occasions since it last went off. It is ready again at the Time readyAt.
	counted, readyAt int32
	// A boost has been given boosts times, and ends at the Time boostEnd.
	boosts, boostEnd int32
}

// cause is one occasion, as the effects need to know it.
type cause struct {
	at  world.Vec
	dir world.Angle
	// enemy is who was hit or killed, or nil. It is good only until the dead are removed.
	enemy *Enemy
	// attack is that of a hit or a shot.
	attack int
}

// firing is a trigger that has gone off in this tick.
type firing struct {
	cause
	trigger int
	seat    uint8
}

// raise tells a ship's triggers of an occasion. Effects are queued, since they
// change the pools, which the caller may be walking.
func (w *World) raise(p *Player, occasion Occasion, c cause) {
	if p.awaited&(1<<occasion) == 0 {
		return
	}
	for _, index := range w.triggersOn[occasion] {
		t := &w.Spec.Triggers[index]
		state := &p.triggers[index]
		if p.Upgrades[t.Upgrade] == 0 || w.Time < int(state.readyAt) || !w.holds(t.When, p, c.enemy) {
			continue
		}
		due := int32(t.Every * wholeWeight)
		if due > 0 {
			state.counted = min(state.counted+w.weigh(c), 2*due)
		}
		if state.counted >= due && w.firings.Room() > 0 {
			state.counted -= due
			state.readyAt = int32(w.Time + t.Cooldown)
			w.firings.Add(firing{c, index, p.seat})
		}
	}
}

// raiseAtShip is raise for an occasion that happens where the ship is.
func (w *World) raiseAtShip(p *Player, occasion Occasion) {
	w.raise(p, occasion, cause{at: p.Pos, dir: p.Aim})
}

func (w *World) weigh(c cause) int32 {
	const heaviest = 1 << 16
	if c.attack == 0 {
		return wholeWeight
	}
	return int32(min(heaviest, c.attack*wholeWeight/max(1, w.Spec.Ship.Stats.Count(StatAttack))))
}

func (w *World) holds(condition Condition, p *Player, e *Enemy) bool {
	switch {
	case condition == Still:
		return p.still
	case condition == Dashing:
		return p.Dash > 0
	case condition == Wounded:
		return 2*p.HP <= p.Stats.Count(StatHP)
	case e == nil:
		return condition == Always
	case condition == Burning:
		return e.Burn > 0
	case condition == Chilled:
		return e.Slow > 0 || e.Frozen > 0
	case condition == Near:
		return e.Pos.Sub(p.Pos).Within(NearRange + e.Radius)
	case condition == Far:
		return !e.Pos.Sub(p.Pos).Within(FarRange)
	}
	return true
}

// runEffects carries out what the triggers have queued. An effect raises no occasion itself, but the
// kills that it makes do when they are scored. So a chain goes one link a tick.
func (w *World) runEffects() {
	for i := range w.firings {
		f := &w.firings[i]
		p := &w.Players[f.seat]
		row := &w.Spec.Triggers[f.trigger]
		t := row.Stacked(int(p.Upgrades[row.Upgrade]))
		t.Radius = p.widened(t.Radius)
		effects[t.Effect].run(w, act{t, f.cause, p, f.trigger})
		w.emit(world.Event{
			Kind: EventEffect, Seat: p.seat, Subject: int32(f.trigger), Value: int32(t.Radius.Floor()),
			Pos: f.at, Dir: f.dir,
		})
	}
	w.firings.Clear()
}

// triggersByOccasion sorts a spec's triggers, so that an occasion looks only at its own.
func triggersByOccasion(spec *Spec) (on [OccasionCount][]int) {
	for i := range spec.Triggers {
		occasion := spec.Triggers[i].On
		on[occasion] = append(on[occasion], i)
	}
	return on
}
