package arena

import "neonbreak/world"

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

	// dashRequest is the ticks for which a press of the dash button still counts.
	dashRequest int
	dashDir     world.Vec
	reload      world.Fixed
	droneReload int
	// bombRequest keeps a press of the bomb button through a freeze.
	bombRequest bool
}

// Alive reports whether the ship has any HP.
func (p *Player) Alive() bool { return p.HP > 0 }

// invulnerable reports whether enemies and their bullets pass through the ship.
func (p *Player) invulnerable() bool { return p.Mercy > 0 || p.Dash > 0 }

func (w *World) takeCommands(commands []world.Command) {
	for i := range w.Players {
		p := &w.Players[i]
		if p.Away() {
			p.Mercy = w.Spec.Ship.Mercy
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
		if p.Dash > 0 {
			p.Pos = p.Pos.Add(p.dashDir.Scale(w.Spec.Ship.DashSpeed))
			w.wipeBullets(p.Pos, p.Stats[StatDashSweep])
		} else {
			p.Pos = p.Pos.Add(w.stride(p))
		}
		countDown(&p.dashRequest)
		w.dropBomb(p)
		w.fireGun(p)
		w.fireDrones(p)
	}
}

// stride is how far the ship's command takes it in this tick.
func (w *World) stride(p *Player) world.Vec {
	speed := p.Stats.PerTick(StatSpeed)
	if p.Command.Buttons&world.FlyTo == 0 {
		return p.Command.Move().Scale(speed)
	}
	goal := w.Stage().Bounds().Grow(-p.Radius).Clamp(p.Command.Goal.Vec())
	return goal.Sub(p.Pos).AtMost(speed)
}

func (w *World) runTimers(p *Player) {
	countDown(&p.Mercy)
	countDown(&p.Dash)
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

// startDash goes the way the ship is moving or, from rest, the way it aims.
func (w *World) startDash(p *Player) {
	p.dashDir = p.Command.Move()
	if p.Command.Stick != (world.Stick{}) || p.Command.Buttons&world.FlyTo != 0 {
		p.dashDir = w.stride(p).WithLen(world.One)
	}
	if p.dashDir == (world.Vec{}) {
		p.dashDir = p.Aim.Vec(world.One)
	}
	p.Dash = w.Spec.Ship.DashTicks
	p.Cooldown = p.Stats.Ticks(StatDashCooldown)
	p.dashRequest = 0
	w.emit(world.Event{Kind: EventDash, Seat: p.seat, Pos: p.Pos, Dir: p.dashDir.Angle()})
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
	if p.Stats.Count(StatShield) > 0 {
		w.spendShield(p)
		event.Kind = EventShielded
		w.emit(event)
		return
	}
	if !rules.EndlessLives {
		p.HP--
	}
	p.HurtBy = by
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

// spendShield ends the power-ups that give a shield.
func (w *World) spendShield(p *Player) {
	for i := range w.Spec.PowerUps {
		for _, m := range w.Spec.PowerUps[i].Modifiers {
			if m.Stat == StatShield {
				p.Boosts[i] = 0
			}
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
