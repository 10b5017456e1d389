package arena_test

import (
	"math"
	"testing"

	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// quiet is a level in which nothing comes for an hour, and nothing is left to chance.
const quiet = `
name = "Quiet"
ship.critical = 0
ship.luck = 0
wave = [{spawn = [{enemy = "grunt", time = 3600}]}]
enemy.post = {speed = 0, knockback = 0, hp = 1000}
`

var (
	idle   = world.Command{}
	firing = world.Command{Buttons: world.Fire}
	middle = world.V(480, 270)
)

// rig is a solo world and the events it has had.
type rig struct {
	*arena.World
	me     *arena.Player
	events []world.Event
}

func start(t testing.TB, source levels.Source, seed uint64) *rig {
	t.Helper()
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return newRig(spec, seed)
}

// newRig is for a test that plays one level many times, since loading it costs as much as thousands of ticks.
func newRig(spec *arena.Spec, seed uint64) *rig {
	w := arena.New(spec, seed, 1)
	return &rig{World: w, me: &w.Players[0]}
}

func level(t testing.TB, text string) *rig {
	t.Helper()
	return start(t, levels.FromText("test.toml", []byte(text)), 1)
}

func builtin(t testing.TB, name string, seed uint64) *rig {
	t.Helper()
	source, err := levels.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return start(t, source, seed)
}

func (r *rig) run(ticks int, c world.Command) {
	for range ticks {
		r.Step([]world.Command{c})
		r.events = append(r.events, r.Events()...)
	}
}

// until runs to the next event of a kind, and returns the ticks that took.
func (r *rig) until(t testing.TB, kind world.EventKind, c world.Command) int {
	t.Helper()
	before := r.count(kind)
	for ticks := 1; ticks <= 120*world.TickRate; ticks++ {
		r.run(1, c)
		if r.count(kind) > before {
			return ticks
		}
	}
	t.Fatalf("event %d never came", kind)
	return 0
}

func (r *rig) count(kind world.EventKind) (n int) {
	for _, e := range r.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func units(f world.Fixed) float64 { return float64(f) / float64(world.One) }

func distance(a, b world.Vec) float64 { return units(a.Sub(b).Len()) }

func near(t testing.TB, what string, got, want, slack float64) {
	t.Helper()
	if math.Abs(got-want) > slack {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
