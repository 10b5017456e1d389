package scene

import (
	"math"

	"neonbreak/world"
)

// Point is a place in world units.
type Point struct{ X, Y float64 }

func Units(f world.Fixed) float64 { return float64(f) / float64(world.One) }

func PointOf(v world.Vec) Point { return Point{Units(v.X), Units(v.Y)} }

func Polar(radians, length float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{cos * length, sin * length}
}

func Radians(a world.Angle) float64 { return float64(a) * 2 * math.Pi / world.FullTurn }

func (p Point) Plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Times(f float64) Point { return Point{p.X * f, p.Y * f} }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }
