package term_test

import (
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// sink is a terminal that only counts what it is sent.
type sink struct {
	tcell.Tty
	size    tcell.WindowSize
	drained chan struct{}
	bytes   atomic.Int64
}

func (s *sink) Start() error                          { return nil }
func (s *sink) Stop() error                           { return nil }
func (s *sink) Close() error                          { return nil }
func (s *sink) NotifyResize(func())                   {}
func (s *sink) WindowSize() (tcell.WindowSize, error) { return s.size, nil }

func (s *sink) Drain() error {
	close(s.drained)
	return nil
}

func (s *sink) Read([]byte) (int, error) {
	<-s.drained
	return 0, io.EOF
}

func (s *sink) Write(p []byte) (int, error) {
	s.bytes.Add(int64(len(p)))
	return len(p), nil
}

func openSink(b *testing.B, env []string, cols, rows int) (*term.Screen, *sink) {
	b.Helper()
	out := &sink{size: tcell.WindowSize{Width: cols, Height: rows}, drained: make(chan struct{})}
	profile, _ := term.Detect(environment(env...))
	screen, err := term.Open(out, profile, "", neon.Palette(term.TrueColor, false), unguarded)
	if err != nil {
		b.Fatal(err)
	}
	return screen, out
}

// BenchmarkOutput sends every frame of a classic game, played by the expert bot
// at 120×40 in true colour, through both painters.
func BenchmarkOutput(b *testing.B) {
	source, _ := levels.Builtin("classic")
	spec, err := source.Load(levels.Normal)
	if err != nil {
		b.Fatal(err)
	}
	remote, remoteSink := openSink(b, remoteEnv, 120, 40)
	local, localSink := openSink(b, localEnv, 120, 40)
	var frames float64
	var drawTime, encoderTime, tcellTime time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		w := arena.New(spec, seed, 1)
		pilot := bot.New(bot.Expert, 0, seed)
		v := arenafront.NewView(w, 0)
		surface := raster.NewSurface(remote.Canvas())
		v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
		for ; !w.Over(); frames++ {
			gametest.Play(w, pilot, 1)
			began := time.Now()
			v.Advance(w.Events(), 1)
			v.Draw(surface, &fx.Overlay{})
			drawTime += time.Since(began)
			local.Canvas().CopyFrom(remote.Canvas())
			encoderTime += timeShow(remote)
			tcellTime += timeShow(local)
		}
	}
	remote.Close()
	local.Close()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(drawTime.Microseconds())/frames, "µs/draw")
	b.ReportMetric(float64(encoderTime.Microseconds())/frames, "µs/encoder")
	b.ReportMetric(float64(tcellTime.Microseconds())/frames, "µs/tcell")
	b.ReportMetric(float64(remoteSink.bytes.Load())/frames*world.TickRate/1000, "encoder-kB/s")
	b.ReportMetric(float64(localSink.bytes.Load())/frames*world.TickRate/1000, "tcell-kB/s")
}

func timeShow(screen *term.Screen) time.Duration {
	began := time.Now()
	screen.Show(began)
	return time.Since(began)
}

// BenchmarkFrame is a whole tick and frame: the bot, the world, the view and
// the encoder. The boss is the last one, held in its densest phase.
func BenchmarkFrame(b *testing.B) {
	const boss = "name = 'x'\narena = {width = 1040, height = 640}\nwave.spawn.enemy = 'core'\n"
	const denser = "enemy.core.hp = 1000000\n" +
		"enemy.core.phase = [{attacks = ['core_nova'], also = ['core_lash']}]\n" +
		"ship.mercy = 60\nship.hp = 20"
	classic, _ := levels.Builtin("classic")
	for _, c := range []struct {
		name       string
		source     levels.Source
		cols, rows int
	}{
		{"classic at 120x40", classic, 120, 40},
		{"boss at 200x50", levels.FromText("boss", []byte(boss+denser)), 200, 50},
	} {
		b.Run(c.name, func(b *testing.B) {
			spec, err := c.source.Load(levels.Normal)
			if err != nil {
				b.Fatal(err)
			}
			screen, out := openSink(b, remoteEnv, c.cols, c.rows)
			start := arena.New(spec, 1, 1)
			pilot := bot.New(bot.Expert, 0, 1)
			w := arena.New(spec, 1, 1)
			overlay := fx.Overlay{}
			v := arenafront.NewView(w, 0)
			surface := raster.NewSurface(screen.Canvas())
			v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
			commands := make([]world.Command, 1)
			mostBullets := 0
			screen.Show(time.Now())
			b.ReportAllocs()
			for b.Loop() {
				if w.Over() {
					start.CopyTo(w)
				}
				commands[0] = pilot.Command(w)
				w.Step(commands)
				v.Advance(w.Events(), 1)
				v.Draw(surface, &overlay)
				screen.Show(time.Now())
				mostBullets = max(mostBullets, len(w.EnemyBullets))
			}
			screen.Close()
			b.ReportMetric(float64(mostBullets), "bullets")
			b.ReportMetric(float64(out.bytes.Load())/float64(b.N)*world.TickRate/1000, "kB/s")
		})
	}
}
