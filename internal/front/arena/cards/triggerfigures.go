package cards

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file has the figures of an upgrade's triggers: what each does, and when.

// effectWords has each effect's noun, and the labels of its count and its share.
var effectWords = [arena.EffectCount]struct{ noun, counted, share string }{
	arena.Blast:    {noun: "blast"},
	arena.Nova:     {noun: "splinter", counted: "splinters"},
	arena.Missiles: {noun: "missile", counted: "missiles"},
	arena.Mines:    {noun: "mine", counted: "mines"},
	arena.Arc:      {noun: "lightning", counted: "enemies struck"},
	arena.Spear:    {noun: "spear"},
	arena.Strike:   {share: "extra damage"},
	arena.Execute:  {share: "kills at HP below"},
	arena.Ignite:   {noun: "fire"},
	arena.Freeze:   {noun: "frost"},
	arena.Deflect:  {noun: "deflected"},
	arena.Flames:   {noun: "flame"},
	arena.Vortex:   {noun: "vortex"},
	arena.Turret:   {noun: "turret"},
	arena.Heal:     {counted: "HP healed"},
	arena.Recharge: {share: "dash recharged"},
	arena.Salvage:  {counted: "extra scrap"},
	arena.Spite:    {counted: "shots fired at you"},
}

// changesOf lists what one more stack of an upgrade does to a ship, with the most telling figures first.
func changesOf(w *arena.World, ship *arena.Player, row int) []change {
	upgraded := *ship
	upgraded.Stats = w.StatsWith(ship, row)
	before, after := gauge{w.Spec, ship}, gauge{w.Spec, &upgraded}
	changes, stacks := statChanges(before, after), int(ship.Upgrades[row])
	var details []change
	triggers := triggersOf(w.Spec, row)
	for n, t := range triggers {
		figures := after.strengthOf(t, stacks+1)
		if stacks > 0 {
			markChanged(figures, before.strengthOf(t, stacks))
		}
		changes = append(changes, figures...)
		// Triggers that go off together say so once.
		when := after.whenOf(t)
		if n == len(triggers)-1 || when != after.whenOf(triggers[n+1]) {
			changes = append(changes, change{label: when})
		}
		details = append(details, after.extentOf(t, len(triggers) > 1)...)
	}
	return slices.Concat(changes, details)
}

// markChanged gives the figures that differ from their old selves a before, whose unit is left to the after.
func markChanged(figures, old []change) {
	for i := range figures {
		if figures[i].after != old[i].after {
			figures[i].before = strings.TrimRight(old[i].after, " %/s")
		}
	}
}

// strengthOf has the figures of a trigger that more stacks can raise.
func (g gauge) strengthOf(t arena.Trigger, stacks int) []change {
	t = t.Stacked(stacks)
	words := effectWords[t.Effect]
	figures := g.boostOf(t, stacks)
	add := func(label, value string) {
		figures = append(figures, change{label: label, after: value, worse: t.Effect == arena.Spite})
	}
	if words.counted != "" {
		add(words.counted, strconv.Itoa(t.Count))
	}
	damage := g.damage(float64(t.Attack))
	switch {
	case t.Effect == arena.Strike:
		add(words.share, extra.write(number(t.Share)))
	case words.share != "":
		add(words.share, percent.write(number(t.Share)))
	case t.Effect == arena.Freeze:
		add("freezes for", duration(t.Time))
	case t.Effect == arena.Ignite:
		add("sets fire for", duration(g.spec.Rules.StatusTicks))
	case staysPut(t.Effect):
		add(words.noun+" damage", perSecond.write(damage*world.TickRate/arena.FieldEvery))
	case words.noun != "":
		add(words.noun+" damage", count.write(damage))
	}
	return figures
}

func staysPut(effect arena.Effect) bool {
	return effect == arena.Flames || effect == arena.Vortex || effect == arena.Turret
}

// boostOf shows a boost that builds up at its height.
func (g gauge) boostOf(t arena.Trigger, stacks int) []change {
	var figures []change
	times := float64(stacks * max(1, t.Count))
	for _, m := range t.Modifiers {
		words, _ := g.stat(m.Stat)
		figure := change{label: words.label, worse: m.Add+m.Gain > 0 == words.burden}
		switch {
		case m.Gain == 0:
			words = statWords[m.Stat]
			figure.label, figure.after = words.label, words.unit.signed(g.read(m.Stat, number(m.Add)*times))
		case m.Stat == arena.StatDashCooldown:
			figure.label, figure.after = "wait for a dash", percent.signed(number(m.Gain)*times)
		default:
			figure.after = percent.signed(number(m.Gain) * times)
		}
		if t.Count > 1 {
			figure.label += " up to"
		}
		figures = append(figures, figure)
	}
	return figures
}

// extentOf is how long and how far an effect works. Among several, each must be named.
func (g gauge) extentOf(t arena.Trigger, named bool) []change {
	// A boost that outlasts this is there until it is spent.
	const longestShown = 10 * 60 * world.TickRate
	var figures []change
	add := func(label, value string) {
		if noun := effectWords[t.Effect].noun; named && noun != "" {
			label = noun + " " + label
		}
		figures = append(figures, change{label: label, after: value})
	}
	renewed := t.On == arena.OnTick && t.Time > t.Cooldown
	if staysPut(t.Effect) || t.Effect == arena.Boost && t.Time < longestShown && !renewed {
		add("lasts", duration(t.Time))
	}
	reach := g.reach(number(t.Radius))
	switch {
	case t.Radius == 0 || effectWords[t.Effect].noun == "":
	case t.Effect == arena.Spear:
		add("width", lengths.write(2*reach))
	case t.Effect == arena.Nova || t.Effect == arena.Missiles || t.Effect == arena.Mines:
		add("splash", lengths.write(reach))
	default:
		add("reach", lengths.write(reach))
	}
	return figures
}

// occasionWords name one of each occasion, and several.
var occasionWords = [arena.OccasionCount]struct{ each, several string }{
	arena.OnShot:     {"on each shot", "shots"},
	arena.OnHit:      {"on each hit", "hits"},
	arena.OnCritical: {"on each critical hit", "critical hits"},
	arena.OnKill:     {"on each kill", "kills"},
	arena.OnDash:     {"on each dash", "dashes"},
	arena.OnLanding:  {"as each dash ends", "dashes"},
	arena.OnGraze:    {"on each near miss", "near misses"},
	arena.OnHurt:     {"when you are hit", "hits on you"},
	arena.OnScrap:    {"for each scrap", "scrap"},
}

// shortestWait is the shortest cooldown that a player would notice.
const shortestWait = world.TickRate / 4

// whenOf says when a trigger goes off.
func (g gauge) whenOf(t arena.Trigger) string {
	condition := g.conditionOf(t.When)
	if t.On == arena.OnTick {
		wait := t.Cooldown + t.Every
		unbroken := t.Time > wait && (t.Effect == arena.Flames || t.Effect == arena.Boost && t.When != arena.Always)
		if wait < shortestWait || unbroken {
			return strings.TrimSpace(cmp.Or(condition, "all the time"))
		}
		return "every " + duration(wait) + condition
	}
	words := occasionWords[t.On]
	when := words.each + condition
	if every := g.occasionsFor(t); every > 1 {
		when = fmt.Sprintf("every %d %s%s", every, words.several, condition)
	}
	if t.Cooldown >= shortestWait {
		when += ", at most every " + duration(t.Cooldown)
	}
	return when
}

// occasionsFor counts in the ship's own shots and hits, which each weigh as much as they are strong.
func (g gauge) occasionsFor(t arena.Trigger) int {
	plain := max(1, g.spec.Ship.Stats.Count(arena.StatAttack))
	attack := plain
	switch t.On {
	case arena.OnShot:
		attack = g.ship.ShotAttack()
	case arena.OnHit, arena.OnCritical:
		attack = g.ship.Stats.Count(arena.StatAttack)
	}
	return int(math.Round(float64(t.Every*plain) / float64(max(1, attack))))
}

// conditionOf is empty, or starts with a space.
func (g gauge) conditionOf(condition arena.Condition) string {
	return [arena.ConditionCount]string{
		arena.Still:   " while you hold still",
		arena.Dashing: " while you dash",
		arena.Wounded: " at half HP or less",
		arena.Burning: " if the enemy is burning",
		arena.Chilled: " if the enemy is chilled or frozen",
		arena.Near:    " within " + lengths.write(g.shipLengths(number(arena.NearRange))),
		arena.Far:     " beyond " + lengths.write(g.shipLengths(number(arena.FarRange))),
	}[condition]
}
