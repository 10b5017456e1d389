package input

import "time"

// The four directions of a stick, in the order of their actions.
const directions = 4

// certainty is how the release of a held key will become known.
type certainty uint8

const (
	released certainty = iota
	// inferred keys are held until a deadline that their repeats push back.
	inferred
	// reported keys are held until the terminal reports their release.
	reported
	// watched keys are held until the keyboard says otherwise.
	watched
	// latched keys are held until another replaces them.
	latched
)

// hold is one key that is taken to be down.
type hold struct {
	certainty certainty
	// key is its label and position its place, by which its release is known.
	key, position Key
	since, until  time.Time
}

// stick is four direction keys, each of which has up to two bindings.
type stick [directions][KeysPerAction]hold

func opposite(direction int) int { return (direction + 2) % directions }

// slot is the hold of the key at a position, or else the one to replace.
func (s *stick) slot(direction int, position Key) *hold {
	holds := &s[direction]
	for i := range holds {
		if holds[i].position == position {
			return &holds[i]
		}
	}
	if holds[0].certainty == released {
		return &holds[0]
	}
	return &holds[1]
}

func (s *stick) each(visit func(direction int, h *hold)) {
	for direction := range s {
		for i := range s[direction] {
			if h := &s[direction][i]; h.certainty != released {
				visit(direction, h)
			}
		}
	}
}

// vector is where the stick points. Of two opposite keys the newer wins.
func (s *stick) vector() (x, y int) {
	var newest [directions]time.Time
	s.each(func(direction int, h *hold) {
		if h.since.After(newest[direction]) {
			newest[direction] = h.since
		}
	})
	return newest[MoveRight].Compare(newest[MoveLeft]), newest[MoveDown].Compare(newest[MoveUp])
}
