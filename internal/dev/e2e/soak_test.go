//go:build linux

package e2e

import (
	"runtime"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func heapMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkSoakEndless is two hours of one game at full speed: recorded, drawn,
// encoded and heard. The ship is healed on every tick, or it would not last.
func BenchmarkSoakEndless(b *testing.B) {
	const minute = 60 * world.TickRate
	for b.Loop() {
		setup := gametest.Setup("endless")
		w, err := setup.NewWorld(1)
		if err != nil {
			b.Fatal(err)
		}
		run := scores.New(b.TempDir()).Begin(replay.Header{Setup: setup, Seats: 1})
		stream := term.NewStream(neon.Palette(term.TrueColor, false))
		v := fronts.Of(setup.Game()).NewView(w, 0)
		v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
		mixer := sound.NewMixer()
		mixer.SetVolumes(100, 100)
		var canvas term.Canvas
		canvas.Resize(120, 40)
		surface := raster.NewSurface(&canvas)
		samples := make([][2]float64, int(sound.Rate)/world.TickRate)
		bots := []match.Bot{bot.New(bot.Expert, 0, 1)}
		playFor := func(ticks int) {
			match.Simulate(w, bots, ticks, run.Observe, func(world.World, []world.Command) {
				w.(*arena.World).Players[0].HP = 5
				v.Advance(w.Events(), 1)
				v.Draw(surface, &fx.Overlay{})
				stream.Frame(&canvas)
				fronts.Of(setup.Game()).Hear(mixer, w, w.Events())
				mixer.Stream(samples)
			})
		}
		playFor(10 * minute)
		b.ReportMetric(heapMegabytes(), "MB-at-10-min")
		playFor(50 * minute)
		b.ReportMetric(heapMegabytes(), "MB-at-60-min")
		playFor(60 * minute)
		b.ReportMetric(heapMegabytes(), "MB-at-120-min")
		b.ReportMetric(float64(w.Status().Tick)/minute, "minutes")
		b.ReportMetric(float64(w.Status().Wave), "waves")
		runtime.KeepAlive(playFor)
	}
}

// BenchmarkSoakServer keeps 80 players in all the games for ten minutes. Each
// second one of them quits or is cut off, and another arrives.
func BenchmarkSoakServer(b *testing.B) {
	const players, dropEvery = 80, 4
	commands := []string{"play", "play endless", "play campaign", "play push", "play tanks", "", "play daily"}
	for b.Loop() {
		server, port := newHome(b).serve("")
		clients := make([]*client, players)
		arrivals := 0
		arrive := func() {
			clients[arrivals%players] = connect(b, port, commands[arrivals%len(commands)])
			arrivals++
		}
		for range players {
			arrive()
		}
		churnFor := func(length time.Duration) {
			end := time.Now().Add(length)
			for time.Now().Before(end) {
				play(clients, time.Second)
				leaver := clients[arrivals%players]
				if arrivals%dropEvery == 0 {
					_ = leaver.conn.Close() // This is a drop: the player does not quit first.
				} else {
					leaver.send("\x03")
					time.AfterFunc(time.Second, func() { _ = leaver.conn.Close() })
				}
				arrive()
			}
		}
		churnFor(2 * time.Minute)
		b.ReportMetric(statusMegabytes(server.Process.Pid, "VmRSS:"), "MB-at-2-min")
		churnFor(4 * time.Minute)
		b.ReportMetric(statusMegabytes(server.Process.Pid, "VmRSS:"), "MB-at-6-min")
		churnFor(4 * time.Minute)
		b.ReportMetric(statusMegabytes(server.Process.Pid, "VmRSS:"), "MB-at-10-min")
		b.ReportMetric(float64(arrivals), "arrivals")
	}
}
