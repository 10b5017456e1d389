package mosaic

import (
	"cmp"
	"image"
	"math"

	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

func round(f float64) int { return int(math.Floor(f + 0.5)) }

// walkLine visits the dots of a line, both ends included. Steps count from zero.
func walkLine(from, to image.Point, visit func(dot image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	// Positions are in fixed point, and start in the middle of the first dot.
	const fractionBits = 16
	const middle = 1 << (fractionBits - 1)
	at := from.Mul(1 << fractionBits).Add(image.Pt(middle, middle))
	stride := span.Mul(1 << fractionBits).Div(max(1, steps))
	for step := range steps + 1 {
		visit(image.Pt(at.X>>fractionBits, at.Y>>fractionBits), step)
		at = at.Add(stride)
	}
}

func (b *buffer) line(from, to image.Point, with pen) {
	walkLine(from, to, func(dot image.Point, _ int) { b.plot(dot, with) })
}

// ring draws a circle one dot thick. Its radius is in dots across.
func (b *buffer) ring(centre image.Point, radius float64, with pen) {
	aspect := b.kind.aspect()
	mirror := func(x, y int) {
		b.plot(centre.Add(image.Pt(x, y)), with)
		b.plot(centre.Add(image.Pt(-x, y)), with)
		b.plot(centre.Add(image.Pt(x, -y)), with)
		b.plot(centre.Add(image.Pt(-x, -y)), with)
	}
	// Radii a little over a whole number give flat sides, where others leave a lone dot sticking out.
	const over = 0.2
	down := max(1, math.Round(radius/aspect))
	radii := scene.Pt(math.Round(down*aspect)+over, down+over)
	// The outline is walked along x while it is flatter than a diagonal, and along y for the rest.
	diagonal := radii.Length()
	for x := range round(radii.X*radii.X/diagonal) + 1 {
		mirror(x, round(radii.Y*chord(float64(x)/radii.X)))
	}
	for y := range round(radii.Y*radii.Y/diagonal) + 1 {
		mirror(round(radii.X*chord(float64(y)/radii.Y)), y)
	}
}

// chord is half the width of the unit circle at a distance from its centre.
func chord(distance float64) float64 { return math.Sqrt(max(0, 1-distance*distance)) }

// disc fills a circle. Its radius is in dots across.
func (b *buffer) disc(centre image.Point, radius float64, with pen) {
	down := radius / b.kind.aspect()
	for y := -int(down); y <= int(down); y++ {
		half := int(radius * chord(float64(y)/(down+0.5)))
		b.fill(image.Rect(-half, y, half+1, y+1).Add(centre), with)
	}
}

// box draws the outermost dots of an area.
func (b *buffer) box(area image.Rectangle, with pen) {
	for _, edge := range painter.Edges(area) {
		b.fill(edge, with)
	}
}

// signs is the step of one dot that has the signs of a vector.
func signs(v image.Point) image.Point { return image.Pt(cmp.Compare(v.X, 0), cmp.Compare(v.Y, 0)) }
