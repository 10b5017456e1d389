package game

import (
	"slices"
	"sync"
	"time"

	"neonbreak/world/arena"
)

// Tables has the enemies and upgrades that all built-in levels share. It must not be changed.
func Tables() *arena.Spec { return builtinSpec("campaign") }

// Hulls lists the built-in hulls, the plain one first.
func Hulls() []string { return Tables().NamesOf(arena.Hull) }

// Weapons lists the built-in weapons, the plain one first.
func Weapons() []string { return Tables().NamesOf(arena.Weapon) }

// Hardships lists what each step of heat adds.
func Hardships() []string { return Tables().NamesOf(arena.Hardship) }

// AboutUpgrade is the line about a built-in upgrade of any class. It is empty for any other name.
func AboutUpgrade(name string) string {
	row := Tables().UpgradeNamed(name)
	if row < 0 {
		return ""
	}
	return Tables().Upgrades[row].About
}

// Check returns an error if the hull or the weapon is not a built-in one.
func (l Loadout) Check() error {
	_, err := l.kit(Tables())
	return err
}

// LoadoutOf tells from a ship's upgrades what it set out with.
func LoadoutOf(upgrades []string) (loadout Loadout, heat int) {
	hulls, weapons, hardships := Hulls(), Weapons(), Hardships()
	loadout = Loadout{Hull: hulls[0], Weapon: weapons[0]}
	for _, name := range upgrades {
		switch {
		case slices.Contains(hulls, name):
			loadout.Hull = name
		case slices.Contains(weapons, name):
			loadout.Weapon = name
		default:
			heat = max(heat, 1+slices.Index(hardships, name))
		}
	}
	return loadout, heat
}

// DailyKit names the hull, the weapon and then the mutators of the daily game at some moment.
func DailyKit(now time.Time) []string { return dailyKit(Tables(), dailySeed(now)) }

var modesByEnemy = sync.OnceValue(func() map[string][]string {
	byEnemy := map[string][]string{}
	for _, mode := range Modes() {
		if mode.Game != Arena || mode.Daily {
			continue
		}
		spec := builtinSpec(mode.Level)
		for _, kind := range spec.KindsSent() {
			name := spec.Enemies[kind].Name
			byEnemy[name] = append(byEnemy[name], mode.Name)
		}
	}
	return byEnemy
})

// ModesWith names the modes that send in a kind of enemy. There are none if only other enemies bring it.
func ModesWith(enemy string) []string { return slices.Clone(modesByEnemy()[enemy]) }
