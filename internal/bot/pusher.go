package bot

import (
	"neonbreak/world"
	"neonbreak/world/push"
)

// knack is how well a bot plays Push.
type knack struct {
	// It acts every pace ticks, and sees a chance to punch about windUp ticks before it does.
	pace, windUp int
	// daydream is the chance of letting a turn go by.
	daydream world.Fixed
	// A cunning bot goes round to where its punch would kill, and keeps from where it could be killed.
	cunning bool
}

var knacks = [...]knack{
	Novice: {pace: 20, windUp: 30, daydream: world.One / 4},
	Good:   {pace: 13, windUp: 21, daydream: world.One / 8, cunning: true},
	Expert: {pace: 9, windUp: 14, daydream: world.One / 16, cunning: true},
}

// Pusher plays one seat of Push. It is a match.Pilot.
type Pusher struct {
	knack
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
	return &Pusher{knack: knacks[skill], seat: seat, standIn: standIn, rng: ownRNG(seed, seat)}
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
	if way, worth := b.target(w, me); worth && w.HeatAt(me.At) != push.Ember && (me.State != push.Ghost || blazing(w)) {
		b.facing = way
		c := world.Command{Aim: way.Heading()}
		if b.winding++; b.winding >= b.windUpOf(me) && me.Recoil == 0 {
			b.winding, c.Buttons = 0, world.Fire
		}
		return c
	}
	const unevenness = 24
	b.winding = unevenness/4 - b.rng.Intn(unevenness)
	var step push.Cell
	if (w.Tick+b.seat)%b.pace == 0 && me.Rest <= 1 && !b.rng.Chance(b.daydream) {
		step = b.bestStep(w, me)
	}
	if step != (push.Cell{}) {
		b.facing = step
	}
	return world.Command{MoveX: int8(step.X), MoveY: int8(step.Y), Aim: b.facing.Heading()}
}

// blazing reports whether the fire has grown. Ghosts who put out a young one make a dull round.
func blazing(w *push.World) bool {
	const grown = 8
	return w.Fires() >= grown
}

// windUpOf is long for a ghost, so that the fire still gains on a few of them.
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
		if me.State == push.Ghost && w.HeatAt(next) == push.Burning || me.State == push.Alive && w.Standing(next) >= 0 && !b.backfires(w, me, me.At, next) {
			if !worth || kills(w, next, d, w.Power(me)) {
				way, worth = d, true
			}
		}
	}
	return way, worth
}

// backfires reports whether a bot can see that its victim would rebound on to it.
func (b *Pusher) backfires(w *push.World, me *push.Player, from, victim push.Cell) bool {
	return b.cunning && victim.Landing(from.Towards(victim), w.Power(me)) == from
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
		if next := me.At.Add(d); next.OnFloor() && (me.State == push.Ghost || w.HeatAt(next) != push.Burning && w.Standing(next) < 0) {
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
		for _, d := range push.Directions() {
			from := rival.At.Add(d)
			if seat == b.seat || rival.State != push.Alive || !from.OnFloor() || w.HeatAt(from) != push.Cold || b.backfires(w, me, from, rival.At) {
				continue
			}
			if b.cunning && kills(w, rival.At, from.Towards(rival.At), w.Power(me)) {
				consider(from, from.Steps(me.At)-detour)
			} else {
				consider(from, from.Steps(me.At))
			}
		}
	}
	return goal
}

func (b *Pusher) cost(w *push.World, me *push.Player, at, goal push.Cell) int {
	const aStep, whim, onEmber, exposed, byFire = 10, 8, 200, 25, 2
	cost := aStep*at.Steps(goal) + b.rng.Intn(whim)
	if me.State == push.Ghost && at == goal {
		// It cannot punch the cell that it is on.
		return cost + 2*aStep
	} else if me.State == push.Ghost {
		return cost
	}
	if w.HeatAt(at) == push.Ember {
		cost += onEmber
	}
	for _, d := range push.Directions() {
		if w.HeatAt(at.Add(d)) != push.Cold {
			cost += byFire
		}
		if rival := w.Standing(at.Add(d)); b.cunning && rival >= 0 && rival != b.seat &&
			w.HeatAt(at.Landing(at.Add(d).Towards(at), w.Power(&w.Players[rival]))) == push.Burning {
			cost += exposed
		}
	}
	return cost
}
