package bot

import (
	"cmp"

	"neonbreak/world"
	"neonbreak/world/tanks"
)

// tanksSkill is how well a bot plays Tanks.
type tanksSkill struct {
	// The first shot's power is out by up to firstError percent of itself, and
	// every shot's by up to powerError points.
	firstError, powerError int
	// It makes this share of the correction that its last shot called for.
	correction world.Fixed
}

var tanksSkills = [...]tanksSkill{
	Novice: {firstError: 35, powerError: 6, correction: world.One / 2},
	Good:   {firstError: 24, powerError: 3, correction: world.One * 3 / 4},
	Expert: {firstError: 12, powerError: 1, correction: world.One},
}

// Gunner plays Tanks. It guesses its first shot from the distance alone, and
// corrects each later one by where the last came down. It is a match.Bot.
type Gunner struct {
	skill   Skill
	seat    int
	standIn bool
	rng     world.RNG

	// turn is the one that wanted was chosen for, and age the ticks since.
	turn, age int
	wanted    tanks.Dials
}

// NewGunner makes a bot for Tanks. A stand-in plays only as the rival of a solo
// game, at the skill that the match asks for.
func NewGunner(skill Skill, seat int, seed uint64, standIn bool) *Gunner {
	return &Gunner{skill: skill, seat: seat, standIn: standIn, rng: ownRNG(seed, seat)}
}

// Command turns the dials a notch at a time, as a person would, and then fires.
func (b *Gunner) Command(seen world.World) world.Command {
	const thinking, soonestShot = 30, 75
	w := seen.(*tanks.World)
	if b.standIn && !w.IsBot(b.seat) {
		return world.Command{Buttons: world.Away}
	}
	if w.Phase != tanks.Aiming || w.TankOf(b.seat) != w.Turn {
		return world.Command{}
	}
	if b.standIn {
		b.skill = Skill(w.BotSkill())
	}
	have := w.Tanks[w.Turn].Dials
	b.age++
	if b.turn != w.Turns {
		b.turn = w.Turns
		b.age = 0
		b.wanted = b.decide(w)
	}
	if b.age < thinking {
		return world.Command{}
	}
	next := b.wanted
	next.Angle = have.Angle + cmp.Compare(b.wanted.Angle, have.Angle)
	next.Power = have.Power + cmp.Compare(b.wanted.Power, have.Power)
	switch {
	case have != b.wanted:
		return world.Command{Choice: have.Choice(next)}
	case b.age >= soonestShot:
		return world.Command{Choice: tanks.ChooseFire}
	}
	return world.Command{}
}

func (b *Gunner) decide(w *tanks.World) tanks.Dials {
	// Less power than this would drop the shell on its own tank.
	const leastPower, steepest, steeper, near = 25, 78, 7, 14 * world.One
	me, rival := &w.Tanks[w.Turn], &w.Tanks[1-w.Turn]
	skill := tanksSkills[b.skill]
	d := me.Dials
	distance := (rival.Pos.X - me.Pos.X).Abs()
	flew := (me.Landed.X - me.Pos.X).Mul(world.Int(1 - 2*w.Turn))
	power := world.Int(d.Power)
	blocked := flew < distance-near && me.Landed.Y > rival.Pos.Y+near/2
	switch {
	case me.Shots == 0:
		d.Angle = 50 + b.rng.Intn(16)
		power = powerFor(w, distance, d.Angle).Mul(world.Ratio(100+b.randomError(skill.firstError), 100))
	case blocked && d.Angle+steeper <= steepest:
		d.Angle += steeper
		power = max(power, powerFor(w, distance, d.Angle))
	case flew < distance && d.Power == tanks.MostPower:
		d.Angle = max(40, d.Angle-steeper/2)
	default:
		// Range goes with the square of power.
		needed := power.Mul(distance.Div(max(flew, distance/2)).Sqrt())
		power += (needed - power).Mul(skill.correction)
	}
	d.Power = max(leastPower, min(tanks.MostPower, power.Times(1)+b.randomError(skill.powerError)))
	weapon := tanks.Weapon(b.rng.Intn(int(tanks.WeaponCount)))
	carriesOn := weapon == tanks.Bouncing || weapon == tanks.Digger
	switch short := distance - flew; {
	case me.Shots == 0 || !me.Has(weapon) || short.Abs() > 2*near || carriesOn && short < near/2:
		d.Weapon = tanks.Plain
	case carriesOn:
		// The same shot again, with a weapon that will go the rest of the way.
		d.Angle = me.Angle
		d.Power = me.Power
		d.Weapon = weapon
	default:
		d.Weapon = weapon
	}
	return d
}

// randomError draws an error of at most some size, and at least a third of it.
func (b *Gunner) randomError(most int) int {
	return (most - b.rng.Intn(most-most/3+1)) * (2*b.rng.Intn(2) - 1)
}

// powerFor is what would carry a distance over level ground in still air.
func powerFor(w *tanks.World, distance world.Fixed, angle int) world.Fixed {
	speed := distance.Mul(w.Spec.Gravity).Div(world.Degrees(2 * angle).Sin()).Sqrt()
	return speed.Div(w.Spec.FullSpeed()) * tanks.MostPower
}
