package fx

import (
	"image"
	"math"
	"strings"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
)

const (
	// The last piece of confetti drops at lastDrop, and the slowest takes fallTicks to land.
	lastDrop, fallTicks = 3 * world.TickRate, 3 * world.TickRate
	// ConfettiTicks is how long confetti lasts.
	ConfettiTicks = lastDrop + fallTicks
)

// DrawConfetti draws confetti that has been falling for some ticks. Each piece's
// path is a function of time, so it keeps no state.
func DrawConfetti(c *term.Canvas, ticks int) {
	const pixelsAPiece, sway = 30, 2.5
	b, f := raster.WholeCanvas(c), effects{}
	hues := [...]neon.Hue{neon.Pink, neon.Yellow, neon.Cyan, neon.Green, neon.Violet, neon.Sky}
	width, height := float64(b.Clip.Dx()), float64(b.Clip.Dy())
	for n := range b.Clip.Dx() * b.Clip.Dy() / pixelsAPiece {
		x, age := f.Random(0, width), float64(ticks)-f.Random(0, lastDrop)
		swing := math.Sin(age * f.Random(0.05, 0.15))
		y := age * height / fallTicks * f.Random(1, 2)
		level := neon.Full
		if swing < 0 {
			level = neon.Soft
		}
		if age > 0 {
			b.Set(image.Pt(int(x+sway*swing), int(y)), hues[n%len(hues)].At(level), "*+'o"[n%4])
		}
	}
}

// The size of a rating star.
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
	text, ink := noStarText, func(byte) term.Ink { return neon.Slate.At(neon.Dim) }
	if earned {
		text, ink = starText, raster.Tint{Hue: neon.Yellow}.Ink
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
