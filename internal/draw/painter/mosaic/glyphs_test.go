package mosaic

import (
	"image"
	"os"
	"strconv"
	"strings"
	"testing"

	"neonbreak/term"
)

// unicodeNames has the name of each block character.
func unicodeNames(t testing.TB) map[rune]string {
	t.Helper()
	data, err := os.ReadFile("testdata/unicode-names.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := map[rune]string{}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		code, name, _ := strings.Cut(strings.TrimSpace(line), ";")
		r, err := strconv.ParseInt(code, 16, 32)
		if err != nil {
			t.Fatal(err)
		}
		names[rune(r)] = name
	}
	return names
}

// A cell is measured in twelfths, which both thirds and quarters are whole numbers of.
const whole = 12

// areasNamed reads a character's name as the parts of a cell that it fills.
func areasNamed(name string) (areas []image.Rectangle, known bool) {
	for prefix, rows := range map[string]int{"BLOCK SEXTANT-": 3, "BLOCK OCTANT-": 4} {
		if digits, found := strings.CutPrefix(name, prefix); found {
			for _, digit := range digits {
				x, y := int(digit-'1')%2, int(digit-'1')/2
				areas = append(areas, image.Rect(x*whole/2, y*whole/rows, (x+1)*whole/2, (y+1)*whole/rows))
			}
			return areas, true
		}
	}
	parts := map[string]image.Rectangle{
		"SPACE": {}, "FULL": image.Rect(0, 0, 12, 12),
		"LEFT HALF": image.Rect(0, 0, 6, 12), "RIGHT HALF": image.Rect(6, 0, 12, 12),
		"UPPER HALF": image.Rect(0, 0, 12, 6), "LOWER HALF": image.Rect(0, 6, 12, 12),
		"UPPER LEFT": image.Rect(0, 0, 6, 6), "UPPER RIGHT": image.Rect(6, 0, 12, 6),
		"LOWER LEFT": image.Rect(0, 6, 6, 12), "LOWER RIGHT": image.Rect(6, 6, 12, 12),
		"UPPER ONE QUARTER": image.Rect(0, 0, 12, 3), "LOWER ONE QUARTER": image.Rect(0, 9, 12, 12),
		"UPPER THREE QUARTERS": image.Rect(0, 0, 12, 9), "LOWER THREE QUARTERS": image.Rect(0, 3, 12, 12),
		"MIDDLE LEFT ONE QUARTER": image.Rect(0, 3, 6, 9), "MIDDLE RIGHT ONE QUARTER": image.Rect(6, 3, 12, 9),
	}
	for _, side := range []string{"LEFT HALF", "RIGHT HALF"} {
		for _, end := range []string{"UPPER ONE QUARTER", "LOWER ONE QUARTER"} {
			parts[side+" "+end] = parts[side].Intersect(parts[end])
		}
	}
	for part := range strings.SplitSeq(strings.TrimPrefix(strings.TrimSuffix(name, " BLOCK"), "QUADRANT "), " AND ") {
		area, found := parts[part]
		if !found {
			return nil, false
		}
		areas = append(areas, area)
	}
	return areas, true
}

// decode returns the dots that a name says are lit. It fails if the name lights only part of a dot.
func decode(t testing.TB, kind Kind, name string) (dots pattern) {
	t.Helper()
	areas, known := areasNamed(name)
	if !known {
		t.Fatalf("%q is not the name of a mosaic", name)
	}
	size := image.Pt(whole/2, whole/int(kind))
	for n := range 2 * int(kind) {
		dot := image.Rectangle{Max: size}.Add(image.Pt(n%2*size.X, n/2*size.Y))
		for _, area := range areas {
			if dot.In(area) {
				dots |= 1 << n
			} else if dot.Overlaps(area) {
				t.Fatalf("%s cuts through dot %d", name, n+1)
			}
		}
	}
	return dots
}

func kinds() []Kind { return []Kind{Sextants, Octants} }

func TestEveryPatternDecodesByItsUnicodeName(t *testing.T) {
	names := unicodeNames(t)
	for _, kind := range kinds() {
		var b buffer
		var canvas term.Canvas
		canvas.Resize(3, 3)
		for want := range 1 << (2 * kind) {
			canvas.Clear()
			b.resize(kind, 3, 3)
			b.clipTo(image.Rect(0, 0, 6, 3*int(kind)))
			b.shine(image.Rect(1, 1, 2, 2), 0)
			for n := range 2 * int(kind) {
				if want>>n&1 == 1 {
					b.plot(image.Pt(2+n%2, int(kind)+n/2), pen{rank: enemyRank, ink: 1})
				}
			}
			b.flush(&canvas, kind.Glyphs())
			glyph := canvas.At(1, 1).Glyph
			if got := decode(t, kind, names[glyph]); got != pattern(want) {
				t.Errorf("dots %08b are drawn as %U %s, which is %08b", want, glyph, names[glyph], got)
			}
		}
	}
}

func TestEveryGlyphIsOneColumnWide(t *testing.T) {
	for _, kind := range kinds() {
		for _, glyph := range kind.Glyphs() {
			if width := term.Width(string(glyph)); width != 1 {
				t.Errorf("%U is %d columns wide", glyph, width)
			}
		}
	}
}
