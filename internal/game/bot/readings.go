package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	// safeGap is the room that a course must leave between the ship and every threat.
	safeGap = 16 * world.One
	// The older key of a diagonal is the likelier to be up, so it must leave olderKeyGap.
	olderKeyGap = 60 * world.One
	// A course is judged over reactionTicks, after which the player has had time to change it.
	reactionTicks = 18
)

// KeyDoubt says which of a command's keys may have come up unseen.
type KeyDoubt struct {
	X, Y bool
	// OlderY is set if the key for Y went down before the key for X.
	OlderY bool
}

// SafestReading gives a player the benefit of the doubt where the terminal hides key releases. If the guessed
// course ends in a crash, it lets go of the keys that may be up already, as far as that is safer. It never
// presses a key.
func SafestReading(w *arena.World, seat int, guess world.Command, doubt KeyDoubt) world.Command {
	if !doubt.X && !doubt.Y {
		return guess
	}
	me := &w.Players[seat]
	if guess.MoveX != 0 && guess.MoveY != 0 {
		guess = safest(w, me, olderKeyGap, guess, letGo(guess, doubt.X && !doubt.OlderY, doubt.Y && doubt.OlderY))
	}
	return safest(w, me, safeGap, guess,
		letGo(guess, doubt.X, false), letGo(guess, false, doubt.Y), letGo(guess, doubt.X, doubt.Y))
}

func letGo(course world.Command, x, y bool) world.Command {
	if x {
		course.MoveX = 0
	}
	if y {
		course.MoveY = 0
	}
	return course
}

// SafestGoal gives a player the benefit of the doubt where the terminal gives only the pointer's cell. If the way
// to the cell's middle grazes a threat, the ship heads for a safer part of that cell. A ship that has arrived
// does not dodge.
func SafestGoal(w *arena.World, seat int, guess world.Command, halfCell world.Vec) world.Command {
	me := &w.Players[seat]
	middle := guess.Goal.Vec()
	if middle.Sub(me.Pos).Within(halfCell.Len()) {
		return guess
	}
	var readings [courseCount]world.Command
	for n := range courseCount {
		side := nthCourse(n)
		offset := world.Vec{X: halfCell.X * world.Fixed(side.MoveX), Y: halfCell.Y * world.Fixed(side.MoveY)}
		readings[n] = guess
		readings[n].Goal = w.Stage().Bounds().Grow(-me.Radius).Clamp(middle.Add(offset)).Spot()
	}
	return safest(w, me, safeGap, guess, readings[:]...)
}

// safest is the first course that leaves enough room, starting with the guess, or else the one that leaves most.
func safest(w *arena.World, me *arena.Player, enough world.Fixed, guess world.Command, others ...world.Command,
) world.Command {
	best, widest := guess, narrowestGap(w, me, guess, enough)
	for _, other := range others {
		if widest >= enough || other == guess {
			continue
		}
		if gap := narrowestGap(w, me, other, enough); gap > widest {
			best, widest = other, gap
		}
	}
	return best
}

// narrowestGap is how near a course takes the ship to a threat within reactionTicks, up to a limit.
func narrowestGap(w *arena.World, me *arena.Player, course world.Command, limit world.Fixed) world.Fixed {
	way := course.Move().Scale(me.Speed() * reactionTicks)
	if course.Buttons&world.FlyTo != 0 {
		way = course.Goal.Vec().Sub(me.Pos)
	}
	gap := limit
	for ticks := lookStep; ticks <= reactionTicks; ticks += lookStep {
		at := w.Stage().Bounds().Clamp(me.Pos.Add(way.AtMost(me.Speed() * world.Fixed(ticks))))
		pass := func(pos, velocity world.Vec, reach world.Fixed) {
			apart := pos.Add(velocity.Scale(world.Int(ticks))).Sub(at)
			if apart.Within(max(0, gap+reach)) {
				gap = apart.Len() - reach
			}
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; !w.KindOf(e).Harmless {
				pass(e.Pos, e.Vel, e.Radius+me.Radius)
			}
		}
		for i := range w.EnemyBullets {
			shot := &w.EnemyBullets[i]
			pass(shot.Pos, shot.Vel, shot.Radius+w.Spec.Ship.Core)
		}
	}
	return gap
}
