package cards

import "neonbreak/world/arena"

// This file has the figures of what an upgrade does to a ship's stats.

// reading is what is done to a stat before it is written.
type reading uint8

const (
	asItIs reading = iota
	asDamage
	asDistance
	// asReach is a distance that a bonus to area widens.
	asReach
	// asShareOfPlain is for a speed, which means something only beside that of a ship with no upgrades.
	asShareOfPlain
)

// statWord says how a card names and writes a stat. More of a stat that is a burden is worse.
type statWord struct {
	label   string
	unit    unit
	reading reading
	burden  bool
}

var statWords = [arena.StatCount]statWord{
	arena.StatHP:           {label: "your full HP", unit: count},
	arena.StatSpeed:        {label: "your speed", unit: percent, reading: asShareOfPlain},
	arena.StatFireRate:     {label: "shots a second", unit: count},
	arena.StatAttack:       {label: "damage a hit", unit: count, reading: asDamage},
	arena.StatMultiplier:   {label: "all damage", unit: percent},
	arena.StatCritical:     {label: "critical hits", unit: percent},
	arena.StatBulletSpeed:  {label: "shot speed", unit: percent, reading: asShareOfPlain},
	arena.StatBulletLife:   {label: "shots last", unit: seconds},
	arena.StatBullets:      {label: "bullets a shot", unit: count},
	arena.StatRearBullets:  {label: "bullets behind", unit: count},
	arena.StatKnockback:    {label: "knockback", unit: percent},
	arena.StatPierce:       {label: "enemies pierced", unit: count},
	arena.StatRicochet:     {label: "wall bounces", unit: count},
	arena.StatHoming:       {label: "bullets turn", unit: unit{scale: 1, suffix: " degrees/s"}},
	arena.StatChain:        {label: "extra enemies hit", unit: count},
	arena.StatBurn:         {label: "burn damage", unit: perSecond, reading: asDamage},
	arena.StatSlow:         {label: "enemies slowed", unit: percent},
	arena.StatBlast:        {label: "blast damage", unit: count, reading: asDamage},
	arena.StatDrones:       {label: "drones", unit: count},
	arena.StatDashCooldown: {label: "dash every", unit: seconds, burden: true},
	arena.StatDashDamage:   {label: "dash damage", unit: count, reading: asDamage},
	arena.StatDashSweep:    {label: "wipes", unit: lengths, reading: asDistance},
	arena.StatShield:       {label: "hits blocked", unit: count},
	arena.StatMagnet:       {label: "pulls scrap from", unit: lengths, reading: asDistance},
	arena.StatLuck:         {label: "kills that drop a power-up", unit: percent},
	arena.StatComboTime:    {label: "combo lasts", unit: seconds},
	arena.StatMend:         {label: "HP healed", unit: count},
	arena.StatSplash:       {label: "splash", unit: lengths, reading: asReach},
	arena.StatArea:         {label: "blast size", unit: addedShare},
	arena.StatBoomerang:    {label: "bullets that return", unit: percent},
	arena.StatDashLength:   {label: "dash length", unit: addedShare},
	arena.StatScore:        {label: "points", unit: addedShare},

	arena.StatFrailty:        {label: "HP lost when hit", unit: unit{scale: 1, offset: 1}, burden: true},
	arena.StatPrices:         {label: "prices", unit: addedShare, burden: true},
	arena.StatFewerCards:     {label: "cards on offer", unit: unit{scale: -1, offset: arena.OfferSize}, burden: true},
	arena.StatEnemySpeed:     {label: "enemy speed", unit: addedShare, burden: true},
	arena.StatEnemyHP:        {label: "enemy HP", unit: addedShare, burden: true},
	arena.StatBossHP:         {label: "boss HP", unit: addedShare, burden: true},
	arena.StatEnemyShotSpeed: {label: "enemy bullet speed", unit: addedShare, burden: true},
	arena.StatCrowd:          {label: "enemy numbers", unit: addedShare, burden: true},
}

// read is some amount of a stat, as the number that its unit is written after.
func (g gauge) read(stat arena.Stat, amount float64) float64 {
	switch statWords[stat].reading {
	case asDamage:
		return g.damage(amount)
	case asDistance:
		return g.shipLengths(amount)
	case asReach:
		return g.reach(amount)
	case asShareOfPlain:
		return amount / max(1, number(g.spec.Ship.Stats[stat]))
	}
	return amount
}

// stat is one of the ship's stats, in the terms of its weapon.
func (g gauge) stat(stat arena.Stat) (statWord, float64) {
	ship, words := g.ship, statWords[stat]
	blades, scatter := ship.Weapon == arena.Blades, ship.Weapon == arena.Scatter
	value := g.read(stat, number(ship.Stats[stat]))
	switch {
	case blades && (stat == arena.StatBullets || stat == arena.StatRearBullets):
		words.label, value = "blades", float64(ship.BladeCount())
	case blades && stat == arena.StatPierce:
		words.label, words.unit, value = "blades", lengths, g.shipLengths(number(ship.BladeLength()))
	case blades && stat == arena.StatFireRate:
		words.label = "swings a second"
	case scatter && stat == arena.StatBullets:
		words.label, value = "pellets a shot", float64(arena.Pellets(ship.Stats.Count(stat)))
	case scatter && stat == arena.StatRearBullets && value > 0:
		words.label, value = "pellets behind", float64(arena.Pellets(ship.Stats.Count(stat)))
	}
	return words, value
}

// statChanges lists the stats that differ between two ships.
func statChanges(before, after gauge) []change {
	var changes []change
	for stat := range arena.StatCount {
		was, now := before.ship.Stats[stat], after.ship.Stats[stat]
		if was == now {
			continue
		}
		_, from := before.stat(stat)
		words, to := after.stat(stat)
		c := words.unit.compare(words.label, from, to)
		c.worse = now > was == words.burden
		changes = append(changes, c)
	}
	return changes
}
