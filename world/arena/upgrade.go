package arena

import (
	"slices"

	"neonbreak/world"
)

// Upgrade is a lasting change to a ship. Hulls, weapons, hardships and mutators are upgrades too,
// which a ship starts with and is never offered.
type Upgrade struct {
	Name, About string
	// Limit is how many times it stacks.
	Limit     int
	Modifiers []Modifier

	Class Class
	// It is offered only to a ship that has all of Needs and none of Bars.
	Needs, Bars []int
	// The upgrades that it Favours are offered more often to a ship that has it.
	Favours []int
	// Dash is a hull's, and Weapon a weapon's.
	Dash   DashStyle
	Weapon WeaponStyle
}

// Class is how a ship comes by an upgrade.
type Class uint8

// The classes.
const (
	Common Class = iota
	Rare
	// Cursed upgrades are bargains: strong, and at a price.
	Cursed
	// An Evolution is offered as soon as the ship has what it needs.
	Evolution
	Hull
	Weapon
	// Each step of heat adds the next Hardship.
	Hardship
	Mutator
	// A Tactic changes how a ship is flown or fired. A ship has one, which is its first pick.
	Tactic
	ClassCount
)

// String is the class's name in a level file.
func (c Class) String() string {
	return [...]string{"common", "rare", "cursed", "evolution", "hull", "weapon", "hardship", "mutator", "tactic"}[c]
}

// Offered reports whether upgrades of the class can be picked in play.
func (c Class) Offered() bool { return c <= Evolution || c == Tactic }

// UpgradeNamed is the row with a name, or -1.
func (s *Spec) UpgradeNamed(name string) int {
	return slices.IndexFunc(s.Upgrades, func(u Upgrade) bool { return u.Name == name })
}

// NamesOf lists the upgrades of one class that a ship can have, in order.
func (s *Spec) NamesOf(class Class) []string {
	var names []string
	for i := range s.Upgrades {
		if upgrade := &s.Upgrades[i]; upgrade.Class == class && upgrade.Limit > 0 {
			names = append(names, upgrade.Name)
		}
	}
	return names
}

// Fitted is the row of the ship's hull, weapon or tactic, or -1 if it has the plain one or none.
func (w *World) Fitted(p *Player, class Class) int {
	for row := range w.Spec.Upgrades {
		if p.Upgrades[row] > 0 && w.Spec.Upgrades[row].Class == class {
			return row
		}
	}
	return -1
}

// startingKit is empty for a game that is continued, whose checkpoint names all that the ship has.
func (s *Spec) startingKit(seat int) []string {
	switch {
	case s.Resume != nil:
		return nil
	case seat < len(s.Kits):
		return slices.Concat(s.Kit, s.Kits[seat])
	}
	return s.Kit
}

// fit gives a new ship upgrades by name, once for each stack. It skips what the level does not have.
func (w *World) fit(p *Player, names []string) {
	for _, name := range names {
		row := w.Spec.UpgradeNamed(name)
		if row >= 0 && int(p.Upgrades[row]) < w.Spec.Upgrades[row].Limit {
			p.Upgrades[row]++
		}
	}
	w.updateStats(p)
}

// CanTake reports whether an upgrade could be offered to a ship.
func (w *World) CanTake(p *Player, row int) bool {
	upgrade := &w.Spec.Upgrades[row]
	has := func(other int) bool { return p.Upgrades[other] > 0 }
	lacks := func(other int) bool { return p.Upgrades[other] == 0 }
	if upgrade.Class == Tactic && w.Fitted(p, Tactic) >= 0 {
		return false
	}
	return upgrade.Class.Offered() && int(p.Upgrades[row]) < upgrade.Limit &&
		!slices.ContainsFunc(upgrade.Needs, lacks) && !slices.ContainsFunc(upgrade.Bars, has)
}

// StatsWith is what a ship's stats would be with one more stack of an upgrade.
func (w *World) StatsWith(p *Player, row int) Stats {
	trial := *p
	trial.Upgrades[row]++
	w.updateStats(&trial)
	return trial.Stats
}

// install adds an upgrade. Any new HP cell comes filled.
func (w *World) install(p *Player, upgrade int) {
	before := p.Stats.Count(StatHP)
	p.Upgrades[upgrade]++
	w.updateStats(p)
	p.heal(max(0, p.Stats.Count(StatHP)-before))
	w.History.Picks++
	w.emit(world.Event{Kind: EventUpgrade, Seat: p.seat, Subject: int32(upgrade), Pos: p.Pos})
}
