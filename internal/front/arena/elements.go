package arena

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/world/arena"
)

// element is a family of upgrades that share a colour. It goes by what an upgrade does, so that those from level
// files have one too.
type element uint8

const (
	noElement element = iota
	fire
	frost
	storm
	gravity
	elementCount
)

func (e element) hue() neon.Hue {
	return [...]neon.Hue{neon.Yellow, fire: neon.Red, frost: neon.Sky, storm: neon.Violet, gravity: neon.Rose}[e]
}

// burstHue is the colour of a kill. That of frost is deeper, so that the frozen and the ship stand out from it.
func (e element) burstHue() neon.Hue {
	if e == frost {
		return neon.Blue
	}
	return e.hue()
}

func elementOfStat(stat arena.Stat) element {
	return [arena.StatCount]element{arena.StatBurn: fire, arena.StatSlow: frost, arena.StatChain: storm}[stat]
}

func elementOfTrigger(t *arena.Trigger) element {
	switch {
	case t.Effect == arena.Ignite || t.Effect == arena.Flames || t.When == arena.Burning:
		return fire
	case t.Effect == arena.Freeze || t.When == arena.Chilled:
		return frost
	case t.Effect == arena.Arc:
		return storm
	case t.Effect == arena.Vortex:
		return gravity
	}
	return noElement
}

// elementsOf lists the element of each of a spec's upgrades.
func elementsOf(spec *arena.Spec) []element {
	elements := make([]element, len(spec.Upgrades))
	for row := range spec.Upgrades {
		for _, modifier := range spec.Upgrades[row].Modifiers {
			elements[row] = max(elements[row], elementOfStat(modifier.Stat))
		}
	}
	for i := range spec.Triggers {
		t := &spec.Triggers[i]
		elements[t.Upgrade] = max(elements[t.Upgrade], elementOfTrigger(t))
	}
	return elements
}

// tint is the colour of a ship's weapon and exhaust: that of its element, or else its own.
func (v *View) tint(seat int) neon.Hue {
	if e := v.outfits[seat].element; e != noElement {
		return e.hue()
	}
	return neon.SeatHue(seat)
}

// sourceHue is the colour of what a ship's weapon or one of its upgrades sends out.
func (v *View) sourceHue(seat uint8, source arena.Source) neon.Hue {
	if row := source.Upgrade(); row >= 0 && v.elements[row] != noElement {
		return v.elements[row].hue()
	}
	return v.tint(int(seat))
}
