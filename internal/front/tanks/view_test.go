package tanks_test

import (
	"image"
	"slices"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	tanksfront "neonbreak/internal/front/tanks"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// These are moments of the released replay.
const aimingTick, blastTick, clusterTick, destroyedTick = 540, 819, 1468, 2030

// cellPixels is the size of a cell in the picture of real pixels.
var cellPixels = image.Pt(8, 16)

// film is a view of the released replay.
type film struct {
	*tanks.World
	cursor  *replay.Cursor
	view    *tanksfront.View
	surface *raster.Surface
	overlay fx.Overlay
}

func newFilm(tb testing.TB, picture raster.Picture, cols, rows int) *film {
	tb.Helper()
	recorded, err := replay.Open("../../game/replay/testdata/v1-tanks.replay")
	if err != nil {
		tb.Fatal(err)
	}
	f := &film{cursor: recorded.Start(), surface: raster.NewSurface(&term.Canvas{})}
	f.World = f.cursor.World.(*tanks.World)
	f.surface.SetPicture(picture)
	f.resize(cols, rows)
	f.view = tanksfront.NewView(f.World, 0)
	f.view.Viewer().Options = fx.Options{
		Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true, Can: f.surface.Capabilities(),
	}
	return f
}

func (f *film) resize(cols, rows int) {
	f.surface.Canvas.Resize(cols, rows)
	f.surface.SetImageSize(image.Pt(cols*cellPixels.X, rows*cellPixels.Y))
}

func (f *film) runTo(tick int) {
	for f.cursor.Tick < tick && f.cursor.Step() {
		f.view.Advance(f.Events(), 1)
	}
}

func (f *film) draw() image.RGBA {
	f.surface.Begin()
	f.view.Draw(f.surface, &f.overlay)
	img, _ := f.surface.Finish()
	return img
}

// cells is what the canvas shows.
func (f *film) cells() (all []term.Cell) {
	cols, rows := f.surface.Canvas.Size()
	for n := range cols * rows {
		all = append(all, f.surface.Canvas.At(n%cols, n/cols))
	}
	return all
}

// brightest is the highest channel of any pixel near a point of the field.
func (f *film) brightest(img *image.RGBA, at world.Vec) (most uint8) {
	const metreUnits, reach = 8, 2
	centre := f.view.Scene.Camera.Dot(scene.Pt(scene.Units(at.X), -scene.Units(at.Y)).Times(metreUnits))
	for y := centre.Y - reach; y <= centre.Y+reach; y++ {
		for x := centre.X - reach; x <= centre.X+reach; x++ {
			pixel := img.RGBAAt(x, y)
			most = max(most, pixel.R, pixel.G, pixel.B)
		}
	}
	return most
}

func eachPicture(t *testing.T, test func(*testing.T, raster.Picture)) {
	t.Helper()
	for picture := raster.Pixels; picture <= raster.ASCII; picture++ {
		t.Run(picture.String(), func(t *testing.T) { test(t, picture) })
	}
}

func TestPixelsShowTheGroundBarrelsAndShellsWhereTheRulesHaveThem(t *testing.T) {
	const lit, dim = 200, 90
	f := newFilm(t, raster.Pixels, 160, 45)
	f.runTo(clusterTick)
	img := f.draw()
	for x := 2 * world.One; x < tanks.Width; x += 5 * world.One {
		edge := f.brightest(&img, world.Vec{X: x, Y: f.HeightAt(x)})
		earth := f.brightest(&img, world.Vec{X: x, Y: f.HeightAt(x) / 3})
		if edge < lit || earth > dim {
			t.Errorf("at %d m the edge has brightness %d, and the earth %d", x.Floor(), edge, earth)
		}
	}
	if len(f.Shells) == 0 {
		t.Fatal("no shell is in flight")
	}
	var points []world.Vec
	for tank := range f.Tanks {
		points = append(points, f.Tanks[tank].Turret().Add(f.Barrel(tank).Scale(4*world.One)))
	}
	for _, shell := range f.Shells {
		points = append(points, shell.Pos)
	}
	for _, at := range points {
		if light := f.brightest(&img, at); light < lit {
			t.Errorf("%v has brightness %d", at, light)
		}
	}
}

// The sky and the ground are kept from frame to frame, so each change must be noticed.
func TestAFrameDoesNotDependOnThoseBefore(t *testing.T) {
	eachPicture(t, func(t *testing.T, picture raster.Picture) {
		t.Helper()
		f := newFilm(t, picture, 80, 24)
		palette := neon.Palette(term.TrueColor, false)
		for step, change := range []func(){
			func() { f.runTo(aimingTick) },
			func() { f.runTo(blastTick) },
			func() { f.resize(46, 19) },
			func() { palette = neon.Palette(term.TrueColor, true) },
			func() { f.surface.Paint(&scene.Scene{Framing: scene.Framing{Size: scene.Pt(400, 200)}}) },
			func() { f.runTo(destroyedTick) },
		} {
			change()
			f.surface.SetPalette(palette, term.TrueColor)
			img, cells := f.draw(), f.cells()
			fresh := *f
			fresh.surface = raster.NewSurface(&term.Canvas{})
			fresh.surface.SetPicture(picture)
			fresh.surface.SetPalette(palette, term.TrueColor)
			fresh.resize(f.surface.Canvas.Size())
			if !slices.Equal(img.Pix, fresh.draw().Pix) || !slices.Equal(cells, fresh.cells()) {
				t.Errorf("after change %d the frame differs from a fresh one", step)
			}
		}
	})
}

func TestAnyWindowCanBeDrawn(t *testing.T) {
	eachPicture(t, func(t *testing.T, picture raster.Picture) {
		t.Helper()
		f := newFilm(t, picture, 80, 24)
		f.runTo(blastTick)
		for _, size := range []image.Point{{1, 1}, {3, 4}, {2, 60}, {200, 5}, {46, 19}} {
			f.resize(size.X, size.Y)
			f.draw()
			if field := f.view.Scene.Field(); !field.In(f.view.Scene.Camera.Viewport) {
				t.Errorf("in %v the field %v is not all in view", size, field)
			}
		}
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	const groundFrames = 30
	eachPicture(t, func(t *testing.T, picture raster.Picture) {
		t.Helper()
		f := newFilm(t, picture, 80, 24)
		// A sprite is allocated when it is first needed, which may be at any tick of a blast.
		ticks := 1
		if picture == raster.Sprites {
			ticks = 0
		}
		for _, tick := range []int{aimingTick, blastTick, clusterTick} {
			f.runTo(tick)
			// Sprites draw new ground a few columns in each frame, so a steady frame comes after those.
			for i := 0; i < groundFrames && picture == raster.Sprites; i++ {
				f.draw()
			}
			allocations := testing.AllocsPerRun(10, func() {
				f.view.Advance(nil, ticks)
				f.draw()
			})
			if allocations > 0 {
				t.Errorf("%v allocations a frame at tick %d", allocations, tick)
			}
		}
	})
}

func TestShakeAndFlashSettingsHold(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		f := newFilm(t, raster.Pixels, 80, 24)
		if !allowed {
			f.view.Viewer().Options.Shake = 0
			f.view.Viewer().Options.Flashes = false
		}
		f.view.Advance([]world.Event{{Kind: tanks.EventDestroyed}}, 0)
		f.view.Advance(nil, 2)
		f.draw()
		if s := &f.view.Scene; (s.Shake != scene.Point{}) != allowed || (s.Vignette.Strength > 0) != allowed {
			t.Errorf("allowed %v: the picture moves by %v and flashes by %v", allowed, s.Shake, s.Vignette.Strength)
		}
	}
}

func TestThePointerTellsNeighbouringPixelsApart(t *testing.T) {
	f := newFilm(t, raster.Pixels, 120, 40)
	f.draw()
	middle, inView := f.view.FieldAt(scene.Pt(60, 38-0.5))
	next, _ := f.view.FieldAt(scene.Pt(60+1/float64(cellPixels.X), 38-0.5))
	// A column is a metre, and half a row as well.
	if want := world.V(60, 1); !inView || middle != want || next.X-middle.X != world.One/8 {
		t.Errorf("got %v and then %v, want %v and an eighth of a metre more", middle, next, want)
	}
	if _, inView = f.view.FieldAt(scene.CellCentre(60, 38)); inView {
		t.Error("the HUD counts as the field")
	}
}

// While earth falls, the ground of the widest crater changes on every frame.
func BenchmarkDraw(b *testing.B) {
	const craterColumns = 28
	for picture := raster.Pixels; picture <= raster.ASCII; picture++ {
		for name, falling := range map[string]int{"still": 0, "earth falling": craterColumns} {
			b.Run(picture.String()+"/"+name, func(b *testing.B) {
				f := newFilm(b, picture, 160, 45)
				f.runTo(blastTick)
				f.draw()
				for b.Loop() {
					for column := range falling {
						f.Ground[tanks.Columns/2+column].Height++
					}
					f.draw()
				}
			})
		}
	}
}
