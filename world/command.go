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
	Bomb
	// FlyTo flies the ship to the command's Goal, and stops it there.
	FlyTo
)

// Command is all that one player can do in one tick.
type Command struct {
	// MoveX and MoveY are -1, 0 or 1, with x right and y down.
	MoveX, MoveY int8
	Aim          Heading
	Buttons      Buttons
	// Choice answers a question that the world has asked. Zero is no answer.
	Choice uint8
	// A Stick that is not centred moves the ship in place of MoveX and MoveY.
	Stick Stick
	// Goal is zero unless FlyTo is held. It is a place and not a direction, so a command that comes
	// late or is repeated still stops the ship where it should.
	Goal Spot
}

// Stick is an analogue stick's tilt, with x right and y down. A length of 127 or more is full speed.
type Stick struct{ X, Y int8 }

const fullTilt = 127

// Spot is a place in whole world units.
type Spot struct{ X, Y int16 }

// Spot rounds the vector to what a Command can carry.
func (v Vec) Spot() Spot { return Spot{int16(v.X.Times(1)), int16(v.Y.Times(1))} }

// Vec widens the spot again.
func (s Spot) Vec() Vec { return V(int(s.X), int(s.Y)) }

// Move is the commanded direction, no longer than one. It leaves out the Goal.
func (c Command) Move() Vec {
	if c.Stick != (Stick{}) {
		tilt := Vec{Ratio(int(c.Stick.X), fullTilt), Ratio(int(c.Stick.Y), fullTilt)}
		return tilt.AtMost(One)
	}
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
