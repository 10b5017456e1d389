package blocks

import (
	"image"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

// lettering is a line of text in the large font. It keeps its pixels until Fit is given something new.
type lettering struct {
	text   string
	room   image.Point
	ascii  bool
	sprite Sprite
	// Size is in pixels, and zero if the text does not fit at all.
	Size image.Point
}

// Fit sets the text, in the largest face that fits within room pixels.
func (l *lettering) Fit(text string, room image.Point, ascii bool) {
	if l.text == text && l.room == room && l.ascii == ascii {
		return
	}
	*l = lettering{text: text, room: room, ascii: ascii}
	f, size := fitFace(text, room, ascii)
	l.Size = size
	if size != (image.Point{}) {
		l.render(f, size.Y/f.height)
	}
}

// render makes the sprite, with its dots in the order in which the strokes are drawn.
func (l *lettering) render(f face, stretch int) {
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
		x := scene.FontToDots(p.X, scene.FontRight, f.width-pen.X)
		return image.Pt(x, scene.FontToDots(p.Y, scene.FontBottom, f.height-pen.Y))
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

// DrawLetters implements painter.Painter.
func (p *Painter) DrawLetters(text string, area scene.Rect, style scene.LetterStyle) {
	halves := func(cells scene.Point) image.Point { return image.Pt(int(cells.X), int(painter.HalvesPerRow*cells.Y)) }
	p.letters.Fit(text, halves(area.Max.Minus(area.Min)), p.Canvas.ASCII)
	window := image.Rectangle{Max: halves(scene.PointAt(image.Pt(p.Canvas.Size())))}
	p.letters.draw(Brush{p.Canvas, window}, halves(area.Min), style)
}

func (l *lettering) draw(b Brush, at image.Point, style scene.LetterStyle) {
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
			return style.Hue
		}
		return style.Rest
	}
	levelsFaded := int(style.Faded * float64(neon.Soft))
	if style.Unlit == 0 && levelsFaded == 0 && !l.ascii {
		for ring, level := range [...]neon.Level{neon.Glow, neon.Faint} {
			for _, p := range l.sprite.halos[ring] {
				b.Set(p.from(at), hueAt(p).At(level), 0)
			}
		}
	}
	// The tubes' tips burn white while they are being lit.
	const tip = 6
	lit := l.sprite.dots[:scene.Round(float64(len(l.sprite.dots))*(1-style.Unlit))]
	for i, d := range lit {
		if style.Unlit > 0 && i >= len(lit)-tip {
			d.art = scene.ArtCore
		}
		b.Set(d.from(at), tint{hueAt(d.offset), -levelsFaded}.Ink(d.art), d.glyph)
	}
}
