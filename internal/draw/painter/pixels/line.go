package pixels

import (
	"image"
	"math"

	"neonbreak/internal/draw/scene"
)

// segment is a straight line, made ready for finding how far each pixel is from it.
type segment struct {
	from, to scene.Point
	// dx and dy lead from one end to the other. perSquare is one over the square of the length.
	dx, dy, perSquare float32
	// slope is how far the line moves across for each row, and spread how far a pen reaches along a row.
	slope, spread float64
	box           image.Rectangle
}

func newSegment(from, to scene.Point, reach float64, clip image.Rectangle) segment {
	const tiny = 1e-3
	dx := to.X - from.X
	dy := to.Y - from.Y
	squared := max(tiny, dx*dx+dy*dy)
	s := segment{
		from: from, to: to, dx: float32(dx), dy: float32(dy), perSquare: float32(1 / squared),
		spread: math.MaxInt32 / 2, box: around(from, to, reach).Intersect(clip),
	}
	if math.Abs(dy) > tiny {
		s.slope = dx / dy
		s.spread = reach * math.Sqrt(squared) / math.Abs(dy)
	}
	return s
}

// span is the pixels of a row that are within reach, and the offset from the line's
// start to the middle of the first.
func (s *segment) span(y int) (from, to int, dx, dy float32) {
	down := float64(y) + 0.5 - s.from.Y
	middle := s.from.X + down*s.slope
	from = max(s.box.Min.X, int(middle-s.spread+0.5))
	to = max(from, min(s.box.Max.X, int(middle+s.spread+0.5)))
	return from, to, float32(float64(from) + 0.5 - s.from.X), float32(down)
}

// squaredDistance takes a point as an offset from the line's start.
func (s *segment) squaredDistance(x, y float32) float32 {
	along := (x*s.dx + y*s.dy) * s.perSquare
	if along < 0 {
		along = 0
	} else if along > 1 {
		along = 1
	}
	x -= along * s.dx
	y -= along * s.dy
	return x*x + y*y
}

// tube adds a line with round ends.
func (f *frame) tube(from, to scene.Point, p *pen, colours *ramp, factor uint32) {
	s := newSegment(from, to, p.reach, f.clip)
	for y := s.box.Min.Y; y < s.box.Max.Y; y++ {
		left, right, dx, dy := s.span(y)
		if left == right {
			continue
		}
		row := f.row(y, left, right)
		for x, old := range row {
			row[x] = add(old, colours[uint8(p.at(s.squaredDistance(dx, dy))*factor/one)])
			dx++
		}
	}
}

// bloomAlong adds soft light, which has an intensity along a line and none at a radius from it.
func (f *frame) bloomAlong(from, to scene.Point, radius, intensity float64, colours *ramp) {
	if from == to {
		f.bloom(from, radius, intensity, colours)
		return
	}
	s := newSegment(from, to, radius, f.clip)
	perSquare := float32(1 / (radius * radius))
	peak := float32(min(intensity, math.MaxUint8))
	for y := s.box.Min.Y; y < s.box.Max.Y; y++ {
		left, right, dx, dy := s.span(y)
		if left == right {
			continue
		}
		row := f.row(y, left, right)
		for x, old := range row {
			if near := 1 - s.squaredDistance(dx, dy)*perSquare; near > 0 {
				row[x] = add(old, colours[uint8(int32(near*near*near*peak))])
			}
			dx++
		}
	}
}

// fixedOne is a whole pixel, in the fixed-point numbers that hairs step by.
const fixedOne = 1 << 16

// walk is a line as steps of one pixel along its longer axis.
type walk struct {
	steps int
	// index is that of the first step's row or column. Each step adds along to it.
	index, along int
	// offset is the line's place across, in pixels times fixedOne. Each step adds drift to
	// it, and across is what one pixel of it adds to an index.
	offset, drift, across int
}

// newWalk has no steps unless both ends are inside the clip, with a pixel or two to spare.
// The lines that are walked are so short that one which crosses the edge can be left out.
func (f *frame) newWalk(from, to scene.Point) walk {
	const spare = 2
	inside := image.Rectangle{Min: f.clip.Min.Add(image.Pt(spare, spare)), Max: f.clip.Max.Sub(image.Pt(spare, spare))}
	if !image.Pt(int(from.X), int(from.Y)).In(inside) || !image.Pt(int(to.X), int(to.Y)).In(inside) {
		return walk{}
	}
	w := walk{along: 1, across: f.width}
	if math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X) {
		from = scene.Pt(from.Y, from.X)
		to = scene.Pt(to.Y, to.X)
		w = walk{along: f.width, across: 1}
	}
	w.index = int(from.X) * w.along
	w.steps = int(to.X) - int(from.X)
	if w.steps < 0 {
		w.steps = -w.steps
		w.along = -w.along
	}
	w.steps = max(1, w.steps)
	w.offset = int((from.Y - 0.5) * fixedOne)
	w.drift = int((to.Y-from.Y)*fixedOne) / w.steps
	return w
}

// hair draws a faint line one pixel wide, whose light is shared between the two pixels that it
// passes between. On a dark ground, merging the bits of two colours looks the same as adding them.
func (f *frame) hair(from, to scene.Point, c colour) {
	w := f.newWalk(from, to)
	pixels := f.pixels
	for range w.steps {
		at := w.index + w.offset>>16*w.across
		far := scale(c, uint32(w.offset>>8&0xff))
		pixels[at] |= c - far
		pixels[at+w.across] |= far
		w.index += w.along
		w.offset += w.drift
	}
}

// streak adds a line about two pixels wide, which fades from an intensity at its head to nothing at its tail.
func (f *frame) streak(head, tail scene.Point, intensity uint32, colours *ramp) {
	w := f.newWalk(head, tail)
	if w.steps == 0 {
		return
	}
	pixels := f.pixels
	// It has three pixels to a step, so it starts half a pixel further back than a hair.
	w.offset -= fixedOne / 2
	left := intensity * one
	fade := left / uint32(w.steps+1)
	for range w.steps {
		at := w.index + w.offset>>16*w.across
		middle := left / one
		edges := middle * 3 / 4
		far := edges * uint32(w.offset>>8&0xff) / one
		pixels[at] |= colours[uint8(edges-far)]
		at += w.across
		pixels[at] = add(pixels[at], colours[uint8(middle)])
		at += w.across
		pixels[at] |= colours[uint8(far)]
		w.index += w.along
		w.offset += w.drift
		left -= fade
	}
}
