package scene

import "math"

// Star returns the corners of a star. Its points are on the outer radius, and the first faces east.
func Star(points int, outer, inner float64) []Point {
	corners := make([]Point, 0, 2*points)
	for i := range points {
		step := math.Pi / float64(points)
		corners = append(corners, Polar(float64(2*i)*step, outer), Polar(float64(2*i+1)*step, inner))
	}
	return corners
}

// Polygon returns the outline of a regular polygon with a corner facing east.
func Polygon(sides int, radius float64) []Point {
	return Star(sides, radius, radius*math.Cos(math.Pi/float64(sides)))
}

// Circle returns the corners of a polygon that passes for a circle.
func Circle(radius float64) []Point {
	const smooth = 24
	return Polygon(smooth, radius)
}

// Box returns the corners of a rectangle.
func Box(left, top, right, bottom float64) []Point {
	return []Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// Mirrored completes an outline by reflecting the given half in the x axis.
func Mirrored(half ...Point) []Point {
	for i := len(half) - 1; i >= 0; i-- {
		half = append(half, Point{half[i].X, -half[i].Y})
	}
	return half
}
