package arena

import (
	"cmp"
	"slices"
	"testing"

	"neonbreak/world"
)

func TestGridFindsEachOverlapOnceAndInTheOrderThatReplaysNeed(t *testing.T) {
	const outside = 50 * world.One
	rng := world.RNG(1)
	var g grid
	overlaps := 0
	for round := range 200 {
		size := world.V(200+rng.Intn(1000), 200+rng.Intn(500))
		anyBody := func() Body {
			from := world.Vec{X: rng.Between(-outside, size.X+outside), Y: rng.Between(-outside, size.Y+outside)}
			travel := rng.Angle().Vec(world.Int(rng.Intn(40)))
			return Body{From: from, Pos: from.Add(travel), Radius: world.Int(1 + rng.Intn(60))}
		}
		bodies := make([]Body, rng.Intn(300))
		g.reset(size, len(bodies))
		for i := range bodies {
			bodies[i] = anyBody()
			g.insert(i, &bodies[i])
		}
		g.sort()

		mover := anyBody()
		before := rng.Intn(len(bodies) + 1)
		got := slices.Collect(g.near(mover.swept(0), before))
		want := overlapsInOrder(g.lattice, mover.swept(0), bodies[:before])
		if !slices.Equal(got, want) {
			t.Fatalf("round %d found %v, want %v", round, got, want)
		}
		overlaps += len(want)
	}
	if overlaps < 200 {
		t.Errorf("only %d overlaps were tried", overlaps)
	}
}

// overlapsInOrder looks at every body. The order is by the first cell shared with the area, and then newest first.
func overlapsInOrder(cells lattice, area world.Rect, bodies []Body) []int {
	shared := func(i int) world.Rect {
		r := bodies[i].swept(0)
		return world.Rect{
			Min: world.Vec{X: max(r.Min.X, area.Min.X), Y: max(r.Min.Y, area.Min.Y)},
			Max: world.Vec{X: min(r.Max.X, area.Max.X), Y: min(r.Max.Y, area.Max.Y)},
		}
	}
	var found []int
	for i := range bodies {
		r := shared(i)
		if r.Min.X <= r.Max.X && r.Min.Y <= r.Max.Y {
			found = append(found, i)
		}
	}
	slices.SortFunc(found, func(a, b int) int {
		return cmp.Or(cells.index(shared(a).Min)-cells.index(shared(b).Min), b-a)
	})
	return found
}
