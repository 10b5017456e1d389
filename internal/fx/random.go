package fx

import "neonbreak/world"

// Noise returns a non-negative number that looks random, and is always the same for the same inputs.
func Noise(x, y, z int) int {
	var h world.Hash
	h.AddInts(x, y, z)
	return int(h >> 40)
}

// random returns a number from lo up to hi.
func random(rng *world.RNG, lo, hi float64) float64 {
	const steps = 1 << 20
	return lo + (hi-lo)*float64(rng.Intn(steps))/steps
}
