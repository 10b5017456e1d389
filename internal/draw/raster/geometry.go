package raster

import (
	"image"
	"math"
)

// Round returns the nearest integer.
func Round(f float64) int { return int(math.Round(f)) }

// Sign returns -1, 0 or 1.
func Sign(n int) int { return max(-1, min(1, n)) }

// ClampPoint returns the pixel of r that is nearest to p.
func ClampPoint(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(r.Max.X-1, p.X)), max(r.Min.Y, min(r.Max.Y-1, p.Y)))
}

// walkLine visits the pixels of a line, both ends included.
func walkLine(from, to image.Point, visit func(p image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		t := float64(step) / float64(max(1, steps))
		visit(from.Add(image.Pt(Round(float64(span.X)*t), Round(float64(span.Y)*t))), step)
	}
}

func eachPixel(r image.Rectangle, visit func(p image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

// edges returns the left, right, top and bottom rows of pixels inside a rectangle.
func edges(r image.Rectangle) [4]image.Rectangle {
	if r.Empty() {
		return [4]image.Rectangle{}
	}
	left, right, top, bottom := r, r, r, r
	left.Max.X = r.Min.X + 1
	right.Min.X = r.Max.X - 1
	top.Max.Y = r.Min.Y + 1
	bottom.Min.Y = r.Max.Y - 1
	return [...]image.Rectangle{left, right, top, bottom}
}

// neighbours returns the offsets of the four pixels that touch a pixel.
func neighbours() [4]image.Point { return [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} }
