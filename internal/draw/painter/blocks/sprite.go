package blocks

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// offset is a pixel relative to a sprite's centre. It is small, since each player of a server has their own sprites.
type offset struct{ x, y int16 }

func offsetOf(p image.Point) offset { return offset{int16(p.X), int16(p.Y)} }

func (o offset) from(centre image.Point) image.Point { return centre.Add(image.Pt(int(o.x), int(o.y))) }

// dot is one pixel of a sprite.
type dot struct {
	offset
	// art is one of the art characters, and glyph what an ASCII canvas shows.
	art, glyph byte
}

// Sprite is a small picture that is placed by its centre, with two rings of glow round it.
type Sprite struct {
	// Size is the width in pixels.
	Size  int
	dots  []dot
	halos [2][]offset
}

// Glyph returns the first character of the sprite, for where only one cell can be spared.
func (s *Sprite) Glyph() byte { return s.dots[0].glyph }

// tint is how to colour a sprite.
type tint struct {
	Hue neon.Hue
	// Brighten is added to every level of brightness, and may be negative.
	Brighten int
}

// Ink returns the colour of one of the scene.Art characters.
func (t tint) Ink(art byte) term.Ink {
	level := neon.Full
	switch art {
	case scene.ArtCore:
		return neon.White.At(neon.Pale)
	case scene.ArtHighlight:
		level = neon.Pale
	case scene.ArtShade:
		level = neon.Half
	case scene.ArtFill:
		level = neon.Dim
	}
	return t.Hue.At(neon.Level(max(int(neon.Glow), min(int(neon.Pale), int(level)+t.Brighten))))
}

// addHalos finds the two rings of pixels that surround the sprite.
func (s *Sprite) addHalos() {
	// A sprite may first be needed in the middle of a fight, so its lists are made large enough at once.
	side := s.Size + 2*len(s.halos)
	taken := make(map[offset]bool, side*side)
	inner := make([]offset, 0, len(s.dots))
	for _, d := range s.dots {
		taken[d.offset] = true
		inner = append(inner, d.offset)
	}
	for ring := range s.halos {
		s.halos[ring] = make([]offset, 0, 2*(side+side))
		for _, p := range inner {
			for _, step := range painter.Neighbours() {
				if next := offsetOf(p.from(step)); !taken[next] {
					taken[next] = true
					s.halos[ring] = append(s.halos[ring], next)
				}
			}
		}
		inner = s.halos[ring]
	}
}

// halo draws a sprite's glow. The inner ring covers what is behind it, so that
// no effect can blur the sprite's edge.
func (b Brush) halo(s *Sprite, at image.Point, hue neon.Hue, rings int) {
	if b.Canvas.ASCII || rings == 0 {
		return
	}
	for _, p := range s.halos[0] {
		b.Set(p.from(at), hue.At(neon.Glow), 0)
	}
	if rings > 1 {
		for _, p := range s.halos[1] {
			b.Light(p.from(at), hue.At(neon.Faint), 0)
		}
	}
}

// Sprite draws a sprite centred on a pixel, without its glow.
func (b Brush) Sprite(s *Sprite, at image.Point, t tint) {
	for _, d := range s.dots {
		b.Set(d.from(at), t.Ink(d.art), d.glyph)
	}
}

// Inverse draws a sprite's characters dark on light, which is the only way to
// make one stand out among others with no colour.
func (b Brush) Inverse(s *Sprite, at image.Point, ink term.Ink) {
	for _, d := range s.dots {
		if p := d.from(at); p.In(b.Clip) {
			b.Canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(d.glyph), BG: ink})
		}
	}
}

// silhouette lights a sprite's pixels in one ink.
func (b Brush) silhouette(s *Sprite, at image.Point, ink term.Ink) {
	for _, d := range s.dots {
		b.Light(d.from(at), ink, ':')
	}
}
