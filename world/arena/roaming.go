package arena

import "neonbreak/world"

// This file has the behaviours that do not simply come for the player.

// wander curves at a rate that changes each Period, and pays the player no heed.
func (w *World) wander(m steering) {
	// The draw depends on the enemy and its age alone, so it needs no state.
	rng := w.seed.Fork(m.ID).Fork(m.Age / m.phase.Period)
	if m.Age == 1 {
		m.Heading = rng.Angle()
	}
	m.Heading += world.Angle(rng.Intn(2*m.phase.Turn+1) - m.phase.Turn)
	m.Vel = m.Heading.Vec(m.speed)
}

// march sets off straight away from the nearest side, and never steers.
func (w *World) march(m steering) {
	if m.Age == 1 {
		size := w.Stage().Size
		gaps := [...]world.Fixed{m.Pos.X, m.Pos.Y, size.X - m.Pos.X, size.Y - m.Pos.Y}
		nearest := 0
		for side, gap := range gaps {
			if gap < gaps[nearest] {
				nearest = side
			}
		}
		m.Heading = world.Angle(nearest) * world.QuarterTurn
	}
	m.Vel = m.Heading.Vec(m.speed)
}

// flee wanders, but turns its back on a ship within Range.
func (w *World) flee(m steering) {
	const panicTurn = 3
	if away := m.Pos.Sub(m.target.Pos); away.Within(m.phase.Range) {
		m.Heading = m.Heading.Towards(away.Angle(), panicTurn*m.phase.Turn)
	}
	w.wander(m)
}

// flock is where the flocking enemies are on average, and how they move. It is worked out once a tick.
type flock struct {
	centre, vel world.Vec
	known       bool
}

// flyInFlock keeps with the others, who wheel about the player and dive through in the second half of each Period.
func (w *World) flyInFlock(m steering) {
	const together, alike, hungry = world.One * 3 / 4, world.One / 2, world.One
	flock := w.findFlock()
	goal := w.wayTo(m.Pos, m.target.Pos, m.Radius).WithLen(hungry)
	if diving := cycle(w.Time, m.phase.Period) >= world.HalfTurn; !diving {
		toward := m.target.Pos.Sub(flock.centre)
		outside := (toward.Len() - m.phase.Range).Clamp(-m.phase.Range, m.phase.Range)
		goal = toward.Perp().WithLen(m.phase.Range / 2).Add(toward.WithLen(outside)).WithLen(hungry)
	}
	wanted := goal.Add(flock.centre.Sub(m.Pos).WithLen(together)).Add(flock.vel.WithLen(alike))
	m.Heading = m.Heading.Towards(wanted.Angle(), m.phase.Turn)
	m.Vel = m.Heading.Vec(m.speed)
}

func (w *World) findFlock() *flock {
	if w.flock.known {
		return &w.flock
	}
	var x, y, velX, velY, count int64
	for i := range w.Enemies {
		if e := &w.Enemies[i]; w.PhaseOf(e).Move == Flock {
			x += int64(e.Pos.X)
			y += int64(e.Pos.Y)
			velX += int64(e.Vel.X)
			velY += int64(e.Vel.Y)
			count++
		}
	}
	w.flock = flock{
		centre: world.Vec{X: world.Fixed(x / count), Y: world.Fixed(y / count)},
		vel:    world.Vec{X: world.Fixed(velX / count), Y: world.Fixed(velY / count)},
		known:  true,
	}
	return &w.flock
}
