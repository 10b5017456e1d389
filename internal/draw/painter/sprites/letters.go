package sprites

import (
	"image"
	"strconv"
	"unicode/utf8"

	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

// These are the greatest heights of a letter and of a digit, in pixels.
const tallestLetter, tallestDigit = 224, 48

// DrawLetters implements painter.Painter.
func (p *Painter) DrawLetters(text string, area scene.Rect, style scene.LetterStyle) {
	size := p.grid.DotsAt(area.Max.Minus(area.Min))
	centre := p.grid.DotsAt(area.Min.Plus(area.Max).Times(0.5))
	p.placeLetters(text, centre, min(size.Y, size.X/pixels.TextWidth(text)), style)
}

// placeLetters lights up one whole letter after another. A letter that is fading may wait for its upload, and is
// left out meanwhile.
func (p *Painter) placeLetters(text string, centre scene.Point, height float64, style scene.LetterStyle) {
	const half, gone = 0.25, 0.75
	if height < 1 || style.Faded >= gone {
		return
	}
	r := recipe{kind: letter, hue: style.Hue, strength: 100, size: sizeOf(min(tallestLetter, height), 2*coarseSizes)}
	if style.Faded >= half {
		r.strength /= 2
	}
	height = min(height, float64(r.size))
	at := centre.Minus(scene.Pt(pixels.TextWidth(text)*height/2, float64(r.size)/2))
	lit := float64(utf8.RuneCountInString(text)) * (1 - style.Unlit)
	for _, character := range text {
		r.step = int(character)
		if character == ' ' {
			r.hue = style.Rest
		} else if lit > 0 && p.canAfford(r) {
			p.place(p.sprite(r, nil), nearest(at), p.clip)
		}
		lit--
		at.X += pixels.Advance(character) * height
	}
}

// placePoints writes the scores that rise from kills, each whole or not at all.
func (p *Painter) placePoints(labels []scene.Label) {
	// They rise in steps, so that most frames need not move them.
	const riseStep = 3
	height := sizeOf(min(tallestDigit, pixels.PointsHeight(&p.camera, p.style.lineWidth)), coarseSizes)
	advance := scene.Round(pixels.Advance('0') * float64(height))
	for i := range labels {
		label := &labels[i]
		var room [20]byte
		digits := strconv.AppendInt(room[:0], int64(label.Points), 10)
		if label.Text != "" || len(digits) > p.supply.Effects {
			continue
		}
		rise := int(label.Rise*float64(height)) / riseStep * riseStep
		at := nearest(p.camera.Exact(label.At)).Sub(image.Pt(len(digits)*advance/2, rise))
		r := recipe{kind: digit, hue: label.Hue, size: height, strength: p.strengthOf(&scene.Item{Level: label.Level})}
		p.decorating = false
		for n, character := range digits {
			r.step = int(character)
			p.place(p.sprite(r, nil), at.Add(image.Pt(n*advance, 0)), p.clip)
		}
		p.decorating = true
		p.supply.Effects -= len(digits)
	}
}

func (r recipe) drawCharacter(studio *pixels.Studio) {
	const leastMargin = 4
	studio.Begin(image.Rect(0, 0, r.size, r.size).Inset(-leastMargin - r.size*3/4))
	if r.kind == digit {
		studio.Digit(rune(r.step), float64(r.size), r.hue, r.share())
		return
	}
	studio.Letter(rune(r.step), float64(r.size), scene.LetterStyle{Hue: r.hue, Faded: 1 - r.share()})
}
