// Package settings reads and writes config.toml.
package settings

import (
	"time"

	"neonbreak/input"
	"neonbreak/levels"
)

// Settings is everything in config.toml.
type Settings struct {
	Difficulty levels.Difficulty
	// Speed is how fast a solo game runs, in percent.
	Speed int

	Steer                          Steer
	Keys                           input.Mode
	Layout                         input.Layout
	AimAssist                      Assist
	PointerOnly, X11Keys, Autofire bool
	// DeadZone is how far a stick can tilt and still be at rest, in percent.
	DeadZone int
	// RepeatDelay and RepeatInterval are milliseconds, learned from play.
	RepeatDelay, RepeatInterval int
	Bindings                    [input.ActionCount][input.KeysPerAction]input.Key

	Shake, FPS          int
	Flashes, ColorBlind bool
	Effects             Effects
	Color               Color
	ASCII               ASCII
	Pictures            Pictures
	Zoom                Zoom

	Volume, Music int
}

// The range of Speed.
const (
	LowestSpeed = 50
	FullSpeed   = 100
)

// Zoom is how much of an arena the camera shows.
type Zoom uint8

// ZoomFit shows the whole arena where the window has room, and ZoomFollow stays close to the ship.
const (
	ZoomFit Zoom = iota
	ZoomFollow
)

// Assist is how much the game helps with aiming.
type Assist uint8

// The levels of aim assist.
const (
	AssistOff Assist = iota
	AssistLight
	AssistStrong
	AssistNearest
)

// Effects is how many sparks and other effects are drawn.
type Effects uint8

// The levels of effects.
const (
	EffectsLow Effects = iota
	EffectsMedium
	EffectsHigh
)

// ASCII says whether to draw with 7-bit characters only.
type ASCII uint8

// ASCIIAuto leaves it to the terminal, and the others overrule it.
const (
	ASCIIOff ASCII = iota
	ASCIIOn
	ASCIIAuto
)

// Color is how many colours to use.
type Color uint8

// ColorAuto leaves it to the terminal, and the others overrule it.
const (
	ColorAuto Color = iota
	ColorTrue
	Color256
	Color16
	ColorNone
)

// ColorChoices names the values of Color.
func ColorChoices() []string { return []string{"auto", "truecolor", "256", "16", "none"} }

// Steer is what flies the ship.
type Steer uint8

// SteerAuto is keys, until the player has been offered the mouse.
const (
	SteerAuto Steer = iota
	SteerKeys
	SteerMouse
)

// SteerChoices names the values of Steer.
func SteerChoices() []string { return []string{"auto", "keys", "mouse"} }

// Default is what a new player has.
func Default() Settings {
	s := Settings{
		Difficulty: levels.Normal, Speed: FullSpeed, X11Keys: true, Bindings: input.DefaultBindings().Keys,
		DeadZone: 20,
		Shake:    100, Flashes: true, Effects: EffectsHigh, FPS: 60, ASCII: ASCIIAuto, Volume: 80, Music: 70,
	}
	s.SetRepeat(input.DefaultRepeat())
	return s
}

// KeyBindings is the bindings together with the layout. An action whose keys all do something else on that
// layout gets a spare one.
func (s *Settings) KeyBindings() input.Bindings {
	bindings := input.Bindings{Layout: s.Layout, Keys: s.Bindings}
	for action := range input.ActionCount {
		// An action has no key here only if the file gives it an empty list.
		if s.Bindings[action][0] != 0 {
			bindings.EnsureKey(action)
		}
	}
	return bindings
}

// Repeat is the keyboard's remembered repeat setting.
func (s *Settings) Repeat() input.Repeat {
	return input.Repeat{
		Delay:    time.Duration(s.RepeatDelay) * time.Millisecond,
		Interval: time.Duration(s.RepeatInterval) * time.Millisecond,
	}
}

// SetRepeat remembers a repeat setting.
func (s *Settings) SetRepeat(r input.Repeat) {
	s.RepeatDelay = int(r.Delay.Milliseconds())
	s.RepeatInterval = int(r.Interval.Milliseconds())
}
