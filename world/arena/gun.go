package arena

import "neonbreak/world"

const (
	gunCount = 2
	// A new enemy waits one to two times firstRest before it attacks.
	firstRest = 40
	// everywhere is a radius that takes in the largest arena from any corner.
	everywhere = 8000 * world.One
)

// GunState is the step of a pattern that a gun is at.
type GunState uint8

// The steps of a pattern.
const (
	Resting GunState = iota
	Telling
	Firing
)

// Gun is an enemy's place in a list of patterns.
type Gun struct {
	State GunState
	// Timer is the number of ticks until the next step or volley.
	Timer int
	// Pattern is the row being told or fired, along Aim.
	Pattern int
	Aim     world.Angle

	turn, volley int
}

// gunsInUse is the number of guns whose timers are set: the original ones, and as
// many more as the kind has patterns for. Setting a timer draws a random number,
// so an unused gun would otherwise change old replays.
func (k *EnemyKind) gunsInUse() int {
	count := originalGuns
	for i := range k.Phases {
		for gun, patterns := range k.Phases[i].Guns {
			if len(patterns) > 0 {
				count = max(count, gun+1)
			}
		}
	}
	return count
}

// EnemyBullet is a shot fired at the players.
type EnemyBullet struct {
	Body
	Vel   world.Vec
	curve world.Angle
	Life  int

	grazed bool
	// firedBy is the kind of enemy that gets the blame. It changes nothing, and so is left out of the hash.
	firedBy int
}

func (w *World) updateGun(e *Enemy, g *Gun, patterns []int, target *Player) {
	if len(patterns) == 0 {
		return
	}
	if g.State != Resting && w.Spec.Patterns[g.Pattern].Aimed {
		g.Aim = target.Pos.Sub(e.Pos).Angle()
	}
	countDown(&g.Timer)
	if g.Timer > 0 {
		return
	}
	if g.State == Resting {
		w.tell(e, g, patterns[g.turn], target)
		return
	}
	pattern := &w.Spec.Patterns[g.Pattern]
	w.fireVolley(e, g, pattern)
	g.volley++
	g.State = Firing
	g.Timer = pattern.Gap
	if g.volley == pattern.Volleys {
		*g = Gun{Timer: pattern.Rest, turn: (g.turn + 1) % len(patterns)}
	}
}

// tell starts a pattern, though not an aimed one through a wall.
func (w *World) tell(e *Enemy, g *Gun, index int, target *Player) {
	pattern := &w.Spec.Patterns[index]
	aim := target.Pos.Sub(e.Pos).Angle()
	if !pattern.Aimed {
		aim = w.rng.Angle()
	} else if !w.KindOf(e).Boss && !w.InSight(e.Pos, target.Pos, 0) {
		return
	}
	g.State = Telling
	g.Timer = pattern.Tell
	g.Pattern = index
	g.Aim = aim
	w.emitAbout(e, EventTell)
}

// fireVolley holds back a whole volley if the pool cannot take it, since half
// a ring reads as a gap that was never meant.
func (w *World) fireVolley(e *Enemy, g *Gun, pattern *Pattern) {
	if pattern.Summons {
		w.summon(e, pattern.Summon, pattern.Count)
		return
	}
	middle := g.Aim + world.Angle(pattern.Spin*g.volley)
	if pattern.Hazard != NoHazard {
		w.layHazards(e, pattern, middle)
		return
	}
	if w.EnemyBullets.Room() < pattern.Count {
		return
	}
	speed := (pattern.Speed + pattern.SpeedStep*world.Fixed(g.volley)).Clamp(world.One/4, maxSpeed)
	speed = speed.Mul(w.hardship(StatEnemyShotSpeed))
	for i := range pattern.Count {
		dir := middle + pattern.spread(i)
		muzzle := e.Pos.Add(dir.Vec(max(0, e.Radius-pattern.Radius)))
		w.EnemyBullets.Add(EnemyBullet{
			Body: Body{Pos: muzzle, Radius: pattern.Radius},
			Vel:  dir.Vec(speed), curve: world.Angle(pattern.Curve), Life: pattern.Life, firedBy: e.Kind,
		})
	}
	w.emitAbout(e, EventVolley)
}

// spread is the angle from the middle of a volley to its nth bullet.
func (p *Pattern) spread(n int) world.Angle {
	gaps := max(1, p.Count-1)
	if p.Arc >= world.FullTurn {
		gaps = p.Count
	}
	return world.Angle((2*n - p.Count + 1) * p.Arc / (2 * gaps))
}

func (w *World) moveEnemyBullets() {
	for i := range w.EnemyBullets {
		b := &w.EnemyBullets[i]
		if b.curve != 0 {
			b.Vel = b.Vel.Rotate(b.curve)
		}
		b.From = b.Pos
		b.Pos = b.Pos.Add(b.Vel)
		expired := countDown(&b.Life)
		if expired {
			b.gone = true
		}
	}
}

func (w *World) enemyBulletMeetsWall(t touch) { w.EnemyBullets[t.mover].gone = true }

// enemyBulletMeetsPlayer is called for all that come within grazing distance.
func (w *World) enemyBulletMeetsPlayer(t touch) {
	b, p := &w.EnemyBullets[t.mover], &w.Players[t.target]
	_, hit := world.Sweep(b.From.Sub(p.From), b.Pos.Sub(p.Pos), b.Radius+w.Spec.Ship.Core)
	switch {
	case hit && !p.invulnerable() && !w.Sheltered(p):
		b.gone = true
		w.hurt(p, b.firedBy)
	case !b.grazed && p.Mercy == 0:
		b.grazed = true
		w.emit(world.Event{Kind: EventGraze, Seat: p.seat, Pos: p.Pos.Lerp(b.Pos, world.One/2), Dir: b.Vel.Angle()})
		w.feedCombo(p, 1)
		w.raiseAtShip(p, OnGraze)
	}
}

// wipeBullets removes the enemy bullets within radius.
func (w *World) wipeBullets(at world.Vec, radius world.Fixed) {
	for i := range w.EnemyBullets {
		if b := &w.EnemyBullets[i]; !b.gone && radius > 0 && b.Pos.Sub(at).Within(radius) {
			w.fizzle(b)
		}
	}
}

func (w *World) fizzle(b *EnemyBullet) {
	b.gone = true
	w.emit(world.Event{Kind: EventFizzle, Pos: b.Pos, Dir: b.Vel.Angle()})
}
