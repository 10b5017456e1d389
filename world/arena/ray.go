package arena

import (
	"slices"

	"neonbreak/world"
)

const (
	// mostPierced bounds the enemies that a ray can pass through.
	mostPierced = 20
	// A ray is followed to a wall in steps of this length, which no wall is thinner than with the ray's radius.
	rayStep = 16 * world.One
)

// ray is a shot that arrives at once.
type ray struct {
	blow
	from            world.Vec
	dir             world.Angle
	length, width   world.Fixed
	pierce, bounces int
	// bend is how far it may turn from its aim to find an enemy.
	bend   int
	splash world.Fixed
}

// rayHit is an enemy in a ray's way, by its place in the pool.
type rayHit struct {
	enemy int
	along world.Fixed
}

// ray is a shot of the ship's weapon.
func (p *Player) ray(hit blow, aim world.Angle, width world.Fixed) ray {
	// A ray bends as far as a homing bullet turns in this share of a second.
	const bendTime = 8
	p.Shots++
	return ray{
		blow: hit, from: p.Pos, dir: aim, length: p.bulletReach(), width: width,
		pierce: p.Stats.Count(StatPierce), bounces: p.Stats.Count(StatRicochet),
		bend:   p.Stats[StatHoming].Times(world.FullTurn/bendTime) / 360,
		splash: p.widened(p.Stats[StatSplash]),
	}
}

// castRay strikes what is in the ray's way, and reports whether anything was.
func (w *World) castRay(r ray) (struck bool) {
	r.from = w.Stage().Slide(r.by.From, r.from, w.Spec.Ship.BulletRadius)
	w.bendRay(&r)
	for {
		reach, stop := w.rayReach(&r)
		var room [mostPierced + 1]rayHit
		hits := w.findRayHits(&r, reach, room[:0])
		for _, hit := range hits {
			e := &w.Enemies[hit.enemy]
			r.pierce--
			if w.MirrorFaces(e, r.from) {
				r.pierce = -1
			} else {
				struck = true
				w.strikeWithRay(&r, e)
			}
			if r.pierce < 0 {
				reach = hit.along
				break
			}
		}
		end := r.from.Add(r.dir.Vec(reach))
		w.emit(world.Event{
			Kind: EventRay, Seat: r.by.seat, Subject: int32(r.source), Value: int32(r.width.Floor()),
			Pos: r.from, To: end, Dir: r.dir,
		})
		if r.pierce < 0 || r.bounces == 0 || stop == (world.Vec{}) {
			return struck
		}
		r.bounces--
		r.length -= reach
		r.from = end
		r.dir = touch{stop: stop}.reflect(r.dir.Vec(world.One)).Angle()
	}
}

func (w *World) strikeWithRay(r *ray, e *Enemy) {
	e.knock(r.dir.Vec(w.KindOf(e).Knockback.Mul(r.by.Stats[StatKnockback])))
	w.shoot(r.blow, e, r.dir)
	w.splash(r.blow, e, r.splash)
}

// bendRay turns the ray to the enemy that is nearest to its line, if it can turn that far.
func (w *World) bendRay(r *ray) {
	if r.bend == 0 {
		return
	}
	aim, least := r.dir, r.bend
	w.eachEnemyWithin(r.from, r.length, func(e *Enemy) {
		toward := e.Pos.Sub(r.from).Angle()
		if off := aim.To(toward); max(off, -off) < least && !w.MirrorFaces(e, r.from) {
			r.dir, least = toward, max(off, -off)
		}
	})
}

// rayReach is how far the ray goes, and how a wall has stopped it if one has.
func (w *World) rayReach(r *ray) (reach world.Fixed, stop world.Vec) {
	stage, step := w.Stage(), r.dir.Vec(rayStep)
	for at := r.from; reach < r.length; reach += rayStep {
		wanted := at.Add(step)
		at = stage.Slide(at, wanted, w.Spec.Ship.BulletRadius)
		if at != wanted {
			return reach, at.Sub(wanted)
		}
	}
	return r.length, world.Vec{}
}

// findRayHits fills hits with the nearest enemies that the ray touches, nearest first.
func (w *World) findRayHits(r *ray, reach world.Fixed, hits []rayHit) []rayHit {
	forward := r.dir.Vec(world.One)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		offset := e.Pos.Sub(r.from)
		along := world.Fixed(offset.Dot(forward) / int64(world.One))
		aside := world.Fixed(offset.Dot(forward.Perp()) / int64(world.One))
		if e.gone || along < 0 || along > reach+e.Radius || aside.Abs() > e.Radius+r.width {
			continue
		}
		hit := rayHit{i, max(0, along-e.Radius/2)}
		place := len(hits)
		for place > 0 && hits[place-1].along > hit.along {
			place--
		}
		if place < cap(hits) {
			hits = slices.Insert(hits[:min(len(hits), cap(hits)-1)], place, hit)
		}
	}
	return hits
}
