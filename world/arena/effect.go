package arena

import "neonbreak/world"

// MaxEffectCount bounds the bullets, jumps or stacks of one effect.
const MaxEffectCount = 48

// Effect is what a trigger does, by its row in the table of effects.
type Effect uint8

// The effects. docs/reference/levels.md says what each does.
const (
	Blast Effect = iota
	Nova
	Missiles
	Mines
	Arc
	Spear
	Strike
	Execute
	Ignite
	Freeze
	Deflect
	Flames
	Vortex
	Turret
	Boost
	Heal
	Recharge
	Salvage
	Spite
	EffectCount
)

var effects = [EffectCount]struct {
	name string
	run  func(*World, act)
}{
	Blast:    {"blast", (*World).blast},
	Nova:     {"nova", func(w *World, a act) { w.launchRing(a, Shrapnel) }},
	Missiles: {"missiles", func(w *World, a act) { w.launchRing(a, Missile) }},
	Mines:    {"mines", func(w *World, a act) { w.launchRing(a, Mine) }},
	Arc:      {"arc", (*World).arc},
	Spear:    {"spear", (*World).spear},
	Strike:   {"strike", (*World).strikeAgain},
	Execute:  {"execute", (*World).execute},
	Ignite:   {"ignite", (*World).ignite},
	Freeze:   {"freeze", (*World).freezeEnemies},
	Deflect:  {"deflect", (*World).deflect},
	Flames:   {"flames", (*World).layField},
	Vortex:   {"vortex", (*World).layField},
	Turret:   {"turret", (*World).layField},
	Boost:    {"boost", (*World).boost},
	Heal:     {"heal", (*World).mend},
	Recharge: {"recharge", (*World).recharge},
	Salvage:  {"salvage", func(_ *World, a act) { a.ship.Scrap += a.Count }},
	Spite:    {"spite", (*World).spite},
}

// String is the effect's name in a level file.
func (e Effect) String() string { return effects[e].name }

// act is the input of an effect: its trigger with the ship's stacks counted in, and what set it off.
type act struct {
	Trigger
	cause
	ship  *Player
	index int
}

func (a *act) blow() blow { return blow{by: a.ship, attack: a.Attack, source: SourceOf(a.Upgrade)} }

// widened is a radius with the ship's bonus to area.
func (p *Player) widened(radius world.Fixed) world.Fixed {
	return radius + radius.Mul(p.Stats[StatArea])
}

func (w *World) blast(a act) { w.explode(a.blow(), a.at, a.Radius) }

// launchRing sends bullets evenly round. The first goes on in the direction of its cause.
func (w *World) launchRing(a act, form BulletForm) {
	const missileLife, shrapnelLife = 2 * world.TickRate, world.TickRate / 2
	const missileSpeed, shrapnelSpeed, mineSpeed = 7 * world.One, 10 * world.One, 3 * world.One
	bullet := Bullet{
		Body:   Body{Pos: a.at, Radius: w.Spec.Ship.BulletRadius},
		Damage: a.Attack, Owner: a.ship.seat, Form: form, Source: SourceOf(a.Upgrade),
		splash: int16(a.Radius.Floor()),
	}
	if a.enemy != nil {
		bullet.lastHit = int32(a.enemy.ID)
	}
	var speed world.Fixed
	switch form {
	case Missile:
		speed, bullet.Life = missileSpeed, missileLife
	case Mine:
		speed, bullet.Life, bullet.Radius = mineSpeed, mineLife, mineRadius
	default:
		speed, bullet.Life = shrapnelSpeed, shrapnelLife
		bullet.bounces = int8(a.ship.Stats.Count(StatRicochet))
	}
	for n := range a.Count {
		bullet.dir = a.dir + world.Angle(n*world.FullTurn/a.Count)
		bullet.Vel = bullet.dir.Vec(speed)
		w.Bullets.Force(bullet)
	}
}

func (w *World) arc(a act) {
	start := Enemy{Body: Body{Pos: a.at}}
	if a.enemy != nil {
		start = *a.enemy
	}
	w.chain(a.blow(), &start, a.Count, a.Radius)
}

func (w *World) spear(a act) {
	w.castRay(ray{blow: a.blow(), from: a.at, dir: a.dir, length: everywhere, width: a.Radius, pierce: mostPierced})
}

// strikeAgain adds a share of a hit to it.
func (w *World) strikeAgain(a act) {
	if a.enemy != nil {
		extra := a.blow()
		extra.attack = a.Share.Times(a.attack)
		w.strike(extra, a.enemy, a.dir)
	}
}

// execute kills an enemy that is down to a share of its HP. A boss must be down to a quarter of that share.
func (w *World) execute(a act) {
	const bossResistance = 4
	e := a.enemy
	if e == nil {
		return
	}
	share := min(a.Share, world.One)
	if w.KindOf(e).Boss {
		share /= bossResistance
	}
	if e.HP > share.Times(e.MaxHP) {
		return
	}
	finished := e.wound(a.ship, e.HP, SourceOf(a.Upgrade))
	if finished {
		w.emitAbout(e, EventExecute)
	}
}

// eachEnemyWithin visits the living enemies whose edges are within a radius of a place.
func (w *World) eachEnemyWithin(at world.Vec, radius world.Fixed, visit func(*Enemy)) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.gone && e.Pos.Sub(at).Within(radius+e.Radius) {
			visit(e)
		}
	}
}

func (w *World) ignite(a act) {
	w.eachEnemyWithin(a.at, a.Radius, func(e *Enemy) {
		if !w.KindOf(e).Invulnerable() {
			e.Burn = w.Spec.Rules.StatusTicks
			e.struckBy = a.ship.seat
		}
	})
}

func (w *World) freezeEnemies(a act) {
	w.eachEnemyWithin(a.at, a.Radius, func(e *Enemy) {
		if !w.ofBoss(e) {
			e.Frozen = max(e.Frozen, a.Time)
		}
	})
}

// deflect turns the enemy bullets within the radius into the ship's own, flying away from it.
func (w *World) deflect(a act) {
	a.Count = 1
	reach, centre := a.Radius, a.at
	a.Radius = 0
	for i := range w.EnemyBullets {
		shot := &w.EnemyBullets[i]
		if shot.gone || !shot.Pos.Sub(centre).Within(reach) {
			continue
		}
		shot.gone = true
		a.at = shot.Pos
		a.dir = shot.Pos.Sub(centre).Angle()
		w.launchRing(a, Missile)
		w.emit(world.Event{Kind: EventDeflect, Seat: a.ship.seat, Pos: a.at, Dir: a.dir})
	}
}

// boost applies the trigger's modifiers for a time, once more on top of the last if Count allows.
func (w *World) boost(a act) {
	state := &a.ship.triggers[a.index]
	state.boostEnd = int32(w.Time + a.Time)
	if int(state.boosts) < max(1, a.Count) {
		state.boosts++
		w.updateStats(a.ship)
	}
}

// Boosted is how many times a trigger's boost is on a ship.
func (p *Player) Boosted(trigger int) int { return int(p.triggers[trigger].boosts) }

func (w *World) endBoosts(p *Player) {
	for i := range w.Spec.Triggers {
		if state := &p.triggers[i]; state.boosts > 0 && w.Time >= int(state.boostEnd) {
			state.boosts = 0
			w.updateStats(p)
		}
	}
}

// mend heals a ship, unless it has fallen.
func (w *World) mend(a act) {
	if a.ship.Alive() {
		a.ship.heal(a.Count)
	}
}

// recharge takes a share of the whole cooldown off the dash's. It leaves a tick, whose end is announced.
func (w *World) recharge(a act) {
	if p := a.ship; p.Cooldown > 0 {
		p.Cooldown = max(1, p.Cooldown-a.Share.Times(p.Stats.Ticks(StatDashCooldown)))
	}
}

// spite fires slow enemy bullets at the ship. They never start so near that they could not be dodged.
func (w *World) spite(a act) {
	const speed, radius, life, fan = 2 * world.One, 5 * world.One, 8 * world.TickRate, world.FullTurn / 18
	toward := a.ship.Pos.Sub(a.at)
	if a.enemy == nil || toward.Within(NearRange) {
		return
	}
	for n := range a.Count {
		dir := toward.Angle() + world.Angle((2*n-a.Count+1)*fan/2)
		w.EnemyBullets.Add(EnemyBullet{
			Body: Body{Pos: a.at, From: a.at, Radius: radius}, Vel: dir.Vec(speed), Life: life, firedBy: a.enemy.Kind,
		})
	}
}
