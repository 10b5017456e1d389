package fx

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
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
	const pixelsPerPiece, sway = 30, 2.5
	b := raster.WholeCanvas(c)
	// A new generator gives each piece the same numbers in every frame.
	var rng world.RNG
	hues := [...]neon.Hue{neon.Pink, neon.Yellow, neon.Cyan, neon.Green, neon.Violet, neon.Sky}
	width, height := float64(b.Clip.Dx()), float64(b.Clip.Dy())
	for n := range b.Clip.Dx() * b.Clip.Dy() / pixelsPerPiece {
		x := random(&rng, 0, width)
		age := float64(ticks) - random(&rng, 0, lastDrop)
		swing := math.Sin(age * random(&rng, 0.05, 0.15))
		y := age * height / fallTicks * random(&rng, 1, 2)
		level := neon.Full
		if swing < 0 {
			level = neon.Soft
		}
		if age > 0 {
			b.Set(image.Pt(int(x+sway*swing), int(y)), hues[n%len(hues)].At(level), "*+'o"[n%4])
		}
	}
}
