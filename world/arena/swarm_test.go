package arena_test

import (
	"reflect"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// everything is a swarm with every rule in use, which no ship can lose.
const everything = `format = 2
name = "Everything"
arena = {width = 1120, height = 630}
ship = {bombs = 1, bullets = 3, fire_rate = 12}
gun = [{from = 5, add.bullets = 2}]

[rules]
shard_life = 4
hurt_blast = 30
hurt_freeze = 0
heavy_freeze = 0
spawn_room = 70
first_life = 500
first_bomb = 500
endless_lives = true
max_enemies = 200

[director]
rate = 60
build = 5
lull = 1
crowd = [
  {enemy = "seeker", count = 20, formation = "flood", interval = 0.03, weight = 4},
  {enemy = "starling", count = 14, formation = "noose"},
  {enemy = "rocket", count = 12, formation = "wall"},
  {enemy = "drifter", count = 8, formation = "scatter"},
  {enemy = "dodger", count = 4, surge = true},
  {enemy = "snake", every = 2, limit = 2},
  {enemy = "gate", every = 2, limit = 3, formation = "scatter"},
  {enemy = "well", every = 2, limit = 2, formation = "scatter"},
  {enemy = "pylon", every = 2, limit = 2},
  {enemy = "mirror", every = 2, limit = 2},
  {enemy = "layer", every = 2, limit = 2},
]
`

// circling flies and fires round and round, in every seat.
func circling(w *arena.World, commands []world.Command) {
	for seat := range commands {
		around := world.Angle(w.Tick*200 + seat*world.FullTurn/len(commands))
		commands[seat] = flyingTo(w.Stage().Bounds().Centre().Add(around.Vec(world.Int(200))))
		commands[seat].Buttons |= world.Fire
		commands[seat].Aim = (3 * around).Heading()
	}
	w.Step(commands)
}

// busySwarm has two ships and 150 enemies or more.
func busySwarm(t testing.TB) (*arena.World, []world.Command) {
	t.Helper()
	commands := make([]world.Command, 2)
	w := arena.New(level(t, everything).Spec, 1, len(commands))
	for w.Tick < 10*world.TickRate || len(w.Enemies) < 150 {
		circling(w, commands)
		if w.Tick > 120*world.TickRate {
			t.Fatalf("the arena has only %d enemies and %d warnings", len(w.Enemies), len(w.Warnings))
		}
	}
	return w, commands
}

func TestASwarmThatIsRolledBackPlaysTheSame(t *testing.T) {
	w, commands := busySwarm(t)
	twin := w.CopyTo(nil).(*arena.World)
	for range 40 {
		// The twin guesses wrongly and runs ahead, as a client of a network game would.
		step(twin, 7, bombing, idle)
		w.CopyTo(twin)
		for range 15 {
			circling(w, commands)
			circling(twin, commands)
		}
		equal(t, "hash", twin.Hash(), w.Hash())
		equal(t, "same history", reflect.DeepEqual(twin.History, w.History), true)
	}
}

func TestABusySwarmAllocatesNothing(t *testing.T) {
	w, commands := busySwarm(t)
	twin := w.CopyTo(nil)
	play := func() {
		for range 120 {
			circling(w, commands)
		}
		w.CopyTo(twin).Hash()
	}
	equal(t, "allocations", testing.AllocsPerRun(5, play), 0)
}

// BenchmarkRollback copies a swarm of 150 enemies and plays 15 ticks of it.
func BenchmarkRollback(b *testing.B) {
	w, commands := busySwarm(b)
	twin := w.CopyTo(nil).(*arena.World)
	b.ReportAllocs()
	for b.Loop() {
		w.CopyTo(twin)
		for range 15 {
			circling(twin, commands)
		}
	}
}
