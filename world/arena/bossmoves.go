package arena

import "neonbreak/world"

// This file has the ways in which bosses and their parts move.

// flyTo eases the enemy towards a place, and stops it there.
func (m steering) flyTo(place world.Vec) {
	const stiffness = world.One / 16
	m.ease(place.Sub(m.Pos).Scale(stiffness).AtMost(m.speed))
}

// orbit goes round its owner by Turn a tick, Range away. Once in each Period it swings out, as far as its
// speed takes it in half of that time, and back.
func (w *World) orbit(m steering) {
	owner := w.OwnerOf(m.Enemy)
	if owner == nil {
		w.seek(m)
		return
	}
	m.slot += world.Angle(m.phase.Turn)
	swing := world.Fixed(min(int64(everywhere), int64(m.phase.Speed)*int64(m.phase.Period)/2))
	out := (world.One - cycle(m.Age, m.phase.Period).Cos()) / 2
	distance := (m.phase.Range + swing.Mul(out)).Mul(world.Ratio(min(m.Age, partTell), partTell))
	m.Vel = owner.Pos.Add(m.slot.Vec(distance)).Sub(m.Pos).AtMost(maxSpeed)
	m.Heading = m.slot
}

// trail keeps Range behind the part in front. When that is broken, it closes the gap at its own speed.
func (w *World) trail(m steering) {
	owner := w.OwnerOf(m.Enemy)
	if owner == nil {
		w.seek(m)
		return
	}
	toward := w.Ahead(m.index).Pos.Sub(m.Pos)
	m.Vel = world.Vec{}
	if !toward.Within(m.phase.Range) {
		fastest := min(maxSpeed, owner.Travel().Len()+m.speed)
		m.Vel = toward.WithLen(min(fastest, toward.Len()-m.phase.Range))
		m.Heading = toward.Angle()
	}
}

// perch flies to a place of its own, Range in from the arena's sides, and stays there.
func (w *World) perch(m steering) {
	middle := w.Stage().Bounds().Centre()
	m.flyTo(middle.Add(world.Vec{
		X: m.slot.Cos().Mul(max(0, middle.X-m.phase.Range)),
		Y: m.slot.Sin().Mul(max(0, middle.Y-m.phase.Range)),
	}))
}

// slither winds towards the player, to one side and the other in each Period.
func (w *World) slither(m steering) {
	const winding = world.FullTurn / 6
	aside := world.Angle(cycle(m.Age, m.phase.Period).Sin().Times(winding))
	m.Heading = m.Heading.Towards(w.approach(m).Angle()+aside, m.phase.Turn)
	m.Vel = m.Heading.Vec(m.speed)
}

// encircle flies round the player, from Range away to half of that and back in each Period.
func (w *World) encircle(m steering) {
	const lookAhead = world.EighthTurn / 2
	radius := m.phase.Range.Mul(3*world.One+cycle(m.Age, m.phase.Period).Cos()) / 4
	next := m.target.Pos.Add((m.Pos.Sub(m.target.Pos).Angle() + lookAhead).Vec(radius))
	next = w.Stage().Bounds().Grow(-m.Radius).Clamp(next)
	m.Heading = m.Heading.Towards(next.Sub(m.Pos).Angle(), m.phase.Turn)
	m.Vel = m.Heading.Vec(m.speed)
}

// tour glides between the corners of a triangle about the arena's middle, Range from it, one in each Period.
func (w *World) tour(m steering) {
	const corners = 3
	corner := world.Angle(m.Age/m.phase.Period%corners*world.FullTurn/corners) + world.QuarterTurn
	offset := corner.Vec(m.phase.Range)
	offset.Y /= 2
	m.flyTo(w.Stage().Bounds().Centre().Add(offset))
}

// rook moves in straight lines along the axes, round a box that reaches Range to each side of the arena's middle.
// It sets off for the next corner in each Period.
func (w *World) rook(m steering) {
	corners := [...]world.Vec{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	corner := corners[m.Age/m.phase.Period%len(corners)]
	place := w.Stage().Bounds().Centre().Add(world.Vec{X: corner.X * m.phase.Range, Y: corner.Y * m.phase.Range / 3})
	way := w.Stage().Bounds().Grow(-m.Radius).Clamp(place).Sub(m.Pos)
	if way.X.Abs() > world.One {
		way.Y = 0
	}
	m.Vel = way.AtMost(m.speed)
}

// rampage winds to within Range, and lunges again and again with no rest. Then it lies dazed for Period.
func (w *World) rampage(m steering) {
	const lunges = 3
	switch {
	case w.continueCharge(m):
	case m.lunges == lunges:
		m.lunges = 0
		w.stun(m.Enemy, m.phase.Period)
		w.emitAbout(m.Enemy, EventDazed)
	case m.Guard == 0 && m.target.Pos.Sub(m.Pos).Within(m.phase.Range):
		m.lunges++
		w.announceCharge(m)
	default:
		w.slither(m)
	}
}

// layWake marks a pool, as wide as the enemy, wherever a lunge has taken it that far from the last.
func (w *World) layWake(m steering) {
	const warning = world.TickRate / 2
	every := max(1, int(2*m.Radius/ChargeSpeed))
	// A lunge that has met a wall would pile its pools up in one place.
	pinned := !w.Stage().Bounds().Grow(-m.Radius).Contains(m.Pos.Add(m.Vel))
	if m.phase.Wake == 0 || (m.timer-m.phase.Period)%every != 0 || pinned {
		return
	}
	w.lay(Hazard{
		Form: StrikeHazard, Pos: m.Pos, Radius: m.Radius,
		Warning: warning, Span: warning, Life: m.phase.Wake, Kind: m.Kind, owner: m.ID,
	})
}

// Drag is how far the enemies' gravity moves a ship at a place in one tick.
func (w *World) Drag(at world.Vec) world.Vec {
	var drag world.Vec
	for i := range w.Enemies {
		drag = drag.Add(w.dragOf(&w.Enemies[i], at))
	}
	return drag
}

// dragOf builds up while the enemy is new, and rests between its phases and while it is stunned.
func (w *World) dragOf(e *Enemy, at world.Vec) world.Vec {
	const waking = 3 * world.TickRate
	gravity := w.PhaseOf(e).Gravity
	if gravity == 0 || e.gone || e.Guard > 0 || e.Frozen > 0 {
		return world.Vec{}
	}
	return e.Pos.Sub(at).AtMost(gravity.Mul(world.Ratio(min(e.Age, waking), waking)))
}

// dragShips draws in every ship that is not dashing.
func (w *World) dragShips(e *Enemy) {
	for i := range w.Players {
		if p := &w.Players[i]; p.InPlay() && p.Dash == 0 {
			p.Pos = p.Pos.Add(w.dragOf(e, p.Pos))
		}
	}
}
