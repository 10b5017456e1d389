package arena_test

import (
	"image"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// everyKind sends each enemy of a swarm all the time, at a ship that cannot die.
const everyKind = `format = 2
name = "x"
ship = {hp = 20, bombs = 3, radius = 9, bullets = 3}
rules = {drops = false, shard_life = 3.5, hurt_blast = 200, repeat = true, max_enemies = 160}
wave.spawn = [
	{enemy = "seeker", count = 400, interval = 0.1}, {enemy = "starling", count = 200, interval = 0.2},
	{enemy = "snake", count = 12, interval = 3}, {enemy = "well", count = 8, interval = 5},
	{enemy = "gate", count = 4, interval = 9}, {enemy = "pylon", count = 8, interval = 5},
	{enemy = "mirror", count = 8, interval = 5}, {enemy = "layer", count = 8, interval = 5},
]`

func watchSwarm(t *testing.T) *show {
	t.Helper()
	return watch(t, levels.FromText("swarm", []byte(everyKind)), bot.Good, 80, 24)
}

func (s *show) kindNamed(name string) int {
	return slices.IndexFunc(s.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Name == name })
}

func TestASteadyFrameOfASwarmAllocatesNothing(t *testing.T) {
	for _, picture := range []raster.Picture{raster.Pixels, raster.Sextants, raster.Half} {
		s := watchSwarm(t)
		s.surface().SetPicture(picture)
		s.surface().SetImageSize(image.Pt(320, 192))
		s.view.Viewer().Options.Can = s.surface().Capabilities()
		aFewFrames := func() {
			for range 6 {
				s.Players[0].HP = 20
				s.surface().Begin()
				s.frame()
			}
		}
		for range 200 {
			aFewFrames()
		}
		// The average is rounded down, which allows for a cache that still has to grow.
		if allocations := testing.AllocsPerRun(60, aFewFrames); allocations > 0 || s.Kills < 100 {
			t.Errorf("%v: %v allocations, after %d kills", picture, allocations, s.Kills)
		}
	}
}

func TestThirtyKillsASecondStayCalmAndLoseNoPoints(t *testing.T) {
	const kills, points = 12, 35
	s := watchSwarm(t)
	s.view.Viewer().Options.Can = pixels.New(nil).Capabilities()
	kill := func(n int) {
		at := world.V(50+n*370%860, 50+n*190%440)
		e := world.Event{Kind: arena.EventKill, Subject: int32(s.kindNamed("seeker")), Pos: at, Value: points}
		s.view.Advance([]world.Event{e}, 2)
		s.view.Draw(s.surface(), &fx.Overlay{})
	}
	for n := range kills {
		kill(n)
	}
	shown := 0
	for _, label := range s.view.Scene.Labels {
		shown += label.Points
	}
	if shown != kills*points {
		t.Errorf("the popups add up to %d, not %d", shown, kills*points)
	}
	for n := range 90 {
		kill(n)
		if now := &s.view.Scene; len(now.Labels) > 8 || now.Shake.Length() > 0.1 {
			t.Fatalf("%d popups, and the picture moves by %v", len(now.Labels), now.Shake)
		}
	}
}

func TestMarkersForACrowdAreFewAndKeepTheNearest(t *testing.T) {
	s := watchSwarm(t)
	s.view.Viewer().Options.Follow = true
	add := func(name string, at world.Vec) {
		s.Enemies.Add(arena.Enemy{Body: arena.Body{Pos: at, Radius: world.Int(10)}, Kind: s.kindNamed(name)})
	}
	for n := range 150 {
		add("seeker", world.V(20+n%2*920, 20+n*500/150))
	}
	nearest, tail := world.V(850, 275), world.V(830, 275)
	add("seeker", nearest)
	add("coil", tail)
	s.view.Draw(s.surface(), &fx.Overlay{})
	markers := s.view.Scene.Layers[scene.Arrows]
	marked := func(at world.Vec) bool {
		return slices.ContainsFunc(markers, func(m scene.Item) bool { return m.At == scene.PointOf(at) })
	}
	if len(markers) > 14 || !marked(nearest) || marked(tail) {
		t.Errorf("%d markers; for the nearest: %v; for the tail: %v", len(markers), marked(nearest), marked(tail))
	}
}

func TestABeamIsEnemyFireFromTheTickThatItHurts(t *testing.T) {
	s := watch(t, levels.FromText("x", []byte("format = 2\nname = 'x'\nwave.spawn.enemy = 'pylon'")), bot.Good, 80, 24)
	for len(s.Enemies) < 2 || s.Enemies[1].Age <= arena.LinkTell {
		s.Step([]world.Command{{}})
		s.view.Draw(s.surface(), &fx.Overlay{})
		isBeam := func(item scene.Item) bool { return item.Kind == scene.Line && item.Hue == neon.Orange }
		hurts := len(s.Enemies) == 2 && s.Enemies[1].Age >= arena.LinkTell
		if shown := slices.ContainsFunc(s.view.Scene.Layers[scene.Hazards], isBeam); shown != hurts {
			t.Fatalf("tick %d: the beam hurts: %v, and is shown: %v", s.Tick, hurts, shown)
		}
	}
}

// BenchmarkSwarmBytes is what half blocks send at 120×40 and 30 frames a second, in a swarm's fourth minute.
// A link of 1 Mbit/s carries about 4,100 bytes a frame.
func BenchmarkSwarmBytes(b *testing.B) {
	for detail, name := range []string{scene.Low: "low", scene.Medium: "medium", scene.High: "high"} {
		b.Run(name, func(b *testing.B) {
			source, _ := levels.Builtin("swarm")
			s := watch(b, source, bot.Expert, 120, 40)
			s.view.Viewer().Options.Effects = scene.Detail(detail)
			play := func() {
				s.Players[0].HP = 3
				gametest.Play(s.World, s.pilot, 1)
				s.view.Advance(s.Events(), 1)
			}
			for s.Tick < 180*world.TickRate {
				play()
			}
			stream := term.NewStream(neon.Palette(term.TrueColor, false))
			sent, enemies := 0, 0
			for b.Loop() {
				play()
				play()
				s.view.Draw(s.surface(), &fx.Overlay{})
				sent += len(stream.Frame(&s.canvas))
				enemies += len(s.Enemies)
			}
			b.ReportMetric(float64(sent)/float64(b.N), "bytes/frame")
			b.ReportMetric(float64(enemies)/float64(b.N), "enemies")
		})
	}
}
