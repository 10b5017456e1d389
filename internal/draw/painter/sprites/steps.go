package sprites

import "math"

// stepOf is which of so many steps round a circle is nearest to an angle.
func stepOf(angle float64, steps int) int {
	step := int(math.Round(angle/(2*math.Pi)*float64(steps))) % steps
	return (step + steps) % steps
}

func angleOf(step, steps int) float64 { return 2 * math.Pi * float64(step) / float64(steps) }

// The sizes of what must be true, and of decoration, come in so many steps for each doubling.
const fineSizes, coarseSizes = 12, 4

// sizeOf rounds a length to one of so many sizes for each doubling, and to whole pixels.
func sizeOf(length float64, perDoubling int) int {
	gap := sizeGap(int(math.Round(length)), perDoubling)
	return max(1, int(math.Round(length/float64(gap)))*gap)
}

// sizeGap is how far apart those sizes are, about some length.
func sizeGap(length, perDoubling int) int {
	gap := 1
	for length >= 2*perDoubling*gap {
		gap *= 2
	}
	return gap
}

// strengthOf rounds a strength to a percentage. What fades passes through them all, so it gets fewer.
// The result is zero for what is too faint to be worth placing.
func strengthOf(strength float64, fading bool) uint8 {
	steps := []uint8{0, 8, 16, 30, 48, 66, 82, 100}
	if fading {
		steps = []uint8{0, 16, 30, 66, 82}
	}
	best := steps[0]
	for _, step := range steps {
		if math.Abs(float64(step)-100*strength) < math.Abs(float64(best)-100*strength) {
			best = step
		}
	}
	return best
}
