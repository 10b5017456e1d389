package bot

import (
	"neonbreak/world"
	"neonbreak/world/push"
)

// pushSkill is how well a bot plays Push.
type pushSkill struct {
	// It acts every pace ticks, and sees a chance to punch about windUp ticks before it does.
	pace, windUp int
	// idleChance is the chance that it does not step when it could.
	idleChance world.Fixed
	// A tactical bot moves to where its punch would kill, and avoids cells where it could be killed.
	tactical bool
}

var pushSkills = [...]pushSkill{
	Novice: {pace: 20, windUp: 30, idleChance: world.One / 4},
	Good:   {pace: 13, windUp: 21, idleChance: world.One / 8, tactical: true},
	Expert: {pace: 9, windUp: 14, idleChance: world.One / 16, tactical: true},
}

// Pusher plays one seat of Push. It is a match.Bot.
type Pusher struct {
	pushSkill
	seat    int
	standIn bool
	rng     world.RNG
	facing  push.Cell
	// winding counts the ticks for which it has faced something to punch.
	winding int
}

// NewPusher makes a bot for Push. A stand-in plays only while the host has put a
// bot in its seat.
func NewPusher(skill Skill, seat int, seed uint64, standIn bool) *Pusher {
	return &Pusher{pushSkill: pushSkills[skill], seat: seat, standIn: standIn, rng: ownRNG(seed, seat)}
}

// Command steps towards the best place to be, and punches what is worth punching.
func (b *Pusher) Command(seen world.World) world.Command {
	const hostsPatience = 2 * world.TickRate
	w := seen.(*push.World)
	me := &w.Players[b.seat]
	switch {
	case b.standIn && !me.Bot:
		return world.Command{Buttons: world.Away}
	case me.State == push.Picking:
		return world.Command{Choice: push.ChooseSkin}
	case w.Phase == push.Waiting && !b.standIn && w.Tick%hostsPatience == 0 && !w.CanStart():
		return world.Command{Choice: push.ChooseAddBot}
	case w.Phase == push.Waiting && !b.standIn && w.Tick%hostsPatience == 0:
		return world.Command{Choice: push.ChooseStart}
	case w.Phase != push.Playing || !me.OnFloor():
		b.facing = me.Facing
		return world.Command{Aim: b.facing.Heading()}
	}
	way, worth := b.target(w, me)
	if worth && w.HeatAt(me.At) != push.Ember && (me.State != push.Ghost || fireHasGrown(w)) {
		b.facing = way
		c := world.Command{Aim: way.Heading()}
		b.winding++
		if b.winding >= b.windUpOf(me) && me.Recoil == 0 {
			b.winding = 0
			c.Buttons = world.Fire
		}
		return c
	}
	const unevenness = 24
	b.winding = unevenness/4 - b.rng.Intn(unevenness)
	var step push.Cell
	if (w.Tick+b.seat)%b.pace == 0 && me.Rest <= 1 && !b.rng.Chance(b.idleChance) {
		step = b.bestStep(w, me)
	}
	if step != (push.Cell{}) {
		b.facing = step
	}
	return world.Command{MoveX: int8(step.X), MoveY: int8(step.Y), Aim: b.facing.Heading()}
}

// fireHasGrown reports whether ghosts should fight the fire. Putting out a small one makes a dull round.
func fireHasGrown(w *push.World) bool {
	const grown = 8
	return w.Fires() >= grown
}

// windUpOf is the wait before a punch. It is long for a ghost, so that a few ghosts cannot stop the fire.
func (b *Pusher) windUpOf(me *push.Player) int {
	const ghostsWindUp = 80
	if me.State == push.Ghost {
		return ghostsWindUp
	}
	return b.windUp
}

// target is the direction of a rival in reach or, for a ghost, of a fire.
func (b *Pusher) target(w *push.World, me *push.Player) (way push.Cell, worth bool) {
	for _, d := range push.Directions() {
		next := me.At.Add(d)
		canDouse := me.State == push.Ghost && w.HeatAt(next) == push.Burning
		canPush := me.State == push.Alive && w.Standing(next) >= 0 && !b.backfires(w, me, me.At, next)
		if (canDouse || canPush) && (!worth || kills(w, next, d, w.Power(me))) {
			way = d
			worth = true
		}
	}
	return way, worth
}

// backfires reports whether a bot can see that its victim would rebound on to it.
func (b *Pusher) backfires(w *push.World, me *push.Player, from, victim push.Cell) bool {
	return b.tactical && victim.Landing(from.Towards(victim), w.Power(me)) == from
}

// kills reports whether a punch would throw a player into the fire or on to another.
func kills(w *push.World, victim, way push.Cell, power int) bool {
	landing := victim.Landing(way, power)
	return w.HeatAt(landing) == push.Burning || landing != victim && w.Standing(landing) >= 0
}

func (b *Pusher) bestStep(w *push.World, me *push.Player) (best push.Cell) {
	goal := b.goal(w, me)
	least := b.cost(w, me, me.At, goal)
	for _, d := range push.Directions() {
		next := me.At.Add(d)
		free := w.HeatAt(next) != push.Burning && w.Standing(next) < 0
		if next.OnFloor() && (free || me.State == push.Ghost) {
			if cost := b.cost(w, me, next, goal); cost < least {
				best, least = d, cost
			}
		}
	}
	return best
}

// goal is the nearest fire for a ghost, and otherwise the best cell to punch a rival from.
func (b *Pusher) goal(w *push.World, me *push.Player) push.Cell {
	// A killing punch is worth this many more steps.
	const detour = 5
	goal, least := me.At, 2*push.Size
	consider := func(c push.Cell, steps int) {
		if steps < least {
			goal, least = c, steps
		}
	}
	if me.State == push.Ghost {
		for c := range push.Cells {
			if w.HeatAt(c) == push.Burning {
				consider(c, c.Steps(me.At))
			}
		}
		return goal
	}
	for seat := range push.Seats {
		rival := &w.Players[seat]
		if seat == b.seat || rival.State != push.Alive {
			continue
		}
		for _, d := range push.Directions() {
			from := rival.At.Add(d)
			if !from.OnFloor() || w.HeatAt(from) != push.Cold || b.backfires(w, me, from, rival.At) {
				continue
			}
			if b.tactical && kills(w, rival.At, from.Towards(rival.At), w.Power(me)) {
				consider(from, from.Steps(me.At)-detour)
			} else {
				consider(from, from.Steps(me.At))
			}
		}
	}
	return goal
}

func (b *Pusher) cost(w *push.World, me *push.Player, at, goal push.Cell) int {
	const perStep, noise, onEmber, exposed, byFire = 10, 8, 200, 25, 2
	cost := perStep*at.Steps(goal) + b.rng.Intn(noise)
	if me.State == push.Ghost && at == goal {
		// It cannot punch the cell that it is on.
		return cost + 2*perStep
	}
	if me.State == push.Ghost {
		return cost
	}
	if w.HeatAt(at) == push.Ember {
		cost += onEmber
	}
	for _, d := range push.Directions() {
		if w.HeatAt(at.Add(d)) != push.Cold {
			cost += byFire
		}
		if rival := w.Standing(at.Add(d)); b.tactical && rival >= 0 && rival != b.seat &&
			w.HeatAt(at.Landing(at.Add(d).Towards(at), w.Power(&w.Players[rival]))) == push.Burning {
			cost += exposed
		}
	}
	return cost
}
