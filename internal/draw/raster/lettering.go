package raster

import (
	"image"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// Lettering is a line of text in the large font. It keeps its pixels until Fit is given something new.
type Lettering struct {
	text   string
	room   image.Point
	ascii  bool
	sprite Sprite
	// Size is in pixels, and zero if the text does not fit at all.
	Size image.Point
}

// Fit sets the text, in the largest face that fits within room pixels.
func (l *Lettering) Fit(text string, room image.Point, ascii bool) {
	if l.text == text && l.room == room && l.ascii == ascii {
		return
	}
	*l = Lettering{text: text, room: room, ascii: ascii}
	choices := pixelFaces
	stretch := 1
	if ascii {
		choices = asciiFaces
		stretch = 2 // A row of characters is two pixels high.
	}
	for _, f := range choices {
		if f.measure(text) <= room.X && f.height*stretch <= room.Y {
			l.Size = image.Pt(f.measure(text), f.height*stretch)
			l.render(f, stretch)
			return
		}
	}
}

// render makes the sprite, with its dots in the order in which the strokes are drawn.
func (l *Lettering) render(f face, stretch int) {
	pen := image.Pt(f.weight, max(1, f.weight/stretch))
	left := 0
	seen := map[image.Point]bool{}
	stamp := func(at image.Point, _ int) {
		for n := range pen.X * pen.Y {
			p := image.Pt(left+at.X+n%pen.X, (at.Y+n/pen.X)*stretch)
			// The top of each letter catches the light.
			art := byte(scene.ArtBody)
			if p.Y < pen.Y {
				art = scene.ArtHighlight
			}
			if !seen[p] {
				seen[p] = true
				l.sprite.dots = append(l.sprite.dots, dot{offsetOf(p), art, '#'})
			}
		}
	}
	place := func(p image.Point) image.Point {
		x := gridToPixel(p.X, scene.FontRight, f.width-pen.X)
		return image.Pt(x, gridToPixel(p.Y, scene.FontBottom, f.height-pen.Y))
	}
	for _, r := range l.text {
		if r == ',' {
			walkLine(image.Pt(1, f.height-pen.Y-1), image.Pt(0, f.height-pen.Y), stamp)
		}
		scene.EachStroke(r, func(from, to image.Point) { walkLine(place(from), place(to), stamp) })
		left += f.advance(r)
	}
	l.sprite.addHalos()
}

// Draw puts the lettering's top left corner at a pixel.
func (l *Lettering) Draw(s *Surface, at image.Point, paint scene.Paint) {
	switch s.picture {
	case Pixels:
		s.imagePainter().DrawLetters(l.text, cellsOf(image.Rectangle{Min: at, Max: at.Add(l.Size)}), paint)
	case Octants, Sextants:
		cells := image.Rect(0, 0, l.Size.X, (l.Size.Y+1)/pixelsPerRow).Add(image.Pt(at.X, at.Y/pixelsPerRow))
		s.mosaicPainter().DrawLetters(s.Canvas, l.text, cells, paint)
	default:
		l.drawWith(wholeCanvas(s.Canvas), at, paint)
	}
}

func (l *Lettering) drawWith(b Brush, at image.Point, paint scene.Paint) {
	if l.ascii {
		at.Y &^= 1
	}
	wordEnd := l.Size.X
	if first, _, several := strings.Cut(l.text, " "); several {
		// This estimates the middle of the first space, which is half as wide as a letter.
		wordEnd = l.Size.X * (4*len(first) + 1) / (4*len(l.text) - 2)
	}
	hueAt := func(p offset) neon.Hue {
		if int(p.x) < wordEnd {
			return paint.Hue
		}
		return paint.Rest
	}
	levelsFaded := int(paint.Faded * float64(neon.Soft))
	if paint.Unlit == 0 && levelsFaded == 0 && !l.ascii {
		for ring, level := range [...]neon.Level{neon.Glow, neon.Faint} {
			for _, p := range l.sprite.halos[ring] {
				b.Set(p.from(at), hueAt(p).At(level), 0)
			}
		}
	}
	// The tubes' tips burn white while they are being lit.
	const tip = 6
	lit := l.sprite.dots[:Round(float64(len(l.sprite.dots))*(1-paint.Unlit))]
	for i, d := range lit {
		if paint.Unlit > 0 && i >= len(lit)-tip {
			d.art = scene.ArtCore
		}
		b.Set(d.from(at), Tint{hueAt(d.offset), -levelsFaded}.Ink(d.art), d.glyph)
	}
}
