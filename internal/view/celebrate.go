package view

import (
	"image"
	"math"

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
	b, f := wholeCanvas(c), effects{}
	hues := [...]Hue{Pink, Yellow, Cyan, Green, Violet, Sky}
	width, height := float64(b.clip.Dx()), float64(b.clip.Dy())
	for n := range b.clip.Dx() * b.clip.Dy() / pixelsAPiece {
		x, age := f.random(0, width), float64(ticks)-f.random(0, lastDrop)
		swing := math.Sin(age * f.random(0.05, 0.15))
		y := age * height / fallTicks * f.random(1, 2)
		level := Full
		if swing < 0 {
			level = Soft
		}
		if age > 0 {
			b.set(image.Pt(int(x+sway*swing), int(y)), hues[n%len(hues)].At(level), "*+'o"[n%4])
		}
	}
}

// The size of a rating star.
const (
	StarCols = 9
	StarRows = 4
)

var (
	starPixels = rows("....o.... ...#o#... ####o#### .#######. ..#####.. ..#####.. .###.###. .#.....#.")
	starText   = [StarRows]string{`    A    `, `"=-###-="`, `  #####  `, ` /"   "\ `}
	noStarText = [StarRows]string{`    .    `, ` .     . `, `         `, `  .   .  `}
)

// DrawStar draws one star of a rating with its top left corner at a cell.
func DrawStar(c *term.Canvas, col, row int, earned bool) {
	text, ink := noStarText, func(byte) term.Ink { return Slate.At(Dim) }
	if earned {
		text, ink = starText, tint{hue: Yellow}.ink
	}
	if c.ASCII {
		for y, line := range text {
			c.Text(col, row+y, line, ink(artBody))
		}
		return
	}
	for y, line := range starPixels {
		for x := range len(line) {
			if line[x] != artEmpty {
				c.Set(col+x, 2*row+y, ink(line[x]))
			}
		}
	}
}
