package kitty

import "math/bits"

// spotIndex finds which of an image's spots was at a position in the last frame. Hundreds of shards share one
// image, so searching its spots for each would cost their square. It is an open hash table of spots' IDs, which is
// several times quicker to fill than a map.
type spotIndex []uint16

// reset empties it, and makes room for so many spots.
func (x *spotIndex) reset(spots int) {
	size := 2 << bits.Len(uint(spots))
	*x = append((*x)[:0], make([]uint16, size)...)
}

func (x spotIndex) firstSlot(stored *storedImage, at position) int {
	const odd, usedBits = 0x9e3779b97f4a7c15, 24
	key := uint64(stored.number)<<32 | uint64(at.x)<<16 | uint64(at.y)
	return int(key*odd>>(64-usedBits)) & (len(x) - 1)
}

func (x spotIndex) add(stored *storedImage, index int) {
	slot := x.firstSlot(stored, stored.spots[index].position)
	for x[slot] != 0 {
		slot = (slot + 1) & (len(x) - 1)
	}
	x[slot] = uint16(index + 1)
}

// find returns the index of a spot that is shown at a position and not claimed yet, or -1.
func (x spotIndex) find(stored *storedImage, at position) int {
	if len(x) == 0 {
		return -1
	}
	for slot := x.firstSlot(stored, at); x[slot] != 0; slot = (slot + 1) & (len(x) - 1) {
		index := int(x[slot]) - 1
		if index < len(stored.spots) && stored.spots[index] == (spot{at, shown}) {
			return index
		}
	}
	return -1
}
