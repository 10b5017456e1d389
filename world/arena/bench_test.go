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
			rng := world.RNG(1)
			anywhere := func() world.Vec { return world.V(20+rng.Intn(c.width-40), 20+rng.Intn(c.height-40)) }
			for range enemies {
				r.Place("grunt", anywhere())
				for range 10 {
					r.Bullets.Add(arena.Bullet{
						Body: arena.Body{Pos: anywhere(), Radius: world.Int(4)},
						Vel:  rng.Angle().Vec(world.Int(12)), Damage: 10, Life: 54,
					})
				}
			}
			w := r.CopyTo(nil)
			commands := []world.Command{firing}
			b.ReportAllocs()
			for b.Loop() {
				r.CopyTo(w).Step(commands)
			}
		})
	}
}

// BenchmarkWells steps an arena with wells among a fixed crowd, and then with a crowd and a floor that grow with them.
func BenchmarkWells(b *testing.B) {
	for _, c := range []struct{ wells, crowd, width, height int }{
		{50, 0, 960, 540}, {500, 0, 960, 540},
		{5, 50, 960, 540}, {50, 50, 960, 540}, {50, 500, 960, 540}, {50, 500, 3036, 1708},
	} {
		b.Run(fmt.Sprintf("%d among %d in %dx%d", c.wells, c.crowd, c.width, c.height), func(b *testing.B) {
			r := level(b, "format = 2\n"+quiet+"rules.max_enemies = 1000\nrules.max_bullets = 5000")
			r.Stage().Size = world.V(c.width, c.height)
			r.me.Mercy = 60
			rng := world.RNG(1)
			anywhere := func() world.Vec { return world.V(20+rng.Intn(c.width-40), 20+rng.Intn(c.height-40)) }
			for range c.wells {
				r.Place("well", anywhere()).Age = second
			}
			for range c.crowd {
				r.Place("grunt", anywhere())
				r.Bullets.Add(arena.Bullet{
					Body: arena.Body{Pos: anywhere(), Radius: world.Int(4)},
					Vel:  rng.Angle().Vec(world.Int(12)), Damage: 10, Life: 54,
				})
			}
			w := r.CopyTo(nil)
			commands := []world.Command{idle}
			b.ReportAllocs()
			for b.Loop() {
				r.CopyTo(w).Step(commands)
			}
		})
	}
}
