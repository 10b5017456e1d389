package kitty

import (
	"image"
	"iter"
	"slices"
	"strconv"
)

// route is the cells that the cursor must visit in a frame, each with the index of a placement. In reading order most
// moves are short ones along a row. Each stop is packed into a number, since those sort quickly.
type route []uint64

const rowShift, colShift = 48, 32

var unknownCursor = image.Pt(-1, -1)

func (r *route) add(cell image.Point, index int) {
	*r = append(*r, uint64(cell.Y)<<rowShift|uint64(cell.X)<<colShift|uint64(index))
}

func (r route) inReadingOrder() iter.Seq2[image.Point, int] {
	slices.Sort(r)
	return func(yield func(image.Point, int) bool) {
		for _, stop := range r {
			if !yield(image.Pt(int(uint16(stop>>colShift)), int(stop>>rowShift)), int(uint32(stop))) {
				return
			}
		}
	}
}

// appendMove takes the cursor from one stop of a route to the next.
func appendMove(out []byte, from, to image.Point) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if from.Y != to.Y {
		out = append(strconv.AppendInt(out, int64(to.Y+1), 10), ';')
		return append(strconv.AppendInt(out, int64(to.X+1), 10), 'H')
	}
	if steps := to.X - from.X; steps > 1 {
		out = strconv.AppendInt(out, int64(steps), 10)
	}
	return append(out, 'C')
}
