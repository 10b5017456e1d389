package ui

import (
	"time"

	"neonbreak/input"
	"neonbreak/input/gamepad"
)

// Pad is the player's gamepad. It is at rest if there is none, or the terminal does not have the focus.
type Pad struct {
	gamepad.State
	// InHand is set from a use of the pad until the keys or the mouse take over.
	InHand bool
}

// PadScreen is a screen with uses of its own for a gamepad. Any other is sent the keys of PadKey.
type PadScreen interface {
	// HandlePad takes a change of the pad, with any presses in it, and reports whether they should not become keys.
	HandlePad(presses []gamepad.Press, at time.Time) (taken bool)
}

var padKeys = map[gamepad.Buttons]input.Key{
	gamepad.A: input.Enter, gamepad.B: input.Escape, gamepad.Start: input.Enter,
	gamepad.Up: input.Up, gamepad.Down: input.Down, gamepad.Left: input.Left, gamepad.Right: input.Right,
}

// PadKey is the key that a press stands for in a menu, if any.
func PadKey(press gamepad.Press) (input.Event, bool) {
	key, found := padKeys[press.Button]
	if press.Repeat {
		return input.Event{Kind: input.KeyRepeat, Key: key}, found
	}
	return input.Event{Kind: input.KeyDown, Key: key}, found
}
