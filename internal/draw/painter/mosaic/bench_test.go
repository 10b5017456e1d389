package mosaic_test

import (
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// window shows a game in one picture, and adds up what that costs.
type window struct {
	view    *arenafront.View
	surface *raster.Surface
	stream  *term.Stream
	overlay fx.Overlay
	bytes   int
	spent   time.Duration
}

func newWindow(picture raster.Picture, cols, rows int) *window {
	w := &window{surface: raster.NewSurface(&term.Canvas{})}
	w.stream = term.NewStream(neon.Palette(term.TrueColor, false))
	w.surface.SetPicture(picture)
	w.surface.Canvas.Resize(cols, rows)
	return w
}

func (w *window) watch(game *arena.World) {
	w.view = arenafront.NewView(game, 0)
	w.view.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
}

// frame describes the scene, paints it, finds what has changed and encodes that.
func (w *window) frame() {
	began := time.Now()
	w.view.Draw(w.surface, &w.overlay)
	w.bytes += len(w.stream.Frame(w.surface.Canvas))
	w.spent += time.Since(began)
}

func builtin(t testing.TB, name string) *arena.Spec {
	t.Helper()
	source, _ := levels.Builtin(name)
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

// BenchmarkAgainstHalfBlocks shows every frame of a classic game, played by the expert bot, in half blocks and
// in a mosaic, at 120×40 in true colour.
func BenchmarkAgainstHalfBlocks(b *testing.B) {
	spec := builtin(b, "classic")
	for _, picture := range []raster.Picture{raster.Sextants, raster.Octants} {
		b.Run(picture.String(), func(b *testing.B) {
			half := newWindow(raster.Half, 120, 40)
			fine := newWindow(picture, 120, 40)
			frames := 0.0
			for seed := uint64(1); b.Loop(); seed++ {
				game := arena.New(spec, seed, 1)
				pilot := bot.New(bot.Expert, 0, seed)
				half.watch(game)
				fine.watch(game)
				for ; !game.Over(); frames++ {
					gametest.Play(game, pilot, 1)
					for _, w := range [...]*window{half, fine} {
						w.view.Advance(game.Events(), 1)
						w.frame()
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(fine.bytes)/frames, "bytes/frame")
			b.ReportMetric(float64(fine.spent.Microseconds())/frames, "µs/frame")
			b.ReportMetric(float64(fine.bytes)/float64(half.bytes), "×half-bytes")
			b.ReportMetric(float64(fine.spent)/float64(half.spent), "×half-time")
		})
	}
}
