package frames_test

import (
	"bytes"
	"image"
	"slices"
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

// swarmFrames is frames of 1200×580, a second apart, from the fourth minute of a swarm.
func swarmFrames(tb testing.TB, count, thrift int) []term.Frame {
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
	var frames []term.Frame
	for tick := 0; len(frames) < count; tick++ {
		w.Players[0].HP = lives
		bot.Play(w, pilot, 1)
		if tick > start-world.TickRate {
			view.Advance(w.Events(), 1)
		}
		if tick < start || tick%world.TickRate != 0 {
			continue
		}
		surface.Begin()
		view.Draw(surface, &fx.Overlay{})
		drawn, _ := surface.Finish()
		drawn.Pix = slices.Clone(drawn.Pix)
		text := &term.Canvas{}
		text.CopyFrom(canvas)
		frames = append(frames, term.Frame{Image: &drawn, Text: text, Cell: cell, Thrift: thrift})
	}
	return frames
}

// BenchmarkSending goes from a drawn frame to its bytes, at each thrift, and with a general library beside it.
func BenchmarkSending(b *testing.B) {
	const count = 30
	measure := func(name string, frames []term.Frame, encode func(term.Frame) (size int, err error)) {
		b.Run(name, func(b *testing.B) {
			_, _ = encode(frames[0]) // This only makes the buffers.
			b.ReportAllocs()
			total, next := 0, 0
			for b.Loop() {
				size, err := encode(frames[next%count])
				if err != nil {
					b.Fatal(err)
				}
				total += size
				next++
			}
			b.ReportMetric(float64(total)/float64(next)/1000, "kB/frame")
		})
	}
	for thrift, name := range []string{"full", "plainer", "plainest"} {
		frames := swarmFrames(b, count, thrift)
		for _, sender := range []term.ImageSender{
			sixel.NewSender(pixels.Palette(), false), kitty.NewStreamer(pixels.Palette(), false),
		} {
			measure(sender.Name()+"/"+name, frames, func(frame term.Frame) (int, error) {
				encoded, err := sender.Frame(frame)
				return len(encoded.Commands), err
			})
		}
	}
	var out bytes.Buffer
	measure("library", swarmFrames(b, count, 0), func(frame term.Frame) (int, error) {
		out.Reset()
		err := new(library.Encoder).Encode(&out, frame.Image)
		return out.Len(), err
	})
}
