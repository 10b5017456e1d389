package mosaic

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// rig paints scenes in a window, and reads the cells back by their Unicode names.
type rig struct {
	t       *testing.T
	name    string
	kind    Kind
	names   map[rune]string
	palette *term.Palette
	painter *Painter
	canvas  term.Canvas
}

func newRig(t *testing.T, kind Kind, depth term.Depth, colourBlind bool) *rig {
	t.Helper()
	r := &rig{t: t, kind: kind, names: unicodeNames(t), palette: neon.Palette(depth, colourBlind)}
	r.name = fmt.Sprintf("2×%d, %v colours, colour-blind %v", kind, depth, colourBlind)
	r.painter = New(&painter.Target{Canvas: &r.canvas, Palette: r.palette}, kind)
	r.canvas.Resize(80, 24)
	return r
}

// everyPalette has a rig for each kind, depth and palette.
func everyPalette(t *testing.T) (rigs []*rig) {
	t.Helper()
	for _, kind := range kinds() {
		for depth := term.Mono; depth <= term.TrueColor; depth++ {
			rigs = append(rigs, newRig(t, kind, depth, false), newRig(t, kind, depth, true))
		}
	}
	return rigs
}

func (r *rig) errorf(format string, args ...any) {
	r.t.Helper()
	r.t.Errorf("%s: %s", r.name, fmt.Sprintf(format, args...))
}

func middle() scene.Point { return scene.Pt(480, 270) }

// emptyArena is the size of the classic one, and has no outer wall.
func emptyArena() *scene.Scene {
	s := &scene.Scene{Detail: scene.High, Floor: scene.Floor{Hue: neon.Blue, Unwalled: true}}
	s.Framing = scene.Framing{Size: scene.Pt(960, 540), Focus: middle(), TopRows: 1, BottomRows: 1}
	return s
}

// dots is the ink of each lit dot.
type dots map[image.Point]term.Ink

func (r *rig) paint(s *scene.Scene) dots {
	s.Frame(r.painter.Grid(&s.Framing))
	r.painter.Paint(s)
	lit := dots{}
	cols, rows := r.canvas.Size()
	for n := range cols * rows {
		cell := r.canvas.At(n%cols, n/cols)
		name, isBlock := r.names[cell.Glyph]
		if !isBlock {
			continue
		}
		pattern := decode(r.t, r.kind, name)
		if pattern != 0 && r.palette[cell.FG] == r.palette[cell.BG] {
			r.t.Fatalf("the dots of cell %d,%d are the colour of its background", n%cols, n/cols)
		}
		for bit := range 2 * int(r.kind) {
			if pattern>>bit&1 == 1 {
				lit[image.Pt(n%cols*2+bit%2, n/cols*int(r.kind)+bit/2)] = cell.FG
			}
		}
	}
	return lit
}

func (r *rig) paintOne(layer scene.Layer, item scene.Item) dots {
	s := emptyArena()
	s.Add(layer, item)
	return r.paint(s)
}

func (d dots) bounds() (all image.Rectangle) {
	for dot := range d {
		all = all.Union(image.Rectangle{Min: dot, Max: dot.Add(image.Pt(1, 1))})
	}
	return all
}

// missingFrom counts the dots that another picture lacks or has in another ink.
func (d dots) missingFrom(other dots) (missing int) {
	for dot, ink := range d {
		if other[dot] != ink {
			missing++
		}
	}
	return missing
}

func enemy(shape string, at scene.Point) scene.Item {
	return scene.Item{Shape: scene.Shapes().Enemies[shape], Hue: neon.Pink, At: at, Radius: 16}
}

func ship(kind scene.Kind) scene.Item {
	return scene.Item{
		Kind: kind, Shape: scene.Shapes().Ships["ship"], Hue: neon.Cyan, Level: neon.Full, At: middle(), Radius: 18,
	}
}

func bullet(at scene.Point) scene.Item {
	return scene.Item{Shape: scene.Shapes().Ships["bullet"], Hue: neon.Orange, At: at, Radius: 5}
}

func spark(at scene.Point) scene.Spark {
	return scene.Spark{At: at, Velocity: scene.Pt(5, 0), Life: 9, Span: 9, Hue: neon.White, Level: neon.Pale}
}

// addClutter covers the middle of the arena with all that is harmless, at its brightest.
func addClutter(s *scene.Scene) {
	fire := scene.Item{Kind: scene.Fireball, At: middle(), Radius: 200, Hue: neon.White, Level: neon.Pale, Remaining: 1}
	s.Add(scene.Effects, fire)
	s.Add(scene.Signs, scene.Item{Kind: scene.Streak, At: middle(), To: scene.Pt(9, 9), Hue: neon.Cyan})
	s.Add(scene.Signs, scene.Item{Kind: scene.Pointer, At: middle()})
	s.Add(scene.Ships, ship(scene.Bubble))
	s.Add(scene.Ships, ship(scene.Flare))
	s.Sparks = []scene.Spark{spark(middle())}
	s.Floor.Walls = []scene.Rect{{Min: scene.Pt(400, 200), Max: middle()}}
	s.Vignette = scene.Vignette{Hue: neon.Red, Strength: 1}
	s.Split = 1
}

func TestAThreatWinsItsCellsFromAllThatIsHarmless(t *testing.T) {
	for _, r := range everyPalette(t) {
		for shift := range 8 {
			threat := enemy("diamond", middle().Plus(scene.Pt(float64(5*shift), float64(3*shift))))
			want := r.paintOne(scene.Enemies, threat)
			s := emptyArena()
			s.Add(scene.Enemies, threat)
			addClutter(s)
			if missing := want.missingFrom(r.paint(s)); missing > 0 || len(want) == 0 {
				r.errorf("shift %d: %d of %d dots are hidden", shift, missing, len(want))
			}
		}
	}
}

func TestEnemyFireWinsItsCellsFromEverything(t *testing.T) {
	for _, r := range everyPalette(t) {
		want := r.paintOne(scene.Hazards, bullet(middle()))
		s := emptyArena()
		s.Add(scene.Hazards, bullet(middle()))
		s.Add(scene.Enemies, enemy("cross", middle()))
		s.Add(scene.Ships, ship(scene.Beacon))
		addClutter(s)
		got := r.paint(s)
		maps.DeleteFunc(got, func(_ image.Point, ink term.Ink) bool { return neon.HueOf(ink) != neon.Orange })
		if !maps.Equal(got, want) || len(want) < 4 {
			r.errorf("the bullet is %v, want %v", got, want)
		}
	}
}

func TestTheShipIsWholeAndBrightestInACrowd(t *testing.T) {
	for _, r := range everyPalette(t) {
		want := r.paintOne(scene.Ships, ship(scene.Beacon))
		for dot := range want {
			want[dot] = neon.White.At(neon.Pale)
		}
		s := emptyArena()
		s.Add(scene.Ships, ship(scene.Beacon))
		shapes := slices.Sorted(maps.Keys(scene.Shapes().Enemies))
		for n := range 150 {
			s.Add(scene.Enemies, enemy(shapes[n%len(shapes)], middle().Plus(scene.Polar(float64(n), float64(2*n)))))
		}
		got := r.paint(s)
		if missing := want.missingFrom(got); missing > 0 || len(want) == 0 {
			r.errorf("%d of the ship's %d dots are hidden", missing, len(want))
		}
		for dot, ink := range got {
			if _, isShip := want[dot]; !isShip && ink >= neon.White.At(neon.Pale) {
				r.errorf("the dot at %v is as bright as the ship", dot)
			}
		}
	}
}

func TestWithNoColoursBarsPointAtTheShipInDenseFire(t *testing.T) {
	for _, r := range everyPalette(t) {
		s := emptyArena()
		for n := range 80 {
			s.Add(scene.Hazards, bullet(middle().Plus(scene.Polar(float64(n), float64(70+2*n)))))
		}
		fire := r.paint(s)
		s.Add(scene.Ships, ship(scene.Beacon))
		got := r.paint(s)
		if hidden := fire.missingFrom(got); hidden > 0 {
			r.errorf("%d dots of enemy fire are hidden", hidden)
		}
		bars := got.missingFrom(fire) - len(r.paintOne(scene.Ships, ship(scene.Beacon)))
		isMono := r.palette[neon.White.At(neon.Full)] == term.Lit
		if isMono && bars < 20 || !isMono && bars != 0 {
			r.errorf("%d dots point at the ship", bars)
		}
	}
}

func TestEveryKindOfItemShows(t *testing.T) {
	for _, r := range everyPalette(t) {
		for kind := scene.Body; kind <= scene.Arrow; kind++ {
			s := emptyArena()
			item := ship(kind)
			item.To = scene.Pt(9, 9)
			item.Remaining = 0.9
			if kind == scene.Box {
				item.To = item.At.Plus(scene.Pt(40, 40))
			}
			if kind == scene.Arrow {
				s.Size = scene.Pt(3000, 3000)
				item.At = s.Size
			}
			before := r.paint(s)
			s.Add(scene.Signs, item)
			// A light has no dots of its own.
			if kind != scene.Light && r.paint(s).missingFrom(before) == 0 {
				r.errorf("kind %d draws nothing", kind)
			}
		}
	}
}

func TestTheWholeScreenEffectsChangeThePicture(t *testing.T) {
	light := scene.Item{Kind: scene.Light, At: middle(), Radius: 90, Hue: neon.Red, Level: neon.Dim}
	for _, kind := range kinds() {
		r := newRig(t, kind, term.TrueColor, false)
		for name, change := range map[string]func(s *scene.Scene){
			"light":    func(s *scene.Scene) { s.Add(scene.Effects, light) },
			"spark":    func(s *scene.Scene) { s.Sparks = append(s.Sparks, spark(scene.Pt(99, 99))) },
			"flash":    func(s *scene.Scene) { s.Floor.Flash = 0.5 },
			"vignette": func(s *scene.Scene) { s.Vignette = scene.Vignette{Hue: neon.Red, Strength: 0.2} },
			"split":    func(s *scene.Scene) { s.Split = 0.5 },
			"title": func(s *scene.Scene) {
				s.Title = scene.Title{Text: "WAVE 1", LetterStyle: scene.LetterStyle{Hue: neon.Cyan}}
			},
			"walls": func(s *scene.Scene) { s.Floor.Unwalled = false },
		} {
			s := emptyArena()
			s.Add(scene.Enemies, enemy("square", middle()))
			r.paint(s)
			stream := term.NewStream(r.palette)
			stream.Frame(&r.canvas)
			unchanged := len(stream.Frame(&r.canvas))
			change(s)
			r.paint(s)
			if len(stream.Frame(&r.canvas)) == unchanged {
				r.errorf("%s changes nothing", name)
			}
		}
	}
}

func TestTheFloorNeverVanishes(t *testing.T) {
	for _, r := range everyPalette(t) {
		for _, size := range []scene.Point{scene.Pt(960, 540), scene.Pt(3000, 3000)} {
			s := emptyArena()
			s.Size = size
			s.Detail = scene.Low
			r.paint(s)
			marks := 0
			for n := range 80 * 24 {
				if cell := r.canvas.At(n%80, n/80); cell.Glyph > ' ' && r.palette[cell.FG] != r.palette[cell.BG] {
					marks++
				}
			}
			if marks < 50 {
				r.errorf("the floor of an arena of %v has %d marks", size, marks)
			}
		}
	}
}

func TestCirclesAreRound(t *testing.T) {
	outlineOnly := &scene.Shape{Outline: scene.Shapes().Enemies["target"].Outline[:1], Reach: 1}
	for _, kind := range kinds() {
		r := newRig(t, kind, term.TrueColor, false)
		for radius := 10.0; radius < 200; radius += 7 {
			for _, item := range []scene.Item{{Kind: scene.Ring}, {Shape: outlineOnly}} {
				item.At = middle()
				item.Radius = radius
				item.Hue = neon.Green
				item.Level = neon.Full
				size := r.paintOne(scene.Enemies, item).bounds().Size()
				// A cell is twice as high as wide. Odd sizes come two dots apart.
				width, height := float64(size.X)/2, 2*float64(size.Y)/float64(kind)
				if size.X < 3 || math.Abs(width-height) > 1 {
					r.errorf("kind %d, radius %v: %.1f columns across and %.1f down", item.Kind, radius, width, height)
				}
			}
		}
	}
}

func TestNothingIsDrawnOverTheHUDOrFailsInATinyWindow(t *testing.T) {
	for _, kind := range kinds() {
		r := newRig(t, kind, term.TrueColor, false)
		for _, size := range []image.Point{{0, 0}, {1, 2}, {2, 3}, {5, 3}, {46, 19}, {80, 24}} {
			r.canvas.Resize(size.X, size.Y)
			s := emptyArena()
			addClutter(s)
			s.Floor.Unwalled = false
			s.Shake = scene.Pt(-20, -20)
			s.Title = scene.Title{Text: "ARENA CLEAR", LetterStyle: scene.LetterStyle{Hue: neon.Cyan}}
			for _, corner := range []scene.Point{{}, s.Size} {
				s.Add(scene.Enemies, enemy("orb", corner))
			}
			r.paint(s)
			for col := range size.X {
				if r.canvas.At(col, 0) != (term.Cell{}) || r.canvas.At(col, size.Y-1) != (term.Cell{}) {
					r.errorf("in %v, column %d of the HUD is drawn on", size, col)
				}
			}
		}
	}
}

func TestAFrameDoesNotDependOnTheOneBefore(t *testing.T) {
	rigs := []*rig{newRig(t, Sextants, term.TrueColor, false), newRig(t, Octants, term.TrueColor, false)}
	for n := range 12 {
		s := emptyArena()
		s.Floor.Unwalled = n%5 == 4
		s.Shake = scene.Pt(float64(n/2*7), 0)
		s.Add(scene.Signs, scene.Item{Kind: scene.Ring, Radius: 90, Hue: neon.Red, Level: neon.Full})
		used := rigs[n/3%2]
		fresh := newRig(t, used.kind, term.TrueColor, false)
		fresh.paint(s)
		used.paint(s)
		for i := range 80 * 24 {
			if got, want := used.canvas.At(i%80, i/80), fresh.canvas.At(i%80, i/80); got != want {
				t.Fatalf("frame %d: cell %d,%d is %v, want %v", n, i%80, i/80, got, want)
			}
		}
	}
}
