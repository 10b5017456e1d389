package raster

import (
	"math"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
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
	star := painter.Icon{
		Centre: scene.Pt(float64(col)+StarCols/2.0, float64(row)+StarRows/2.0), Ink: neon.Slate.At(neon.Dim),
		Outline: &scene.Shapes().Items["star"].Outline[0], Radius: StarRows / 2.0, Angle: -math.Pi / 2,
		Art: starPixels, Text: noStarText[:],
	}
	if earned {
		star.Ink, star.Text, star.Lit = neon.Yellow.At(neon.Full), starText[:], true
	}
	s.DrawIcon(star)
}
