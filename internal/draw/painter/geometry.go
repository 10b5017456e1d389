package painter

import "image"

// HalvesPerRow is how many half blocks a row of cells has.
const HalvesPerRow = 2

// Clamp returns the dot of an area that is nearest to p.
func Clamp(p image.Point, area image.Rectangle) image.Point {
	return image.Pt(max(area.Min.X, min(area.Max.X-1, p.X)), max(area.Min.Y, min(area.Max.Y-1, p.Y)))
}

// Edges returns the left, right, top and bottom rows of dots inside a rectangle.
func Edges(r image.Rectangle) [4]image.Rectangle {
	if r.Empty() {
		return [4]image.Rectangle{}
	}
	return [...]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y),
	}
}

// Neighbours returns the offsets of the four dots that touch a dot.
func Neighbours() [4]image.Point { return [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} }
