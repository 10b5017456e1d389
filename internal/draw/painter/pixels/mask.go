package pixels

import (
	"image"
	"slices"

	"neonbreak/internal/draw/scene"
)

// mask is a picture of intensities. Where its tubes meet it keeps the brighter, so
// that a joint has no blot of doubled glow.
type mask struct {
	size        image.Point
	intensities []uint8
}

// reset makes the mask blank, at a size.
func (m *mask) reset(size image.Point) {
	m.size = size
	m.intensities = slices.Grow(m.intensities[:0], size.X*size.Y)[:size.X*size.Y]
	clear(m.intensities)
}

func (m *mask) row(y, from, to int) []uint8 { return m.intensities[y*m.size.X+from : y*m.size.X+to] }

func (m *mask) tube(from, to scene.Point, p *pen, factor uint32) {
	s := newSegment(from, to, p.reach, image.Rectangle{Max: m.size})
	for y := s.box.Min.Y; y < s.box.Max.Y; y++ {
		left, right, dx, dy := s.span(y)
		if left == right {
			continue
		}
		row := m.row(y, left, right)
		for x, old := range row {
			row[x] = max(old, uint8(p.at(s.squaredDistance(dx, dy))*factor/one))
			dx++
		}
	}
}

// fill raises the inside of a polygon to an intensity.
func (m *mask) fill(corners []scene.Point, intensity uint8) {
	const maxCrossings = 32
	for y := range m.size.Y {
		var room [maxCrossings]float64
		crossings := room[:0]
		middle := float64(y) + 0.5
		last := corners[len(corners)-1]
		for _, c := range corners {
			if (c.Y > middle) != (last.Y > middle) && len(crossings) < maxCrossings {
				crossings = append(crossings, c.X+(last.X-c.X)*(middle-c.Y)/(last.Y-c.Y))
			}
			last = c
		}
		slices.Sort(crossings)
		for i := 1; i < len(crossings); i += 2 {
			from := max(0, min(m.size.X, int(crossings[i-1]+0.5)))
			row := m.row(y, from, max(from, min(m.size.X, int(crossings[i]+0.5))))
			for x, old := range row {
				row[x] = max(old, intensity)
			}
		}
	}
}

// stamp adds a mask with its top left corner at a pixel.
func (f *frame) stamp(m *mask, at image.Point, colours *ramp) {
	light, _ := f.scratchRows(m.size.X)
	for y := range m.size.Y {
		for x, intensity := range m.row(y, 0, m.size.X) {
			light[x] = colours[intensity]
		}
		f.addAt(at.X, at.Y+y, light)
	}
}
