package mosaic

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// face is a size of the stroke font, in dots.
type face struct {
	// letter is the size of one, nib that of the pen, and gap the room after each.
	letter, nib image.Point
	gap         int
}

// smallestLetter is the least height at which the font can be read.
const smallestLetter = 5

// faceOf returns the face of a height. Letters have a middle row and column, so that they are symmetrical.
func (k Kind) faceOf(height int) face {
	const widthOverHeight, boldFrom, heavyFrom = 0.75, 11, 17
	f := face{nib: image.Pt(1, 1), gap: 1}
	width := float64(height) * k.aspect() * widthOverHeight
	if height >= boldFrom {
		f.nib.X = 2
		f.gap = 2
	}
	if float64(height)*k.aspect() >= heavyFrom {
		f.nib.Y = 2
		f.gap = 3
	}
	f.letter = image.Pt((round(width)-f.nib.X+1)&^1+f.nib.X, (height-f.nib.Y)&^1+f.nib.Y)
	return f
}

func (f face) advance(r rune) int {
	if r == ' ' || r == ',' {
		return f.letter.X/3 + 1 + f.gap
	}
	return f.letter.X + f.gap
}

func (f face) widthOf(text string) int {
	width := -f.gap
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// fit returns the largest face in which text fits some room.
func (k Kind) fit(text string, room image.Point) (f face, fits bool) {
	for height := room.Y; height >= smallestLetter; height-- {
		f = k.faceOf(height)
		if f.widthOf(text) <= room.X {
			return f, true
		}
	}
	return face{}, false
}

// eachStroke visits the strokes of text whose top left corner is at (0, 0), and says which word each is in.
func (f face) eachStroke(text string, visit func(from, to image.Point, word int)) {
	var left, word int
	place := func(p image.Point) image.Point {
		return image.Pt(
			left+scene.FontToDots(p.X, scene.FontRight, f.letter.X-f.nib.X),
			scene.FontToDots(p.Y, scene.FontBottom, f.letter.Y-f.nib.Y),
		)
	}
	for _, r := range text {
		switch r {
		case ' ':
			word++
		case ',':
			visit(place(image.Pt(1, scene.FontBottom-1)), place(image.Pt(0, scene.FontBottom)), word)
		default:
			scene.EachStroke(r, func(from, to image.Point) { visit(place(from), place(to), word) })
		}
		left += f.advance(r)
	}
}

// drawLetters centres text on a dot. The stroke that is lighting up burns white.
func (p *Painter) drawLetters(b *buffer, text string, f face, centre image.Point, style scene.LetterStyle) {
	at := centre.Sub(image.Pt(f.widthOf(text), f.letter.Y).Div(2))
	strokes := 0
	f.eachStroke(text, func(_, _ image.Point, _ int) { strokes++ })
	unlit := round(float64(strokes) * style.Unlit)
	level := neon.Fade(neon.Full, 1-style.Faded)
	f.eachStroke(text, func(from, to image.Point, word int) {
		strokes--
		hue := style.Hue
		if word > 0 {
			hue = style.Rest
		}
		if unlit > 0 && strokes == unlit {
			hue = neon.White
		}
		with, visible := p.pen(titleRank, hue, level)
		if strokes < unlit || !visible {
			return
		}
		if style.Faded == 0 {
			with.glow = hue.At(neon.Faint)
		}
		walkLine(at.Add(from), at.Add(to), func(dot image.Point, _ int) {
			b.fill(image.Rectangle{Min: dot, Max: dot.Add(f.nib)}, with)
		})
	})
}

// drawTitle returns the row of text that is just below it.
func (p *Painter) drawTitle(title *scene.Title) (subtitleRow int) {
	const heightShare, fromTopShare, marginShare = 7, 4, 6
	view := p.camera.Viewport
	centre := image.Pt((view.Min.X+view.Max.X)/2, view.Min.Y+view.Dy()/fromTopShare)
	room := image.Pt(view.Dx()-view.Dx()/marginShare, max(smallestLetter, view.Dy()/heightShare))
	f, fits := p.kind.fit(title.Text, room)
	if !fits {
		// A narrow window needs its margins too.
		f, fits = p.kind.fit(title.Text, image.Pt(view.Dx(), smallestLetter))
	}
	if fits {
		p.drawLetters(&p.buffer, title.Text, f, centre, title.LetterStyle)
	}
	return p.kind.cellOf(centre.Add(f.letter.Div(2))).Y + 1
}
