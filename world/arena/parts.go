package arena

import (
	"cmp"
	"slices"

	"neonbreak/world"
)

// partTell is how long a new part takes to unfold. Until then it hurts no ship.
const partTell = world.TickRate

// Parts are the enemies that another grows in one of its phases. They end with that phase.
type Parts struct {
	Kind, Count int
	// If Shield is set, their owner cannot be hurt while any is left.
	Shield bool
	// Once the last is broken, the owner is stunned for Stun. If Regrow is set, all come back after that long.
	Stun, Regrow int
	// The owner is faster by the share Rage when all are broken, and by less when some are.
	Rage world.Fixed
}

// IsPart reports whether the enemy is a part of another.
func (e *Enemy) IsPart() bool { return e.owner != 0 }

// Unfolding reports whether the enemy is a part that is too new to hurt.
func (e *Enemy) Unfolding() bool { return e.IsPart() && e.Age < partTell }

// OwnerOf is the living enemy that another is a part of, or nil.
func (w *World) OwnerOf(part *Enemy) *Enemy { return w.enemyByID(part.owner) }

// enemyByID finds a living enemy. The pool is in the order of IDs.
func (w *World) enemyByID(id int) *Enemy {
	if id == 0 {
		return nil
	}
	index, found := slices.BinarySearchFunc(w.Enemies, id, func(e Enemy, id int) int { return cmp.Compare(e.ID, id) })
	if !found || w.Enemies[index].gone {
		return nil
	}
	return &w.Enemies[index]
}

// ofBoss reports whether an enemy is a boss or a part, which bombs and chills leave alone.
func (w *World) ofBoss(e *Enemy) bool { return e.IsPart() || w.KindOf(e).Boss }

// updateParts grows the parts that are due, and has each do its work for its owner.
func (w *World) updateParts() {
	for i := range w.Enemies {
		switch e := &w.Enemies[i]; {
		case e.gone:
		case e.IsPart():
			w.serveOwner(e)
		case w.PhaseOf(e).Parts.Count > 0:
			regrown := countDown(&e.Regrow)
			if !e.grown || regrown {
				w.growParts(e, regrown)
			}
		}
	}
}

// growParts adds as many as there is room for. Those that have come back pay nothing, so that none can be farmed.
func (w *World) growParts(owner *Enemy, regrown bool) {
	parts := &w.PhaseOf(owner).Parts
	count := min(parts.Count, w.Enemies.Room())
	owner.grown = true
	owner.Parts = count
	owner.Shielded = parts.Shield && count > 0
	first := w.rng.Angle()
	for n := range count {
		part := w.addEnemy(parts.Kind, owner.Pos, owner.unpaid || regrown)
		part.owner = owner.ID
		part.Phase = min(owner.Phase, len(w.KindOf(part).Phases)-1)
		part.slot = first + world.Angle(n*world.FullTurn/count)
		part.HP = w.scaledHP(w.KindOf(part).HP, w.KindOf(owner).Boss)
		part.MaxHP = part.HP
		// They take turns to fire, so that their tells can be told apart.
		for gun := range w.KindOf(part).gunsInUse() {
			part.Guns[gun].Timer = partTell + firstRest + n*w.cycleOf(w.PhaseOf(part).Guns[gun])/count
		}
	}
	w.emitAbout(owner, EventPartsGrown)
}

// cycleOf is how long a gun takes to go round its patterns.
func (w *World) cycleOf(patterns []int) int {
	ticks := 0
	for _, index := range patterns {
		pattern := &w.Spec.Patterns[index]
		ticks += pattern.Tell + (pattern.Volleys-1)*pattern.Gap + pattern.Rest
	}
	return ticks
}

// serveOwner mends the owner once a second, though never back into an earlier phase.
func (w *World) serveOwner(part *Enemy) {
	owner := w.OwnerOf(part)
	if owner == nil {
		part.crumble()
		return
	}
	if part.Age%world.TickRate == 0 {
		phases := len(w.KindOf(owner).Phases)
		most := int(int64(owner.MaxHP) * int64(phases-owner.Phase) / int64(phases))
		owner.HP = max(owner.HP, min(most, owner.HP+w.KindOf(part).Mends.Times(owner.MaxHP)))
	}
}

// crumble destroys a part for nothing, and at no cost to its owner.
func (e *Enemy) crumble() {
	e.gone = true
	e.doom = doomedByHurt
	e.owner = 0
}

// shedParts destroys the parts of a phase that has ended.
func (w *World) shedParts(owner *Enemy) {
	for i := range w.Enemies {
		if part := &w.Enemies[i]; part.owner == owner.ID {
			part.crumble()
		}
	}
	owner.Parts, owner.Regrow = 0, 0
	owner.Shielded, owner.grown = false, false
}

// losePart is what a part that has gone does to its owner.
func (w *World) losePart(part *Enemy) {
	owner := w.OwnerOf(part)
	if owner == nil {
		return
	}
	parts := &w.PhaseOf(owner).Parts
	owner.Parts--
	if owner.Parts == 0 {
		owner.Shielded = false
		owner.Regrow = parts.Regrow
		if parts.Stun > 0 {
			w.stun(owner, parts.Stun)
			w.endHazardsOf(owner)
		}
		w.emitAbout(owner, EventPartsBroken)
	}
	if toll := w.KindOf(part).Toll.Times(owner.MaxHP); toll > 0 && part.doom == notDoomed {
		owner.wound(&w.Players[part.struckBy], toll, ByArena)
	}
}

// stun stops an enemy, and calls off what it was about to do.
func (w *World) stun(e *Enemy, ticks int) {
	e.Frozen = max(e.Frozen, ticks)
	e.Vel = world.Vec{}
	e.Windup, e.timer = 0, 0
	for i := range w.KindOf(e).gunsInUse() {
		e.Guns[i] = Gun{Timer: firstRest, turn: e.Guns[i].turn}
	}
}

// rage is the multiplier of an enemy's speed for the parts that it has lost.
func (e *Enemy) rage(parts *Parts) world.Fixed {
	if !e.grown {
		return world.One
	}
	return world.One + parts.Rage.Mul(world.Ratio(parts.Count-e.Parts, parts.Count))
}

// Ahead is what a trailing part at a place in the pool follows: the last living part before it, or else its owner.
func (w *World) Ahead(index int) *Enemy {
	part := &w.Enemies[index]
	for i := index - 1; i >= 0 && part.IsPart() && w.Enemies[i].owner == part.owner; i-- {
		if !w.Enemies[i].gone {
			return &w.Enemies[i]
		}
	}
	return w.OwnerOf(part)
}
