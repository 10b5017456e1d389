package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file has how a bot uses the weapon and the hull that it has.

// standOff is how far from a target's middle the ship is best placed to hurt it.
func standOff(me *arena.Player, target *arena.Enemy) world.Fixed {
	const farthest = 260 * world.One
	share := world.One * 3 / 5
	if me.Weapon.Handling().Sprays {
		share = world.One * 2 / 5
	}
	return min(farthest, me.Reach().Mul(share)+target.Radius)
}

// bodyComfort is the room that the bot likes to keep from an enemy. A short weapon must do with less.
func bodyComfort(me *arena.Player) int { return min(comfort, me.Reach().Floor()*2/5) }

// flightTime is about how many ticks a shot takes to go some way.
func flightTime(me *arena.Player, distance world.Fixed) int {
	ticks := int(distance / me.Stats.PerTick(arena.StatBulletSpeed))
	switch weapon := me.Weapon.Handling(); {
	case weapon.Instant:
		return 0
	case weapon.Lobs:
		return ticks * 3 / 2
	default:
		return ticks
	}
}

// worthFiring reports whether to fire with the aim still some way off.
func worthFiring(me *arena.Player, off int) bool {
	const linedUp = 5 * degree
	return !me.Weapon.Handling().Charges || max(off, -off) <= linedUp
}

// canDash reports whether a course can be dashed along. Only a parry needs no direction.
func canDash(me *arena.Player, course world.Command) bool {
	return me.DashStyle == arena.Parry || course.Move() != world.Vec{}
}

// dashLength is how far a whole dash carries the ship, if it is not steered.
func dashLength(w *arena.World, me *arena.Player) (length world.Fixed) {
	for n := range w.DashTicks(me) {
		if stride, forced := w.DashStride(me, n); forced {
			length += stride
		}
	}
	return length
}

// dashHarm is how far to each side of its way the ship's dash does harm, or zero if it does none.
func dashHarm(w *arena.World, me *arena.Player) (width world.Fixed) {
	const widest = 110 * world.One
	if me.Stats[arena.StatDashDamage] > 0 {
		width = me.Radius
	}
	for i := range w.Spec.Triggers {
		t := &w.Spec.Triggers[i]
		ofDash := t.On == arena.OnDash || t.On == arena.OnLanding || t.When == arena.Dashing
		if me.Upgrades[t.Upgrade] > 0 && ofDash && t.Attack > 0 {
			width = max(width, min(widest, t.Radius))
		}
	}
	return width
}

// attackingDash finds the dash that would catch the most enemies, if one catches several and ends in safety.
func (b *Bot) attackingDash(w *arena.World, me *arena.Player, at world.Vec) (best world.Command, found bool) {
	const several, mostDanger = 3, 150
	width := dashHarm(w, me)
	if width == 0 {
		return best, false
	}
	length, most := dashLength(w, me), several-1
	for n := range courseCount {
		course := nthCourse(n)
		if !canDash(me, course) {
			continue
		}
		caught := b.caught(w, at, w.Stage().Slide(at, at.Add(course.Move().Scale(length)), me.Radius), width)
		if caught <= most {
			continue
		}
		if _, danger := b.simulate(w, me, at, course.Move(), true); danger < mostDanger {
			best, most, found = course, caught, true
		}
	}
	return best, found
}

// caught counts the enemies that will be within some width of a way when the bot can act.
func (b *Bot) caught(w *arena.World, from, to world.Vec, width world.Fixed) (count int) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		pos := ahead(w, e.Pos, e.Vel, b.reaction)
		if _, met := world.Sweep(from.Sub(pos), to.Sub(pos), e.Radius+width); met && !w.KindOf(e).Invulnerable() {
			count++
		}
	}
	return count
}
