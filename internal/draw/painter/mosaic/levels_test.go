package mosaic_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/mosaic"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/bot"
	"neonbreak/term"
	"neonbreak/world/arena"
)

func mosaics() map[raster.Picture]mosaic.Kind {
	return map[raster.Picture]mosaic.Kind{raster.Sextants: mosaic.Sextants, raster.Octants: mosaic.Octants}
}

// cameraFor shows one stage of a level in a window.
func cameraFor(picture raster.Picture, window image.Point, spec arena.Spec, stage int) *scene.Camera {
	spec.Stages = spec.Stages[stage : stage+1]
	w := newWindow(picture, window.X, window.Y)
	w.watch(arena.New(&spec, 1, 1))
	w.frame()
	return &w.view.Scene.Camera
}

func hasBoss(spec *arena.Spec, stage *arena.Stage) bool {
	return slices.ContainsFunc(stage.Waves, func(wave arena.Wave) bool {
		return slices.ContainsFunc(wave.Groups, func(group arena.Group) bool { return spec.Enemies[group.Kind].Boss })
	})
}

// tmux takes one row of a window for its status line.
func TestArenasAreInViewWhole(t *testing.T) {
	for picture := range mosaics() {
		bosses := 0
		for _, level := range []string{"classic", "campaign", "endless", "practice"} {
			spec := builtin(t, level)
			for n := range spec.Stages {
				windows := []image.Point{{120, 40}, {120, 39}}
				// The endless arena has bosses too, though no wave lists them.
				if level != "campaign" || hasBoss(spec, &spec.Stages[n]) {
					windows = append(windows, image.Pt(80, 24), image.Pt(80, 23))
					bosses++
				}
				for _, window := range windows {
					camera := cameraFor(picture, window, *spec, n)
					if !(image.Rectangle{Max: camera.Extent}).Add(camera.Origin).In(camera.Viewport) {
						t.Errorf("%v: stage %d of %s does not fit in %v", picture, n+1, level, window)
					}
				}
			}
		}
		if bosses < 6 {
			t.Errorf("only %d stages were tried at 80×24", bosses)
		}
	}
}

func TestASmallWindowFollowsTheShip(t *testing.T) {
	for picture := range mosaics() {
		game := arena.New(builtin(t, "classic"), 1, 1)
		pilot := bot.New(bot.Expert, 0, 1)
		w := newWindow(picture, 46, 19)
		w.watch(game)
		for range 60 {
			gametest.Play(game, pilot, 20)
			w.frame()
			camera := &w.view.Scene.Camera
			if !camera.Scrolls() || !camera.Dot(scene.PointOf(game.Players[0].Pos)).In(camera.Viewport) {
				t.Fatalf("%v: at tick %d the camera does not follow the ship", picture, game.Tick)
			}
		}
	}
}

// silhouette is the lit dots of a body, from the top left corner of the window.
type silhouette map[image.Point]bool

func silhouetteOf(w *window, kind mosaic.Kind, size scene.Point, body scene.Item) silhouette {
	s := scene.Scene{Framing: scene.Framing{Size: size, TopRows: 1, BottomRows: 1}, Floor: scene.Floor{Unwalled: true}}
	body.At = size.Times(0.5)
	s.Add(scene.Enemies, body)
	w.surface.Paint(&s)
	glyphs := kind.Glyphs()
	lit := silhouette{}
	for row := 6; row < 18; row++ {
		for col := 30; col < 50; col++ {
			pattern := max(0, slices.Index(glyphs, w.surface.Canvas.At(col, row).Glyph))
			for bit := range 2 * int(kind) {
				if pattern>>bit&1 == 1 {
					lit[image.Pt(2*col+bit%2, int(kind)*row+bit/2)] = true
				}
			}
		}
	}
	return lit
}

// difference is the share of their dots that two silhouettes do not have in common, where they overlap best.
func (a silhouette) difference(b silhouette) float64 {
	most := 0
	for n := range 9 {
		shared := 0
		for dot := range a {
			if b[dot.Add(image.Pt(n%3-1, n/3-1))] {
				shared++
			}
		}
		most = max(most, shared)
	}
	return 1 - float64(most)/float64(len(a)+len(b)-most)
}

func TestEachKindHasItsOwnSilhouetteAt80x24(t *testing.T) {
	const leastDifference = 0.25
	spec := builtin(t, "classic")
	type look struct {
		name string
		dots silhouette
	}
	for picture, kind := range mosaics() {
		w := newWindow(picture, 80, 24)
		// These are the classic arena and the largest of a boss.
		for _, size := range []scene.Point{scene.Pt(960, 540), scene.Pt(1040, 640)} {
			var looks []look
			add := func(name string, shape *scene.Shape, radius float64) {
				for eighths := range 8 {
					body := scene.Item{Shape: shape, Radius: radius, Hue: neon.Red}
					body.Angle = float64(eighths) * math.Pi / 4
					if eighths == 0 || shape.Rotation != scene.NoRotation {
						looks = append(looks, look{name, silhouetteOf(w, kind, size, body)})
					}
				}
			}
			for _, enemy := range spec.Enemies {
				add(enemy.Shape, scene.Shapes().Enemies[enemy.Shape], scene.Units(enemy.Radius))
			}
			for i, a := range looks {
				for _, b := range looks[:i] {
					if difference := a.dots.difference(b.dots); a.name != b.name && !(difference >= leastDifference) {
						t.Errorf("%v in %v: %s and %s differ by only %.2f", picture, size, a.name, b.name, difference)
					}
				}
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for picture := range mosaics() {
		game := arena.New(builtin(t, "classic"), 1, 1)
		pilot := bot.New(bot.Expert, 0, 1)
		w := newWindow(picture, 120, 40)
		w.watch(game)
		var blank term.Canvas
		blank.Resize(120, 40)
		for range 20 {
			for range 60 {
				gametest.Play(game, pilot, 1)
				w.view.Advance(game.Events(), 1)
			}
			allocations := testing.AllocsPerRun(2, func() {
				w.stream.Frame(&blank)
				w.frame()
			})
			if allocations > 0 {
				t.Fatalf("%v: the frame of tick %d allocates %v times", picture, game.Tick, allocations)
			}
		}
	}
}

func TestPixelsShowTheClassicArenaWholeWhereMosaicsMustFollow(t *testing.T) {
	const cols, rows, cellWidth, cellHeight = 46, 19, 9, 18
	w := newWindow(raster.Pixels, cols, rows)
	w.surface.SetImageSize(image.Pt(cols*cellWidth, rows*cellHeight))
	w.watch(arena.New(builtin(t, "classic"), 1, 1))
	w.surface.Begin()
	w.frame()
	if camera := &w.view.Scene.Camera; camera.Scrolls() || camera.Viewport.Empty() {
		t.Errorf("an arena of %v is in a view of %v", camera.Extent, camera.Viewport)
	}
}
