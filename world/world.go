// Package world holds what the rules of every game share: fixed-point
// arithmetic, a seeded random source, pools, commands and events.
//
// Rules built on it use no clock, I/O, goroutine, map or float, so the same
// spec, seed and commands give the same state on every CPU.
package world

// TickRate is the number of steps a world takes in one second.
const TickRate = 60

// World is one game in progress.
type World interface {
	// Step advances one tick, given one command for each seat.
	Step(commands []Command)
	// Events lists what the last Step did. The next Step reuses the slice.
	Events() []Event
	// Status sums up the game so far.
	Status() Status
	// Hash digests all the state that can affect a later Step.
	Hash() uint64
	// CopyTo makes dst an independent copy and returns it. dst is nil or an
	// earlier copy of this world, whose memory is then reused.
	CopyTo(dst World) World
}

// Outcome says whether and how a game has ended.
type Outcome uint8

// The outcomes of a game.
const (
	Undecided Outcome = iota
	Won
	Lost
)

// Status is what can be said of any game without knowing its rules.
type Status struct {
	Outcome Outcome
	Score   int64
	Wave    int
	Tick    int
}

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Outcome != Undecided }
