package picture

import "time"

const (
	// slowestInterval is 30 frames a second, with a little room for jitter.
	slowestInterval = 35 * time.Millisecond
	// furthestBehind is how late frames may reach the screen.
	furthestBehind = 50 * time.Millisecond
	// Frames are judged in spells of this length.
	spellLength = time.Second
	// A spell with no more than crawlingFrames is beyond the help of any one step down.
	crawlingFrames = 8
	// One slow spell may be another program's doing, so it takes some in a row to give up.
	maxSlowSpells, maxCrawlingSpells = 3, 2
)

// Pace judges whether images are fit to play with. The zero value is ready.
type Pace struct {
	// These are the sums for the present spell.
	frames          int
	elapsed, behind time.Duration
	slowSpells      int
}

// Observe takes how long the picture stood still for a frame's sake, and how far behind the terminal is.
// It lowers the resolution after a slow spell, and reports whether the images are too slow even at the lowest.
func (p *Pace) Observe(r *Resolution, interval, behind time.Duration) (tooSlow bool) {
	p.frames++
	p.elapsed += interval
	p.behind += behind
	if p.elapsed < spellLength {
		return false
	}
	spell := *p
	*p = Pace{}
	frames := time.Duration(spell.frames)
	if spell.elapsed/frames <= slowestInterval && spell.behind/frames <= furthestBehind {
		return false
	}
	p.slowSpells = spell.slowSpells + 1
	crawling := spell.frames <= crawlingFrames
	if r.Lowest() {
		return p.slowSpells >= maxSlowSpells || crawling && p.slowSpells >= maxCrawlingSpells
	}
	r.stepDown()
	for crawling && !r.Lowest() {
		r.stepDown()
	}
	return false
}
