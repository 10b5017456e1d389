package arena

import (
	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// tracking is how a turret follows enemies. It is tuned so that keys score nearly as well as a mouse, and no
// better. See BenchmarkHands.
type tracking struct {
	// sector is how far it looks to each side of the keys' direction.
	sector world.Angle
	// sweep is how far its line of fire moves in a tick, at the target's distance.
	sweep world.Fixed
}

var (
	// The sectors of the eight directions just meet.
	exactTracking = tracking{sector: world.EighthTurn / 2, sweep: world.One * 3 / 2}
	// A guess can be an eighth of a turn out, so its sector takes in the two beside it.
	guessedTracking = tracking{sector: world.EighthTurn * 3 / 2, sweep: world.One * 5 / 2}
	// A ship that the mouse flies dodges better than one on guessed keys, so its gun needs less help.
	guessedMouseTracking = tracking{sector: guessedTracking.sector, sweep: world.One * 19 / 10}
)

func trackingFor(aimGuessed, mouseSteers bool) tracking {
	switch {
	case !aimGuessed:
		return exactTracking
	case mouseSteers:
		return guessedMouseTracking
	}
	return guessedTracking
}

// turret lets keys aim between their eight directions. They point it at once, and it then turns to the nearest
// enemy in that sector.
type turret struct {
	keyed, aim world.Angle
	// tick is when it last turned. A tick can have many commands, or none.
	tick int
}

// track returns where the gun points now.
func (t *turret) track(w *arena.World, seat int, keyed world.Angle, how tracking) world.Angle {
	const longestWait = world.TickRate / 2
	ticks := max(0, min(longestWait, w.Tick-t.tick))
	t.tick = w.Tick
	if keyed != t.keyed {
		t.keyed, t.aim = keyed, keyed
		ticks = min(1, ticks)
	}
	way, found := bot.Target(w, seat, keyed, how.sector)
	if !found {
		way = keyed.Vec(reticleReach)
	}
	turn := world.Vec{X: way.Len(), Y: how.sweep}.Angle()
	t.aim = t.aim.Towards(way.Angle(), int(turn)*ticks)
	return t.aim
}
