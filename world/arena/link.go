package arena

import "neonbreak/world"

// Link is what joins the two enemies of a pair.
type Link uint8

// The links.
const (
	Unlinked Link = iota
	// GateLink is harmless. A ship that flies through it destroys the pair, which sets off their blast.
	GateLink
	// BeamLink hurts a ship that touches it.
	BeamLink
	LinkCount
)

// String is the link's name in a level file.
func (l Link) String() string { return [...]string{"none", "gate", "beam"}[l] }

const (
	// LinkTell is how long a new link takes to come alive.
	LinkTell = world.TickRate
	// BeamRadius is half the width of a beam.
	BeamRadius = 3 * world.One
	// A pair's distance is corrected by this share of its error in each tick.
	linkStiffness = world.One / 20
)

// spawnFollowers adds the twin or the tail of an enemy that has just been added, as far as there is room.
// A follower comes right after its leader in the pool, and the pool keeps its order.
func (w *World) spawnFollowers() {
	first := w.Enemies[len(w.Enemies)-1]
	kind := w.KindOf(&first)
	follower, count := kind.Tail, kind.TailLength
	if kind.Link != Unlinked {
		follower, count = first.Kind, 1
	}
	for range min(count, w.Enemies.Room()) {
		leader := w.lastID
		e := w.addEnemy(follower, first.Pos, first.unpaid)
		e.leader = leader
	}
}

// LeaderOf is the living enemy that the one at a place in the pool follows, or nil.
func (w *World) LeaderOf(index int) *Enemy {
	if index == 0 || index >= len(w.Enemies) {
		return nil
	}
	if e := &w.Enemies[index-1]; e.ID == w.Enemies[index].leader && !e.gone {
		return e
	}
	return nil
}

// twinOf is the other living enemy of a pair, or nil.
func (w *World) twinOf(index int) *Enemy {
	if w.Enemies[index].leader != 0 {
		return w.LeaderOf(index)
	}
	if w.LeaderOf(index+1) != nil && !w.Enemies[index+1].gone {
		return &w.Enemies[index+1]
	}
	return nil
}

// follow trails its leader at Range. It dies with the leader, so a tail goes off like a fuse.
func (w *World) follow(m steering) {
	leader := w.LeaderOf(m.index)
	m.Vel = world.Vec{}
	if leader == nil {
		// A leader that has only just died is still in the pool.
		m.gone = m.index == 0 || w.Enemies[m.index-1].ID != m.leader
		return
	}
	toward := leader.Pos.Sub(m.Pos)
	if !toward.Within(m.phase.Range) {
		m.Vel = toward.WithLen(min(maxSpeed, toward.Len()-m.phase.Range))
		m.Heading = toward.Angle()
	}
}

// passDeathToTail passes the manner of an enemy's death to its tail, which is worth no more than the head was.
func (w *World) passDeathToTail(index int) {
	if index+1 == len(w.Enemies) {
		return
	}
	dead, next := &w.Enemies[index], &w.Enemies[index+1]
	if next.leader == dead.ID && !next.gone && w.PhaseOf(next).Move == Follow {
		next.doom = dead.doom
		next.struckBy = dead.struckBy
	}
}

// twirl turns a pair about its middle, Range apart. One that has lost its twin vanishes.
func (w *World) twirl(m steering) {
	twin := w.twinOf(m.index)
	if twin == nil {
		m.vanish()
		return
	}
	outwards := m.Pos.Sub(twin.Pos)
	if m.Age == 1 && m.leader == 0 {
		outwards = w.rng.Angle().Vec(world.One)
	}
	m.Heading = outwards.Angle()
	spring := (m.phase.Range - outwards.Len()).Mul(linkStiffness).Clamp(-maxSpeed, maxSpeed)
	m.Vel = m.Heading.Vec(spring).Add((m.Heading + world.QuarterTurn).Vec(m.speed))
}

// straddle has a pair pass on either side of the player, Range apart, so that what joins them sweeps
// over the ship. The one that is left when its twin dies comes straight on, and faster.
func (w *World) straddle(m steering) {
	const rage = 2 * world.One
	twin := w.twinOf(m.index)
	if twin == nil {
		m.speed = min(maxSpeed, m.speed.Mul(rage))
		w.seek(m)
		return
	}
	middle := m.Pos.Lerp(twin.Pos, world.One/2)
	forward := w.wayTo(middle, m.target.Pos, m.Radius).WithLen(m.speed)
	side := forward.Perp().WithLen(m.phase.Range / 2).Scale(m.side())
	toPlace := middle.Add(side).Sub(m.Pos).Scale(linkStiffness)
	m.ease(forward.Add(toPlace.AtMost(m.speed)))
}

// crossLinks responds to every ship that has met a gate or a beam.
func (w *World) crossLinks() {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.leader == 0 || e.Age < LinkTell || w.KindOf(e).Link == Unlinked {
			continue
		}
		for seat := range w.Players {
			p, twin := &w.Players[seat], w.LeaderOf(i)
			if twin != nil && !e.gone && p.InPlay() {
				w.meetLink(p, e, twin)
			}
		}
	}
}

func (w *World) meetLink(p *Player, a, b *Enemy) {
	if w.KindOf(a).Link == BeamLink {
		if !p.invulnerable() && !w.shelteredFrom(p, a) && touchesLink(p, a, b, w.Spec.Ship.Core+BeamRadius) {
			w.hurt(p, a.Kind)
		}
		return
	}
	if !touchesLink(p, a, b, w.Spec.Ship.Core) {
		return
	}
	// The gate counts as one enemy, which dies in the middle.
	b.vanish()
	a.Pos = a.Pos.Lerp(b.Pos, world.One/2)
	a.struckAlong = p.Travel().Angle()
	a.wound(p, a.HP, ByArena)
}

// touchesLink reports whether a ship has come within reach of the line between two enemies, or has crossed it.
func touchesLink(p *Player, a, b *Enemy, reach world.Fixed) bool {
	line := b.Pos.Sub(a.Pos)
	offset := p.Pos.Sub(a.Pos)
	if along := offset.Dot(line); along <= 0 || along >= line.Dot(line) {
		return false
	}
	now := offset.Dot(line.Perp().WithLen(world.One)) / int64(world.One)
	before := p.From.Sub(a.From).Dot(b.From.Sub(a.From).Perp())
	return max(now, -now) <= int64(reach) || now < 0 != (before < 0)
}
