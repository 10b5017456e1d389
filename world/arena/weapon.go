package arena

import "neonbreak/world"

const (
	droneOrbit  = 40 * world.One
	droneSpin   = world.FullTurn / 150
	droneRange  = 420 * world.One
	droneReload = 18

	homingRange = 220 * world.One
	// Homing bullets look for a target only this often, which is most of their cost.
	homingEvery = 3
)

// Bullet is a player's shot.
type Bullet struct {
	Body
	Vel    world.Vec
	Damage int
	Life   int
	Owner  uint8

	// walled bullets have met a wall, but can still hit what stands before it.
	walled bool
	// reflected bullets have been turned back in this tick, and so miss the rest of their path.
	reflected bool
	// dir is the direction of Vel, kept because working it out is slow.
	dir world.Angle
	// These are small so that a bullet fills one cache line.
	pierce, bounces int8
	// lastHit keeps a piercing bullet from hitting one enemy on every tick.
	lastHit int
}

// fireGun keeps the reload's fraction, so that any rate comes out exact.
func (w *World) fireGun(p *Player) {
	p.reload -= world.One
	if p.reload > 0 {
		return
	}
	if p.Command.Buttons&world.Fire == 0 || !w.Armed(p) {
		p.reload = world.One
		return
	}
	p.reload += world.Int(world.TickRate).Div(p.Stats[StatFireRate])
	w.fireFan(p, p.Aim, p.Stats.Count(StatBullets))
	w.fireFan(p, p.Aim+world.HalfTurn, p.Stats.Count(StatRearBullets))
	w.emitFor(p, EventShot)
}

// fireFan sends one bullet straight and the rest to alternate sides, swapping
// sides each shot so that an even fan is balanced.
func (w *World) fireFan(p *Player, aim world.Angle, count int) {
	side := 1 - w.Tick%2*2
	for i := range count {
		w.launch(p, p.From, aim+world.Angle((i+1)/2*side)*w.Spec.Ship.Fan)
		side = -side
	}
}

// launch gives up the oldest bullet if the pool is full: a gun never jams.
func (w *World) launch(p *Player, from world.Vec, aim world.Angle) {
	p.Shots++
	w.Bullets.Force(Bullet{
		Body:    Body{Pos: from, Radius: w.Spec.Ship.BulletRadius},
		Vel:     aim.Vec(p.Stats.PerTick(StatBulletSpeed)),
		dir:     aim,
		Damage:  p.Stats.Count(StatAttack),
		Owner:   p.seat,
		Life:    p.Stats.Ticks(StatBulletLife),
		pierce:  int8(p.Stats.Count(StatPierce)),
		bounces: int8(p.Stats.Count(StatRicochet)),
	})
}

// DronePos is where the nth of a player's drones is.
func (w *World) DronePos(p *Player, n int) world.Vec {
	around := world.Angle(w.Tick)*droneSpin + world.Angle(n*world.FullTurn/p.Stats.Count(StatDrones))
	return w.Stage().Bounds().Grow(-w.Spec.Ship.BulletRadius).Clamp(p.Pos.Add(around.Vec(droneOrbit)))
}

func (w *World) fireDrones(p *Player) {
	countDown(&p.droneReload)
	if p.droneReload > 0 || !w.Armed(p) {
		return
	}
	for n := range p.Stats.Count(StatDrones) {
		from := w.DronePos(p, n)
		if target := w.nearestEnemy(from, droneRange); target != nil && w.InSight(p.Pos, from, 0) {
			w.launch(p, from, target.Pos.Sub(from).Angle())
			p.droneReload = droneReload
		}
	}
}

func (w *World) moveBullets() {
	w.Bullets.Keep(func(b *Bullet) bool {
		if b.Life == 0 {
			return false
		}
		if homing := w.Players[b.Owner].Stats[StatHoming]; homing > 0 && b.Life%homingEvery == 0 {
			w.home(b, homing)
		}
		b.Life--
		b.reflected = false
		b.From = b.Pos
		b.Pos = b.Pos.Add(b.Vel)
		return true
	})
}

func (w *World) home(b *Bullet, degreesASecond world.Fixed) {
	const lookAhead = 8 * world.One
	target := w.nearestEnemy(b.Pos.Add(b.Vel.Scale(lookAhead)), homingRange, b.lastHit)
	if target == nil {
		return
	}
	limit := degreesASecond.Times(homingEvery*world.FullTurn/world.TickRate) / 360
	b.dir = b.dir.Towards(target.Pos.Sub(b.Pos).Angle(), limit)
	b.Vel = b.dir.Vec(b.Vel.Len())
}

func (w *World) bulletMeetsWall(t touch) {
	b := &w.Bullets[t.mover]
	w.emit(world.Event{Kind: EventSpark, Seat: b.Owner, Pos: b.Pos, Dir: b.dir})
	if b.bounces == 0 {
		b.walled = true
		return
	}
	b.bounces--
	b.lastHit = 0
	b.Vel = t.reflect(b.Vel)
	b.dir = b.Vel.Angle()
}

func (w *World) bulletMeetsEnemy(t touch) {
	b, e := &w.Bullets[t.mover], &w.Enemies[t.target]
	if b.gone || b.reflected || e.ID == b.lastHit {
		return
	}
	b.lastHit = e.ID
	if w.KindOf(e).Mirror > 0 && w.MirrorFaces(e, b.From) {
		w.reflect(e, b)
		return
	}
	b.gone = b.pierce == 0
	b.pierce--
	w.shoot(&w.Players[b.Owner], e, b)
}
