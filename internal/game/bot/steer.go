package bot

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// The costs that a course is judged by. A crash outweighs all the rest.
const (
	crashCost = 4000
	// Within comfort of an enemy, and bulletComfort of a bullet, cost rises.
	comfort, bulletComfort = 130, 26
	wallComfort            = 110
	turnCost               = 12
	lookStep               = 3
)

// threat is something to keep away from, as it will be when the bot can act.
type threat struct {
	pos, vel world.Vec
	radius   world.Fixed
	comfort  int
	// chases is set if it will turn towards the ship. It is harmless for wait ticks.
	chases bool
	wait   int
	gap    int
}

// track adds a threat to those tracked, if it is among the nearest.
func (b *Bot) track(t threat, at world.Vec) {
	t.gap = (t.pos.Sub(at).Len() - t.radius).Floor()
	place, _ := slices.BinarySearchFunc(b.threats, t.gap, func(have threat, gap int) int { return have.gap - gap })
	if place < b.attention {
		b.threats = slices.Insert(b.threats, place, t)
		b.threats = b.threats[:min(len(b.threats), b.attention)]
	}
}

func (b *Bot) findThreats(w *arena.World, me *arena.Player, at world.Vec) {
	const sight = 260 * world.One
	b.threats = b.threats[:0]
	room := bodyComfort(me)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		kind := w.KindOf(e)
		t := threat{pos: ahead(w, e.Pos, e.Vel, b.reaction), vel: e.Vel, radius: e.Radius + me.Radius, comfort: room}
		t.chases = e.Vel.Dot(me.Pos.Sub(e.Pos)) > 0 && w.PhaseOf(e).Move.Chases()
		if kind.Optional {
			t.comfort = bulletComfort
		}
		if e.Windup > 0 {
			t.vel = e.Heading.Vec(arena.ChargeSpeed)
			t.wait = e.Windup - b.reaction
		}
		if !kind.Harmless {
			b.track(t, at)
		}
		if twin := w.LeaderOf(i); twin != nil && kind.Link == arena.BeamLink {
			b.trackBeam(w, e, twin, at)
		}
	}
	for _, warning := range w.Warnings {
		radius := w.Spec.Enemies[warning.Kind].Radius + me.Radius
		b.track(threat{pos: warning.Pos, radius: radius, comfort: comfort}, at)
	}
	for i := range w.EnemyBullets {
		shot := &w.EnemyBullets[i]
		pos := shot.Pos.Add(shot.Vel.Scale(world.Int(b.reaction)))
		if toward := at.Sub(pos); toward.Within(sight) && (toward.Dot(shot.Vel) > 0 || toward.Within(sight/4)) {
			radius := shot.Radius + w.Spec.Ship.Core
			b.track(threat{pos: pos, vel: shot.Vel, radius: radius, comfort: bulletComfort}, at)
		}
	}
}

// trackBeam treats the nearest part of a beam as one large body.
func (b *Bot) trackBeam(w *arena.World, one, other *arena.Enemy, at world.Vec) {
	const radius = 30 * world.One
	from, to := ahead(w, one.Pos, one.Vel, b.reaction), ahead(w, other.Pos, other.Vel, b.reaction)
	direction := to.Sub(from).WithLen(world.One)
	along := world.Fixed(at.Sub(from).Dot(direction)/int64(world.One)).Clamp(0, to.Sub(from).Len())
	nearest := from.Add(direction.Scale(along))
	b.track(threat{pos: nearest, vel: one.Vel.Lerp(other.Vel, world.One/2), radius: radius, comfort: comfort}, at)
}

// steer tries each of the nine things that the keys can do, and dashes if even
// the best ends in a crash. If no dash can save it, it drops a bomb.
func (b *Bot) steer(w *arena.World, me *arena.Player, at world.Vec) {
	b.findThreats(w, me, at)
	b.findHazards(w, at)
	if zone := nearestZone(w, at); zone != nil && zone.Holds(at) {
		// No enemy can enter the zone that the ship is in.
		b.threats = b.threats[:0]
	}
	best, cost := b.bestCourse(w, me, at, false)
	dashDecided := slices.ContainsFunc(b.delayed, func(c world.Command) bool { return c.Buttons&world.Dash != 0 })
	dashReady := me.Cooldown <= b.reaction && !dashDecided
	if cost >= crashCost && dashReady && b.rng.Chance(b.dashChance) {
		if escape, escapeCost := b.bestCourse(w, me, at, true); escapeCost < cost {
			best = escape
			cost = escapeCost
			b.plan.Buttons |= world.Dash
		}
	}
	if dashReady && b.plan.Buttons&world.Dash == 0 {
		if attack, found := b.attackingDash(w, me, at); found && b.rng.Chance(b.dashChance) {
			best = attack
			b.plan.Buttons |= world.Dash
		}
	}
	if cost >= crashCost && me.Bombs > 0 && !dashDecided && crowded(w, at) && b.rng.Chance(b.dashChance) {
		b.plan.Buttons |= world.Bomb
	}
	b.plan.MoveX, b.plan.MoveY = best.MoveX, best.MoveY
}

// courseCount is the number of things that the keys can do: eight directions, and none.
const courseCount int8 = 9

func nthCourse(n int8) world.Command { return world.Command{MoveX: n%3 - 1, MoveY: n/3 - 1} }

func (b *Bot) bestCourse(w *arena.World, me *arena.Player, at world.Vec, dash bool) (best world.Command, least int) {
	goal, pull := b.goal(w, me, at)
	if opening, found := b.nextOpening(at); found {
		goal, pull = opening, openingPull
	}
	least = -1
	for n := range courseCount {
		course := nthCourse(n)
		if dash && !canDash(me, course) {
			continue
		}
		end, cost := b.simulate(w, me, at, course.Move(), dash)
		cost += end.Sub(goal).Len().Floor()*pull/4 + wallCost(w, end)
		if course.MoveX != b.plan.MoveX || course.MoveY != b.plan.MoveY {
			cost += turnCost
		}
		if least < 0 || cost < least {
			best, least = course, cost
		}
	}
	return best, least
}

// simulate predicts a course, and returns where it has led halfway and how dangerous it is.
func (b *Bot) simulate(w *arena.World, me *arena.Player, at, dir world.Vec, dash bool) (halfway world.Vec, danger int) {
	var room [mostAttention]threat
	threats := append(room[:0], b.threats...)
	if dash && me.DashStyle == arena.Blink {
		at = w.Stage().Slide(at, at.Add(dir.Scale(dashLength(w, me))), me.Radius)
	}
	for t := lookStep; t <= b.foresight; t += lookStep {
		speed := me.Speed()
		safe := max(me.Mercy, me.Dash) > b.reaction+t
		if dash && t <= w.DashTicks(me) {
			safe = true
			if stride, forced := w.DashStride(me, t-1); forced {
				speed = stride
			}
		}
		from := at
		at = w.Stage().Slide(at, at.Add(dir.Scale(speed*lookStep)).Add(b.drag.Scale(world.Int(lookStep))), me.Radius)
		if t <= b.foresight/2 {
			halfway = at
		}
		// What is near in time matters more: there is time to think again about the rest.
		urgency := b.foresight + lookStep - t
		for i := range threats {
			cost := threats[i].advance(from, at, t)
			if !safe {
				danger += cost * urgency * urgency / (b.foresight * b.foresight)
			}
		}
		if !safe {
			danger += b.hazardCost(w, from, at, t) * urgency * urgency / (b.foresight * b.foresight)
		}
	}
	return halfway, danger
}

// advance moves the threat on by one step, and returns what passing it costs.
func (t *threat) advance(from, to world.Vec, clock int) int {
	const margin = 3 * world.One
	was := t.pos
	if t.chases {
		t.vel = t.vel.Lerp(to.Sub(t.pos).WithLen(t.vel.Len()), world.One/4)
	}
	if clock > t.wait {
		t.pos = t.pos.Add(t.vel.Scale(world.Int(lookStep)))
	}
	if _, crash := world.Sweep(from.Sub(was), to.Sub(t.pos), t.radius+margin); crash {
		return 3 * crashCost
	}
	if !to.Sub(t.pos).Within(t.radius + world.Int(t.comfort)) {
		return 0
	}
	const closestCost = 120
	inside := t.comfort - (to.Sub(t.pos).Len() - t.radius).Floor()
	return closestCost * inside * inside / (t.comfort * t.comfort)
}

// wallCost is the cost of being near the arena's sides, where one gets cornered.
func wallCost(w *arena.World, at world.Vec) int {
	const ease = 40
	inside := at.Sub(w.Stage().Bounds().Grow(-world.Int(wallComfort)).Clamp(at))
	x, y := inside.X.Abs().Floor(), inside.Y.Abs().Floor()
	return (x*x + y*y + 2*x*y) / ease
}
