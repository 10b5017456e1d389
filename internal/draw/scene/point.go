package scene

import (
	"image"
	"math"

	"neonbreak/world"
)

// Point is a position or a vector in world units. Y grows downwards.
type Point struct{ X, Y float64 }

// Units converts a fixed-point length to world units.
func Units(f world.Fixed) float64 { return float64(f) / float64(world.One) }

// PointOf converts a fixed-point vector to a Point.
func PointOf(v world.Vec) Point { return Point{Units(v.X), Units(v.Y)} }

// Polar returns the vector with a direction and a length. Angles run clockwise from east.
func Polar(radians, length float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{cos * length, sin * length}
}

// Radians converts an angle of the rules to radians.
func Radians(a world.Angle) float64 { return float64(a) * 2 * math.Pi / world.FullTurn }

// Plus returns p+q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Times returns p scaled by f.
func (p Point) Times(f float64) Point { return Point{p.X * f, p.Y * f} }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Minus returns p-q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Length returns the distance from (0, 0).
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Angle returns the direction from (0, 0), in radians.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Turned returns p turned about (0, 0) by the angle with a sine and a cosine.
func (p Point) Turned(sin, cos float64) Point { return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos} }

// Random returns a number from lo up to hi, for decoration.
func Random(rng *world.RNG, lo, hi float64) float64 {
	const steps = 1 << 20
	return lo + (hi-lo)*float64(rng.Intn(steps))/steps
}

// PointAt converts a dot or a cell to a Point with the same coordinates.
func PointAt(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// Round returns the nearest integer.
func Round(f float64) int { return int(math.Round(f)) }

// Noise returns a non-negative number that looks random, and is always the same for the same inputs.
func Noise(x, y, z int) int {
	const weakBits = 40
	var h world.Hash
	h.AddInts(x, y, z)
	return int(h >> weakBits)
}
