package blocks

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// drawWallGlow goes under everything, and drawWalls over the effects.
func drawWallGlow(b Brush, s *scene.Scene) {
	if b.Canvas.ASCII || s.Floor.Unwalled {
		return
	}
	for depth, level := range [...]neon.Level{neon.Dim, neon.Faint} {
		ink := s.Floor.Hue.At(level)
		b.lightOutline(s.Camera.Area(scene.Rect{Max: s.Size}).Inset(depth+1), ink, 0)
		for _, wall := range s.Floor.Walls {
			b.lightOutline(s.Camera.Area(wall).Inset(-depth-1), ink, 0)
		}
	}
}

// drawWalls makes inner walls solid and dull, so that none looks like an enemy of the same colour.
func drawWalls(b Brush, s *scene.Scene, depth term.Depth) {
	if s.Floor.Unwalled {
		return
	}
	hue := s.Floor.Hue
	fill, rim, edge := hue.At(neon.Dim), hue.At(neon.Half), hue.At(neon.Soft)
	if depth < term.Colors256 {
		fill = rim
	}
	if hue <= neon.Violet {
		// These hues are dark enough not to outshine what moves.
		rim, edge = hue.At(neon.Soft), hue.At(neon.Full)
	}
	if s.Floor.Flash > 0.5 {
		edge = hue.At(neon.Pale)
	}
	for _, wall := range s.Floor.Walls {
		b.Fill(s.Camera.Area(wall), fill, '#')
		b.Outline(s.Camera.Area(wall), rim, '#')
	}
	b.Box(s.Camera.Area(scene.Rect{Max: s.Size}), edge)
}

// DrawVignette tints the edges of the brush's clip, in bands that dim inwards.
func (p *Painter) DrawVignette(b Brush, s *scene.Scene) {
	const mostBands, bandsPerHeight = 3, 24
	bands := int(math.Ceil(s.Vignette.Strength * mostBands))
	thickness := max(1, b.Clip.Dy()/bandsPerHeight)
	for depth := range bands * thickness {
		b.lightOutline(b.Clip.Inset(depth), s.Vignette.Hue.At(neon.Level(bands-1-depth/thickness)), ':')
	}
}
