package arena

import "neonbreak/world"

// Stat is one number about a ship that upgrades and power-ups can change. Stats
// are kept in the units a level file uses: seconds, and units a second.
type Stat uint8

// The stats of a ship. docs/levels.md says what each does.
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
		apply(w.Spec.Upgrades[i].Modifiers, int(p.Upgrades[i]))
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
