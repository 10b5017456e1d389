package view

import (
	"image"
	"math"
	"slices"

	"neonbreak/term"
)

// The characters that pixel art is drawn in.
const (
	artEmpty = '.'
	artFill  = '+'
	artShade = '='
	artBody  = '#'
	artShine = 'o'
	artCore  = '@'
)

type dot struct {
	image.Point
	// art is one of the art characters, and glyph what an ASCII canvas shows.
	art, glyph byte
}

// sprite is a picture about its middle, and the rings of glow round it.
type sprite struct {
	size  int
	dots  []dot
	halos [2][]image.Point
}

// tint is how to colour a sprite.
type tint struct {
	hue Hue
	// lift raises every level, or lowers it if negative.
	lift int
}

func (t tint) ink(art byte) term.Ink {
	level := Full
	switch art {
	case artCore:
		return White.At(Pale)
	case artShine:
		level = Pale
	case artShade:
		level = Half
	case artFill:
		level = Dim
	}
	return t.hue.At(Level(max(int(Glow), min(int(Pale), int(level)+t.lift))))
}

// surround works out the halos.
func (s *sprite) surround() {
	taken := map[image.Point]bool{}
	var inner []image.Point
	for _, d := range s.dots {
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

// halo draws a sprite's glow. The inner ring covers what is behind it, so that
// no effect can blur the sprite's edge.
func (b brush) halo(s *sprite, at image.Point, hue Hue, rings int) {
	if b.canvas.ASCII || rings == 0 {
		return
	}
	for _, p := range s.halos[0] {
		b.set(at.Add(p), hue.At(Glow), 0)
	}
	if rings > 1 {
		for _, p := range s.halos[1] {
			b.light(at.Add(p), hue.At(Faint), 0)
		}
	}
}

func (b brush) sprite(s *sprite, at image.Point, t tint) {
	for _, d := range s.dots {
		b.set(at.Add(d.Point), t.ink(d.art), d.glyph)
	}
}

// inverse draws a sprite's characters dark on light, which is the only way to
// make one stand out among others with no colour.
func (b brush) inverse(s *sprite, at image.Point, ink term.Ink) {
	for _, d := range s.dots {
		if p := at.Add(d.Point); p.In(b.clip) {
			b.canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(d.glyph), BG: ink})
		}
	}
}

// ghost is a sprite's silhouette, as light.
func (b brush) ghost(s *sprite, at image.Point, ink term.Ink) {
	for _, d := range s.dots {
		b.light(at.Add(d.Point), ink, ':')
	}
}

// facings is how many ways a sprite can point.
const facings = 16

type spriteKey struct {
	shape        *shape
	size, facing int
	ascii        bool
}

// sprites draws each shape once for each size and facing.
type sprites map[spriteKey]*sprite

// get is the sprite for a diameter in pixels and a direction in radians.
func (cache sprites) get(s *shape, diameter, direction float64, ascii bool) *sprite {
	key := spriteKey{shape: s, size: max(1, round(diameter)), ascii: ascii}
	if s.turns != fixed {
		key.facing = (round(direction/(2*math.Pi)*facings)%facings + facings) % facings
	}
	art := s.artFor(key.size)
	if art != nil || ascii {
		// Drawings come in eight facings.
		key.facing = (round(direction/(2*math.Pi)*8)%8 + 8) % 8 * facings / 8
	}
	if cache[key] == nil {
		made := &sprite{size: key.size}
		switch {
		case ascii && len(s.text) > 0:
			made.write(s.textFor(key.size), key.facing*8/facings)
		case art != nil:
			made.copyArt(art, key.facing*8/facings)
		default:
			made.trace(s.parts, float64(key.facing)*2*math.Pi/facings)
		}
		made.surround()
		cache[key] = made
	}
	return cache[key]
}

// copyArt turns a drawing by quarter turns, from the one that faces east or the
// one that faces south-east.
func (s *sprite) copyArt(art *drawing, eighths int) {
	rows := art.east
	if eighths%2 == 1 && art.southEast != nil {
		rows = art.southEast
	}
	s.size = len(rows)
	for y, row := range rows {
		for x := range len(row) {
			p := image.Pt(x, y)
			for range eighths / 2 {
				p = image.Pt(s.size-1-p.Y, p.X)
			}
			if row[x] != artEmpty {
				s.dots = append(s.dots, dot{p.Sub(image.Pt(s.size/2, s.size/2)), row[x], '#'})
			}
		}
	}
}

// write lays out rows of characters, which are two pixels high.
func (s *sprite) write(frames [][]string, eighths int) {
	rows := frames[eighths%len(frames)]
	s.size = len(rows[0])
	for y, row := range rows {
		for x := range len(row) {
			d := dot{image.Pt(x-len(row)/2, 2*y-len(rows)+1), artBody, row[x]}
			if slices.Contains([]byte("@O*"), row[x]) {
				d.art = artShine
			}
			if row[x] == '@' {
				d.art = artCore
			}
			if row[x] != ' ' {
				s.dots = append(s.dots, d)
			}
		}
	}
}

// trace samples outlines at the middle of each pixel, so that edges stay one
// pixel thick at any size.
func (s *sprite) trace(parts []part, direction float64) {
	half := float64(s.size) / 2
	for y := range s.size {
		for x := range s.size {
			d := dot{Point: image.Pt(x-s.size/2, y-s.size/2)}
			for _, part := range parts {
				inside := func(dx, dy int) bool {
					return part.contains(point{(float64(x+dx) + 0.5 - half) / half, (float64(y+dy) + 0.5 - half) / half}, direction)
				}
				if !inside(0, 0) {
					continue
				}
				if d.art, d.glyph = part.fill, ':'; !inside(1, 0) || !inside(-1, 0) || !inside(0, 1) || !inside(0, -1) {
					d.art, d.glyph = part.edge, '#'
				}
			}
			if d.art == artShine || d.art == artCore {
				d.glyph = '@'
			}
			if d.art != 0 {
				s.dots = append(s.dots, d)
			}
		}
	}
}
