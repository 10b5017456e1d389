package blocks

import (
	"image"

	"neonbreak/internal/draw/scene"
)

// walkLine visits the pixels of a line, both ends included.
func walkLine(from, to image.Point, visit func(p image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		t := float64(step) / float64(max(1, steps))
		visit(from.Add(image.Pt(scene.Round(float64(span.X)*t), scene.Round(float64(span.Y)*t))), step)
	}
}

func eachPixel(r image.Rectangle, visit func(p image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}
