package arena_test

import (
	"testing"

	arenafront "neonbreak/internal/front/arena"
	"neonbreak/levels"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestEachWeaponHasItsOwnSound(t *testing.T) {
	spec, err := levels.FromText("x", []byte("name = 'x'\nwave.spawn = [{enemy = 'grunt'}]")).Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	heard := map[float64]arena.WeaponStyle{}
	for weapon := range arena.WeaponStyleCount {
		w := arena.New(spec, 1, 1)
		w.Players[0].Weapon = weapon
		m := sound.NewMixer()
		m.SetVolumes(100, 0)
		arenafront.Front{}.Hear(m, w, []world.Event{{Kind: arena.EventShot}})
		samples := make([][2]float64, sound.Rate/2)
		m.Stream(samples)
		energy := 0.0
		for _, sample := range samples {
			energy += sample[0] * sample[0]
		}
		if other, same := heard[energy]; same || energy == 0 {
			t.Errorf("%q is silent or sounds like %q: give it a sound in weaponLooks", weapon, other)
		}
		heard[energy] = weapon
	}
}
