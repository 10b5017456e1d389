package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

func newPowerUp(name string) arena.PowerUp {
	return arena.PowerUp{Name: name, Colour: "green", Weight: 1}
}

func (b *builder) readPowerUp(t table, index int) {
	power := &b.spec.PowerUps[index]
	t.name(t.spelling("colour"), &power.Colour, Colours())
	t.Int("weight", &power.Weight, 0, 1000)
	t.seconds("time", &power.Ticks, 0, maxSeconds)
	t.Int("heal", &power.Heal, 0, 20)
	t.Int("bomb", &power.Bomb, 0, maxHP)
	readModifiers(t, &power.Modifiers)
	if len(power.Modifiers) > 0 && power.Ticks == 0 {
		t.Fault("time", "%s changes stats, so it needs a time in seconds", power.Name)
	}
}

const shieldFault = "only a power-up can give a shield: any other would never break"

func readLastingModifiers(t table, to *[]arena.Modifier) {
	readModifiers(t, to)
	if t.table("add").Has(arena.StatShield.String()) {
		t.Fault("add", shieldFault)
	}
}

// readModifiers replaces the modifiers if the row gives any.
func readModifiers(t table, to *[]arena.Modifier) {
	const mostAdded, mostTimes = 10000, 100
	add, times := t.table("add"), t.table("times")
	var modifiers []arena.Modifier
	for stat := range arena.StatCount {
		added, factor := world.Fixed(0), world.One
		add.fixed(stat.String(), &added, -mostAdded, mostAdded)
		times.fixed(stat.String(), &factor, 0, mostTimes)
		if added != 0 || factor != world.One {
			modifiers = append(modifiers, arena.Modifier{Stat: stat, Add: added, Gain: factor - world.One})
		}
	}
	if t.Has("add") || t.Has("times") {
		*to = modifiers
	}
}

func (b *builder) readGunSteps(root table) {
	const maxGunSteps = 16
	for i, t := range root.tables("gun", maxGunSteps) {
		var step arena.GunStep
		t.Require("a step of the gun", "from")
		t.Int("from", &step.From, 2, maxScore)
		readLastingModifiers(t, &step.Modifiers)
		if i > 0 && step.From <= b.spec.GunSteps[i-1].From {
			t.Fault("from", "each step of the gun must come at a higher multiplier than the one before")
		}
		b.spec.GunSteps = append(b.spec.GunSteps, step)
	}
}
