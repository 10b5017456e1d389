package cards

import (
	"cmp"
	"math"
	"strconv"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// change is one number of a card. It has no before if the ship has nothing like it yet.
type change struct {
	label, before, after string
	worse                bool
}

// unit is how a number is written.
type unit struct {
	scale          float64
	prefix, suffix string
}

var (
	count     = unit{scale: 1}
	percent   = unit{scale: 100, suffix: "%"}
	extra     = unit{scale: 100, prefix: "+", suffix: "%"}
	seconds   = unit{scale: 1, suffix: "s"}
	perSecond = unit{scale: 1, suffix: "/s"}
)

// write keeps a decimal only where the number is small enough for it to matter.
func (u unit) write(value float64) string {
	const wholeFrom, tenths = 20, 10
	value *= u.scale
	if math.Abs(value) < wholeFrom {
		value = math.Round(value*tenths) / tenths
	} else {
		value = math.Round(value)
	}
	text := strconv.FormatFloat(value, 'f', -1, 64) + u.suffix
	if value < 0 {
		return text
	}
	return u.prefix + text
}

func number(value world.Fixed) float64 { return float64(value) / float64(world.One) }

func duration(ticks int) string { return seconds.write(float64(ticks) / world.TickRate) }

// statWords says how a card names and writes each stat. More of a stat that is a burden is worse.
var statWords = [arena.StatCount]struct {
	label  string
	unit   unit
	burden bool
}{
	arena.StatHP:           {label: "HP", unit: count},
	arena.StatSpeed:        {label: "speed", unit: count},
	arena.StatFireRate:     {label: "fire rate", unit: count},
	arena.StatAttack:       {label: "attack", unit: count},
	arena.StatMultiplier:   {label: "damage", unit: percent},
	arena.StatCritical:     {label: "critical", unit: percent},
	arena.StatBulletSpeed:  {label: "shot speed", unit: count},
	arena.StatBulletLife:   {label: "flight", unit: seconds},
	arena.StatBullets:      {label: "bullets", unit: count},
	arena.StatRearBullets:  {label: "rear bullets", unit: count},
	arena.StatKnockback:    {label: "shove", unit: percent},
	arena.StatPierce:       {label: "pierce", unit: count},
	arena.StatRicochet:     {label: "bounces", unit: count},
	arena.StatHoming:       {label: "homing", unit: count},
	arena.StatChain:        {label: "arcs", unit: count},
	arena.StatBurn:         {label: "burn", unit: perSecond},
	arena.StatSlow:         {label: "slow", unit: percent},
	arena.StatBlast:        {label: "blast", unit: count},
	arena.StatDrones:       {label: "drones", unit: count},
	arena.StatDashCooldown: {label: "dash wait", unit: seconds, burden: true},
	arena.StatDashDamage:   {label: "dash damage", unit: count},
	arena.StatDashSweep:    {label: "dash sweep", unit: count},
	arena.StatShield:       {label: "shield", unit: count},
	arena.StatMagnet:       {label: "magnet", unit: count},
	arena.StatLuck:         {label: "drops", unit: percent},
	arena.StatComboTime:    {label: "combo", unit: seconds},
	arena.StatMend:         {label: "HP a pick", unit: count},
	arena.StatSplash:       {label: "splash", unit: count},
	arena.StatArea:         {label: "reach", unit: extra},
	arena.StatBoomerang:    {label: "returns", unit: count},
	arena.StatDashLength:   {label: "dash", unit: extra},
	arena.StatScore:        {label: "score", unit: extra},

	arena.StatFrailty:        {label: "extra HP lost", unit: count, burden: true},
	arena.StatPrices:         {label: "prices", unit: extra, burden: true},
	arena.StatFewerCards:     {label: "cards fewer", unit: count, burden: true},
	arena.StatEnemySpeed:     {label: "foe speed", unit: extra, burden: true},
	arena.StatEnemyHP:        {label: "foe HP", unit: extra, burden: true},
	arena.StatBossHP:         {label: "boss HP", unit: extra, burden: true},
	arena.StatEnemyShotSpeed: {label: "foe shots", unit: extra, burden: true},
	arena.StatCrowd:          {label: "crowds", unit: extra, burden: true},
}

// effectWords names what an effect counts, and its attack or share.
var effectWords = [arena.EffectCount]struct{ counted, strength string }{
	arena.Blast: {strength: "blast"}, arena.Nova: {"splinters", "damage"}, arena.Missiles: {"missiles", "damage"},
	arena.Mines: {"mines", "damage"}, arena.Arc: {"jumps", "damage"}, arena.Spear: {strength: "spear"},
	arena.Strike: {strength: "extra hit"}, arena.Execute: {strength: "below HP"},
	arena.Deflect: {strength: "damage"}, arena.Flames: {strength: "flames"}, arena.Vortex: {strength: "crush"},
	arena.Turret: {strength: "turret"}, arena.Heal: {counted: "HP mended"}, arena.Recharge: {strength: "recharge"},
	arena.Salvage: {counted: "scrap"}, arena.Spite: {counted: "shots at you"},
}

// changesOf lists what one more stack of an upgrade does to a ship, with the most telling numbers first.
func changesOf(w *arena.World, ship *arena.Player, row int) []change {
	var main, details []change
	for n, trigger := range triggersOf(w.Spec, row) {
		changes := triggerChanges(trigger, int(ship.Upgrades[row]))
		main = append(main, changes[0])
		// Nothing would show which trigger a second "radius" belongs to.
		if n == 0 {
			details = changes[1:]
		}
	}
	after := w.StatsWith(ship, row)
	for stat, words := range statWords {
		was, now := number(ship.Stats[stat]), number(after[stat])
		if was != now {
			worse := now > was == words.burden
			main = append(main, change{words.label, words.unit.write(was), words.unit.write(now), worse})
		}
	}
	return append(main, details...)
}

// triggerChanges has at least one entry. It compares the trigger with itself at the stacks that the ship has.
func triggerChanges(t arena.Trigger, stacks int) []change {
	changes := triggerNumbers(t, stacks+1)
	if stacks == 0 {
		return changes
	}
	for i, was := range triggerNumbers(t, stacks) {
		if was.after != changes[i].after {
			changes[i].before = was.after
		}
	}
	return changes
}

func triggerNumbers(t arena.Trigger, stacks int) []change {
	t = t.Stacked(stacks)
	words := effectWords[t.Effect]
	var numbers []change
	add := func(label, value string) {
		numbers = append(numbers, change{label: label, after: value, worse: t.Effect == arena.Spite})
	}
	for _, m := range t.Modifiers {
		// A boost that builds up is shown at its height.
		times := float64(stacks * max(1, t.Count))
		stat := statWords[m.Stat]
		if m.Gain != 0 {
			add(stat.label, extra.write(number(m.Gain)*times))
		} else {
			add(stat.label, unit{stat.unit.scale, "+", stat.unit.suffix}.write(number(m.Add)*times))
		}
	}
	if words.counted != "" {
		add(words.counted, strconv.Itoa(t.Count))
	}
	if t.Attack > 0 {
		add(cmp.Or(words.strength, "damage"), strconv.Itoa(t.Attack))
	} else if t.Share > 0 {
		add(cmp.Or(words.strength, "share"), percent.write(number(t.Share)))
	}
	// A boost that outlasts this is there until it is spent.
	const longestShown = 10 * 60 * world.TickRate
	if t.Effect == arena.Freeze {
		add("freeze", duration(t.Time))
	} else if t.Time > 0 && t.Time < longestShown {
		add("lasts", duration(t.Time))
	}
	if t.Every > 1 {
		add("once in", strconv.Itoa(t.Every))
	} else if t.Cooldown >= world.TickRate/4 && t.When == arena.Always {
		add("every", duration(t.Cooldown))
	}
	if t.Radius > 0 || len(numbers) == 0 {
		add("radius", strconv.Itoa(t.Radius.Floor()))
	}
	return numbers
}
