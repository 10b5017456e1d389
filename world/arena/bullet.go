package arena

import "neonbreak/world"

const (
	homingRange = 220 * world.One
	// Homing bullets look for a target only this often, which is most of their cost.
	homingEvery = 3
	// missileHoming is in degrees a second.
	missileHoming = 540 * world.One

	mineRadius = 14 * world.One
	mineLife   = 6 * world.TickRate
	// mineDrag is what is left of a mine's speed after one tick.
	mineDrag = world.One * 19 / 20
)

// BulletForm is the way a player's bullet flies.
type BulletForm uint8

// The forms of bullet.
const (
	Bolt BulletForm = iota
	Pellet
	Shrapnel
	// A Missile homes.
	Missile
	// A Mine slides to a stop, and waits for an enemy.
	Mine
)

// Bullet is a player's shot.
type Bullet struct {
	Body
	Vel    world.Vec
	Damage int
	Life   int
	Owner  uint8
	Form   BulletForm
	// Source is ByWeapon unless an upgrade or a drone fired it.
	Source Source

	// The rest are small so that a bullet fills one cache line.

	// walled bullets have met a wall, but can still hit what stands before it.
	walled bool
	// reflected bullets have been turned back in this tick, and so miss the rest of their path.
	reflected       bool
	pierce, bounces int8
	// dir is the direction of Vel, kept because working it out is slow.
	dir world.Angle
	// splash is the radius, in whole units, in which a hit strikes other enemies too.
	splash int16
	// lastHit keeps a piercing bullet from hitting one enemy on every tick.
	lastHit int32
}

// launch fires a bullet with the ship's stats, and returns it. It gives up
// the oldest bullet if the pool is full: a gun never jams.
func (w *World) launch(hit blow, from world.Vec, aim world.Angle) *Bullet {
	p := hit.by
	p.Shots++
	w.Bullets.Force(Bullet{
		Body:    Body{Pos: from, Radius: w.Spec.Ship.BulletRadius},
		Vel:     aim.Vec(p.Stats.PerTick(StatBulletSpeed)),
		dir:     aim,
		Damage:  hit.attack,
		Owner:   p.seat,
		Source:  hit.source,
		Life:    p.Stats.Ticks(StatBulletLife),
		splash:  int16(p.widened(p.Stats[StatSplash]).Floor()),
		pierce:  int8(p.Stats.Count(StatPierce)),
		bounces: int8(p.Stats.Count(StatRicochet)),
	})
	return &w.Bullets[len(w.Bullets)-1]
}

// launchPlain fires a bullet that flies as those of a ship with no upgrades do.
func (w *World) launchPlain(hit blow, from world.Vec, aim world.Angle) {
	plain := &w.Spec.Ship.Stats
	w.Bullets.Force(Bullet{
		Body: Body{Pos: from, Radius: w.Spec.Ship.BulletRadius},
		Vel:  aim.Vec(plain.PerTick(StatBulletSpeed)), dir: aim, Life: plain.Ticks(StatBulletLife),
		Damage: hit.attack, Owner: hit.by.seat, Source: hit.source,
	})
}

func (w *World) moveBullets() {
	w.Bullets.Keep(func(b *Bullet) bool {
		if b.Life == 0 {
			return false
		}
		w.steerBullet(b)
		b.Life--
		b.reflected = false
		b.From = b.Pos
		b.Pos = b.Pos.Add(b.Vel)
		return true
	})
}

func (w *World) steerBullet(b *Bullet) {
	p := &w.Players[b.Owner]
	homing := p.Stats[StatHoming]
	if b.Form == Missile {
		homing += missileHoming
	}
	if homing > 0 && b.Life%homingEvery == 0 {
		w.home(b, homing)
	}
	if b.Form == Mine {
		// A mine that homes never quite stops, and creeps towards its prey.
		const creep = world.One
		if homing == 0 || !b.Vel.Within(creep) {
			b.Vel = b.Vel.Scale(mineDrag)
		}
		return
	}
	if p.Stats[StatBoomerang] > 0 && b.Source.fromGun() && b.Life == p.Stats.Ticks(StatBulletLife)/2 {
		b.dir = p.Pos.Sub(b.Pos).Angle()
		b.Vel = b.dir.Vec(b.Vel.Len())
		b.lastHit = 0
	}
}

func (w *World) home(b *Bullet, degreesASecond world.Fixed) {
	const lookAhead = 8 * world.One
	target := w.nearestEnemy(b.Pos.Add(b.Vel.Scale(lookAhead)), homingRange, int(b.lastHit))
	if target == nil {
		return
	}
	limit := degreesASecond.Times(homingEvery*world.FullTurn/world.TickRate) / 360
	b.dir = b.dir.Towards(target.Pos.Sub(b.Pos).Angle(), limit)
	b.Vel = b.dir.Vec(b.Vel.Len())
}

func (w *World) bulletMeetsWall(t touch) {
	b := &w.Bullets[t.mover]
	if b.Form != Mine {
		w.emit(world.Event{Kind: EventSpark, Seat: b.Owner, Pos: b.Pos, Dir: b.dir})
		if b.bounces == 0 {
			b.walled = true
			return
		}
		b.bounces--
	}
	b.lastHit = 0
	b.Vel = t.reflect(b.Vel)
	b.dir = b.Vel.Angle()
}

func (w *World) bulletMeetsEnemy(t touch) {
	b, e := &w.Bullets[t.mover], &w.Enemies[t.target]
	if b.gone || b.reflected || int32(e.ID) == b.lastHit {
		return
	}
	b.lastHit = int32(e.ID)
	// A mine goes off against a mirror as against anything else.
	if w.KindOf(e).Mirror > 0 && b.Form != Mine && w.MirrorFaces(e, b.From) {
		w.reflect(e, b)
		return
	}
	b.gone = b.pierce == 0
	b.pierce--
	p := &w.Players[b.Owner]
	knock := w.KindOf(e).Knockback.Mul(p.Stats[StatKnockback]).Div(p.Stats.PerTick(StatBulletSpeed))
	e.knock(b.Vel.Scale(knock))
	hit := blow{by: p, attack: b.Damage, source: b.Source}
	w.shoot(hit, e, b.dir)
	w.splash(hit, e, world.Int(int(b.splash)))
}
