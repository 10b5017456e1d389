// Package gamepad reads gamepads through Linux's evdev. On other systems it finds none.
package gamepad

import "math"

// Buttons is a set of buttons, named as on an Xbox pad.
type Buttons uint16

// The buttons. A trigger counts as its shoulder button.
const (
	A Buttons = 1 << iota
	B
	X
	Y
	LeftShoulder
	RightShoulder
	Start
	Up
	Down
	Left
	Right

	Directions = Up | Down | Left | Right
)

// Vector is the sum of the directions in the set, with x right and y down.
func (b Buttons) Vector() (x, y int) {
	held := func(button Buttons) int { return int(min(1, b&button)) }
	return held(Right) - held(Left), held(Down) - held(Up)
}

// Stick is a stick's tilt, with x right and y down.
type Stick struct{ X, Y int8 }

// FullTilt is a stick's reach.
const FullTilt = 127

// Centred reports whether the stick is at rest.
func (s Stick) Centred() bool { return s == Stick{} }

func (s Stick) length() float64 { return math.Hypot(float64(s.X), float64(s.Y)) }

// Way is the nearest of eight directions, or none if the stick is tilted only a little.
func (s Stick) Way() (x, y int) {
	const leastTilt, sinSixteenthTurn = FullTilt / 3, 0.383
	length := s.length()
	if length < leastTilt {
		return 0, 0
	}
	part := func(tilt int8) int {
		if math.Abs(float64(tilt)) < sinSixteenthTurn*length {
			return 0
		}
		return int(max(-1, min(1, tilt)))
	}
	return part(s.X), part(s.Y)
}

// State is what a pad's player is holding.
type State struct {
	// Move is the left stick. Aim is the right one, which a DeadZone leaves either centred or at full tilt.
	Move, Aim Stick
	Held      Buttons
}

// Report is a pad being plugged in, changing its state, or being unplugged.
type Report struct {
	// Path tells one pad from another. Name is safe to show.
	Path, Name string
	State      State
	// Plugged is set in a pad's first report, and Unplugged in its last.
	Plugged, Unplugged bool
}

// Folders is where the kernel describes input devices, and where they are read.
type Folders struct{ Descriptions, Devices string }

// System is the kernel's own folders.
func System() Folders { return Folders{Descriptions: "/sys/class/input", Devices: "/dev/input"} }
