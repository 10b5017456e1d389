package blocks

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/scene"
)

// facings is how many ways a sprite can point.
const facings = 16

type spriteKey struct {
	shape        *scene.Shape
	size, facing int
	ascii        bool
	// coarse sprites are made from a shape's Small drawings.
	coarse bool
}

// spriteCache keeps the sprite of each shape, size and facing, so that it is rendered only once.
type spriteCache map[spriteKey]*Sprite

// Get returns the sprite for a key, whose facing it works out from a direction in radians.
func (cache spriteCache) Get(key spriteKey, direction float64) *Sprite {
	// Every resize brings new sizes, so the cache is emptied before it grows large.
	const maxSprites = 2048
	if len(cache) > maxSprites {
		clear(cache)
	}
	s := key.shape
	key.size = max(1, key.size)
	if s.Rotation != scene.NoRotation {
		key.facing = (scene.Round(direction/(2*math.Pi)*facings)%facings + facings) % facings
	}
	art := s.ArtFor(key.size)
	textWidth := key.size + 1
	if key.coarse {
		art, textWidth = s.SmallFor(key.size), key.size
	}
	if art != nil || key.ascii {
		// Drawings come in eight facings.
		key.facing = (scene.Round(direction/(2*math.Pi)*8)%8 + 8) % 8 * facings / 8
	}
	made := cache[key]
	if made == nil {
		made = &Sprite{Size: key.size, dots: make([]dot, 0, key.size*key.size)}
		switch {
		case key.ascii && len(s.Text) > 0:
			made.copyText(s.TextFor(textWidth), key.facing*8/facings)
		case art != nil:
			made.copyArt(art, key.facing*8/facings)
		default:
			made.trace(s.Parts, float64(key.facing)*2*math.Pi/facings)
		}
		made.addHalos()
		cache[key] = made
	}
	return made
}

func (s *Sprite) copyArt(drawing *scene.Drawing, eighths int) {
	s.Size = len(drawing.East)
	drawing.EachDot(eighths, func(p image.Point, art byte) {
		if art != scene.ArtEmpty {
			s.dots = append(s.dots, dot{offsetOf(p.Sub(image.Pt(s.Size/2, s.Size/2))), art, '#'})
		}
	})
}

// copyText lays out rows of characters, which are two pixels high.
func (s *Sprite) copyText(frames [][]string, eighths int) {
	rows := frames[eighths%len(frames)]
	s.Size = len(rows[0])
	for y, row := range rows {
		for x := range len(row) {
			d := dot{offsetOf(image.Pt(x-len(row)/2, 2*y-len(rows)+1)), scene.ArtBody, row[x]}
			if slices.Contains([]byte("@O*"), row[x]) {
				d.art = scene.ArtHighlight
			}
			if row[x] == '@' {
				d.art = scene.ArtCore
			}
			if row[x] != ' ' {
				s.dots = append(s.dots, d)
			}
		}
	}
}

// trace samples outlines at the middle of each pixel, so that edges stay one
// pixel thick at any size.
func (s *Sprite) trace(parts []scene.Figure, direction float64) {
	half := float64(s.Size) / 2
	for y := range s.Size {
		for x := range s.Size {
			d := dot{offset: offsetOf(image.Pt(x-s.Size/2, y-s.Size/2))}
			for _, part := range parts {
				inside := func(dx, dy int) bool {
					centre := scene.Pt((float64(x+dx)+0.5-half)/half, (float64(y+dy)+0.5-half)/half)
					return part.Contains(centre, direction)
				}
				if !inside(0, 0) {
					continue
				}
				if inside(1, 0) && inside(-1, 0) && inside(0, 1) && inside(0, -1) {
					d.art = part.Fill
					d.glyph = ':'
				} else {
					d.art = part.Edge
					d.glyph = '#'
				}
			}
			if d.art == scene.ArtHighlight || d.art == scene.ArtCore {
				d.glyph = '@'
			}
			if d.art != 0 {
				s.dots = append(s.dots, d)
			}
		}
	}
}
