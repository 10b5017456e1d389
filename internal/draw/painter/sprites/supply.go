package sprites

import (
	"slices"

	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// recentSprites is how many of a frame's sprites are remembered, since most are placed many times.
const recentSprites = 64

// sprite returns the sprite of a recipe, which may need a shape. It is nil for decoration that has to wait.
func (p *Painter) sprite(r recipe, shape *scene.Shape) *term.Sprite {
	if p.spent() {
		return nil
	}
	id := r.id(&p.style)
	recent := &p.recent[id%recentSprites]
	if *recent != nil && (*recent).ID == id {
		return *recent
	}
	held := p.holds(id)
	if !held && p.decorating && p.supply.Uploads <= 0 {
		return nil
	}
	sprite := p.supply.Cache.sprite(id, r, model{shape, p.neon}, &p.style)
	if !held && len(sprite.PNG) > 0 {
		p.charge(sprite)
	}
	*recent = sprite
	return sprite
}

// spriteNear is sprite for a recipe whose step is one of so many round a circle. Once the uploads are used up, the
// nearest that the terminal holds stands in, if it is within some steps and a pixel of size.
func (p *Painter) spriteNear(r recipe, shape *scene.Shape, steps, within int) *term.Sprite {
	if p.supply.Uploads > 0 {
		return p.sprite(r, shape)
	}
	for away := range 2*within + 1 {
		// The offsets go 0, -1, 1, -2, 2 and so on.
		offset := (away + 1) / 2 * (1 - 2*(away%2))
		for _, larger := range [...]int{0, 1, -1} {
			other := r
			other.step = ((r.step+offset)%steps + steps) % steps
			other.size += larger
			if p.holds(other.id(&p.style)) {
				return p.sprite(other, shape)
			}
		}
	}
	return p.sprite(r, shape)
}

// heldTwin is a recipe that the terminal holds and that nobody could tell from this one, or else this one. It may be
// a size larger or smaller. A body that flashes or fades may also be a step further round.
func (p *Painter) heldTwin(r recipe, steps int) recipe {
	turns := []int{0, 1, steps - 1}
	if r.variant == 0 && r.kind != ghost {
		turns = turns[:1]
	}
	gap := sizeGap(r.size, fineSizes)
	for _, turn := range turns {
		for _, larger := range [...]int{0, gap, -gap} {
			twin := r
			twin.step = (r.step + turn) % steps
			twin.size += larger
			if p.holds(twin.id(&p.style)) {
				return twin
			}
		}
	}
	return r
}

// canAfford reports whether a sprite is held or there are uploads left. If not, the frame is unfinished.
func (p *Painter) canAfford(r recipe) bool {
	affordable := p.supply.Uploads > 0 || p.holds(r.id(&p.style))
	p.unfinished = p.unfinished || !affordable
	return affordable
}

func (p *Painter) holds(id uint64) bool {
	return p.supply.Terminal.Holds(id) || slices.Contains(p.fresh, id)
}

func (p *Painter) charge(sprite *term.Sprite) {
	p.fresh = append(p.fresh, sprite.ID)
	p.supply.Uploads -= len(sprite.PNG)
}
