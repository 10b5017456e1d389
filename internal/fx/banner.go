package fx

import (
	"image"
	"strings"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
)

const (
	// BannerTicks is how long an ordinary banner is shown.
	BannerTicks = 100
	// A banner lights up over its first ticks and fades over its last.
	bannerLightUp = 12
	bannerFadeOut = 18
)

// Banner is an announcement in the large font, with a caption in ordinary text below it.
type Banner struct {
	text, caption string
	hue           neon.Hue
	age, life     int
	lines         [2]raster.Lettering
}

// Show replaces the banner with one that lasts for life ticks.
func (b *Banner) Show(text, caption string, hue neon.Hue, life int) {
	b.text = text
	b.caption = caption
	b.hue = hue
	b.age = 0
	b.life = life
}

// Delay makes the banner just shown start some ticks later, and still end on time.
func (b *Banner) Delay(ticks int) {
	b.age = -ticks
	b.life -= ticks
}

// Draw draws the banner if one is showing, on two lines if one is too narrow.
func (b *Banner) Draw(brush raster.Brush) {
	if b.age < 0 || b.age >= b.life {
		return
	}
	const margin, lineGap = 4, 3
	view := brush.Clip.Size()
	smallest := raster.SmallestLettering(b.text)
	room := image.Pt(view.X-margin, max(view.Y/5, smallest.Y+lineGap))
	lines := b.lines[:1]
	if smallest.X > room.X {
		first, second, _ := strings.Cut(b.text, " ")
		lines = b.lines[:]
		lines[0].Fit(first, room, brush.Canvas.ASCII)
		lines[1].Fit(second, room, brush.Canvas.ASCII)
	} else {
		lines[0].Fit(b.text, room, brush.Canvas.ASCII)
	}
	paint := raster.Paint{
		Hue: b.hue, Rest: b.hue,
		Unlit: max(0, 1-float64(b.age)/bannerLightUp),
		Faded: max(0, int(neon.Soft)*(b.age+bannerFadeOut-b.life)/bannerFadeOut),
	}
	middle := brush.Clip.Min.X + view.X/2
	y := brush.Clip.Min.Y + max(lineGap, view.Y/4-len(lines)*lines[0].Size.Y/2)
	for i := range lines {
		lines[i].DrawWith(brush, image.Pt(middle-lines[i].Size.X/2, y), paint)
		y += lines[i].Size.Y + lineGap
	}
	// In a short window the ship is where the caption would be.
	captionY := y + 1
	if captionY > brush.Clip.Min.Y+view.Y/2-lineGap {
		captionY = brush.Clip.Max.Y - 2*lineGap
	}
	if paint.Unlit == 0 && paint.Faded == 0 {
		brush.Text(image.Pt(middle, captionY), b.caption, term.Cell{FG: neon.White.At(neon.Full), Bold: true})
	}
}
