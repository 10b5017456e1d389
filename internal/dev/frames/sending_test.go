package frames_test

import (
	"bytes"
	"image"
	"testing"

	library "github.com/charmbracelet/x/ansi/sixel"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/term"
	"neonbreak/term/kitty"
	"neonbreak/term/sixel"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// swarmFrames returns a function that draws each frame in turn, at 1200×580, from the start of a swarm's fourth minute.
func swarmFrames(tb testing.TB, thrift int) (next func() term.Frame) {
	tb.Helper()
	const start, cols, rows = 3 * 60 * world.TickRate, 120, 29
	cell := image.Pt(10, 20)
	setup := gametest.Setup("swarm")
	made, err := setup.NewWorld(1)
	if err != nil {
		tb.Fatal(err)
	}
	w, pilot := made.(*arena.World), bot.New(bot.Expert, 0, 1)
	lives := w.Players[0].HP
	canvas := &term.Canvas{}
	canvas.Resize(cols, rows)
	surface := raster.NewSurface(canvas)
	surface.SetPicture(raster.Pixels)
	surface.SetImageSize(image.Pt(cols*cell.X, rows*cell.Y))
	view := arenafront.NewView(w, 0)
	view.Viewer().Options = fx.Options{
		Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true, Can: surface.Capabilities(),
	}.Thrifty(thrift)
	step := func() {
		w.Players[0].HP = lives
		gametest.Play(w, pilot, 1)
	}
	for range start {
		step()
	}
	return func() term.Frame {
		step()
		view.Advance(w.Events(), 1)
		surface.Begin()
		view.Draw(surface, &fx.Overlay{})
		drawn, _ := surface.Finish()
		return term.Frame{Image: &drawn, Text: canvas, Cell: cell, Thrift: thrift}
	}
}

// benchmarkEncoder times only the way from a drawn frame to its bytes.
func benchmarkEncoder(b *testing.B, thrift int, encode func(term.Frame) (size int, err error)) {
	b.Helper()
	next := swarmFrames(b, thrift)
	// This fills the air with effects.
	for range world.TickRate {
		next()
	}
	_, _ = encode(next()) // This only makes the buffers.
	b.ReportAllocs()
	total := 0
	for b.Loop() {
		b.StopTimer()
		frame := next()
		b.StartTimer()
		size, err := encode(frame)
		if err != nil {
			b.Fatal(err)
		}
		total += size
	}
	b.ReportMetric(float64(total)/float64(b.N)/1000, "kB/frame")
}

func BenchmarkSending(b *testing.B) {
	for thrift, name := range []string{"full", "plainer", "plainest"} {
		for _, sender := range []term.ImageSender{
			sixel.NewSender(pixels.Palette(), false), kitty.NewStreamer(pixels.Palette(), false),
		} {
			b.Run(sender.Name()+"/"+name, func(b *testing.B) {
				benchmarkEncoder(b, thrift, func(frame term.Frame) (int, error) {
					encoded, err := sender.Frame(frame)
					return len(encoded.Commands), err
				})
			})
		}
	}
}

// BenchmarkSixelLibrary is BenchmarkSending for a general encoder.
func BenchmarkSixelLibrary(b *testing.B) {
	var out bytes.Buffer
	benchmarkEncoder(b, 0, func(frame term.Frame) (int, error) {
		out.Reset()
		err := new(library.Encoder).Encode(&out, frame.Image)
		return out.Len(), err
	})
}
