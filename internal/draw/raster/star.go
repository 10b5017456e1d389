package raster

import (
	"math"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// The size of a rating star, in cells.
const (
	StarCols = 9
	StarRows = 4
)

var (
	starPixels = strings.Fields("....o.... ...#o#... ####o#### .#######. ..#####.. ..#####.. .###.###. .#.....#.")
	starText   = [StarRows]string{`    A    `, `"=-###-="`, `  #####  `, ` /"   "\ `}
	noStarText = [StarRows]string{`    .    `, ` .     . `, `         `, `  .   .  `}
)

// DrawStar draws one star of a rating with its top left corner at a cell.
func (s *Surface) DrawStar(col, row int, earned bool) {
	if s.picture == Pixels {
		s.drawStarTube(col, row, earned)
		return
	}
	c := s.Canvas
	text := noStarText
	ink := func(byte) term.Ink { return neon.Slate.At(neon.Dim) }
	if earned {
		text = starText
		ink = Tint{Hue: neon.Yellow}.Ink
	}
	if c.ASCII {
		for y, line := range text {
			c.Text(col, row+y, line, ink(scene.ArtBody))
		}
		return
	}
	for y, line := range starPixels {
		for x := range len(line) {
			if line[x] != scene.ArtEmpty {
				c.Set(col+x, 2*row+y, ink(line[x]))
			}
		}
	}
}

func (s *Surface) drawStarTube(col, row int, earned bool) {
	ink := neon.Slate.At(neon.Dim)
	if earned {
		ink = neon.Yellow.At(neon.Pale)
	}
	centre := scene.Pt(float64(col)+StarCols/2.0, float64(row)+StarRows/2.0)
	s.imagePainter().DrawOutline(&scene.Shapes().Items["star"].Outline[0], centre, StarRows/2.0, -math.Pi/2, ink)
}
