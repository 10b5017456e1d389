package fx

// Rate measures how often something has happened lately, so that its effects can be thinned before they bury
// the picture.
type Rate struct{ recent float64 }

const (
	// rateDecay forgets in about half a second.
	rateDecay = 0.97
	// calm is where the count settles at about seven events a second.
	calm = 4
)

// Count notes one more.
func (r *Rate) Count() { r.recent++ }

// Advance moves one tick on.
func (r *Rate) Advance() { r.recent *= rateDecay }

// Busy reports whether they come too fast to be followed one by one.
func (r *Rate) Busy() bool { return r.recent > calm }

// Share is the fraction of its effect that each event may have, so that the total stays that of a calm rate.
func (r *Rate) Share() float64 { return calm / max(calm, r.recent) }
