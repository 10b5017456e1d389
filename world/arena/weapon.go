package arena

import "neonbreak/world"

// WeaponStyle is the way a weapon works. Its numbers are the ship's stats.
type WeaponStyle uint8

// The styles of weapon. docs/reference/levels.md says what each does.
const (
	Blaster WeaponStyle = iota
	Scatter
	Beam
	Rail
	MineThrower
	Blades
	WeaponStyleCount
)

// Handling is what a player must know to use a weapon well. The zero value suits a gun with plain bullets.
type Handling struct {
	// An Instant weapon hits at once, and the shots of one that Lobs slow down as they go.
	Instant, Lobs bool
	// A weapon that Sprays mostly misses at the end of its reach.
	Sprays bool
	// A weapon that Charges takes so long over a shot that none should be wasted.
	Charges bool
}

// weapons has the rules of each style. A row needs a name, and fire or tick.
var weapons = [WeaponStyleCount]struct {
	name string
	Handling
	// fire makes one shot for a ship that has count bullets.
	fire func(w *World, p *Player, aim world.Angle, count int)
	// tick runs in every tick, for a weapon that works between its shots.
	tick func(w *World, p *Player, firing bool)
	// reach is for a weapon that does not carry as far as the ship's bullets would fly.
	reach func(p *Player) world.Fixed
	// pellets is how many hits a shot of one bullet makes, if that is more than one.
	pellets int
	// bracing is the share by which it reloads faster while the ship is still.
	bracing world.Fixed
	// Drones fire the ship's own bullets if dronesCopy is set, and plain ones if not.
	dronesCopy bool
}{
	Blaster: {name: "blaster", fire: inFan((*World).fireBullet), dronesCopy: true},
	Scatter: {
		name: "scatter", Handling: Handling{Sprays: true},
		fire: (*World).firePellets, pellets: pelletsPerBullet + extraPellets,
	},
	Beam: {name: "beam", Handling: Handling{Instant: true}, fire: inFan((*World).fireBeam)},
	Rail: {
		name: "rail", Handling: Handling{Instant: true, Charges: true},
		fire: inFan((*World).fireRail), bracing: world.One * 3 / 5,
	},
	MineThrower: {
		name: "mines", Handling: Handling{Lobs: true}, fire: inFan((*World).throwMine), reach: (*Player).mineReach,
	},
	Blades: {
		name: "blades", Handling: Handling{Instant: true}, tick: (*World).swingBlades, reach: (*Player).bladeReach,
	},
}

// String is the style's name in a level file.
func (s WeaponStyle) String() string { return weapons[s].name }

// Handling tells a bot how to use the weapon.
func (s WeaponStyle) Handling() Handling { return weapons[s].Handling }

const (
	// A scatter gun fires pelletsPerBullet for each of the ship's bullets, and extraPellets more.
	pelletsPerBullet, extraPellets = 3, 4
	scatterArc                     = world.FullTurn / 9

	beamWidth, railWidth = 7 * world.One, 20 * world.One
	// FullHeat is the heat at which a beam does twice the damage. It gains beamHeating for each pulse
	// that hits, and loses one in each tick.
	FullHeat    = 150
	beamHeating = 9
)

// fireGun keeps the reload's fraction, so that any rate comes out exact.
func (w *World) fireGun(p *Player) {
	weapon := &weapons[p.Weapon]
	firing := p.Command.Buttons&world.Fire != 0 && w.Armed(p)
	countDown(&p.Heat)
	if weapon.tick != nil {
		weapon.tick(w, p, firing)
	}
	p.reload -= world.One
	if p.still {
		p.reload -= weapon.bracing
	}
	if p.reload > 0 {
		return
	}
	if !firing {
		p.reload = world.One
		return
	}
	p.reload += p.reloadTime()
	if weapon.fire != nil {
		weapon.fire(w, p, p.Aim, p.Stats.Count(StatBullets))
		if rear := p.Stats.Count(StatRearBullets); rear > 0 {
			weapon.fire(w, p, p.Aim+world.HalfTurn, rear)
		}
	}
	w.emitFor(p, EventShot)
	w.raise(p, OnShot, cause{at: p.Pos, dir: p.Aim, attack: p.ShotAttack()})
}

// ShotAttack is the attack that a shot counts as, to a trigger that waits for so many shots.
func (p *Player) ShotAttack() int {
	return p.Stats.Count(StatAttack) * max(1, weapons[p.Weapon].pellets)
}

// Pellets is how many a scatter gun fires for some bullets.
func Pellets(bullets int) int { return bullets*pelletsPerBullet + extraPellets }

func (p *Player) reloadTime() world.Fixed {
	return world.Int(world.TickRate).Div(p.Stats[StatFireRate])
}

// Charge is how far the weapon has come towards its next shot, from 0 to 1.
func (p *Player) Charge() world.Fixed {
	return (world.One - (p.reload - world.One).Div(p.reloadTime())).Clamp(0, world.One)
}

// Reach is how far the weapon carries.
func (p *Player) Reach() world.Fixed {
	if reach := weapons[p.Weapon].reach; reach != nil {
		return reach(p)
	}
	return p.bulletReach()
}

func (p *Player) bulletReach() world.Fixed {
	flight := int64(p.Stats.PerTick(StatBulletSpeed)) * int64(p.Stats.Ticks(StatBulletLife))
	return world.Fixed(min(flight, int64(everywhere)))
}

func (p *Player) mineReach() world.Fixed {
	return p.Stats.PerTick(StatBulletSpeed).Div(world.One - mineDrag)
}

func (p *Player) weaponBlow() blow {
	return blow{by: p, attack: p.Stats.Count(StatAttack), source: ByWeapon}
}

// inFan fires one bullet straight and the rest to alternate sides, swapping
// sides each shot so that an even fan is balanced.
func inFan(fireOne func(*World, blow, world.Angle)) func(*World, *Player, world.Angle, int) {
	return func(w *World, p *Player, aim world.Angle, count int) {
		side := 1 - w.Tick%2*2
		for i := range count {
			fireOne(w, p.weaponBlow(), aim+world.Angle((i+1)/2*side)*w.Spec.Ship.Fan)
			side = -side
		}
	}
}

func (w *World) fireBullet(hit blow, aim world.Angle) { w.launch(hit, hit.by.From, aim) }

func (w *World) fireBeam(hit blow, aim world.Angle) {
	p := hit.by
	hit.attack += hit.attack * p.Heat / FullHeat
	struck := w.castRay(p.ray(hit, aim, beamWidth))
	if struck && aim == p.Aim {
		p.Heat = min(FullHeat, p.Heat+beamHeating)
	}
}

func (w *World) fireRail(hit blow, aim world.Angle) { w.castRay(hit.by.ray(hit, aim, railWidth)) }

func (w *World) throwMine(hit blow, aim world.Angle) {
	mine := w.launch(hit, hit.by.From, aim)
	mine.Form = Mine
	mine.Radius = mineRadius
}

func (w *World) firePellets(p *Player, aim world.Angle, bullets int) {
	const slowest = world.One * 3 / 4
	count := Pellets(bullets)
	for n := range count {
		// Each pellet has its own slice of the arc, so that no shot leaves a hole.
		slice := scatterArc / count
		pellet := w.launch(p.weaponBlow(), p.From, aim+world.Angle(n*slice+w.rng.Intn(slice)-scatterArc/2))
		pellet.Form = Pellet
		pellet.Vel = pellet.Vel.Scale(w.rng.Between(slowest, world.One))
	}
}
