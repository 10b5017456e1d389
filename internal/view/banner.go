package view

import (
	"image"
	"strings"

	"neonbreak/term"
)

const (
	bannerTicks   = 100
	bannerLitIn   = 12
	bannerFadeOut = 18
)

// banner is an announcement in the large font. It is drawn under every threat.
type banner struct {
	text, caption string
	hue           Hue
	age, life     int
	lines         [2]Lettering
}

func (b *banner) show(text, caption string, hue Hue, life int) {
	b.text, b.caption, b.hue, b.age, b.life = text, caption, hue, 0, life
}

// delay holds the banner back, and still ends it on time.
func (b *banner) delay(ticks int) { b.age, b.life = -ticks, b.life-ticks }

func (b *banner) draw(on brush) {
	if b.age < 0 || b.age >= b.life {
		return
	}
	const margin, lineGap = 4, 3
	view := on.clip.Size()
	room := image.Pt(view.X-margin, max(view.Y/5, faces[len(faces)-1].height+lineGap))
	lines := b.lines[:1]
	if first, second, _ := strings.Cut(b.text, " "); faces[len(faces)-1].measure(b.text) > room.X {
		lines = b.lines[:]
		lines[0].Fit(first, room, on.canvas.ASCII)
		lines[1].Fit(second, room, on.canvas.ASCII)
	} else {
		lines[0].Fit(b.text, room, on.canvas.ASCII)
	}
	paint := Paint{
		Hue: b.hue, Rest: b.hue,
		Unlit: max(0, 1-float64(b.age)/bannerLitIn),
		Faded: max(0, int(Soft)*(b.age+bannerFadeOut-b.life)/bannerFadeOut),
	}
	middle, y := on.clip.Min.X+view.X/2, on.clip.Min.Y+max(lineGap, view.Y/4-len(lines)*lines[0].Size.Y/2)
	for i := range lines {
		lines[i].draw(on, image.Pt(middle-lines[i].Size.X/2, y), paint)
		y += lines[i].Size.Y + lineGap
	}
	// In a short window the ship is where the caption would be.
	captionY := y + 1
	if captionY > on.clip.Min.Y+view.Y/2-lineGap {
		captionY = on.clip.Max.Y - 2*lineGap
	}
	if paint.Unlit == 0 && paint.Faded == 0 {
		on.text(image.Pt(middle, captionY), b.caption, term.Cell{FG: White.At(Full), Bold: true})
	}
}
