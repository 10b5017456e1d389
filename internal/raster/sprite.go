package raster

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
	"neonbreak/term"
)

type dot struct {
	image.Point
	// art is one of the art characters, and glyph what an ASCII canvas shows.
	art, Glyph byte
}

// Sprite is a picture about its middle, and the rings of glow round it.
type Sprite struct {
	Size  int
	Dots  []dot
	halos [2][]image.Point
}

// Tint is how to colour a sprite.
type Tint struct {
	Hue neon.Hue
	// Lift raises every level, or lowers it if negative.
	Lift int
}

func (t Tint) Ink(art byte) term.Ink {
	level := neon.Full
	switch art {
	case scene.ArtCore:
		return neon.White.At(neon.Pale)
	case scene.ArtShine:
		level = neon.Pale
	case scene.ArtShade:
		level = neon.Half
	case scene.ArtFill:
		level = neon.Dim
	}
	return t.Hue.At(neon.Level(max(int(neon.Glow), min(int(neon.Pale), int(level)+t.Lift))))
}

// surround works out the halos.
func (s *Sprite) surround() {
	taken := map[image.Point]bool{}
	var inner []image.Point
	for _, d := range s.Dots {
		taken[d.Point], inner = true, append(inner, d.Point)
	}
	for ring := range s.halos {
		for _, p := range inner {
			for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				if next := p.Add(step); !taken[next] {
					taken[next], s.halos[ring] = true, append(s.halos[ring], next)
				}
			}
		}
		inner = s.halos[ring]
	}
}

// Halo draws a sprite's glow. The inner ring covers what is behind it, so that
// no effect can blur the sprite's edge.
func (b Brush) Halo(s *Sprite, at image.Point, hue neon.Hue, rings int) {
	if b.Canvas.ASCII || rings == 0 {
		return
	}
	for _, p := range s.halos[0] {
		b.Set(at.Add(p), hue.At(neon.Glow), 0)
	}
	if rings > 1 {
		for _, p := range s.halos[1] {
			b.Light(at.Add(p), hue.At(neon.Faint), 0)
		}
	}
}

func (b Brush) Sprite(s *Sprite, at image.Point, t Tint) {
	for _, d := range s.Dots {
		b.Set(at.Add(d.Point), t.Ink(d.art), d.Glyph)
	}
}

// Inverse draws a sprite's characters dark on light, which is the only way to
// make one stand out among others with no colour.
func (b Brush) Inverse(s *Sprite, at image.Point, ink term.Ink) {
	for _, d := range s.Dots {
		if p := at.Add(d.Point); p.In(b.Clip) {
			b.Canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(d.Glyph), BG: ink})
		}
	}
}

// Ghost is a sprite's silhouette, as light.
func (b Brush) Ghost(s *Sprite, at image.Point, ink term.Ink) {
	for _, d := range s.Dots {
		b.Light(at.Add(d.Point), ink, ':')
	}
}

// facings is how many ways a sprite can point.
const facings = 16

type spriteKey struct {
	shape        *scene.Shape
	size, facing int
	ascii        bool
}

// Sprites draws each shape once for each size and facing.
type Sprites map[spriteKey]*Sprite

// Get is the sprite for a diameter in pixels and a direction in radians.
func (cache Sprites) Get(s *scene.Shape, diameter, direction float64, ascii bool) *Sprite {
	key := spriteKey{shape: s, size: max(1, Round(diameter)), ascii: ascii}
	if s.Turns != scene.Fixed {
		key.facing = (Round(direction/(2*math.Pi)*facings)%facings + facings) % facings
	}
	art := s.ArtFor(key.size)
	if art != nil || ascii {
		// Drawings come in eight facings.
		key.facing = (Round(direction/(2*math.Pi)*8)%8 + 8) % 8 * facings / 8
	}
	if cache[key] == nil {
		made := &Sprite{Size: key.size}
		switch {
		case ascii && len(s.Text) > 0:
			made.write(s.TextFor(key.size), key.facing*8/facings)
		case art != nil:
			made.copyArt(art, key.facing*8/facings)
		default:
			made.trace(s.Parts, float64(key.facing)*2*math.Pi/facings)
		}
		made.surround()
		cache[key] = made
	}
	return cache[key]
}

// copyArt turns a drawing by quarter turns, from the one that faces east or the
// one that faces south-east.
func (s *Sprite) copyArt(art *scene.Drawing, eighths int) {
	rows := art.East
	if eighths%2 == 1 && art.SouthEast != nil {
		rows = art.SouthEast
	}
	s.Size = len(rows)
	for y, row := range rows {
		for x := range len(row) {
			p := image.Pt(x, y)
			for range eighths / 2 {
				p = image.Pt(s.Size-1-p.Y, p.X)
			}
			if row[x] != scene.ArtEmpty {
				s.Dots = append(s.Dots, dot{p.Sub(image.Pt(s.Size/2, s.Size/2)), row[x], '#'})
			}
		}
	}
}

// write lays out rows of characters, which are two pixels high.
func (s *Sprite) write(frames [][]string, eighths int) {
	rows := frames[eighths%len(frames)]
	s.Size = len(rows[0])
	for y, row := range rows {
		for x := range len(row) {
			d := dot{image.Pt(x-len(row)/2, 2*y-len(rows)+1), scene.ArtBody, row[x]}
			if slices.Contains([]byte("@O*"), row[x]) {
				d.art = scene.ArtShine
			}
			if row[x] == '@' {
				d.art = scene.ArtCore
			}
			if row[x] != ' ' {
				s.Dots = append(s.Dots, d)
			}
		}
	}
}

// trace samples outlines at the middle of each pixel, so that edges stay one
// pixel thick at any size.
func (s *Sprite) trace(parts []scene.Part, direction float64) {
	half := float64(s.Size) / 2
	for y := range s.Size {
		for x := range s.Size {
			d := dot{Point: image.Pt(x-s.Size/2, y-s.Size/2)}
			for _, part := range parts {
				inside := func(dx, dy int) bool {
					return part.Contains(scene.Pt((float64(x+dx) + 0.5 - half) / half, (float64(y+dy) + 0.5 - half) / half), direction)
				}
				if !inside(0, 0) {
					continue
				}
				if d.art, d.Glyph = part.Fill, ':'; !inside(1, 0) || !inside(-1, 0) || !inside(0, 1) || !inside(0, -1) {
					d.art, d.Glyph = part.Edge, '#'
				}
			}
			if d.art == scene.ArtShine || d.art == scene.ArtCore {
				d.Glyph = '@'
			}
			if d.art != 0 {
				s.Dots = append(s.Dots, d)
			}
		}
	}
}
