package arena

import "neonbreak/world"

// These are the lengths that the arrays had in the first release, whose replays
// hold hashes of every slot. They must not follow the arrays when those grow.
const (
	originalPowerUps = 16
	originalUpgrades = 64
	originalGuns     = 2
)

// Hash digests all the state that can affect a later Step.
func (w *World) Hash() uint64 {
	var h world.Hash
	h.Add(w.Score, int64(w.speed), int64(w.toughness), int64(w.seed), int64(w.rng))
	h.AddInts(w.Tick, w.Time, int(w.Phase), w.Kills, w.StageIndex, w.Wave, w.TotalWaves, w.Freeze, w.clock, w.lastID)
	h.AddInts(w.Combo.Timer, w.Combo.Span, w.Combo.Best, w.Combo.chain)
	h.AddInts(len(w.Enemies), len(w.Warnings), len(w.Bullets), len(w.EnemyBullets), len(w.Pickups), len(w.groups))
	// State that the first release did not have is mixed in only once it is in use.
	if w.summonsPaid != 0 {
		h.AddInts(w.summonsPaid)
	}
	d := &w.direction
	hashLater(&h, w.GunLevel, w.shards, w.livesEarned, w.bombsEarned,
		d.clock, d.wait, d.built, d.drawn, d.lastDebut, bit(d.resting),
		int(w.Question), w.Bonus, bit(w.Elite), bit(w.stopped), len(w.Fields), len(w.Hazards), int(w.bossToughness))
	hashLater(&h, w.Variant, int(w.fork[0]), int(w.fork[1]), w.taken)
	for i := range w.Hazards {
		w.Hazards[i].hash(&h)
	}
	for _, zone := range w.Zones {
		h.AddVecs(zone.Pos)
		h.AddInts(int(zone.Radius), zone.Life, bit(zone.entered))
	}
	for _, f := range w.Fields {
		h.AddVecs(f.Pos)
		h.AddInts(int(f.Effect), int(f.Radius), f.Life, f.Span, int(f.Owner), int(f.Source), f.attack)
	}
	for i := range w.Players {
		w.Players[i].hash(&h)
	}
	for i := range w.Enemies {
		w.Enemies[i].hash(&h)
	}
	for _, warning := range w.Warnings {
		h.AddVecs(warning.Pos)
		h.AddInts(warning.Kind, warning.Timer, warning.Span)
		if warning.unpaid {
			h.AddFlags(warning.unpaid)
		}
	}
	for i := range w.Bullets {
		b := &w.Bullets[i]
		b.hash(&h)
		h.AddVecs(b.Vel)
		h.AddInts(int(b.dir), b.Damage, int(b.Owner), b.Life, int(b.pierce), int(b.bounces), int(b.lastHit))
		h.AddFlags(b.walled)
		// The rules treat a drone's bullet as the weapon's, so only an upgrade's Source counts.
		hashLater(&h, bit(b.reflected), int(b.Form), int(b.splash), max(0, 1+b.Source.Upgrade()))
	}
	for i := range w.EnemyBullets {
		b := &w.EnemyBullets[i]
		b.hash(&h)
		h.AddVecs(b.Vel)
		h.AddInts(int(b.curve), b.Life)
		h.AddFlags(b.grazed)
	}
	for i := range w.Pickups {
		item := &w.Pickups[i]
		item.hash(&h)
		h.AddVecs(item.vel)
		h.AddInts(item.Kind, item.Life)
	}
	for _, g := range w.groups {
		h.AddInts(g.Time, g.Interval, g.Kind, g.Count, int(g.Formation), g.sent, int(g.anchor))
		hashLater(&h, int(g.origin.X), int(g.origin.Y), bit(g.Either), g.Other)
	}
	return uint64(h)
}

func (b *Body) hash(h *world.Hash) {
	h.AddVecs(b.Pos, b.From)
	h.AddInts(int(b.Radius))
	h.AddFlags(b.gone)
}

func (p *Player) hash(h *world.Hash) {
	p.Body.hash(h)
	h.AddVecs(p.dashDir)
	h.AddInts(int(p.seat), p.HP, int(p.Aim), p.Mercy, p.Dash, p.Cooldown, p.Scrap, p.Shots)
	h.AddInts(p.dashRequest, int(p.reload), p.droneReload)
	c := p.Command
	h.AddInts(int(c.MoveX), int(c.MoveY), int(c.Aim), int(c.Buttons), int(c.Choice))
	if p.Revival != 0 {
		h.AddInts(p.Revival)
	}
	h.AddInts(p.Offer.Count, p.Offer.rerolls, p.Offer.repairs)
	h.AddInts(p.Offer.Upgrades[:]...)
	hashSlots(h, p.Boosts[:], originalPowerUps)
	hashSlots(h, p.Upgrades[:], originalUpgrades)
	hashSlots(h, p.Stats[:], 0)
	wave := &p.Shockwave
	hashLater(h, p.Bombs, bit(p.bombRequest),
		int(wave.Pos.X), int(wave.Pos.Y), int(wave.Radius), int(wave.Reach), bit(wave.FromBomb),
		int(c.Stick.X), int(c.Stick.Y), int(c.Goal.X), int(c.Goal.Y),
		int(p.Weapon), int(p.DashStyle), p.Heat, int(p.BladeAngle), int(p.bladeOffset.X), int(p.bladeOffset.Y),
		int(p.Vote), bit(p.Offer.Shopping),
		int(p.HurtWith), int(p.Camp.Pos.X), int(p.Camp.Pos.Y), p.Camp.Ticks, p.revivals, bit(p.Spare))
	for i, t := range p.triggers {
		if t != (triggerState{}) {
			h.AddInts(i, int(t.counted), int(t.readyAt), int(t.boosts), int(t.boostEnd))
		}
	}
}

// hashLater mixes in state that the first release did not have. A value that is zero adds
// nothing, so a new one can go at the end of any call without changing an old hash.
func hashLater(h *world.Hash, values ...int) { hashSlots(h, values, 0) }

// bit is one for true and zero for false.
func bit(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

// hashSlots mixes in the first always slots of an array, and then the index and
// value of each later slot that is not zero. So a longer array changes no hash
// until its new slots are used.
func hashSlots[T ~int | ~int32 | ~uint8](h *world.Hash, slots []T, always int) {
	for i, value := range slots {
		if i < always {
			h.AddInts(int(value))
		} else if value != 0 {
			h.AddInts(i, int(value))
		}
	}
}

func (e *Enemy) hash(h *world.Hash) {
	e.Body.hash(h)
	h.AddVecs(e.Vel, e.Push)
	h.AddInts(e.ID, e.Kind, e.HP, e.MaxHP, e.Phase, int(e.Heading), e.Age, e.Flash, e.Burn, e.Slow, e.Guard, e.Windup)
	h.AddInts(e.timer, e.dashHit, int(e.struckBy), int(e.struckAlong))
	h.AddFlags(e.diedWithBoss, e.scored)
	if e.unpaid {
		h.AddFlags(e.unpaid)
	}
	hashGuns(h, e.Guns[:])
	hashLater(h, int(e.doom), e.leader, e.Fed, e.Frozen,
		e.Parts, e.Regrow, bit(e.Shielded), e.owner, int(e.slot), bit(e.grown), e.lunges, int(e.shipsHurt))
}

// hashGuns leaves out unused guns past the original ones, as hashSlots does.
func hashGuns(h *world.Hash, guns []Gun) {
	for i, g := range guns {
		if i >= originalGuns {
			if g == (Gun{}) {
				continue
			}
			h.AddInts(i)
		}
		h.AddInts(int(g.State), g.Timer, g.Pattern, int(g.Aim), g.turn, g.volley)
	}
}
