package levels

import (
	"slices"

	"neonbreak/world/arena"
)

const (
	maxTriggersEach = 4
	maxNeeds        = 8
	maxKit          = 200
)

func newUpgrade(name string) arena.Upgrade { return arena.Upgrade{Name: name, Limit: 1} }

func (b *builder) readUpgrade(t table, index int) {
	upgrade := &b.spec.Upgrades[index]
	t.Text("about", &upgrade.About, maxAbout)
	t.Int("limit", &upgrade.Limit, 0, 99)
	enum(t, "class", &upgrade.Class, arena.ClassCount)
	t.indexes("needs", &upgrade.Needs, b.upgrades.names, maxNeeds)
	t.indexes("bars", &upgrade.Bars, b.upgrades.names, maxNeeds)
	t.indexes(t.spelling("favours"), &upgrade.Favours, b.upgrades.names, maxNeeds)
	enum(t, "dash", &upgrade.Dash, arena.DashStyleCount)
	enum(t, "weapon", &upgrade.Weapon, arena.WeaponStyleCount)
	readLastingModifiers(t, &upgrade.Modifiers)
	switch {
	case slices.Contains(upgrade.Needs, index):
		t.Fault("needs", "%s needs itself, so it could never be offered", upgrade.Name)
	case upgrade.Dash != arena.Lunge && upgrade.Class != arena.Hull:
		t.Fault("dash", `only a hull can have a dash: add class = "hull"`)
	case upgrade.Weapon != arena.Blaster && upgrade.Class != arena.Weapon:
		t.Fault("weapon", `only a weapon can have this key: add class = "weapon"`)
	}
	if t.Has("on") {
		b.readTriggers(t, index)
	}
}

// readTriggers replaces those that the upgrade had.
func (b *builder) readTriggers(t table, upgrade int) {
	b.spec.Triggers = slices.DeleteFunc(b.spec.Triggers, func(old arena.Trigger) bool { return old.Upgrade == upgrade })
	for _, entry := range t.tables("on", maxTriggersEach) {
		if len(b.spec.Triggers) == arena.MaxTriggers {
			entry.Fault("event", "this is more than the limit of %d triggers, counting the built-in ones",
				arena.MaxTriggers)
			return
		}
		trigger := readTrigger(entry)
		trigger.Upgrade = upgrade
		b.spec.Triggers = append(b.spec.Triggers, trigger)
	}
}

// effectKeys are the keys without which an effect would do nothing.
var effectKeys = [arena.EffectCount][]string{
	arena.Blast:    {"attack", "radius"},
	arena.Nova:     {"count", "attack"},
	arena.Missiles: {"count", "attack"},
	arena.Mines:    {"count", "attack"},
	arena.Arc:      {"count", "attack", "radius"},
	arena.Spear:    {"attack", "radius"},
	arena.Strike:   {"share"},
	arena.Execute:  {"share"},
	arena.Ignite:   {"radius"},
	arena.Freeze:   {"radius", "time"},
	arena.Deflect:  {"attack", "radius"},
	arena.Flames:   {"attack", "radius", "time"},
	arena.Vortex:   {"attack", "radius", "time"},
	arena.Turret:   {"attack", "radius", "time"},
	arena.Boost:    {"time"},
	arena.Heal:     {"count"},
	arena.Recharge: {"share"},
	arena.Salvage:  {"count"},
	arena.Spite:    {"count"},
}

func readTrigger(t table) arena.Trigger {
	const mostAttack = 10000
	var trigger arena.Trigger
	t.Require("a trigger", "event", "effect")
	enum(t, "event", &trigger.On, arena.OccasionCount)
	enum(t, "when", &trigger.When, arena.ConditionCount)
	t.Int("every", &trigger.Every, 0, maxCount)
	t.seconds("cooldown", &trigger.Cooldown, 0, maxSeconds)
	enum(t, "effect", &trigger.Effect, arena.EffectCount)
	t.Int("count", &trigger.Count, 1, arena.MaxEffectCount)
	t.Int("attack", &trigger.Attack, 1, mostAttack)
	t.seconds("time", &trigger.Time, 0, maxSeconds)
	t.fixed("radius", &trigger.Radius, 0, maxSide/2)
	t.fixed("share", &trigger.Share, 0, 10)
	readModifiers(t, &trigger.Modifiers)
	if t.Has("effect") {
		t.Require("the effect "+trigger.Effect.String(), effectKeys[trigger.Effect]...)
	}
	if trigger.Effect == arena.Boost != (len(trigger.Modifiers) > 0) {
		t.Fault("effect", "a boost needs add or times, and no other effect can have them")
	}
	if trigger.LacksEnemy() {
		t.Fault("event", "this trigger is about an enemy, so its event must be hit, critical or kill")
	}
	return trigger
}

func (b *builder) readKit(root table) {
	var rows []int
	root.indexes("kit", &rows, b.upgrades.names, maxKit)
	for _, row := range rows {
		b.spec.Kit = append(b.spec.Kit, b.spec.Upgrades[row].Name)
	}
}

// withholdLaterUpgrades keeps the offers of a level in an older format as its author knew them.
func (b *builder) withholdLaterUpgrades() {
	for row, since := range b.upgrades.since {
		upgrade := &b.spec.Upgrades[row]
		if since > b.format && upgrade.Class.Offered() && !slices.Contains(b.spec.Kit, upgrade.Name) {
			upgrade.Limit = 0
		}
	}
}
