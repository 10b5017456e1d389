// Package bot plays each game as a person would: through commands alone, a
// moment late, and with an unsteady hand. It uses no floats, so that a seed
// gives the same game on every CPU.
package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Skill is how well a bot plays.
type Skill uint8

// The skills.
const (
	Novice Skill = iota
	Good
	Expert
)

// Skills names each Skill, in order.
func Skills() []string { return []string{"novice", "good", "expert"} }

// shooterSkill is how well a bot plays the shooter. Times are ticks.
type shooterSkill struct {
	// reaction is the time from seeing to doing, and rethink the time between
	// changes of direction.
	reaction, rethink int
	// The aim wanders up to aimError from where it should be, and turns at most
	// aimSpeed a tick. lead is how much it allows for the target's motion.
	aimError, aimSpeed int
	lead               world.Fixed
	// foresight is how far ahead it looks, and attention how many threats it tracks.
	foresight, attention int
	// dashChance is the chance of remembering the dash when it is needed.
	dashChance world.Fixed
}

const (
	degree        = world.FullTurn / 360
	mostAttention = 24
)

var shooterSkills = [...]shooterSkill{
	Novice: {
		reaction: 20, rethink: 14, aimError: 18 * degree, aimSpeed: 7 * degree,
		foresight: 22, attention: 3, dashChance: world.One / 10,
	},
	Good: {
		reaction: 15, rethink: 8, aimError: 9 * degree, aimSpeed: 12 * degree, lead: world.One / 2,
		foresight: 30, attention: 8, dashChance: world.One / 2,
	},
	Expert: {
		reaction: 11, rethink: 5, aimError: 4 * degree, aimSpeed: 20 * degree, lead: world.One * 9 / 10,
		foresight: 36, attention: 24, dashChance: world.One,
	},
}

// Bot flies one seat of the shooter. It is a match.Bot.
type Bot struct {
	shooterSkill
	seat int
	rng  world.RNG
	// delayed holds the commands that the reaction time is delaying, oldest first.
	delayed []world.Command
	plan    world.Command

	aim                world.Angle
	wobble, wobbleGoal int
	target             int
	threats            []threat
	waypoints          []waypoint
	hazards            []arena.Hazard
	// drag is how far gravity moves the ship in a tick.
	drag        world.Vec
	choiceTicks int
}

// New makes a bot whose mistakes are drawn from seed.
func New(skill Skill, seat int, seed uint64) *Bot {
	t := shooterSkills[skill]
	return &Bot{
		shooterSkill: t, seat: seat, rng: ownRNG(seed, seat),
		delayed: make([]world.Command, t.reaction), threats: make([]threat, 0, mostAttention+1),
	}
}

// ownRNG keeps a bot's draws apart from the world's and from other bots'.
func ownRNG(seed uint64, seat int) world.RNG {
	const label = 1 << 20
	return world.RNG(seed).Fork(label + seat)
}

// Command decides what to do about the world as it is, and returns what was
// decided a reaction time ago.
func (b *Bot) Command(seen world.World) world.Command {
	w := seen.(*arena.World)
	me := &w.Players[b.seat]
	b.plan.Buttons = 0
	if w.Phase == arena.Choosing {
		clear(b.delayed)
		return world.Command{Aim: b.plan.Aim, Choice: b.choose(w, me)}
	}
	at := b.predictPosition(w, me)
	b.takeAim(w, me, at)
	if w.Tick%b.rethink == 0 {
		b.steer(w, me, at)
	}
	next := b.delayed[0]
	copy(b.delayed, b.delayed[1:])
	b.delayed[len(b.delayed)-1] = b.plan
	return next
}

// predictPosition is where the ship will be once the delayed commands have been played.
func (b *Bot) predictPosition(w *arena.World, me *arena.Player) world.Vec {
	at := me.Pos
	// dashed counts the ticks of the last dash that have gone by.
	dashTicks := w.DashTicks(me)
	dashed := dashTicks - me.Dash + 1
	dashStep := me.Travel()
	for _, c := range b.delayed {
		if c.Buttons&world.Dash != 0 {
			dashed = 0
			length, _ := w.DashStride(me, 0)
			dashStep = c.Move().Scale(length)
		}
		step := c.Move().Scale(me.Speed())
		if _, forced := w.DashStride(me, dashed); forced && dashed < dashTicks {
			step = dashStep
		}
		dashed++
		at = w.Stage().Slide(at, at.Add(step).Add(b.drag), me.Radius)
	}
	return at
}
