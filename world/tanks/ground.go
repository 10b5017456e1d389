package tanks

import "neonbreak/world"

const (
	// Width is that of the field.
	Width = 120 * world.One
	// Columns is how many strips of ground it has.
	Columns = 240
	// highest is the top of any ground, and bedrock the bottom of any crater.
	highest     = 42 * world.One
	bedrock     = 1 * world.One
	columnWidth = Width / Columns
)

// Column is a strip of ground: earth up to Height and, while it falls, a Gap and
// then Loose earth.
type Column struct {
	Height, Gap, Loose world.Fixed
	speed              world.Fixed
}

func (c *Column) top() world.Fixed { return c.Height + c.Gap + c.Loose }

func columnAt(x world.Fixed) int { return max(0, min(Columns-1, int(x/columnWidth))) }

func middleOf(column int) world.Fixed { return world.Fixed(column)*columnWidth + columnWidth/2 }

// HeightAt is the top of the ground.
func (w *World) HeightAt(x world.Fixed) world.Fixed { return w.Ground[columnAt(x)].top() }

// carve takes a disc out of the ground, if there are craters. What was above it comes loose.
func (w *World) carve(at world.Vec, radius world.Fixed) {
	if !w.Spec.Craters {
		return
	}
	for i := columnAt(at.X - radius); i <= columnAt(at.X+radius); i++ {
		c := &w.Ground[i]
		off := middleOf(i) - at.X
		half := (radius.Mul(radius) - off.Mul(off)).Sqrt()
		lo, hi := max(bedrock, at.Y-half), at.Y+half
		if hi <= lo || lo >= c.top() {
			continue
		}
		// Earth that was already loose joins what is under or over the new hole.
		earthBelow := func(y world.Fixed) world.Fixed {
			return min(y, c.Height) + (y-c.Height-c.Gap).Clamp(0, c.Loose)
		}
		under, over := earthBelow(lo), c.Height+c.Loose-earthBelow(hi)
		if gap := c.top() - over - under; over > 0 {
			c.Height = under
			c.Gap = gap
			c.Loose = over
		} else {
			*c = Column{Height: under}
		}
	}
}

// fall drops loose earth, tanks and crates by a tick, and reports whether any is still falling.
func (w *World) fall() (falling bool) {
	pull := w.Spec.Gravity / world.TickRate
	for i := range w.Ground {
		if c := &w.Ground[i]; c.Loose > 0 {
			c.speed += pull
			c.Gap -= c.speed / world.TickRate
			if c.Gap <= 0 {
				*c = Column{Height: c.Height + c.Loose}
			}
			falling = true
		}
	}
	for i := range w.Tanks {
		t := &w.Tanks[i]
		if rest := w.support(t.Pos.X, TankWidth/2); t.Pos.Y > rest {
			t.speed += pull
			t.Pos.Y = max(rest, t.Pos.Y-t.speed/world.TickRate)
			falling = true
		} else {
			t.speed = 0
		}
	}
	w.lowerCrates()
	return falling
}

// support is the highest ground under a width.
func (w *World) support(x, width world.Fixed) (height world.Fixed) {
	for i := columnAt(x - width/2); i <= columnAt(x+width/2); i++ {
		height = max(height, w.Ground[i].top())
	}
	return height
}
