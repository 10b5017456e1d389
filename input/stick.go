package input

import "time"

// directions is the number of a stick's directions. They are numbered in the order of their actions.
const directions = 4

// tracking is how the release of a held key will become known.
type tracking uint8

const (
	released tracking = iota
	// inferred keys are held until a deadline that their repeats push back.
	inferred
	// reported keys are held until the terminal reports their release.
	reported
	// watched keys are held until the keyboard says otherwise.
	watched
	// latched keys are held until another replaces them.
	latched
)

// heldKey is one key that is taken to be down.
type heldKey struct {
	tracking tracking
	// key is its label, and position is its place on the keyboard, which identifies it.
	key, position Key
	// since is when it went down, and until is when an inferred key expires.
	since, until time.Time
	// lastReport is its press or its latest repeat.
	lastReport time.Time
	// silenced is set once a key of another kind has ended its repeats.
	silenced bool
	// repeated is set once it has been seen to repeat, and so is no tap.
	repeated bool
}

// stick is four direction keys, each of which has up to two bindings.
type stick [directions][KeysPerAction]heldKey

func opposite(direction int) int { return (direction + 2) % directions }

func isSideways(direction int) bool {
	return Action(direction) == MoveLeft || Action(direction) == MoveRight
}

// slot is where a direction stores the key at a position: its present slot, or else the one to replace.
func (s *stick) slot(direction int, position Key) *heldKey {
	slots := &s[direction]
	for i := range slots {
		if slots[i].position == position {
			return &slots[i]
		}
	}
	if slots[0].tracking == released {
		return &slots[0]
	}
	return &slots[1]
}

// each visits the keys that are held.
func (s *stick) each(visit func(direction int, held *heldKey)) {
	for direction := range s {
		for i := range s[direction] {
			if held := &s[direction][i]; held.tracking != released {
				visit(direction, held)
			}
		}
	}
}

// releaseReplaced releases the keys that a new press in a direction replaces: the opposite key, unless
// its true release will be known, and any latched key too old to make a diagonal with the new one.
func (s *stick) releaseReplaced(direction int, now time.Time) {
	s.each(func(other int, held *heldKey) {
		reversed := other == opposite(direction) && (held.tracking == inferred || held.tracking == latched)
		tooOld := held.tracking == latched && now.Sub(held.since) > chordWindow
		if reversed || tooOld {
			*held = heldKey{}
		}
	})
}

// releaseGuesses releases the inferred keys that have not been reported for some time.
func (s *stick) releaseGuesses(now time.Time, age time.Duration) {
	s.each(func(_ int, held *heldKey) {
		if held.tracking == inferred && now.Sub(held.lastReport) > age {
			*held = heldKey{}
		}
	})
}

// doubts reports for each axis whether its key may have come up unseen.
func (s *stick) doubts(now time.Time) (x, y bool) {
	s.each(func(direction int, held *heldKey) {
		doubted := held.tracking == inferred && now.Sub(held.lastReport) > sureTime
		if isSideways(direction) {
			x = x || doubted
		} else {
			y = y || doubted
		}
	})
	return x, y
}

// newestIsSideways reports whether the held key that went down last is left or right.
func (s *stick) newestIsSideways() (sideways bool) {
	var newest time.Time
	s.each(func(direction int, held *heldKey) {
		if held.since.After(newest) {
			newest = held.since
			sideways = isSideways(direction)
		}
	})
	return sideways
}

// vector is where the stick points. Of two opposite keys the newer wins.
func (s *stick) vector() (x, y int) {
	var newest [directions]time.Time
	s.each(func(direction int, held *heldKey) {
		if held.since.After(newest[direction]) {
			newest[direction] = held.since
		}
	})
	return newest[MoveRight].Compare(newest[MoveLeft]), newest[MoveDown].Compare(newest[MoveUp])
}
