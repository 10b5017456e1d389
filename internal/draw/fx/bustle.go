package fx

// Bustle measures how often something has happened lately, so that its effects can be thinned before they bury
// the picture.
type Bustle struct{ recent float64 }

const (
	// bustleDecay forgets in about half a second.
	bustleDecay = 0.97
	// calm is the count that about seven a second keep up.
	calm = 4
)

// Count notes one more.
func (b *Bustle) Count() { b.recent++ }

// Advance moves one tick on.
func (b *Bustle) Advance() { b.recent *= bustleDecay }

// Busy reports whether they come too fast to be followed one by one.
func (b *Bustle) Busy() bool { return b.recent > calm }

// Share is how much of its effect each may have, from 0 to 1, for all together to stay the same.
func (b *Bustle) Share() float64 { return calm / max(calm, b.recent) }
