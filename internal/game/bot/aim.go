package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// ahead is where something will be if it keeps going, within the arena.
func ahead(w *arena.World, from, velocity world.Vec, ticks int) world.Vec {
	const longest = 90
	return w.Stage().Bounds().Clamp(from.Add(velocity.Scale(world.Int(min(ticks, longest)))))
}

// intercept is the point to shoot at, given how fully to lead the target.
func intercept(w *arena.World, me *arena.Player, from, target, velocity world.Vec, lead world.Fixed) world.Vec {
	return ahead(w, target, velocity.Scale(lead), flightTime(me, target.Sub(from).Len()))
}

func (b *Bot) takeAim(w *arena.World, me *arena.Player, at world.Vec) {
	const wobbleEvery, steadiness = 20, 8
	if w.Tick%wobbleEvery == 0 {
		b.wobbleGoal = b.rng.Intn(2*b.aimError+1) - b.aimError
	}
	b.wobble += (b.wobbleGoal - b.wobble) / steadiness
	e := b.pickTarget(w, at)
	if e == nil {
		return
	}
	b.target = e.ID
	point := intercept(w, me, at, ahead(w, e.Pos, e.Vel, b.reaction), e.Vel, b.lead)
	wanted := point.Sub(at).Angle() + world.Angle(b.wobble)
	b.aim = b.aim.Towards(wanted, b.aimSpeed)
	b.plan.Aim = b.aim.Heading()
	if worthFiring(me, b.aim.To(wanted)) {
		b.plan.Buttons |= world.Fire
	}
}

// pickTarget takes the nearest enemy in sight, with some preference for the last target.
func (b *Bot) pickTarget(w *arena.World, at world.Vec) *arena.Enemy {
	const preference, hidden = 50 * world.One, 1000 * world.One
	var best *arena.Enemy
	var least world.Fixed
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if w.KindOf(e).Invulnerable() {
			continue
		}
		distance := ahead(w, e.Pos, e.Vel, b.reaction).Sub(at).Len() - e.Radius + partBias(w, e)
		if e.ID == b.target {
			distance -= preference
		}
		if !w.InSight(at, e.Pos, 0) || w.MirrorFaces(e, at) {
			distance += hidden
		}
		if best == nil || distance < least {
			best, least = e, distance
		}
	}
	return best
}

// Assist is the aim at a ship's Target, or the player's own aim if there is none.
func Assist(w *arena.World, seat int, aim, cone world.Angle) (assisted world.Angle, found bool) {
	way, found := Target(w, seat, aim, cone)
	if !found {
		return aim, false
	}
	return way.Angle(), true
}

// Target is the way from a ship to where its shots would meet the nearest enemy in sight within cone of
// an aim. A cone of half a turn takes in every enemy.
func Target(w *arena.World, seat int, aim, cone world.Angle) (way world.Vec, found bool) {
	me := &w.Players[seat]
	var least world.Fixed
	for i := range w.Enemies {
		e := &w.Enemies[i]
		toward := e.Pos.Sub(me.Pos)
		off := aim.To(toward.Angle())
		if max(off, -off) > int(cone) || found && !toward.Within(least) || !w.InSight(me.Pos, e.Pos, 0) {
			continue
		}
		if e.Shielded || w.KindOf(e).Invulnerable() || w.MirrorFaces(e, me.Pos) {
			continue
		}
		way = intercept(w, me, me.Pos, e.Pos, e.Vel, world.One).Sub(me.Pos)
		least = toward.Len()
		found = true
	}
	return way, found
}

// partBias is added to an enemy's distance when a target is picked. A shielded boss is no target, and a
// part that mends its owner comes first.
func partBias(w *arena.World, e *arena.Enemy) world.Fixed {
	const useless, urgent = 1000 * world.One, 250 * world.One
	switch {
	case e.Shielded:
		return useless
	case e.IsPart() && w.KindOf(e).Mends > 0:
		return -urgent
	}
	return 0
}
