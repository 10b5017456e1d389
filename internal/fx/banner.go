package fx

import (
	"image"
	"strings"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
)

const (
	BannerTicks   = 100
	bannerLitIn   = 12
	bannerFadeOut = 18
)

// banner is an announcement in the large font. It is drawn under every threat.
type banner struct {
	text, Caption string
	hue           neon.Hue
	age, life     int
	lines         [2]raster.Lettering
}

func (b *banner) Show(text, caption string, hue neon.Hue, life int) {
	b.text, b.Caption, b.hue, b.age, b.life = text, caption, hue, 0, life
}

// Delay holds the banner back, and still ends it on time.
func (b *banner) Delay(ticks int) { b.age, b.life = -ticks, b.life-ticks }

func (b *banner) Draw(on raster.Brush) {
	if b.age < 0 || b.age >= b.life {
		return
	}
	const margin, lineGap = 4, 3
	view := on.Clip.Size()
	room := image.Pt(view.X-margin, max(view.Y/5, raster.Faces[len(raster.Faces)-1].Height+lineGap))
	lines := b.lines[:1]
	if first, second, _ := strings.Cut(b.text, " "); raster.Faces[len(raster.Faces)-1].Measure(b.text) > room.X {
		lines = b.lines[:]
		lines[0].Fit(first, room, on.Canvas.ASCII)
		lines[1].Fit(second, room, on.Canvas.ASCII)
	} else {
		lines[0].Fit(b.text, room, on.Canvas.ASCII)
	}
	paint := raster.Paint{
		Hue: b.hue, Rest: b.hue,
		Unlit: max(0, 1-float64(b.age)/bannerLitIn),
		Faded: max(0, int(neon.Soft)*(b.age+bannerFadeOut-b.life)/bannerFadeOut),
	}
	middle, y := on.Clip.Min.X+view.X/2, on.Clip.Min.Y+max(lineGap, view.Y/4-len(lines)*lines[0].Size.Y/2)
	for i := range lines {
		lines[i].DrawWith(on, image.Pt(middle-lines[i].Size.X/2, y), paint)
		y += lines[i].Size.Y + lineGap
	}
	// In a short window the ship is where the caption would be.
	captionY := y + 1
	if captionY > on.Clip.Min.Y+view.Y/2-lineGap {
		captionY = on.Clip.Max.Y - 2*lineGap
	}
	if paint.Unlit == 0 && paint.Faded == 0 {
		on.Text(image.Pt(middle, captionY), b.Caption, term.Cell{FG: neon.White.At(neon.Full), Bold: true})
	}
}
