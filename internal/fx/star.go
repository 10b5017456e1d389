package fx

import (
	"strings"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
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
func DrawStar(c *term.Canvas, col, row int, earned bool) {
	text := noStarText
	ink := func(byte) term.Ink { return neon.Slate.At(neon.Dim) }
	if earned {
		text = starText
		ink = raster.Tint{Hue: neon.Yellow}.Ink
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
