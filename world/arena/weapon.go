package arena

import "neonbreak/world"

// WeaponStyle is the way a weapon works. Its numbers are the ship's stats.
type WeaponStyle uint8

// The styles of weapon. docs/levels.md says what each does.
const (
	Blaster WeaponStyle = iota
	Scatter
	Beam
	Rail
	MineThrower
	Blades
	WeaponStyleCount
)

// String is the style's name in a level file.
func (s WeaponStyle) String() string {
	return [...]string{"blaster", "scatter", "beam", "rail", "mines", "blades"}[s]
}

const (
	// A scatter gun fires pelletsPerBullet for each of the ship's bullets, and extraPellets more.
	pelletsPerBullet, extraPellets = 3, 4
	scatterArc                     = world.FullTurn / 9

	beamWidth, railWidth = 7 * world.One, 20 * world.One
	// FullHeat is the heat at which a beam does twice the damage. It gains beamHeating for each pulse
	// that hits, and loses one in each tick.
	FullHeat    = 150
	beamHeating = 9

	// A rail charges faster by this share while the ship is still.
	railBracing = world.One * 3 / 5

	droneOrbit  = 40 * world.One
	droneSpin   = world.FullTurn / 150
	droneRange  = 420 * world.One
	droneReload = 18
)

// fireGun keeps the reload's fraction, so that any rate comes out exact.
func (w *World) fireGun(p *Player) {
	firing := p.Command.Buttons&world.Fire != 0 && w.Armed(p)
	countDown(&p.Heat)
	if p.Weapon == Blades {
		w.swingBlades(p, firing)
	}
	p.reload -= world.One
	if p.Weapon == Rail && p.still {
		p.reload -= railBracing
	}
	if p.reload > 0 {
		return
	}
	if !firing {
		p.reload = world.One
		return
	}
	p.reload += p.reloadTime()
	w.fireFan(p, p.Aim, p.Stats.Count(StatBullets))
	w.fireFan(p, p.Aim+world.HalfTurn, p.Stats.Count(StatRearBullets))
	w.emitFor(p, EventShot)
	w.raise(p, OnShot, cause{at: p.Pos, dir: p.Aim, attack: p.shotAttack()})
}

func (p *Player) reloadTime() world.Fixed {
	return world.Int(world.TickRate).Div(p.Stats[StatFireRate])
}

// Charge is how far the weapon has come towards its next shot, from 0 to 1.
func (p *Player) Charge() world.Fixed {
	return (world.One - (p.reload - world.One).Div(p.reloadTime())).Clamp(0, world.One)
}

// shotAttack is the strength of a shot of one bullet.
func (p *Player) shotAttack() int {
	if p.Weapon == Scatter {
		return p.Stats.Count(StatAttack) * (pelletsPerBullet + extraPellets)
	}
	return p.Stats.Count(StatAttack)
}

// Reach is how far the weapon carries.
func (p *Player) Reach() world.Fixed {
	switch p.Weapon {
	case Blades:
		return p.BladeLength() + bladeLean
	case MineThrower:
		return p.Stats.PerTick(StatBulletSpeed).Div(world.One - mineDrag)
	}
	flight := int64(p.Stats.PerTick(StatBulletSpeed)) * int64(p.Stats.Ticks(StatBulletLife))
	return world.Fixed(min(flight, int64(everywhere)))
}

// fireFan sends one bullet straight and the rest to alternate sides, swapping
// sides each shot so that an even fan is balanced.
func (w *World) fireFan(p *Player, aim world.Angle, count int) {
	if p.Weapon == Scatter && count > 0 {
		w.firePellets(p, aim, count*pelletsPerBullet+extraPellets)
		return
	}
	side := 1 - w.Tick%2*2
	for i := range count {
		w.fireOne(p, aim+world.Angle((i+1)/2*side)*w.Spec.Ship.Fan)
		side = -side
	}
}

func (w *World) fireOne(p *Player, aim world.Angle) {
	hit := blow{by: p, attack: p.Stats.Count(StatAttack), source: ByWeapon}
	switch p.Weapon {
	case Beam:
		hit.attack += hit.attack * p.Heat / FullHeat
		struck := w.castRay(p.ray(hit, aim, beamWidth))
		if struck && aim == p.Aim {
			p.Heat = min(FullHeat, p.Heat+beamHeating)
		}
	case Rail:
		w.castRay(p.ray(hit, aim, railWidth))
	case MineThrower:
		mine := w.launch(hit, p.From, aim)
		mine.Form = Mine
		mine.Radius = mineRadius
	case Blades:
	default:
		w.launch(hit, p.From, aim)
	}
}

func (w *World) firePellets(p *Player, aim world.Angle, count int) {
	const slowest = world.One * 3 / 4
	hit := blow{by: p, attack: p.Stats.Count(StatAttack), source: ByWeapon}
	for n := range count {
		// Each pellet has its own slice of the arc, so that no shot leaves a hole.
		slice := scatterArc / count
		pellet := w.launch(hit, p.From, aim+world.Angle(n*slice+w.rng.Intn(slice)-scatterArc/2))
		pellet.Form = Pellet
		pellet.Vel = pellet.Vel.Scale(w.rng.Between(slowest, world.One))
	}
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
			w.fireDrone(p, from, target.Pos.Sub(from).Angle())
			p.droneReload = droneReload
		}
	}
}

// fireDrone fires a copy of a blaster's bullet. With any other weapon it fires a plain one.
func (w *World) fireDrone(p *Player, from world.Vec, aim world.Angle) {
	if p.Weapon == Blaster {
		w.launch(blow{by: p, attack: p.Stats.Count(StatAttack), source: ByDrone}, from, aim)
		return
	}
	w.launchPlain(blow{by: p, attack: w.Spec.Ship.Stats.Count(StatAttack), source: ByDrone}, from, aim)
}
