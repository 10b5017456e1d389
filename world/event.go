package world

// EventKind names what happened. Each game numbers its own kinds.
type EventKind uint8

// Event is one thing that happened in a tick. Sound and effects hang on events,
// and nothing flows back from them into the rules.
type Event struct {
	Kind EventKind
	// Seat is the player who did it, or to whom it was done.
	Seat uint8
	Dir  Angle
	// Subject and Value mean what the kind's documentation says.
	Subject int32
	Value   int32
	Pos     Vec
	// To is the far end of something that has two.
	To Vec
}
