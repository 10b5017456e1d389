package fx

import "neonbreak/world"

// Noise returns a non-negative number that looks random, and is always the same for the same inputs.
func Noise(x, y, z int) int {
	var h world.Hash
	h.AddInts(x, y, z)
	return int(h >> 40)
}
