package pixels

import (
	"image"
	"math"

	"neonbreak/internal/scene"
)

// frame is an image that light is added to. Positions are in pixels.
type frame struct {
	width, height int
	pixels        []colour
	// clip is all that may be drawn on.
	clip image.Rectangle
}

func (f *frame) resize(size image.Point) {
	f.width = size.X
	f.height = size.Y
	if cap(f.pixels) < size.X*size.Y {
		f.pixels = make([]colour, size.X*size.Y)
	}
	f.pixels = f.pixels[:size.X*size.Y]
	f.clip = f.bounds()
}

func (f *frame) bounds() image.Rectangle { return image.Rect(0, 0, f.width, f.height) }

func (f *frame) row(y, from, to int) []colour { return f.pixels[y*f.width+from : y*f.width+to] }

// fill replaces a rectangle with a colour.
func (f *frame) fill(r image.Rectangle, c colour) {
	r = r.Intersect(f.clip)
	if r.Empty() {
		return
	}
	first := f.row(r.Min.Y, r.Min.X, r.Max.X)
	for x := range first {
		first[x] = c | opaque
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(f.row(y, r.Min.X, r.Max.X), first)
	}
}

// tint adds a colour to a rectangle.
func (f *frame) tint(r image.Rectangle, c colour) {
	r = r.Intersect(f.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.row(y, r.Min.X, r.Max.X)
		for x, old := range row {
			row[x] = add(old, c)
		}
	}
}

// dim multiplies a rectangle by factor/one.
func (f *frame) dim(r image.Rectangle, factor uint32) {
	r = r.Intersect(f.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.row(y, r.Min.X, r.Max.X)
		for x, old := range row {
			row[x] = scale(old, factor) | opaque
		}
	}
}

// around is the pixels within reach of a point, or of the line between two.
func around(a, b scene.Point, reach float64) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(min(a.X, b.X)-reach)), int(math.Floor(min(a.Y, b.Y)-reach))),
		Max: image.Pt(int(math.Ceil(max(a.X, b.X)+reach)), int(math.Ceil(max(a.Y, b.Y)+reach))),
	}
}

// eachRowOfDisc visits the pixels of each row of a disc, with the offset from its
// centre to the middle of the first.
func (f *frame) eachRowOfDisc(centre scene.Point, radius float64, visit func(row []colour, dx, dy float32)) {
	box := around(centre, centre, radius).Intersect(f.clip)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - centre.Y
		half := math.Sqrt(max(0, radius*radius-dy*dy))
		from := max(box.Min.X, int(centre.X-half))
		to := min(box.Max.X, int(centre.X+half)+1)
		if from < to {
			visit(f.row(y, from, to), float32(float64(from)+0.5-centre.X), float32(dy))
		}
	}
}

// bloom adds a soft ball of light, which has an intensity at its centre and none at its radius.
func (f *frame) bloom(centre scene.Point, radius, intensity float64, colours *ramp) {
	perSquare := float32(1 / (radius * radius))
	peak := float32(min(intensity, math.MaxUint8))
	f.eachRowOfDisc(centre, radius, func(row []colour, dx, dy float32) {
		rowNear := 1 - dy*dy*perSquare
		for x, old := range row {
			if near := rowNear - dx*dx*perSquare; near > 0 {
				near *= near
				row[x] = add(old, colours[uint8(int32(near*near*peak))])
			}
			dx++
		}
	})
}

// shade darkens a disc, most at its centre, so that what is drawn there next stands out from the effects.
func (f *frame) shade(centre scene.Point, radius float64) {
	const darkest = one / 6
	perSquare := float32(1 / (radius * radius))
	f.eachRowOfDisc(centre, radius, func(row []colour, dx, dy float32) {
		for x, old := range row {
			if far := (dx*dx + dy*dy) * perSquare; far < 1 {
				row[x] = scale(old, darkest+uint32(int32(far*far*(one-darkest)))) | opaque
			}
			dx++
		}
	})
}

// ring adds a circular tube.
func (f *frame) ring(centre scene.Point, radius float64, p *pen, colours *ramp, factor uint32) {
	hole := float32(max(0, radius-p.reach))
	middle := float32(radius)
	f.eachRowOfDisc(centre, radius+p.reach, func(row []colour, left, dy float32) {
		holeHalf := float32(math.Sqrt(float64(max(0, hole*hole-dy*dy))))
		for x := 0; x < len(row); x++ {
			dx := left + float32(x)
			if dx > -holeHalf && dx < holeHalf-1 {
				x += int(holeHalf - 1 - dx)
				continue
			}
			away := float32(math.Sqrt(float64(dx*dx+dy*dy))) - middle
			row[x] = add(row[x], colours[uint8(p.at(away*away)*factor/one)])
		}
	})
}
