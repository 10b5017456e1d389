package arena

import (
	"slices"

	"neonbreak/world"
)

// Player is one seat's ship.
type Player struct {
	Body
	seat uint8
	HP   int
	// Command is the last one given, and Aim is its heading.
	Command world.Command
	Aim     world.Angle
	// Mercy, Dash and Cooldown are the ticks left of invulnerability after a
	// hit, of the dash, and until the next dash.
	Mercy, Dash, Cooldown int
	Stats                 Stats
	// Boosts are the ticks left of each power-up, and Upgrades count the stacks.
	Boosts   [MaxPowerUps]int
	Upgrades [MaxUpgrades]uint8
	Scrap    int
	Offer    Offer
	// Revival is how many ticks a partner has stood by the fallen ship.
	Revival int
	// Shots counts every bullet fired.
	Shots int
	Bombs int
	// Shockwave is that of its last bomb or hurt.
	Shockwave Shockwave
	// HurtBy is the kind of enemy that last took its HP. It changes nothing, and so is left out of the hash.
	HurtBy int
	// HurtWith is the hazard that did so, if one did. HurtBy means nothing after a CampHazard.
	HurtWith HazardForm
	Camp     Camp
	// Dealt is the damage from each Source. It is left out of the hash too.
	Dealt [sourceCount]int32
	// Weapon and DashStyle follow from the upgrades, as the stats do.
	Weapon    WeaponStyle
	DashStyle DashStyle
	// Heat is a beam's, and BladeAngle is where the first blade points.
	Heat       int
	BladeAngle world.Angle
	// Vote is the route that the player has asked for.
	Vote Route
	// A Spare seat has no ship yet. It is there for a latecomer.
	Spare   bool
	Figures Figures

	// revivals counts those of this wave, where Rules.ReviveGrowth needs it.
	revivals int
	// dashRequest is the ticks for which a press of the dash button still counts.
	dashRequest int
	dashDir     world.Vec
	reload      world.Fixed
	droneReload int
	// bombRequest keeps a press of the bomb button through a freeze.
	bombRequest bool
	bladeOffset world.Vec
	triggers    [MaxTriggers]triggerState
	// awaited has a bit for each Occasion that one of its triggers waits for. It follows from the upgrades.
	awaited uint16
	// still is set if the ship has not moved in this tick. It is worked out before it is read.
	still bool
}

// Figures is what one seat's player has done. It changes nothing, and so is left out of the hash.
type Figures struct {
	Kills int
	// Points is what those kills scored.
	Points int64
	// Hurts counts the hits that cost HP, and Revives the partners brought back.
	Hurts, Revives int
}

// Alive reports whether the ship has any HP.
func (p *Player) Alive() bool { return p.HP > 0 && !p.Spare }

// invulnerable reports whether enemies and their bullets pass through the ship.
func (p *Player) invulnerable() bool { return p.Mercy > 0 || p.Dash > 0 }

func (w *World) takeCommands(commands []world.Command) {
	for i := range w.Players {
		p := &w.Players[i]
		if p.Away() {
			p.Mercy = w.Spec.Ship.Mercy
		}
		if p.Command.Buttons == world.Away && commands[i].Buttons != world.Away {
			// The seat has changed hands.
			p.Figures = Figures{}
		}
		p.Command = commands[i]
		p.Aim = p.Command.Aim.Angle()
		if p.Command.Buttons&world.Dash != 0 {
			p.dashRequest = 1 + w.Spec.Ship.DashBuffer
		}
		if p.Command.Buttons&world.Bomb != 0 && p.Alive() {
			p.bombRequest = true
		}
	}
}

func (w *World) movePlayers() {
	for i := range w.Players {
		p := &w.Players[i]
		p.From = p.Pos
		w.updateRevival(p)
		if !p.InPlay() {
			continue
		}
		w.runTimers(p)
		if p.dashRequest > 0 && p.Cooldown == 0 && p.Dash == 0 {
			w.startDash(p)
		}
		stride := w.stride(p)
		if p.Dash > 0 && p.DashStyle == Lunge {
			stride = p.dashDir.Scale(w.Spec.Ship.DashSpeed)
		}
		p.Pos = p.Pos.Add(stride)
		p.still = stride == world.Vec{}
		if p.Dash > 0 {
			w.wipeBullets(p.Pos, p.Stats[StatDashSweep])
		}
		countDown(&p.dashRequest)
		w.dropBomb(p)
		w.fireGun(p)
		w.fireDrones(p)
		w.raiseAtShip(p, OnTick)
	}
}

// Speed is how far the ship can fly in a tick. A hot beam slows it.
func (p *Player) Speed() world.Fixed {
	const beamDrag = world.One / 5
	speed := p.Stats.PerTick(StatSpeed)
	return speed - speed.Mul(beamDrag.Mul(world.Ratio(p.Heat, FullHeat)))
}

// stride is how far the ship's command takes it in this tick.
func (w *World) stride(p *Player) world.Vec {
	speed := p.Speed()
	if p.Command.Buttons&world.FlyTo == 0 {
		return p.Command.Move().Scale(speed)
	}
	goal := w.Stage().Bounds().Grow(-p.Radius).Clamp(p.Command.Goal.Vec())
	return goal.Sub(p.Pos).AtMost(speed)
}

func (w *World) runTimers(p *Player) {
	countDown(&p.Mercy)
	landed := countDown(&p.Dash)
	if landed {
		w.raise(p, OnLanding, cause{at: p.Pos, dir: p.dashDir.Angle()})
	}
	w.endBoosts(p)
	ready := countDown(&p.Cooldown)
	if ready {
		w.emitFor(p, EventDashReady)
	}
	for i := range w.Spec.PowerUps {
		expired := countDown(&p.Boosts[i])
		if expired {
			w.updateStats(p)
		}
	}
}

// hurt takes one HP, or the shield, and buys the player room to recover. by is a kind of enemy.
func (w *World) hurt(p *Player, by int) {
	event := world.Event{Kind: EventHurt, Seat: p.seat, Subject: int32(by), Pos: p.Pos, Dir: p.Aim}
	rules := &w.Spec.Rules
	p.Mercy = w.Spec.Ship.Mercy
	w.freeze(rules.HurtFreeze)
	w.wipeBullets(p.Pos, rules.ShoveRadius)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if away := e.Pos.Sub(p.Pos); away.Within(rules.ShoveRadius+e.Radius) && w.KindOf(e).Knockback > 0 {
			e.Push = away.WithLen(rules.ShoveSpeed)
		}
	}
	w.raiseAtShip(p, OnHurt)
	if p.Stats.Count(StatShield) > 0 {
		w.spendShield(p)
		event.Kind = EventShielded
		w.emit(event)
		return
	}
	if !rules.EndlessLives {
		p.HP = max(0, p.HP-1-p.Stats.Count(StatFrailty))
	}
	p.HurtBy = by
	p.HurtWith = NoHazard
	p.Figures.Hurts++
	w.forfeitBounties(p)
	w.History.mark(w.Time).Hurt = true
	w.Combo.drop()
	w.shards -= rules.ShardsLost.Times(w.shards)
	if rules.HurtBlast > 0 && !p.Shockwave.FromBomb {
		p.Shockwave = Shockwave{Pos: p.Pos, Reach: rules.HurtBlast}
	}
	if !p.Alive() {
		event.Kind = EventDeath
	}
	w.emit(event)
}

// spendShield ends the power-ups and boosts that give a shield. Such a boost then waits for its cooldown.
func (w *World) spendShield(p *Player) {
	shields := func(m Modifier) bool { return m.Stat == StatShield }
	for i := range w.Spec.PowerUps {
		if slices.ContainsFunc(w.Spec.PowerUps[i].Modifiers, shields) {
			p.Boosts[i] = 0
		}
	}
	for i := range w.Spec.Triggers {
		if t := &w.Spec.Triggers[i]; p.triggers[i].boosts > 0 && slices.ContainsFunc(t.Modifiers, shields) {
			p.triggers[i] = triggerState{readyAt: int32(w.Time + t.Cooldown)}
		}
	}
	w.updateStats(p)
}

func (p *Player) heal(hp int) { p.HP = min(p.HP+hp, p.Stats.Count(StatHP)) }

// nearestPlayer prefers those in play, and returns someone even if none is.
func (w *World) nearestPlayer(to world.Vec) *Player {
	best := &w.Players[0]
	for i := 1; i < len(w.Players); i++ {
		p := &w.Players[i]
		if p.InPlay() && (!best.InPlay() || nearer(to, p.Pos, best.Pos)) {
			best = p
		}
	}
	return best
}

// nearer reports whether a is nearer to the origin given than b is.
func nearer(origin, a, b world.Vec) bool {
	a, b = a.Sub(origin), b.Sub(origin)
	return a.Dot(a) < b.Dot(b)
}
