package world

// Buttons is the set of buttons a player holds during a tick.
type Buttons uint8

// The buttons of a Command.
const (
	Fire Buttons = 1 << iota
	Dash
	// Away is the command of an empty seat. The only button that comes with it is
	// Expected, which is set while the seat's player may still come back.
	Away
	Expected
)

// Command is all that one player can do in one tick.
type Command struct {
	// MoveX and MoveY are -1, 0 or 1, with x right and y down.
	MoveX, MoveY int8
	Aim          Heading
	Buttons      Buttons
	// Choice answers a question that the world has asked. Zero is no answer.
	Choice uint8
}

// Move is the commanded direction, of length one or zero.
func (c Command) Move() Vec {
	const diagonal = 46341 // One / √2
	x, y := Fixed(max(-1, min(1, c.MoveX))), Fixed(max(-1, min(1, c.MoveY)))
	if x != 0 && y != 0 {
		return Vec{x * diagonal, y * diagonal}
	}
	return Vec{x * One, y * One}
}

// Heading is an angle in 1,024ths of a turn: finer than a mouse can point in a
// terminal, and coarse enough to record cheaply.
type Heading uint16

const headingShift = 6

// Heading rounds the angle to what a Command can carry.
func (a Angle) Heading() Heading {
	return Heading((a + 1<<(headingShift-1)) >> headingShift)
}

// Angle widens the heading again.
func (h Heading) Angle() Angle { return Angle(h) << headingShift }
