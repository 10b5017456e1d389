package export

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/mosaic"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
)

func bothGlyphSets(t *testing.T) []*glyphSet {
	t.Helper()
	smooth, err := newSmoothGlyphs(Job{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	return []*glyphSet{newBitmapGlyphs(), smooth}
}

func TestMosaicGlyphsShowTheirDots(t *testing.T) {
	for _, glyphs := range bothGlyphSets(t) {
		for _, kind := range []mosaic.Kind{mosaic.Sextants, mosaic.Octants} {
			for pattern, glyph := range kind.Glyphs() {
				shown := 0
				for dot := range 2 * int(kind) {
					x := (2*(dot%2) + 1) * glyphs.cell.X / 4
					y := (2*(dot/2) + 1) * glyphs.cell.Y / (2 * int(kind))
					if glyphs.mask(glyph).AlphaAt(x, y).A == 0xff {
						shown |= 1 << dot
					}
				}
				if shown != pattern {
					t.Errorf("%U in a cell of %v shows %08b; want %08b", glyph, glyphs.cell, shown, pattern)
				}
			}
		}
	}
}

func TestGridLinesMeet(t *testing.T) {
	for _, glyphs := range bothGlyphSets(t) {
		both := bytes.Clone(glyphs.mask('─').Pix)
		for i, alpha := range glyphs.mask('│').Pix {
			both[i] = max(both[i], alpha)
		}
		lit := bytes.Count(both, []byte{0xff})
		if !bytes.Equal(both, glyphs.mask('┼').Pix) || lit != glyphs.cell.X+glyphs.cell.Y-1 {
			t.Errorf("in a cell of %v, the lines cover %d pixels, or differ from their crossing", glyphs.cell, lit)
		}
	}
}

// reads reports whether some text is in the top row of cells, as all its glyphs' solid pixels in one bright colour.
func reads(picture *image.RGBA, glyphs *glyphSet, text string) bool {
	for left := 0; left < picture.Rect.Dx(); left += glyphs.cell.X {
		colours := map[color.RGBA]bool{}
		for i, glyph := range text {
			for at, alpha := range glyphs.mask(glyph).Pix {
				x, y := at%glyphs.cell.X, at/glyphs.cell.X
				if alpha == 0xff {
					colours[picture.RGBAAt(left+i*glyphs.cell.X+x, y)] = true
				}
			}
		}
		for colour := range colours {
			if len(colours) == 1 && colour.B > 0x80 {
				return true
			}
		}
	}
	return false
}

func fight(t *testing.T, picture raster.Picture, ticks int) Job {
	t.Helper()
	r, err := replay.Open("../../game/replay/testdata/v1-classic.replay")
	if err != nil {
		t.Fatal(err)
	}
	return Job{Replay: r, From: 1200, To: 1200 + ticks, Cols: 80, Rows: 24, FPS: 30, Picture: picture,
		Progress: func(float64) {}}
}

func TestEveryPictureHasTheHUD(t *testing.T) {
	for _, glyphs := range bothGlyphSets(t) {
		for picture := range raster.ASCII + 1 {
			var right, wrong bool
			err := eachImage(t.Context(), fight(t, picture, 1), glyphs, func(_ int, frame *image.RGBA) error {
				right = reads(frame, glyphs, "1/3")
				wrong = reads(frame, glyphs, "2/3")
				return nil
			})
			if err != nil || !right || wrong {
				t.Errorf("%v in cells of %v: right wave %v, wrong wave %v, %v", picture, glyphs.cell, right, wrong, err)
			}
		}
	}
}

func TestDarkTextOnABrightCellShowsOverPixels(t *testing.T) {
	job := fight(t, raster.Pixels, 1)
	glyphs := newBitmapGlyphs()
	size := glyphs.windowSize(job)
	s := newScreen(size, glyphs)
	err := eachFrame(t.Context(), job, size, func(_ int, surface *raster.Surface) error {
		surface.Canvas.Write(0, 0, "▌", term.Cell{BG: neon.Pink.At(neon.Full)})
		s.show(surface)
		return nil
	})
	glyph, behind := s.picture.RGBAAt(0, 0), s.picture.RGBAAt(glyphs.cell.X-1, 0)
	if err != nil || glyph != inkColours()[0] || behind != inkColours()[neon.Pink.At(neon.Full)] {
		t.Errorf("%v on %v; %v", glyph, behind, err)
	}
}

func TestGIFPlaysBackAsItWasDrawn(t *testing.T) {
	for picture, allowed := range map[raster.Picture]int{raster.Half: 0, raster.Octants: 0, raster.Pixels: 40} {
		job := fight(t, picture, 30)
		out, err := os.Create(filepath.Join(t.TempDir(), "out"))
		if err != nil {
			t.Fatal(err)
		}
		if err := writeGIF(t.Context(), job, out); err != nil {
			t.Fatal(err)
		}
		out.Close()
		data, _ := os.ReadFile(out.Name())
		animation, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		shown := image.NewRGBA(animation.Image[0].Rect)
		job.stillFloor = true
		err = eachImage(t.Context(), job, newBitmapGlyphs(), func(frame int, drawn *image.RGBA) error {
			changes := animation.Image[frame]
			draw.Draw(shown, changes.Rect, changes, changes.Rect.Min, draw.Over)
			if got := totalDistance(shown, drawn); got > allowed*len(drawn.Pix)/bytesPerPixel {
				t.Errorf("frame %d in %v is %d from what was drawn", frame, picture, got)
			}
			return nil
		})
		const budget = 250_000
		if err != nil || len(data) > budget {
			t.Errorf("half a second in %v takes %d bytes; %v", picture, len(data), err)
		}
	}
}

func totalDistance(a, b *image.RGBA) int {
	total := 0
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			total += distance(a.RGBAAt(x, y), b.RGBAAt(x, y))
		}
	}
	return total
}
