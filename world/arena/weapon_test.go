package arena_test

import (
	"slices"
	"testing"

	"neonbreak/world/arena"
)

func TestEveryWeaponStyleHasRulesAndData(t *testing.T) {
	for style := range arena.WeaponStyleCount {
		if style.String() == "" {
			t.Errorf("style %d has no row in the table of weapons in world/arena/weapon.go", style)
			continue
		}
		r := level(t, proving)
		row := slices.IndexFunc(r.Spec.Upgrades, func(u arena.Upgrade) bool {
			return u.Class == arena.Weapon && u.Weapon == style
		})
		if row < 0 {
			t.Errorf("no row of levels/data/ships.toml has weapon = %q", style)
			continue
		}
		r.run(second, idle)
		r.Give(r.Spec.Upgrades[row].Name)
		if harm(100, 0, fire(3*second))(r) == 0 {
			t.Errorf("%v does not harm an enemy in front of the ship: its row needs fire or tick", style)
		}
	}
}
