package pixels

import (
	"image"
	"math"
	"unsafe"

	"neonbreak/internal/draw/scene"
)

// frame is an image that light is added to. Positions are in pixels.
type frame struct {
	width, height int
	// pixels has stride columns of each row, from the column left. That is all of them, but in a band.
	pixels       []colour
	left, stride int
	// clip is all that may be drawn on.
	clip image.Rectangle
	// scratch is kept only for its memory.
	scratch []colour
}

func (f *frame) resize(size image.Point) { f.resizeBand(size, 0, size.X) }

// resizeBand keeps only some columns of an image. Hairs and streaks cannot be drawn on a band.
func (f *frame) resizeBand(size image.Point, from, to int) {
	f.width = size.X
	f.height = size.Y
	f.left = from
	f.stride = to - from
	if cap(f.pixels) < f.stride*size.Y {
		f.pixels = make([]colour, f.stride*size.Y)
	}
	f.pixels = f.pixels[:f.stride*size.Y]
	f.clip = image.Rect(from, 0, to, size.Y)
}

func (f *frame) bounds() image.Rectangle { return image.Rect(0, 0, f.width, f.height) }

func (f *frame) row(y, from, to int) []colour {
	start := y*f.stride - f.left
	return f.pixels[start+from : start+to]
}

// image shares the frame's memory.
func (f *frame) image() image.RGBA {
	const bytesPerPixel = 4
	first := (*byte)(unsafe.Pointer(unsafe.SliceData(f.pixels)))
	return image.RGBA{
		Pix:    unsafe.Slice(first, bytesPerPixel*len(f.pixels)),
		Stride: bytesPerPixel * f.stride,
		Rect:   image.Rect(f.left, 0, f.left+f.stride, f.height),
	}
}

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
	light, _ := f.scratchRows(r.Dx())
	for x := range light {
		light[x] = c
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		addRow(f.row(y, r.Min.X, r.Max.X), light)
	}
}

// border adds light inside the edge of a rectangle, which must be at least twice its thickness across and down.
func (f *frame) border(r image.Rectangle, thickness int, lightAt func(depth int) colour) {
	for depth := range thickness {
		inner := r.Inset(depth)
		f.tint(image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, inner.Min.Y+1), lightAt(depth))
		f.tint(image.Rect(inner.Min.X, inner.Max.Y-1, inner.Max.X, inner.Max.Y), lightAt(depth))
	}
	left, right := f.scratchRows(thickness)
	for depth := range thickness {
		left[depth] = lightAt(depth)
		right[thickness-1-depth] = left[depth]
	}
	for y := max(r.Min.Y, f.clip.Min.Y); y < min(r.Max.Y, f.clip.Max.Y); y++ {
		// The sides are narrower where they meet the top and the bottom.
		width := min(thickness, y-r.Min.Y, r.Max.Y-1-y)
		f.addAt(r.Min.X, y, left[:width])
		f.addAt(r.Max.X-width, y, right[thickness-width:])
	}
}

// dim multiplies a rectangle by factor/one.
func (f *frame) dim(r image.Rectangle, factor uint32) {
	r = r.Intersect(f.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.row(y, r.Min.X, r.Max.X)
		pairs := pairsOf(row)
		for x, old := range pairs {
			pairs[x] = dimPair(old, factor)
		}
		if len(row)%2 == 1 {
			row[len(row)-1] = scale(row[len(row)-1], factor) | opaque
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
