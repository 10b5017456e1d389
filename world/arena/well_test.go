package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// pullingWells puts a bullet beside each of some wells, and counts those that are bent in a tick.
func pullingWells(r *rig) int {
	straight := world.V(0, 1)
	r.Bullets.Clear()
	for _, well := range r.Enemies {
		r.Bullets.Add(arena.Bullet{Body: arena.Body{Pos: well.Pos.Add(world.V(12, 0))}, Vel: straight, Life: second})
	}
	r.run(1, idle)
	bent := 0
	for _, b := range r.Bullets {
		if b.Vel != straight {
			bent++
		}
	}
	return bent
}

func TestOnlySoManyWellsPullAtOnce(t *testing.T) {
	const wells, perRow, gap = 80, 20, 40
	r := level(t, "format = 2\n"+quiet+"enemy.well = {range = 20, radius = 4}")
	for n := range wells {
		r.Place("well", world.V(gap+n%perRow*gap, gap+n/perRow*gap)).Age = second
	}
	equal(t, "wells that pull", pullingWells(r), 32)

	r.Slay(&r.Enemies[0])
	r.run(second/2, idle)
	equal(t, "wells that pull once the first has died", pullingWells(r), 32)

	r.Spec.Rules.MaxPulling = 0
	equal(t, "wells that pull with the tuning of an old replay", pullingWells(r), wells-1)
}
