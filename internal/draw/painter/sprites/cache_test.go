package sprites

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

func TestACacheKeepsToItsBound(t *testing.T) {
	const size = 1 << 20
	var cache Cache
	file := make([]byte, size)
	for id := range uint64(3 * MaxCacheBytes / size) {
		cache.keep(&term.Sprite{ID: id, PNG: file})
		if kept := size * (len(cache.recent) + len(cache.older)); kept > MaxCacheBytes {
			t.Fatalf("it has %d bytes", kept)
		}
	}
}

// paintAll paints every kind of item, large and small, in a window of some size.
func paintAll(cache *Cache, size image.Point) []term.Placement {
	canvas := &term.Canvas{}
	canvas.Resize(120, 40)
	p := New(&painter.Target{Canvas: canvas, Palette: neon.Palette(term.TrueColor, false), ImageSize: size})
	p.SetSupply(Supply{Cache: cache, Terminal: holdsAll{}, Uploads: math.MaxInt, Effects: maxPlacements})
	s := &scene.Scene{Framing: scene.Framing{Size: scene.Pt(960, 540)}, Title: scene.Title{Text: "WAVE"}}
	s.Floor.Mesh = &scene.Mesh{}
	s.Vignette.Strength = 1
	for kind := range scene.Clearing {
		for _, radius := range [...]float64{10, 400} {
			s.Add(scene.Enemies, scene.Item{
				Kind: kind, At: scene.Pt(480, 270), To: scene.Pt(radius, 9), Radius: radius, Remaining: 0.9,
				Shape: scene.Shapes().Enemies["square"], Hue: neon.Pink, Level: neon.Full,
			})
		}
	}
	s.Frame(p.Grid(nil))
	p.Paint(s)
	p.Finish()
	return p.Placements()
}

func TestNoWindowMakesALargeSprite(t *testing.T) {
	const mostPixels = 640 * 640
	for _, size := range []image.Point{{1200, 800}, {MaxWidth, MaxHeight}, {MaxWidth, 40}, {120, MaxHeight}} {
		for _, placed := range paintAll(&Cache{}, size) {
			if bounds := placed.Sprite.Bounds; bounds.Dx()*bounds.Dy() > mostPixels {
				t.Errorf("a window of %v has a sprite of %v", size, bounds.Size())
			}
		}
	}
}

func TestASpriteIsDrawnWhileAnotherPainterIsDrawing(t *testing.T) {
	var cache Cache
	busy := cache.borrow(&style{lineWidth: 1})
	if len(paintAll(&cache, image.Pt(1200, 800))) == 0 || busy.encoder.file.Len() > 0 {
		t.Error("the painter did not have a workshop of its own")
	}
}

func TestPaintersShareTheirSprites(t *testing.T) {
	var cache Cache
	first, second := paintAll(&cache, image.Pt(1200, 800)), paintAll(&cache, image.Pt(1200, 800))
	for i := range first {
		if first[i].Sprite != second[i].Sprite {
			t.Fatalf("the sprite at %v was drawn twice", first[i].At)
		}
	}
}

func TestLightOnBlackIsAsDrawnHoweverTheTerminalBlends(t *testing.T) {
	const red, tolerance = 60, 6
	drawing := image.NewRGBA(image.Rect(0, 0, 1, 1))
	drawing.SetRGBA(0, 0, color.RGBA{R: red, G: red / 2})
	for linear, power := range map[bool]float64{false: 1, true: gamma} {
		var e encoder
		decoded, err := png.Decode(bytes.NewReader(e.light(drawing, drawing.Rect, linear).PNG))
		if err != nil {
			t.Fatal(err)
		}
		c := color.NRGBAModel.Convert(decoded.At(0, 0)).(color.NRGBA)
		shown := float64(c.R) * math.Pow(float64(c.A)/math.MaxUint8, 1/power)
		if math.Abs(shown-red) > tolerance {
			t.Errorf("with linear %t, %d shows as %.0f", linear, red, shown)
		}
	}
}
