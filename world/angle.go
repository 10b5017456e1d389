package world

// Angle runs from +x towards +y in 65,536ths of a turn, and wraps by overflow.
type Angle uint16

// Parts of a turn.
const (
	FullTurn          = 1 << 16
	HalfTurn    Angle = FullTurn / 2
	QuarterTurn Angle = FullTurn / 4
	EighthTurn  Angle = FullTurn / 8
)

// Degrees converts whole degrees, which may be negative.
func Degrees(d int) Angle { return Angle(d * FullTurn / 360) }

// Sin is the sine, within 0.0002, and exact on the axes.
func (a Angle) Sin() Fixed {
	// An odd polynomial fitted to a quarter wave; the coefficients sum to One.
	const c1, c3, c5 = 102913, -42081, 4704
	x := Fixed(a%HalfTurn) * (One / Fixed(QuarterTurn))
	x = min(x, 2*One-x)
	square := x.Mul(x)
	sine := min(One, x.Mul(c1+square.Mul(c3+square.Mul(c5))))
	if a >= HalfTurn {
		return -sine
	}
	return sine
}

// Cos is the cosine.
func (a Angle) Cos() Fixed { return (a + QuarterTurn).Sin() }

// Vec is the vector of the given length that points along a.
func (a Angle) Vec(length Fixed) Vec { return Vec{a.Cos().Mul(length), a.Sin().Mul(length)} }

// To is the shortest signed turn from a to b.
func (a Angle) To(b Angle) int { return int(int16(b - a)) }

// Towards turns a by at most limit in the direction of b.
func (a Angle) Towards(b Angle, limit int) Angle {
	return a + Angle(max(-limit, min(limit, a.To(b))))
}

// Angle is the direction of v, within a tenth of a degree. Zero points along +x.
func (v Vec) Angle() Angle {
	x, y := v.X.Abs(), v.Y.Abs()
	if x == 0 && y == 0 {
		return 0
	}
	// The arctangent of the first octant, as a line and a correction.
	const c0, c1 = 2552, 692
	t := min(x, y).Div(max(x, y))
	a := Angle(t.Mul(Fixed(EighthTurn)) + t.Mul(One-t).Mul(c0+t.Mul(c1)))
	if y > x {
		a = QuarterTurn - a
	}
	if v.X < 0 {
		a = HalfTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}
