package raster

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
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
func (s *Surface) DrawConfetti(ticks int) {
	const pixelsPerPiece, sway, pieceRows = 30, 2.5, 0.2
	b := wholeCanvas(s.Canvas)
	// A new generator gives each piece the same numbers in every frame.
	var rng world.RNG
	hues := [...]neon.Hue{neon.Pink, neon.Yellow, neon.Cyan, neon.Green, neon.Violet, neon.Sky}
	width, height := float64(b.Clip.Dx()), float64(b.Clip.Dy())
	for n := range b.Clip.Dx() * b.Clip.Dy() / pixelsPerPiece {
		x := scene.Random(&rng, 0, width)
		age := float64(ticks) - scene.Random(&rng, 0, lastDrop)
		swing := math.Sin(age * scene.Random(&rng, 0.05, 0.15))
		y := age * height / fallTicks * scene.Random(&rng, 1, 2)
		level := neon.Full
		if swing < 0 {
			level = neon.Soft
		}
		if age <= 0 {
			continue
		}
		ink := hues[n%len(hues)].At(level)
		if s.picture == Pixels {
			piece := &scene.Shapes().Items["confetti"].Outline[0]
			s.imagePainter().DrawOutline(piece, scene.Pt(x+sway*swing, y/2), pieceRows, float64(n)+2*swing, ink)
		} else {
			b.Set(image.Pt(int(x+sway*swing), int(y)), ink, "*+'o"[n%4])
		}
	}
}
