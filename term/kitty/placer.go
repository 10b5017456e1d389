package kitty

import (
	"image"
	"slices"
	"strconv"

	"neonbreak/term"
)

// These are about how many bytes it takes to place a sprite, and to remove one or a whole depth of them.
const placeBytes, removeBytes = 44, 24

// Placer shows frames that are made of sprites. It uploads each sprite when it is first placed, and after that sends
// only what has changed. It writes nothing itself: its methods return what to write. The zero value is ready to use.
type Placer struct {
	store store
	// cells is the size of the window, and cell that of a cell in pixels.
	cells, cell image.Point
	depths      []depth
	// inUse is the images that have a spot on the screen.
	inUse []*storedImage
	index spotIndex
	frame int

	// These are kept only for their memory.
	claims []claim
	route  route
	out    []byte
}

// spot is a placement that the terminal has. Its ID is one more than its index among those of its image.
type spot struct {
	position position
	state    spotState
}

// position is all of a term.Placement but its sprite. It is small, since a server searches many for each player.
type position struct {
	sourceX, sourceY, width, height uint16
	x, y, depth                     uint16
}

func positionOf(p *term.Placement) position {
	return position{
		uint16(p.Source.Min.X), uint16(p.Source.Min.Y), uint16(p.Source.Dx()), uint16(p.Source.Dy()),
		uint16(p.At.X), uint16(p.At.Y), uint16(p.Depth),
	}
}

type spotState uint8

const (
	// A free spot is an ID that the terminal does not have.
	free spotState = iota
	// A shown spot is from the last frame, and becomes claimed once this frame wants it too.
	shown
	claimed
)

func (s spot) isFree() bool  { return s.state == free }
func (s spot) isShown() bool { return s.state == shown }

// claim is the spot that one placement of a frame has taken.
type claim struct {
	image *storedImage
	// index is negative until it has one.
	index     int
	unchanged bool
}

// depth has two z-indexes, and uses one at a time. When most of its sprites have changed, they are all placed on
// the other, and one command then clears the first. No sprite is gone before its successor has come, which matters
// in a terminal that shows frames as they arrive.
type depth struct {
	onSecond bool
	// These are counted for each frame.
	unchanged, unwanted int
	switching           bool
}

func zIndex(depth int, second bool) int {
	if second {
		return -2*depth - 2
	}
	return -2*depth - 1
}

// Holds reports whether the terminal has a sprite, so that placing it costs no upload.
func (p *Placer) Holds(id uint64) bool { return p.store.byID[id] != nil }

// Stocked reports whether the terminal holds half of the sprites that it may.
func (p *Placer) Stocked() bool { return len(p.store.byID) > MaxSprites/2 }

// Preload adds to the result of Frame the upload of a sprite that is not placed yet. The sprite may be nil.
func (p *Placer) Preload(frame []byte, sprite *term.Sprite) []byte {
	if sprite != nil && len(sprite.PNG) > 0 {
		_, frame = p.store.use(frame, sprite, p.frame)
	}
	return frame
}

// Frame shows some placements, and no others, in a window of so many cells of a size. The result is for
// Screen.ShowWith, and is valid until the next call.
func (p *Placer) Frame(placements []term.Placement, cells, cell image.Point) []byte {
	const usualFrame = 32 << 10
	if cap(p.out) > usualFrame {
		p.out = nil
	}
	p.out = p.out[:0]
	if cells != p.cells || cell != p.cell {
		p.store.forgetAll()
		p.cells, p.cell = cells, cell
	}
	p.frame++
	p.out = p.store.appendRemovals(p.out)
	p.claimUnchanged(placements)
	p.claimOthers(placements)
	p.chooseSwitches()
	// A terminal that has dropped an image says so only when it is placed, so each is placed again in its turn.
	turn := p.frame % max(1, len(p.claims))
	p.index.reset(len(p.claims))
	p.route = p.route[:0]
	for i, c := range p.claims {
		if c.image == nil {
			continue
		}
		p.index.add(c.image, c.index)
		if !c.unchanged || p.depths[placements[i].Depth].switching || i == turn {
			at := placements[i].At
			p.route.add(image.Pt(at.X/cell.X, at.Y/cell.Y), i)
		}
	}
	cursor := unknownCursor
	for to, i := range p.route.inReadingOrder() {
		p.out = appendMove(p.out, cursor, to)
		cursor = to
		p.place(&placements[i], p.claims[i])
	}
	p.removeUnwanted()
	return p.out
}

// claimUnchanged uploads the sprites that are new, and finds the placements that the terminal has already.
func (p *Placer) claimUnchanged(placements []term.Placement) {
	p.claims = p.claims[:0]
	for i := range placements {
		wanted := &placements[i]
		for len(p.depths) <= wanted.Depth {
			p.depths = append(p.depths, depth{})
		}
		c := claim{index: -1}
		if i > 0 && wanted.Sprite == placements[i-1].Sprite {
			c.image = p.claims[i-1].image
		} else {
			c.image, p.out = p.store.use(p.out, wanted.Sprite, p.frame)
		}
		if c.image != nil {
			c.index = p.index.find(c.image, positionOf(wanted))
		}
		if c.index >= 0 {
			c.unchanged = true
			c.image.spots[c.index].state = claimed
			p.depths[wanted.Depth].unchanged++
		}
		p.claims = append(p.claims, c)
	}
}

// claimOthers moves a spot of the same image if one is to spare, which saves removing it.
func (p *Placer) claimOthers(placements []term.Placement) {
	for i := range p.claims {
		c, wanted := &p.claims[i], &placements[i]
		if c.unchanged || c.image == nil {
			continue
		}
		spots := c.image.spots
		c.index = slices.IndexFunc(spots, spot.isShown)
		if c.index < 0 {
			c.index = slices.IndexFunc(spots, spot.isFree)
		}
		if c.index < 0 {
			c.index = len(spots)
			c.image.spots = append(spots, spot{})
		}
		c.image.spots[c.index] = spot{positionOf(wanted), claimed}
		if !c.image.listed {
			c.image.listed = true
			p.inUse = append(p.inUse, c.image)
		}
	}
}

// chooseSwitches takes a depth to its other z-index if that costs fewer bytes than removing sprites one by one.
func (p *Placer) chooseSwitches() {
	for _, stored := range p.inUse {
		for _, s := range stored.spots {
			if s.isShown() {
				p.depths[s.position.depth].unwanted++
			}
		}
	}
	for i, d := range p.depths {
		switching := d.unchanged*placeBytes+removeBytes < d.unwanted*removeBytes
		p.depths[i] = depth{onSecond: d.onSecond != switching, switching: switching}
	}
}

// place needs the cursor to be in the placement's cell.
func (p *Placer) place(wanted *term.Placement, c claim) {
	out := append(p.out, "\x1b_Ga=p"...)
	out = appendKey(out, 'i', c.image.number)
	out = appendKey(out, 'p', c.index+1)
	out = appendKey(out, 'X', wanted.At.X%p.cell.X)
	out = appendKey(out, 'Y', wanted.At.Y%p.cell.Y)
	out = appendKey(out, 'z', zIndex(wanted.Depth, p.depths[wanted.Depth].onSecond))
	source, size := wanted.Source, wanted.Sprite.Bounds.Size()
	if source.Dx() != size.X {
		out = appendKey(appendKey(out, 'x', source.Min.X), 'w', source.Dx())
	}
	if source.Dy() != size.Y {
		out = appendKey(appendKey(out, 'y', source.Min.Y), 'h', source.Dy())
	}
	// The cursor must never move past the sprite. kitty 0.41 takes a narrow one for many rows, and would scroll.
	p.out = append(out, ",C=1,q=1\x1b\\"...)
}

func (p *Placer) removeUnwanted() {
	for i, d := range p.depths {
		if d.switching {
			p.out = append(appendKey(append(p.out, "\x1b_Ga=d,d=z"...), 'z', zIndex(i, !d.onSecond)), commandEnd...)
		}
	}
	p.inUse = slices.DeleteFunc(p.inUse, func(stored *storedImage) bool {
		end := 0
		for i, s := range stored.spots {
			if s.state == claimed {
				stored.spots[i].state = shown
				end = i + 1
				continue
			}
			if s.isShown() && !p.depths[s.position.depth].switching {
				p.out = appendKey(append(p.out, "\x1b_Ga=d,d=i"...), 'i', stored.number)
				p.out = append(appendKey(p.out, 'p', i+1), commandEnd...)
			}
			stored.spots[i] = spot{}
		}
		stored.spots = stored.spots[:end]
		stored.listed = end > 0
		return !stored.listed
	})
}

// Learn takes one of the terminal's answers. If that says that a sprite is missing, it is uploaded again.
func (p *Placer) Learn(answer string) { p.store.learn(answer) }

// Forget is for when the screen is about to be cleared. The next frame starts afresh.
func (p *Placer) Forget() { p.store.forgetAll() }

// Release removes every sprite from the terminal. The result is empty if it has none.
func (p *Placer) Release() string {
	commands := p.store.appendRelease(nil)
	*p = Placer{}
	return string(commands)
}

const commandEnd = "\x1b\\"

// appendKey leaves out a zero, which is the default of every key.
func appendKey(out []byte, key byte, value int) []byte {
	if value == 0 {
		return out
	}
	return strconv.AppendInt(append(out, ',', key, '='), int64(value), 10)
}
