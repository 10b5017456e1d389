package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// safeGap is the room that a course must leave between the ship and every threat.
const safeGap = 16 * world.One

// SafestReading gives a player the benefit of the doubt where the terminal hides key releases. If the guessed
// course ends in a crash, it lets go of the keys that may be up already, as far as that is safer. It never
// presses a key.
func SafestReading(w *arena.World, seat int, guess world.Command, doubtX, doubtY bool) world.Command {
	if !doubtX && !doubtY {
		return guess
	}
	me := &w.Players[seat]
	best, widest := guess, narrowestGap(w, me, guess)
	for _, up := range [...]struct{ x, y bool }{{true, false}, {false, true}, {true, true}} {
		if widest >= safeGap || up.x && !doubtX || up.y && !doubtY {
			continue
		}
		reading := guess
		if up.x {
			reading.MoveX = 0
		}
		if up.y {
			reading.MoveY = 0
		}
		if gap := narrowestGap(w, me, reading); gap > widest {
			best, widest = reading, gap
		}
	}
	return best
}

// narrowestGap is how near a course takes the ship to a threat within a person's reaction time, up to safeGap.
func narrowestGap(w *arena.World, me *arena.Player, course world.Command) world.Fixed {
	const reactionTicks = 18
	step := course.Move().Scale(me.Speed())
	gap := safeGap
	pass := func(pos, velocity world.Vec, reach world.Fixed) {
		for ticks := lookStep; ticks <= reactionTicks; ticks += lookStep {
			apart := pos.Add(velocity.Scale(world.Int(ticks))).Sub(ahead(w, me.Pos, step, ticks))
			if apart.Within(max(0, gap+reach)) {
				gap = apart.Len() - reach
			}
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
	return gap
}
