package pixels

import (
	"image"
	"math"
	"strconv"
	"strings"

	"neonbreak/internal/draw/scene"
)

// A letter is letterWidth of its height wide, with letterGap after it.
const letterWidth, letterGap = 0.66, 0.24

// Advance is how far a letter moves the next one along, for a height of one.
func Advance(r rune) float64 {
	if r == ' ' || r == ',' {
		return letterWidth/3 + letterGap
	}
	return letterWidth + letterGap
}

// TextWidth is how wide text is, for a height of one.
func TextWidth(text string) float64 {
	width := -letterGap
	for _, r := range text {
		width += Advance(r)
	}
	return width
}

// eachTube visits the strokes of text that is one high, with its top left corner at (0, 0).
// The letters lean forwards a little.
func eachTube(text string, visit func(from, to scene.Point)) {
	const lean = 0.12
	left := 0.0
	place := func(p image.Point) scene.Point {
		y := float64(p.Y) / scene.FontBottom
		return scene.Pt(left+float64(p.X)*letterWidth/scene.FontRight+lean*(0.5-y), y)
	}
	for _, r := range text {
		if r == ',' {
			visit(place(image.Pt(1, scene.FontBottom-1)), place(image.Pt(0, scene.FontBottom+1)))
		}
		scene.EachStroke(r, func(from, to image.Point) { visit(place(from), place(to)) })
		left += Advance(r)
	}
}

func lengthOfTubes(text string) float64 {
	length := 0.0
	eachTube(text, func(from, to scene.Point) { length += to.Minus(from).Length() })
	return length
}

// DrawLetters implements painter.Painter. The letters are neon tubes.
func (p *Painter) DrawLetters(text string, area scene.Rect, style scene.LetterStyle) {
	p.startImage()
	size := p.grid.DotsAt(area.Max.Minus(area.Min))
	centre := p.grid.DotsAt(area.Min.Plus(area.Max).Times(0.5))
	p.drawLetters(text, centre, min(size.Y, size.X/TextWidth(text)), style)
}

// drawLetters takes a centre and a height in pixels.
func (p *Painter) drawLetters(text string, centre scene.Point, height float64, style scene.LetterStyle) {
	const tubeWidth, glowReach, glow = 0.066, 0.44, 140
	if text == "" || height < 1 {
		return
	}
	if height != p.letterHeight {
		p.letterHeight = height
		p.pens.letters.shape(max(p.lineWidth, tubeWidth*height), glowReach*height, glow)
	}
	at := centre.Minus(scene.Pt(TextWidth(text)*height/2, height/2))
	lit := lengthOfTubes(text) * (1 - style.Unlit)
	factor := factorOf(0.93 * (1 - style.Faded))
	hue := style.Hue
	for word := range strings.SplitSeq(text, " ") {
		p.drawWord(word, at, height, lit, p.ramp(hue), factor)
		lit -= lengthOfTubes(word)
		at.X += (TextWidth(word) + letterGap + Advance(' ')) * height
		hue = style.Rest
	}
}

// drawWord lights the first of a word's tubes, up to a length, with a spark at the tip.
func (p *Painter) drawWord(word string, at scene.Point, height, lit float64, colours *ramp, factor uint32) {
	margin := math.Ceil(p.pens.letters.reach + height/4)
	m := &p.mask
	m.reset(image.Pt(int(TextWidth(word)*height+2*margin), int(height+2*margin)))
	inset := scene.Pt(margin, margin)
	eachTube(word, func(from, to scene.Point) {
		length := to.Minus(from).Length()
		if lit > 0 && lit < length-1e-9 {
			to = from.Plus(to.Minus(from).Times(lit / length))
			p.frame.bloom(at.Plus(to.Times(height)), height/2, math.MaxUint8, colours)
		}
		if lit > 0 {
			m.tube(inset.Plus(from.Times(height)), inset.Plus(to.Times(height)), &p.pens.letters, factor)
		}
		lit -= length
	})
	p.frame.stamp(m, image.Pt(int(at.X-margin), int(at.Y-margin)), colours)
}

// LayOutTitle gives a title's centre and height in pixels, and the row of text that is just below it.
func LayOutTitle(text string, camera *scene.Camera) (centre scene.Point, height float64, subtitleRow int) {
	const shareOfHeight, shareOfWidth, fromTop = 0.115, 0.84, 0.25
	view := camera.Viewport
	height = min(shareOfHeight*float64(view.Dy()), shareOfWidth*float64(view.Dx())/max(1, TextWidth(text)))
	centre = scene.Pt(float64(view.Min.X+view.Max.X)/2, float64(view.Min.Y)+fromTop*float64(view.Dy()))
	return centre, height, int((centre.Y+height*0.8)/camera.Grid.DotsPerCell.Y) + 1
}

func (p *Painter) drawTitle(title *scene.Title) (subtitleRow int) {
	centre, height, subtitleRow := LayOutTitle(title.Text, p.camera)
	p.drawLetters(title.Text, centre, height, title.LetterStyle)
	return subtitleRow
}

// PointsHeight is that of the scores that rise from kills, in pixels.
func PointsHeight(camera *scene.Camera, lineWidth float64) float64 {
	const units, leastWidths = 11, 4
	return max(units/camera.Scale.X, leastWidths*lineWidth)
}

// drawPoints writes the scores that rise from kills in small tubes. Other labels are left to the terminal's font.
func (p *Painter) drawPoints(labels []scene.Label) {
	size := PointsHeight(p.camera, p.lineWidth)
	for i := range labels {
		label := &labels[i]
		if label.Text != "" {
			continue
		}
		var room [20]byte
		text := string(strconv.AppendInt(room[:0], int64(label.Points), 10))
		at := p.camera.Exact(label.At).Minus(scene.Pt(TextWidth(text)*size/2, label.Rise*size))
		factor := factorOf(levelStrengths[label.Level])
		eachTube(text, func(from, to scene.Point) {
			p.frame.tube(at.Plus(from.Times(size)), at.Plus(to.Times(size)), &p.pens.fine, p.ramp(label.Hue), factor)
		})
	}
}
