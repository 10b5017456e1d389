package arena

import "neonbreak/world"

// Stat is one number about a ship that upgrades and power-ups can change. Stats
// are kept in the units a level file uses: seconds, and units a second.
type Stat uint8

// The stats of a ship. docs/reference/levels.md says what each does.
const (
	StatHP Stat = iota
	StatSpeed
	StatFireRate
	StatAttack
	StatMultiplier
	StatCritical
	StatBulletSpeed
	StatBulletLife
	StatBullets
	StatRearBullets
	StatKnockback
	StatPierce
	StatRicochet
	StatHoming
	StatChain
	StatBurn
	StatSlow
	StatBlast
	StatDrones
	StatDashCooldown
	StatDashDamage
	StatDashSweep
	StatShield
	StatMagnet
	StatLuck
	StatComboTime
	StatMend
	StatSplash
	StatArea
	StatBoomerang
	StatDashLength
	StatScore
	// The rest are hardships. In a party, those that change the enemies go by the ship that has most.
	StatFrailty
	StatPrices
	StatFewerCards
	StatEnemySpeed
	StatEnemyHP
	StatBossHP
	StatEnemyShotSpeed
	StatCrowd
	StatCount
)

// Stats holds a value for each Stat.
type Stats [StatCount]world.Fixed

// statRows gives each stat's name and range. A new stat must allow zero and do
// nothing at zero, which is its value in every replay from before it.
var statRows = [StatCount]struct {
	name     string
	min, max world.Fixed
}{
	StatHP:           {"hp", world.One, 20 * world.One},
	StatSpeed:        {"speed", 0, 1200 * world.One},
	StatFireRate:     {"fire_rate", world.One / 4, 60 * world.One},
	StatAttack:       {"attack", 0, 10000 * world.One},
	StatMultiplier:   {"multiplier", 0, 100 * world.One},
	StatCritical:     {"critical", 0, world.One},
	StatBulletSpeed:  {"bullet_speed", 60 * world.One, 3000 * world.One},
	StatBulletLife:   {"bullet_life", world.One / 16, 10 * world.One},
	StatBullets:      {"bullets", world.One, 15 * world.One},
	StatRearBullets:  {"rear_bullets", 0, 15 * world.One},
	StatKnockback:    {"knockback", 0, 8 * world.One},
	StatPierce:       {"pierce", 0, 20 * world.One},
	StatRicochet:     {"ricochet", 0, 20 * world.One},
	StatHoming:       {"homing", 0, 1440 * world.One},
	StatChain:        {"chain", 0, 8 * world.One},
	StatBurn:         {"burn", 0, 10000 * world.One},
	StatSlow:         {"slow", 0, world.One * 3 / 4},
	StatBlast:        {"blast", 0, 10000 * world.One},
	StatDrones:       {"drones", 0, 6 * world.One},
	StatDashCooldown: {"dash_cooldown", world.One / 4, 60 * world.One},
	StatDashDamage:   {"dash_damage", 0, 10000 * world.One},
	StatDashSweep:    {"dash_sweep", 0, 400 * world.One},
	StatShield:       {"shield", 0, world.One},
	StatMagnet:       {"magnet", 0, 4000 * world.One},
	StatLuck:         {"luck", 0, world.One},
	StatComboTime:    {"combo_time", world.One / 4, 60 * world.One},
	StatMend:         {"mend", 0, 20 * world.One},

	StatSplash:         {"splash", 0, 400 * world.One},
	StatArea:           {"area", 0, 2 * world.One},
	StatBoomerang:      {"boomerang", 0, world.One},
	StatDashLength:     {"dash_length", 0, 4 * world.One},
	StatScore:          {"score", 0, 10 * world.One},
	StatFrailty:        {"frailty", 0, 20 * world.One},
	StatPrices:         {"prices", 0, 10 * world.One},
	StatFewerCards:     {"fewer_cards", 0, (OfferSize - 1) * world.One},
	StatEnemySpeed:     {"enemy_speed", 0, world.One},
	StatEnemyHP:        {"enemy_hp", 0, 4 * world.One},
	StatBossHP:         {"boss_hp", 0, 4 * world.One},
	StatEnemyShotSpeed: {"enemy_shot_speed", 0, world.One},
	StatCrowd:          {"crowd", 0, 2 * world.One},
}

// String is the stat's name in a level file.
func (s Stat) String() string { return statRows[s].name }

// Range gives the least and the most that the stat can be.
func (s Stat) Range() (lo, hi world.Fixed) { return statRows[s].min, statRows[s].max }

// Modifier changes a stat to (base + all Adds) × (1 + all Gains).
type Modifier struct {
	Stat      Stat
	Add, Gain world.Fixed
}

// Count reads a stat that is a whole number.
func (s *Stats) Count(stat Stat) int { return s[stat].Times(1) }

// Ticks reads a stat that is a time.
func (s *Stats) Ticks(stat Stat) int { return s[stat].Times(world.TickRate) }

// PerTick reads a stat that is a speed.
func (s *Stats) PerTick(stat Stat) world.Fixed { return s[stat] / world.TickRate }

// updateStats works out a player's stats from the ship, upgrades, power-ups and all that the run has earned.
func (w *World) updateStats(p *Player) {
	var add, gain [StatCount]int64
	apply := func(modifiers []Modifier, times int) {
		for _, m := range modifiers {
			add[m.Stat] += int64(m.Add) * int64(times)
			gain[m.Stat] += int64(m.Gain) * int64(times)
		}
	}
	for i := range w.Spec.Upgrades {
		if upgrade := &w.Spec.Upgrades[i]; p.Upgrades[i] > 0 {
			apply(upgrade.Modifiers, int(p.Upgrades[i]))
			// A level may give a ship two weapons or hulls. The later style wins, and replays depend on that.
			p.Weapon = max(p.Weapon, upgrade.Weapon)
			p.DashStyle = max(p.DashStyle, upgrade.Dash)
		}
	}
	p.awaited = 0
	for i := range w.Spec.Triggers {
		t := &w.Spec.Triggers[i]
		if p.Upgrades[t.Upgrade] > 0 {
			p.awaited |= 1 << t.On
		}
		apply(t.Modifiers, p.Boosted(i)*int(p.Upgrades[t.Upgrade]))
	}
	for i := range w.Spec.PowerUps {
		apply(w.Spec.PowerUps[i].Modifiers, min(1, p.Boosts[i]))
	}
	for _, step := range w.Spec.GunSteps[:w.GunLevel] {
		apply(step.Modifiers, 1)
	}
	add[StatHP] += int64(w.livesEarned) * int64(world.One)
	const one, mostGain = int64(world.One), 1000 * int64(world.One)
	for stat, row := range statRows {
		sum := max(0, min(int64(row.max), int64(w.Spec.Ship.Stats[stat])+add[stat]))
		value := sum * max(0, min(mostGain, one+gain[stat])) / one
		p.Stats[stat] = world.Fixed(max(int64(row.min), min(int64(row.max), value)))
	}
	p.HP = min(p.HP, p.Stats.Count(StatHP))
}

// hardship is one plus the most that any ship has of a stat.
func (w *World) hardship(stat Stat) world.Fixed {
	var most world.Fixed
	for i := range w.Players {
		most = max(most, w.Players[i].Stats[stat])
	}
	return world.One + most
}
