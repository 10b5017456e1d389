package game

import (
	"fmt"
	"slices"

	"neonbreak/term/plain"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Loadout is what one seat flies. An empty name is the level's first hull or weapon.
type Loadout struct {
	Hull   string `json:"hull,omitempty"`
	Weapon string `json:"weapon,omitempty"`
}

// dailyMutators is how many a daily game has.
const dailyMutators = 2

// kits names the upgrades that each seat starts with.
func (s *Setup) kits(spec *arena.Spec, seats int) ([][]string, error) {
	kits := make([][]string, seats)
	if !s.Mode.Builds {
		return kits, nil
	}
	hardships := spec.NamesOf(arena.Hardship)
	if s.Heat < 0 || s.Heat > len(hardships) {
		return nil, fmt.Errorf("heat is %d, but must be from 0 to %d", s.Heat, len(hardships))
	}
	for seat := range kits {
		var loadout Loadout
		if seat < len(s.Loadouts) {
			loadout = s.Loadouts[seat]
		}
		kit, err := loadout.kit(spec)
		if err != nil {
			return nil, err
		}
		kits[seat] = append(kit, hardships[:s.Heat]...)
		if s.Mode.Daily {
			kits[seat] = dailyKit(spec, s.Seed)
		}
	}
	return kits, nil
}

func (l Loadout) kit(spec *arena.Spec) ([]string, error) {
	var kit []string
	for _, part := range []struct {
		class arena.Class
		name  string
	}{{arena.Hull, l.Hull}, {arena.Weapon, l.Weapon}} {
		names := spec.NamesOf(part.class)
		switch {
		case part.name == "":
			kit = append(kit, names[:min(1, len(names))]...)
		case slices.Contains(names, part.name):
			kit = append(kit, part.name)
		default:
			return nil, fmt.Errorf("unknown %s %s", part.class, plain.Unknown(part.name, names))
		}
	}
	return kit, nil
}

// dailyKit draws the day's hull, weapon and mutators. Replays depend on how it does so.
func dailyKit(spec *arena.Spec, seed uint64) []string {
	const label = 1 << 26
	rng := world.RNG(seed).Fork(label)
	var kit []string
	draw := func(class arena.Class, count int) {
		names := spec.NamesOf(class)
		for range min(count, len(names)) {
			drawn := rng.Intn(len(names))
			kit = append(kit, names[drawn])
			names = slices.Delete(names, drawn, drawn+1)
		}
	}
	draw(arena.Hull, 1)
	draw(arena.Weapon, 1)
	draw(arena.Mutator, dailyMutators)
	return kit
}
