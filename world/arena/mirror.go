package arena

import "neonbreak/world"

// Invulnerable reports whether the kind is a mirror all round. No weapon hurts it, though a bomb does.
func (k *EnemyKind) Invulnerable() bool { return k.Mirror >= world.FullTurn }

// MirrorFaces reports whether an enemy would reflect a bullet that came from a place.
func (w *World) MirrorFaces(e *Enemy, from world.Vec) bool {
	arc := w.KindOf(e).Mirror
	if arc == 0 {
		return false
	}
	off := e.Heading.To(from.Sub(e.Pos).Angle())
	return 2*max(off, -off) <= arc
}

// reflect sends a bullet back from an enemy's mirror. It is still the player's, so it can kill something else.
func (w *World) reflect(e *Enemy, b *Bullet) {
	normal := b.From.Sub(e.Pos).Angle()
	if b.Vel.Dot(normal.Vec(world.One)) < 0 {
		b.dir = 2*normal + world.HalfTurn - b.dir
		b.Vel = b.dir.Vec(b.Vel.Len())
		b.Pos = b.From
		b.walled = false
		b.reflected = true
		w.emit(world.Event{Kind: EventReflect, Seat: b.Owner, Subject: int32(e.Kind), Pos: b.Pos, Dir: b.dir})
	}
}

// ram turns slowly to face the player, charges once it does and is within Range, and is then dazed for Period.
// That is when its back can be reached.
func (w *World) ram(m steering) {
	const facing = world.FullTurn / 24
	toward := m.target.Pos.Sub(m.Pos)
	off := m.Heading.To(toward.Angle())
	switch {
	case w.continueCharge(m):
	case m.timer > 0:
		m.Vel = world.Vec{}
	case max(off, -off) < facing && toward.Within(m.phase.Range) && w.InSight(m.Pos, m.target.Pos, m.Radius):
		w.announceCharge(m)
	default:
		m.Heading = m.Heading.Towards(w.approach(m).Angle(), m.phase.Turn)
		m.Vel = m.Heading.Vec(m.speed)
	}
}
