package frames_test

import (
	"slices"
	"testing"

	"neonbreak/internal/draw/raster"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// quietLevel has a swarm's rules, and sends nothing of its own for a minute.
const quietLevel = `format = 2
name = "Quiet"
arena = {width = 960, height = 540}
ship = {hp = 3, bombs = 3, radius = 9, mercy = 2}
wave.spawn = {enemy = "seeker", time = 60}
[rules]
lead_in = 10
drops = false
shard_life = 3.5
hurt_blast = 380
hurt_freeze = 0.2
`

// warn has an enemy appear in some ticks.
func warn(w *arena.World, name string, at world.Vec, ticks int) {
	kind := slices.IndexFunc(w.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Name == name })
	w.Warnings.Add(arena.Warning{Pos: at, Kind: kind, Timer: ticks, Span: ticks})
}

// warnOfRing has a crowd appear round the ship.
func warnOfRing(w *arena.World, name string, count, radius, ticks int) {
	for n := range count {
		away := world.Angle(n * world.FullTurn / count).Vec(world.Int(radius))
		warn(w, name, w.Players[0].Pos.Add(away), ticks)
	}
}

// checkStaged films each shot in a new world, which direct may change before each tick.
func checkStaged(t *testing.T, level string, shots []shot, direct func(w *arena.World) world.Command) {
	t.Helper()
	for _, s := range shots {
		g, w := staged(t, level)
		film(g, w, nil, s, func() ([]world.Event, bool) {
			if w.Tick == s.tick {
				return nil, false
			}
			w.Step([]world.Command{direct(w)})
			return w.Events(), true
		}).check(t, s.name)
	}
}

func TestTheEnemiesOfASwarm(t *testing.T) {
	const alive, shards = 100, 6
	checkStaged(t, quietLevel, []shot{
		{name: "swarm-link-tells", tick: 45, display: large()},
		{name: "swarm-enemies", tick: alive, display: large()},
		{name: "swarm-enemies-ascii", tick: alive, display: large().inASCII()},
		{name: "swarm-enemies-sextants", tick: alive, display: small().in(raster.Sextants)},
		{name: "swarm-enemies-octants", tick: alive, display: large().in(raster.Octants), colourBlind: true},
	}, func(w *arena.World) world.Command {
		switch w.Tick {
		case 0:
			warn(w, "snake", world.V(60, 330), 1)
			warn(w, "gate", world.V(620, 430), 1)
			warn(w, "pylon", world.V(860, 270), 1)
			warn(w, "well", world.V(150, 450), 1)
		case alive - 10:
			for n, name := range []string{"seeker", "drifter", "rocket", "starling", "mirror", "mine", "layer"} {
				warn(w, name, world.V(120+100*n, 90), 1)
			}
			for n := range shards {
				life := 20 + n*w.Spec.Rules.ShardLife/shards
				body := arena.Body{Pos: world.V(400+30*n, 150)}
				w.Pickups.Add(arena.Pickup{Body: body, Kind: arena.Shard, Life: life})
			}
			well := slices.IndexFunc(w.Enemies, func(e arena.Enemy) bool { return w.KindOf(&e).Appetite > 0 })
			w.Enemies[well].Fed = w.KindOf(&w.Enemies[well]).Appetite * 3 / 4
		}
		return world.Command{}
	})
}

func TestACrowdAndABomb(t *testing.T) {
	const arrival, bomb = 54, 70
	checkStaged(t, quietLevel, []shot{
		{name: "swarm-crowd-tell", tick: 20, display: large()},
		{name: "swarm-markers", tick: arrival + 2, display: tiny()},
		{name: "swarm-bomb", tick: bomb + 11, display: large()},
	}, func(w *arena.World) world.Command {
		switch w.Tick {
		case 0:
			warnOfRing(w, "seeker", 60, 240, arrival)
		case bomb:
			return world.Command{Buttons: world.Bomb}
		}
		return world.Command{}
	})
}

func TestLosingALife(t *testing.T) {
	checkStaged(t, quietLevel, []shot{
		{name: "swarm-life-lost", tick: 45, display: large()},
	}, func(w *arena.World) world.Command {
		if w.Tick == 0 {
			warnOfRing(w, "seeker", 1, 40, 1)
		}
		return world.Command{}
	})
}

func TestZones(t *testing.T) {
	checkStaged(t, quietLevel+"zones = 2\nzone_radius = 90\nzone_life = 8", []shot{
		{name: "swarm-zones", tick: 10, display: large()},
	}, func(*arena.World) world.Command { return world.Command{} })
}
