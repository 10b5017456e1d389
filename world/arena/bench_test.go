package arena_test

import (
	"fmt"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// BenchmarkTick steps an arena strewn with enemies and ten times as many
// bullets. The state is copied afresh before each tick, and the copy is timed
// with it. In the classic arena 500 enemies cover most of the floor, so nearly
// every bullet hits; the small arena has a tenth of them at that same density.
func BenchmarkTick(b *testing.B) {
	for _, c := range []struct{ enemies, width, height int }{{50, 960, 540}, {50, 320, 162}, {500, 960, 540}} {
		enemies := c.enemies
		b.Run(fmt.Sprintf("%d in %dx%d", enemies, c.width, c.height), func(b *testing.B) {
			r := level(b, quiet+"rules.max_enemies = 500\nrules.max_bullets = 5000\nenemy.grunt.hp = 100000")
			r.Stage().Size = world.V(c.width, c.height)
			r.me.Pos = world.V(c.width/2, c.height/2)
			r.me.Mercy = 60
			r.strew("grunt", enemies, 10)
			r.benchmarkTick(b, firing)
		})
	}
}

// BenchmarkWells steps an arena with wells among a fixed crowd, and then with a crowd and a floor that grow with them.
func BenchmarkWells(b *testing.B) {
	for _, c := range []struct{ wells, crowd, width, height int }{
		{50, 0, 960, 540}, {500, 0, 960, 540},
		{5, 50, 960, 540}, {50, 50, 960, 540}, {50, 500, 960, 540}, {50, 500, 3036, 1708},
		{500, 500, 960, 540},
	} {
		b.Run(fmt.Sprintf("%d among %d in %dx%d", c.wells, c.crowd, c.width, c.height), func(b *testing.B) {
			r := level(b, "format = 2\n"+quiet+"rules.max_enemies = 1000\nrules.max_bullets = 5000")
			r.Stage().Size = world.V(c.width, c.height)
			r.me.Mercy = 60
			r.strew("well", c.wells, 0)
			r.strew("grunt", c.crowd, 1)
			r.benchmarkTick(b, idle)
		})
	}
}

// BenchmarkSearches steps an arena in which each enemy or bullet looks at all the others, at two sizes. The larger has
// as many enemies as a level may.
func BenchmarkSearches(b *testing.B) {
	for _, c := range []struct{ name, enemy, keys string }{
		{"nothing", "grunt", ""}, {"dodging", "dodger", ""},
		{"homing", "grunt", "ship.homing = 200"}, {"blasts", "grunt", "ship.blast = 1\nenemy.grunt.hp = 1"},
	} {
		for _, size := range []struct{ enemies, width, height int }{{100, 960, 540}, {1000, 3036, 1708}} {
			b.Run(fmt.Sprintf("%s among %d", c.name, size.enemies), func(b *testing.B) {
				r := level(b, "format = 2\n"+quiet+"rules.max_enemies = 1000\nrules.max_bullets = 1000\n"+c.keys)
				r.Stage().Size = world.V(size.width, size.height)
				r.me.Mercy = 60
				r.strew(c.enemy, size.enemies, 1)
				r.benchmarkTick(b, idle)
			})
		}
	}
}

// strew places enemies at random, and some bullets for each.
func (r *rig) strew(enemy string, count, bulletsEach int) {
	const margin = 20 * world.One
	floor, rng := r.Stage().Bounds().Grow(-margin), world.RNG(len(r.Enemies)+1)
	anywhere := func() world.Vec {
		return world.Vec{X: rng.Between(floor.Min.X, floor.Max.X), Y: rng.Between(floor.Min.Y, floor.Max.Y)}
	}
	for n := range count {
		r.Place(enemy, anywhere()).Age = second
		for range bulletsEach {
			r.Bullets.Add(arena.Bullet{
				Body: arena.Body{Pos: anywhere(), Radius: world.Int(4)},
				Vel:  rng.Angle().Vec(world.Int(12)), Damage: 10, Life: second - n%3,
			})
		}
	}
}

// benchmarkTick steps a fresh copy of the world again and again.
func (r *rig) benchmarkTick(b *testing.B, command world.Command) {
	b.Helper()
	w := r.CopyTo(nil)
	commands := []world.Command{command}
	b.ReportAllocs()
	for b.Loop() {
		r.CopyTo(w).Step(commands)
	}
}
