package raster_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

var pictures = []raster.Picture{
	raster.Pixels, raster.Sprites, raster.Octants, raster.Sextants, raster.Half, raster.ASCII,
}

func newSurface(picture raster.Picture, cols, rows int) *raster.Surface {
	canvas := &term.Canvas{}
	canvas.Resize(cols, rows)
	s := raster.NewSurface(canvas)
	s.SetPicture(picture)
	s.SetImageSize(image.Pt(4*cols, 8*rows))
	return s
}

func emptyArena() *scene.Scene {
	size := scene.Pt(960, 540)
	return &scene.Scene{
		Framing: scene.Framing{Size: size, Focus: size.Times(0.5), TopRows: 1, BottomRows: 1},
		Detail:  scene.High, Floor: scene.Floor{Hue: neon.Blue},
	}
}

// shown is all that a surface shows of a scene, in a form that can be compared.
func shown(s *raster.Surface, sc *scene.Scene) string {
	s.Begin()
	s.Paint(sc)
	img, _ := s.Finish()
	var all strings.Builder
	all.Write(img.Pix)
	if placing := s.Sprites(); placing != nil {
		for _, placed := range placing.Placements() {
			fmt.Fprint(&all, placed.Sprite.ID, placed.Source, placed.At)
		}
	}
	cols, rows := s.Canvas.Size()
	for i := range cols * rows {
		cell := s.Canvas.At(i%cols, i/cols)
		all.WriteRune(cell.Glyph)
		all.Write([]byte{byte(cell.FG), byte(cell.BG)})
	}
	return all.String()
}

func rowText(c *term.Canvas, row int) string {
	cols, _ := c.Size()
	var text []rune
	for col := range cols {
		text = append(text, cmp.Or(c.At(col, row).Glyph, ' '))
	}
	return string(text)
}

func allText(c *term.Canvas) string {
	_, rows := c.Size()
	text := ""
	for row := range rows {
		text += rowText(c, row) + "\n"
	}
	return text
}

func TestEveryPartOfASceneShowsInEveryPicture(t *testing.T) {
	middle := scene.Pt(480, 270)
	parts := map[string]func(*scene.Scene){
		"a spark": func(s *scene.Scene) {
			s.Sparks = []scene.Spark{
				{At: middle, Velocity: scene.Pt(9, 3), Life: 8, Span: 10, Level: neon.Pale, Hue: neon.Red},
			}
		},
		"a wall": func(s *scene.Scene) { s.Floor.Walls = []scene.Rect{{Min: middle, Max: scene.Pt(560, 330)}} },
		"a banner": func(s *scene.Scene) {
			s.Title = scene.Title{Text: "WAVE 1", LetterStyle: scene.LetterStyle{Hue: neon.Cyan}}
		},
		"a caption": func(s *scene.Scene) { s.Caption.Text = "advice" },
		"points": func(s *scene.Scene) {
			s.AddLabel(scene.Label{At: middle, Points: 10, Hue: neon.Yellow, Level: neon.Full})
		},
		"a vignette": func(s *scene.Scene) { s.Vignette = scene.Vignette{Hue: neon.Red, Strength: 1} },
	}
	layers := map[scene.Kind]scene.Layer{
		scene.Body: scene.Enemies, scene.Beacon: scene.Ships, scene.Bubble: scene.Ships, scene.Flare: scene.Ships,
		scene.Streak: scene.Signs, scene.Pointer: scene.Signs, scene.Cross: scene.Signs,
	}
	for kind := range scene.Arrow {
		item := scene.Item{
			Kind: kind, At: middle, To: scene.Pt(12, 0), Radius: 40, Hue: neon.Pink, Level: neon.Full,
			Shape: scene.Shapes().Enemies["square"], Remaining: 0.8,
		}
		if kind == scene.Box {
			item.To = middle.Plus(scene.Pt(40, 40))
		}
		if kind == scene.Light {
			item.Radius = 120
		}
		parts[fmt.Sprint("kind ", kind)] = func(s *scene.Scene) { s.Add(layers[kind], item) }
	}
	for _, picture := range pictures {
		surface := newSurface(picture, 120, 40)
		empty := shown(surface, emptyArena())
		for name, add := range parts {
			s := emptyArena()
			add(s)
			if shown(surface, s) == empty {
				t.Errorf("%s does not show in %v", name, picture)
			}
		}
	}
}

func drawPoint(t *rapid.T) scene.Point {
	return scene.Pt(rapid.Float64Range(-300, 1300).Draw(t, "x"), rapid.Float64Range(-300, 900).Draw(t, "y"))
}

func TestAnySceneCanBePaintedInAnyWindow(t *testing.T) {
	shapes := slices.Sorted(maps.Keys(scene.Shapes().Enemies))
	surfaces := map[raster.Picture]*raster.Surface{}
	for _, picture := range pictures {
		surfaces[picture] = newSurface(picture, 1, 1)
	}
	rapid.Check(t, func(t *rapid.T) {
		s := emptyArena()
		s.Focus = drawPoint(t)
		s.Shake = drawPoint(t).Times(0.02)
		s.Split = 1
		s.Vignette.Strength = 1
		s.Title = scene.Title{Text: "ARENA CLEARED"}
		s.Title.Unlit = rapid.Float64Range(0, 1).Draw(t, "unlit")
		for range 12 {
			kind := scene.Kind(rapid.IntRange(0, int(scene.Arrow)).Draw(t, "kind"))
			s.Add(scene.Layer(rapid.IntRange(0, int(scene.Hazards)).Draw(t, "layer")), scene.Item{
				Kind: kind, At: drawPoint(t), To: drawPoint(t), Radius: rapid.Float64Range(0, 200).Draw(t, "radius"),
				Shape: scene.Shapes().Enemies[rapid.SampledFrom(shapes).Draw(t, "shape")],
				Level: neon.Full, Remaining: 0.9,
			})
			spark := scene.Spark{At: drawPoint(t), Velocity: drawPoint(t).Times(0.03), Life: 1, Span: 9}
			s.Sparks = append(s.Sparks, spark)
		}
		cols, rows := rapid.IntRange(1, 130).Draw(t, "cols"), rapid.IntRange(1, 50).Draw(t, "rows")
		surface := surfaces[rapid.SampledFrom(pictures).Draw(t, "picture")]
		surface.Canvas.Resize(cols, rows)
		surface.SetImageSize(image.Pt(3*cols, 5*rows))
		surface.Begin()
		surface.Paint(s)
		surface.Darken()
		img, hasImage := surface.Finish()
		if hasImage != (surface.Picture() == raster.Pixels) || hasImage && !img.Opaque() {
			t.Fatalf("%v has an image: %v, which must be opaque", surface.Picture(), hasImage)
		}
	})
}

func TestALabelIsWholeOrAbsentAndNeverCoversAThreat(t *testing.T) {
	const text = "PIERCE"
	rapid.Check(t, func(t *rapid.T) {
		surface := newSurface(rapid.SampledFrom(pictures[2:]).Draw(t, "picture"), 120, 40)
		s := emptyArena()
		for range rapid.IntRange(0, 5).Draw(t, "enemies") {
			at := scene.Pt(rapid.Float64Range(440, 520).Draw(t, "x"), rapid.Float64Range(220, 320).Draw(t, "y"))
			square := scene.Shapes().Enemies["square"]
			s.Add(scene.Enemies, scene.Item{At: at, Radius: 16, Hue: neon.Pink, Shape: square})
		}
		pinkCells := func() (count int) {
			surface.Paint(s)
			for i := range 120 * 40 {
				if cell := surface.Canvas.At(i%120, i/120); cell.FG == neon.Pink.At(neon.Full) {
					count++
				}
			}
			return count
		}
		without := pinkCells()
		s.AddLabel(scene.Label{At: scene.Pt(480, 270), Text: text, Hue: neon.Violet, Level: neon.Full})
		with := pinkCells()
		screen := allText(surface.Canvas)
		whole := strings.Contains(screen, text)
		if with != without || !whole && (strings.ContainsAny(screen, text) || len(s.Layers[scene.Enemies]) == 0) {
			t.Fatalf("%d cells of enemies became %d:\n%s", without, with, screen)
		}
	})
}

func TestTheFloorShowsThatTheCameraMovesAtEveryDepthAndDetail(t *testing.T) {
	for depth := range term.TrueColor + 1 {
		for detail := range scene.High + 1 {
			palette := neon.Palette(depth, false)
			surface := newSurface(raster.Half, 60, 16)
			surface.SetPalette(palette, depth)
			s := emptyArena()
			s.Detail = detail
			surface.Paint(s)
			marks := 0
			for i := range 60 * 16 {
				cell := surface.Canvas.At(i%60, i/60)
				if palette[cell.FG] != palette[0] || palette[cell.BG] != palette[0] {
					marks++
				}
			}
			if marks < 3 {
				t.Errorf("at depth %v and detail %d the floor has %d marks", depth, detail, marks)
			}
		}
	}
}

func TestASelectedLineHasItsBackgroundInTheImage(t *testing.T) {
	surface := newSurface(raster.Pixels, 80, 24)
	surface.Begin()
	surface.Paint(emptyArena())
	surface.Canvas.Write(10, 5, "x", term.Cell{BG: neon.Cyan.At(neon.Full)})
	img, _ := surface.Finish()
	if got := img.RGBAAt(4*10+1, 8*5+1); got != (color.RGBA{G: 255, B: 255, A: 255}) {
		t.Errorf("behind the letter is %v", got)
	}
	if cell := surface.Canvas.At(10, 5); cell.Glyph != 'x' || cell.BG != 0 {
		t.Errorf("the cell is %+v", cell)
	}
}
