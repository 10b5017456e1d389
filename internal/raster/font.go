package raster

import (
	"image"
	"strings"

	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
	"neonbreak/term"
)

// strokes draws each character as neon tubes: lines through the points of a
// grid five wide and seven high, given as pairs of digits.
var strokes = map[rune]string{
	'A': "060110304146 0343", 'B': "0600304142334445360603 0333", 'C': "4130100105163645", 'D': "00304145360600",
	'E': "40000646 0333", 'F': "400006 0333", 'G': "41301001051636454323", 'H': "0006 4046 0343",
	'I': "1030 2026 1636", 'J': "4045361605", 'K': "0006 401303 1346", 'L': "000646",
	'M': "0600224046", 'N': "0600 0145 4046", 'O': "103041453616050110", 'P': "06003041423303",
	'Q': "103041442616050110 2446", 'R': "06003041423303 1346", 'S': "413010010213334445361605", 'T': "0040 2026",
	'U': "000516364540", 'V': "0004264440", 'W': "0006244640", 'X': "00014546 40410506",
	'Y': "0001234140 2326", 'Z': "004041050646",
	'0': "103041453616050110", '1': "112026 1636", '2': "01103041420646", '3': "01103041423323 334445361605",
	'4': "36300304 0444", '5': "400002324345361605", '6': "30100105163645443303", '7': "0040412326",
	'8': "103041423313020110 1304051636454433", '9': "16364541301001021343",
}

const strokeRight, strokeBottom = 4, 6

// face is a size of the font, in pixels.
type face struct{ width, Height, weight, gap int }

var (
	Faces = []face{{14, 20, 2, 3}, {10, 14, 2, 2}, {7, 9, 1, 1}, {5, 7, 1, 1}}
	// In ASCII these are columns and rows.
	asciiFaces = []face{{10, 7, 2, 2}, {6, 5, 2, 1}, {5, 5, 1, 1}}
)

func (f face) advance(r rune) int {
	if r == ' ' || r == ',' {
		return f.width/2 + f.gap
	}
	return f.width + f.gap
}

func (f face) Measure(text string) int {
	width := -f.gap
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// spread places a grid line within a span, the same from either side.
func spread(line, last, span int) int {
	if 2*line > last {
		return span - spread(last-line, last, span)
	}
	return line * span / last
}

// Lettering is a line in the large font, drawn once for the room it has.
type Lettering struct {
	text   string
	room   image.Point
	ascii  bool
	sprite Sprite
	// Size is in pixels, and zero if the text does not fit at all.
	Size image.Point
}

// Fit chooses the largest face in which text fits a room of pixels.
func (l *Lettering) Fit(text string, room image.Point, ascii bool) {
	if l.text == text && l.room == room && l.ascii == ascii {
		return
	}
	*l = Lettering{text: text, room: room, ascii: ascii}
	choices, stretch := Faces, 1
	if ascii {
		choices, stretch = asciiFaces, 2
	}
	for _, f := range choices {
		if f.Measure(text) <= room.X && f.Height*stretch <= room.Y {
			l.Size = image.Pt(f.Measure(text), f.Height*stretch)
			l.set(f, stretch)
			return
		}
	}
}

func (l *Lettering) set(f face, stretch int) {
	pen := image.Pt(f.weight, max(1, f.weight/stretch))
	left := 0
	seen := map[image.Point]bool{}
	stamp := func(at image.Point, _ int) {
		for n := range pen.X * pen.Y {
			p := image.Pt(left+at.X+n%pen.X, (at.Y+n/pen.X)*stretch)
			// The top of each letter catches the light.
			art := byte(scene.ArtBody)
			if p.Y < pen.Y {
				art = scene.ArtShine
			}
			if !seen[p] {
				seen[p], l.sprite.Dots = true, append(l.sprite.Dots, dot{p, art, '#'})
			}
		}
	}
	for _, r := range l.text {
		if r == ',' {
			Walk(image.Pt(1, f.Height-pen.Y-1), image.Pt(0, f.Height-pen.Y), stamp)
		}
		for stroke := range strings.FieldsSeq(strokes[r]) {
			corner := func(i int) image.Point {
				return image.Pt(spread(int(stroke[i]-'0'), strokeRight, f.width-pen.X), spread(int(stroke[i+1]-'0'), strokeBottom, f.Height-pen.Y))
			}
			for i := 2; i < len(stroke); i += 2 {
				Walk(corner(i-2), corner(i), stamp)
			}
		}
		left += f.advance(r)
	}
	l.sprite.surround()
}

// Paint is how lettering is drawn.
type Paint struct {
	// Hue colours the first word, and Rest the others.
	Hue, Rest neon.Hue
	// Unlit is the fraction of the tubes, from the end, that is not yet lit.
	Unlit float64
	// Faded lowers the brightness by some levels.
	Faded int
}

// Draw puts the lettering's top left corner at a pixel.
func (l *Lettering) Draw(c *term.Canvas, at image.Point, paint Paint) {
	l.DrawWith(WholeCanvas(c), at, paint)
}

// DrawWith is Draw within the clip of a brush.
func (l *Lettering) DrawWith(b Brush, at image.Point, paint Paint) {
	if l.ascii {
		at.Y &^= 1
	}
	wordEnd := l.Size.X
	if first, _, several := strings.Cut(l.text, " "); several {
		wordEnd = l.Size.X * (4*len(first) + 1) / (4*len(l.text) - 2)
	}
	hueAt := func(p image.Point) neon.Hue {
		if p.X < wordEnd {
			return paint.Hue
		}
		return paint.Rest
	}
	if paint.Unlit == 0 && paint.Faded == 0 && !l.ascii {
		for ring, level := range [...]neon.Level{neon.Glow, neon.Faint} {
			for _, p := range l.sprite.halos[ring] {
				b.Set(at.Add(p), hueAt(p).At(level), 0)
			}
		}
	}
	// The tubes' tips burn white while they are being lit.
	const tip = 6
	lit := l.sprite.Dots[:Round(float64(len(l.sprite.Dots))*(1-paint.Unlit))]
	for i, d := range lit {
		if paint.Unlit > 0 && i >= len(lit)-tip {
			d.art = scene.ArtCore
		}
		b.Set(at.Add(d.Point), Tint{hueAt(d.Point), -paint.Faded}.Ink(d.art), d.Glyph)
	}
}
