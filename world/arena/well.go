package arena

import "neonbreak/world"

const (
	// A well takes this long to reach its full pull.
	wellWaking = world.TickRate
	// A ship feels this share of the pull, so that it can always fly out.
	shipPull = world.One / 2
	// A bullet's velocity gains this share of the pull in each tick.
	bulletPull = world.One / 5
	// A well that is about to burst is larger by this share.
	wellSwelling = world.One / 2
)

// pull stays where it is and draws in ships, their bullets, shards, and every enemy that can be knocked back.
// It swallows those enemies. Each well pulls each thing near it, so only Rules.MaxPulling keeps the cost of a tick in
// proportion to what is in it.
func (w *World) pull(m steering) {
	m.Vel = world.Vec{}
	prey, most := w.findPrey(), w.Spec.Rules.MaxPulling
	if most > 0 && prey.pulling == most {
		return
	}
	prey.pulling++
	strength := m.speed.Mul(world.Ratio(min(m.Age, wellWaking), wellWaking))
	// Most things are out of reach, so the loops test that first. The well swells as it swallows.
	centre, reach := m.Pos, max(m.phase.Range, w.KindOf(m.Enemy).Radius.Mul(world.One+wellSwelling))
	drag := func(at world.Vec) world.Vec {
		toward := m.Pos.Sub(at)
		if !toward.Within(m.phase.Range) || m.phase.Range == 0 {
			return world.Vec{}
		}
		return toward.WithLen(strength.Mul(world.One - toward.Len().Div(m.phase.Range)))
	}
	for i := range w.Players {
		if p := &w.Players[i]; p.InPlay() && p.Dash == 0 {
			p.Pos = p.Pos.Add(drag(p.Pos).Scale(shipPull))
		}
	}
	for i := range w.Bullets {
		if b := &w.Bullets[i]; b.Pos.Sub(centre).Within(reach) {
			b.bend(drag(b.Pos).Scale(bulletPull))
		}
	}
	for i := range w.Pickups {
		if item := &w.Pickups[i]; item.Kind == Shard {
			item.vel = item.vel.Add(drag(item.Pos).Scale(world.One - pickupDrag)).AtMost(maxSpeed)
		}
	}
	for _, e := range prey.enemies {
		if e == m.Enemy || e.gone {
			continue
		}
		if !e.Pos.Sub(centre).Within(reach) {
			// Even a knock of nothing limits the push, and replays depend on that.
			e.knock(world.Vec{})
			continue
		}
		// Push decays, so this share of the drag in each tick adds up to all of it.
		e.knock(drag(e.Pos).Scale(world.One - pushDecay))
		if e.Pos.Sub(m.Pos).Within(m.Radius) {
			w.swallow(m.Enemy, e)
		}
	}
}

// prey is the enemies that wells can pull. It is listed once a tick, so that wells do not each look at all the others.
type prey struct {
	enemies []*Enemy
	// pulling counts the wells that have pulled in this tick.
	pulling int
	known   bool
}

func (w *World) findPrey() *prey {
	if !w.prey.known {
		w.prey = prey{enemies: w.prey.enemies[:0], known: true}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; w.KindOf(e).Knockback != 0 && !w.ofBoss(e) {
				w.prey.enemies = append(w.prey.enemies, e)
			}
		}
	}
	return &w.prey
}

// bend changes a bullet's direction and keeps its speed.
func (b *Bullet) bend(by world.Vec) {
	if by != (world.Vec{}) {
		b.Vel = b.Vel.Add(by).WithLen(b.Vel.Len())
		b.dir = b.Vel.Angle()
	}
}

func (w *World) swallow(well, victim *Enemy) {
	kind := w.KindOf(well)
	if well.gone || kind.Appetite == 0 {
		return
	}
	victim.vanish()
	well.Fed++
	well.Radius = kind.Radius.Mul(world.One + wellSwelling.Mul(world.Ratio(well.Fed, kind.Appetite)))
	w.emit(world.Event{Kind: EventSwallow, Subject: int32(victim.Kind), Value: int32(well.Fed), Pos: well.Pos})
	if well.Fed == kind.Appetite {
		well.vanish()
		w.emitAbout(well, EventBurst)
		w.split(well)
	}
}
