package world

import "math/bits"

// Fixed is a number with 16 binary places, from -32,768 to just under 32,768.
type Fixed int32

const fractionBits = 16

// One is the Fixed 1.
const One Fixed = 1 << fractionBits

// Int converts a whole number.
func Int(n int) Fixed { return Fixed(n) * One }

// Ratio is a divided by b.
func Ratio(a, b int) Fixed { return Fixed(int64(a) << fractionBits / int64(b)) }

// Mul rounds towards zero, so that mirrored motion stays mirrored.
func (f Fixed) Mul(g Fixed) Fixed { return Fixed(int64(f) * int64(g) / int64(One)) }

// Div rounds towards zero. g must not be zero.
func (f Fixed) Div(g Fixed) Fixed { return Fixed(int64(f) << fractionBits / int64(g)) }

// Floor is the largest whole number that is not above f.
func (f Fixed) Floor() int { return int(f >> fractionBits) }

// Times is f × n, rounded to the nearest whole number.
func (f Fixed) Times(n int) int { return int((int64(f)*int64(n) + int64(One/2)) >> fractionBits) }

// Abs is the size of f without its sign.
func (f Fixed) Abs() Fixed { return max(f, -f) }

// Clamp is the value from lo to hi that is nearest to f.
func (f Fixed) Clamp(lo, hi Fixed) Fixed { return max(lo, min(hi, f)) }

// Sqrt is the square root, or zero if f is negative.
func (f Fixed) Sqrt() Fixed { return Fixed(isqrt(int64(f) << fractionBits)) }

// isqrt is the whole part of the square root. It takes the root of the top 32
// bits, where division is cheap, and corrects that with one step of Newton's method.
func isqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	shift := max(0, bits.Len64(uint64(n))-31) / 2
	top := uint32(n >> (2 * shift))
	half := bits.Len32(top) / 2
	guess := (1<<half + top>>half + 1) / 2
	guess = (guess + top/guess) / 2
	guess = (guess + top/guess) / 2
	root := int64(guess) << shift
	root = (root + n/root) / 2
	for root*root > n {
		root--
	}
	return root
}
