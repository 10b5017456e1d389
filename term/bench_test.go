package term_test

import (
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/bot"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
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

func openSink(b *testing.B, cols, rows int) (*term.Screen, *sink) {
	b.Helper()
	out := &sink{size: tcell.WindowSize{Width: cols, Height: rows}, drained: make(chan struct{})}
	profile, _ := term.Detect(environment("TERM", "xterm-kitty"))
	screen, err := term.Open(out, profile, neon.Palette(term.TrueColor, false), unguarded)
	if err != nil {
		b.Fatal(err)
	}
	return screen, out
}

// BenchmarkOutput sends every frame of a classic game, played by the expert bot
// at 120×40 in true colour, both ways: as the game does, and by SetContent on
// every cell and then Show.
func BenchmarkOutput(b *testing.B) {
	source, _ := levels.Builtin("classic")
	spec, err := source.Load(levels.Normal)
	if err != nil {
		b.Fatal(err)
	}
	ours, ourSink := openSink(b, 120, 40)
	plain, plainSink := openSink(b, 120, 40)
	var frames float64
	var drawing, sending, plainSending time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		w, pilot := arena.New(spec, seed, 1), bot.New(bot.Expert, 0, seed)
		v := arenafront.NewView(w, 0)
		v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: fx.High, Shake: 100, Flashes: true}
		for ; !w.Over(); frames++ {
			bot.Play(w, pilot, 1)
			began := time.Now()
			v.Advance(w.Events(), 1)
			v.Draw(ours.Canvas(), &fx.Overlay{})
			drawn := time.Now()
			ours.Show(drawn)
			sent := time.Now()
			plain.Plainly(ours.Canvas())
			drawing, sending, plainSending = drawing+drawn.Sub(began), sending+sent.Sub(drawn), plainSending+time.Since(sent)
		}
	}
	ours.Close()
	plain.Close()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(drawing.Microseconds())/frames, "µs/draw")
	b.ReportMetric(float64(sending.Microseconds())/frames, "µs/send")
	b.ReportMetric(float64(plainSending.Microseconds())/frames, "µs/plain-send")
	b.ReportMetric(float64(ourSink.bytes.Load())/frames*world.TickRate/1000, "kB/s")
	b.ReportMetric(float64(plainSink.bytes.Load())/frames*world.TickRate/1000, "plain-kB/s")
}

// BenchmarkFrame is a whole tick and frame: the bot, the world, the view and
// the output. The boss is the last one, held in its densest phase.
func BenchmarkFrame(b *testing.B) {
	const boss = "name = 'x'\narena = {width = 1040, height = 640}\nwave.spawn.enemy = 'core'\n"
	const denser = "enemy.core.hp = 1000000\nenemy.core.phase = [{attacks = ['core_nova'], also = ['core_lash']}]\nship.mercy = 60\nship.hp = 20"
	classic, _ := levels.Builtin("classic")
	for _, c := range []struct {
		name       string
		source     levels.Source
		cols, rows int
	}{{"classic at 120x40", classic, 120, 40}, {"boss at 200x50", levels.FromText("boss", []byte(boss+denser)), 200, 50}} {
		b.Run(c.name, func(b *testing.B) {
			spec, err := c.source.Load(levels.Normal)
			if err != nil {
				b.Fatal(err)
			}
			screen, out := openSink(b, c.cols, c.rows)
			start, pilot := arena.New(spec, 1, 1), bot.New(bot.Expert, 0, 1)
			w, overlay := arena.New(spec, 1, 1), fx.Overlay{}
			v := arenafront.NewView(w, 0)
			v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: fx.High, Shake: 100, Flashes: true}
			commands, most := make([]world.Command, 1), 0
			screen.Show(time.Now())
			b.ReportAllocs()
			for b.Loop() {
				if w.Over() {
					start.CopyTo(w)
				}
				commands[0] = pilot.Command(w)
				w.Step(commands)
				v.Advance(w.Events(), 1)
				v.Draw(screen.Canvas(), &overlay)
				screen.Show(time.Now())
				most = max(most, len(w.EnemyBullets))
			}
			screen.Close()
			b.ReportMetric(float64(most), "bullets")
			b.ReportMetric(float64(out.bytes.Load())/float64(b.N)*world.TickRate/1000, "kB/s")
		})
	}
}
