package world

// Vec is a point or a displacement, with x right and y down.
type Vec struct{ X, Y Fixed }

// V makes a vector of whole numbers.
func V(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Add is v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub is v - u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale is v × f.
func (v Vec) Scale(f Fixed) Vec { return Vec{v.X.Mul(f), v.Y.Mul(f)} }

// Perp is v turned a quarter turn from +x towards +y.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Dot is the dot product with 32 binary places, too large for a Fixed.
func (v Vec) Dot(u Vec) int64 { return int64(v.X)*int64(u.X) + int64(v.Y)*int64(u.Y) }

// Len is the length of v.
func (v Vec) Len() Fixed { return Fixed(isqrt(v.Dot(v))) }

// Within reports whether v is no longer than r, without taking a root.
func (v Vec) Within(r Fixed) bool { return v.Dot(v) <= int64(r)*int64(r) }

// WithLen points the way v does and has the given length. Zero stays zero.
func (v Vec) WithLen(length Fixed) Vec {
	have := int64(v.Len())
	if have == 0 {
		return Vec{}
	}
	return Vec{Fixed(int64(v.X) * int64(length) / have), Fixed(int64(v.Y) * int64(length) / have)}
}

// AtMost is v, shortened if it is longer than length.
func (v Vec) AtMost(length Fixed) Vec {
	if v.Within(length) {
		return v
	}
	return v.WithLen(length)
}

// Lerp is the point a fraction t of the way from v to u.
func (v Vec) Lerp(u Vec, t Fixed) Vec { return v.Add(u.Sub(v).Scale(t)) }

// Rotate turns v by a.
func (v Vec) Rotate(a Angle) Vec { return v.Scale(a.Cos()).Add(v.Perp().Scale(a.Sin())) }

// Sweep reports whether a point going from one place to another comes within
// radius of the origin, and at what fraction of the way it first does.
func Sweep(from, to Vec, radius Fixed) (Fixed, bool) {
	if from.Within(radius) {
		return 0, true
	}
	if way := to.Sub(from); from.Dot(way) >= 0 || to.Dot(way) < 0 && !to.Within(radius) {
		return 0, false
	}
	// The point comes close, so every coordinate is small. Measured in sixty-fourths
	// of a unit, they leave room to solve the quadratic in 64 bits.
	const coarser = 1 << (fractionBits - 6)
	start := Vec{from.X / coarser, from.Y / coarser}
	end := Vec{to.X / coarser, to.Y / coarser}
	r := int64(radius / coarser)
	path := end.Sub(start)
	along, span := -start.Dot(path), path.Dot(path)
	discriminant := along*along - span*(start.Dot(start)-r*r)
	if span == 0 || discriminant < 0 {
		return One, to.Within(radius)
	}
	return Fixed(max(0, min(int64(One), (along-isqrt(discriminant))<<fractionBits/span))), true
}
