package pixels

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/scene"
)

// addAt adds a row of light that starts at a pixel, as far as it is within the clip.
func (f *frame) addAt(x, y int, light []colour) {
	from := max(x, f.clip.Min.X)
	to := min(x+len(light), f.clip.Max.X)
	if y >= f.clip.Min.Y && y < f.clip.Max.Y && from < to {
		addRow(f.row(y, from, to), light[from-x:to-x])
	}
}

// scratchRows returns two rows of a length, which the next call reuses.
func (f *frame) scratchRows(length int) (first, second []colour) {
	f.scratch = slices.Grow(f.scratch[:0], 2*length)[:2*length]
	return f.scratch[:length], f.scratch[length:]
}

// eachQuarterRow lights a disc or a ring about the pixel corner nearest to its centre. Only
// one quarter is worked out, and then mirrored. light fills a row of that quarter, given the
// offset from the centre to the middle of its first pixel.
func (f *frame) eachQuarterRow(centre scene.Point, inner, outer float64, light func(row []colour, dx, dy float32)) {
	if outer < 1 || !around(centre, centre, outer).Overlaps(f.clip) {
		return
	}
	at := image.Pt(scene.Round(centre.X), scene.Round(centre.Y))
	farthestRow := max(at.Y-f.clip.Min.Y, f.clip.Max.Y-at.Y)
	for y := range min(int(outer), farthestRow) {
		dy := float64(y) + 0.5
		from := int(math.Sqrt(max(0, inner*inner-dy*dy)))
		to := max(from, int(math.Sqrt(outer*outer-dy*dy)))
		right, left := f.scratchRows(to - from)
		light(right, float32(from)+0.5, float32(dy))
		for x, c := range right {
			left[len(left)-1-x] = c
		}
		for _, row := range [...]int{at.Y + y, at.Y - 1 - y} {
			f.addAt(at.X+from, row, right)
			f.addAt(at.X-to, row, left)
		}
	}
}

// bloom adds a soft ball of light, which has an intensity at its centre and none at its radius.
func (f *frame) bloom(centre scene.Point, radius, intensity float64, colours *ramp) {
	// The light is too faint to see in the outermost part.
	const visible = 0.86
	perSquare := float32(1 / (radius * radius))
	peak := float32(min(intensity, math.MaxUint8))
	f.eachQuarterRow(centre, 0, visible*radius, func(row []colour, dx, dy float32) {
		rowNear := 1 - dy*dy*perSquare
		for x := range row {
			near := rowNear - dx*dx*perSquare
			near *= near
			row[x] = colours[uint8(int32(near*near*peak))]
			dx++
		}
	})
}

// ring adds a circular tube.
func (f *frame) ring(centre scene.Point, radius float64, p *pen, colours *ramp, factor uint32) {
	middle := float32(radius)
	f.eachQuarterRow(centre, max(0, radius-p.reach), radius+p.reach+1, func(row []colour, dx, dy float32) {
		for x := range row {
			away := float32(math.Sqrt(float64(dx*dx+dy*dy))) - middle
			row[x] = colours[uint8(p.at(away*away)*factor/one)]
			dx++
		}
	})
}

// shade darkens a disc, most at its centre, so that what is drawn there next stands out from the effects.
func (f *frame) shade(centre scene.Point, radius float64) {
	const darkest = one / 6
	perSquare := float32(1 / (radius * radius))
	box := around(centre, centre, radius).Intersect(f.clip)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float32(float64(y) + 0.5 - centre.Y)
		dx := float32(float64(box.Min.X) + 1 - centre.X)
		pairs := pairsOf(f.row(y, box.Min.X, box.Max.X))
		for x, old := range pairs {
			if far := (dx*dx + dy*dy) * perSquare; far < 1 {
				pairs[x] = dimPair(old, darkest+uint32(int32(far*far*(one-darkest))))
			}
			dx += 2
		}
	}
}
