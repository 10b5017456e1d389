package world

// RNG is a SplitMix64 generator. Any number is a good seed, and a copy goes on
// to give the same values as its original.
type RNG uint64

const goldenGamma = 0x9e3779b97f4a7c15

// Uint64 draws 64 bits.
func (r *RNG) Uint64() uint64 {
	*r += goldenGamma
	return scramble(uint64(*r))
}

// Intn draws from 0 to n-1. n must be positive.
func (r *RNG) Intn(n int) int { return int(r.Uint64() % uint64(n)) }

// Between draws from lo to hi.
func (r *RNG) Between(lo, hi Fixed) Fixed { return lo + (hi - lo).Mul(Fixed(r.Intn(int(One)+1))) }

// Chance is true with probability p.
func (r *RNG) Chance(p Fixed) bool { return Fixed(r.Intn(int(One))) < p }

// Angle draws a direction.
func (r *RNG) Angle() Angle { return Angle(r.Uint64()) }

// Fork is an unrelated generator for each label. It leaves r as it is.
func (r RNG) Fork(label int) RNG {
	return RNG(scramble(uint64(r) ^ scramble(uint64(label)+goldenGamma)))
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
