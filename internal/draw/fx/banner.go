package fx

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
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

func (b *Banner) describe() scene.Title {
	if b.age < 0 || b.age >= b.life {
		return scene.Title{}
	}
	return scene.Title{Text: b.text, Subtitle: b.caption, LetterStyle: scene.LetterStyle{
		Hue: b.hue, Rest: b.hue,
		Unlit: max(0, 1-float64(b.age)/bannerLightUp),
		Faded: max(0, float64(b.age+bannerFadeOut-b.life)/bannerFadeOut),
	}}
}
