// Package settings reads and writes config.toml.
package settings

import (
	"strconv"
	"time"

	"neonbreak/input"
	"neonbreak/levels"
	"neonbreak/term"
)

// Settings is everything in config.toml. A field that is a choice holds its
// place in the option's list.
type Settings struct {
	Difficulty int

	Steer, Keys, Layout, AimAssist int
	PointerOnly, X11Keys, Autofire int
	// RepeatDelay and RepeatInterval are milliseconds, learned from play.
	RepeatDelay, RepeatInterval int
	Bindings                    [input.ActionCount][input.KeysPerAction]input.Key

	Shake, Flashes, Effects, FPS int
	ColorBlind, Color, ASCII     int
	Pictures                     Pictures

	Volume, Music int
}

// The values of a switch, and the third that some have.
const (
	Off = iota
	On
	Auto
)

// The values of Settings.AimAssist, after Off.
const (
	AssistLight = iota + 1
	AssistStrong
	AssistNearest
)

// The values of Settings.Steer. SteerAuto is keys, until the player has been offered the mouse.
const (
	SteerAuto = iota
	SteerKeys
	SteerMouse
)

// SteerChoices names the values of Settings.Steer.
func SteerChoices() []string { return []string{"auto", "keys", "mouse"} }

// Default is what a new player has.
func Default() Settings {
	s := Settings{
		Difficulty: int(levels.Normal), X11Keys: On, Bindings: input.DefaultBindings().Keys,
		Shake: 100, Flashes: On, Effects: 2, FPS: 60, ASCII: Auto, Volume: 80, Music: 70,
	}
	s.SetRepeat(input.DefaultRepeat())
	return s
}

// KeyBindings is the bindings together with the layout. An action whose keys all do something else on that
// layout gets a spare one.
func (s *Settings) KeyBindings() input.Bindings {
	bindings := input.Bindings{Layout: input.Layout(s.Layout), Keys: s.Bindings}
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

// ColorChoices names the values of Settings.Color: auto, then the depths from the richest.
func ColorChoices() []string { return []string{"auto", "truecolor", "256", "16", "none"} }

// Depth is the colour depth that the player has chosen, if they have.
func (s *Settings) Depth() (depth term.Depth, chosen bool) {
	return term.TrueColor + 1 - term.Depth(s.Color), s.Color != 0
}

// Option is one setting: its key in the file, its line in the options screen,
// and the values it takes.
type Option struct {
	Key string
	// An option with no Label is not in the options screen.
	Label, Hint string
	Field       func(*Settings) *int
	// It is one of Choices or, if there are none, a number from Min to Max.
	Choices        []string
	Min, Max, Step int
	Unit           string
	// LocalOnly options mean nothing to a player on a server.
	LocalOnly bool
}

// Describe is a value as the options screen shows it.
func (o *Option) Describe(value int) string {
	if o.Choices != nil {
		return o.Choices[value]
	}
	return strconv.Itoa(value) + o.Unit
}

// Adjusted is the value some steps on. Choices go round, and numbers stop at their ends.
func (o *Option) Adjusted(value, steps int) int {
	if o.Choices != nil {
		return (value + steps + len(o.Choices)) % len(o.Choices)
	}
	lowest := (o.Min + o.Step - 1) / o.Step * o.Step
	return max(lowest, min(o.Max, (value/o.Step+steps)*o.Step))
}

// isSwitch reports whether the option is true or false in the file.
func (o *Option) isSwitch() bool { return len(o.Choices) == 2 && o.Choices[On] == "on" }

// Options lists every setting but the bindings, in the order they are shown.
func Options() []Option {
	onOff := []string{"off", "on"}
	return []Option{
		{
			Key: "volume", Label: "Effects volume", Hint: "M mutes everything", Max: 100, Step: 10, Unit: "%",
			Field: func(s *Settings) *int { return &s.Volume },
		},
		{
			Key: "music", Label: "Music volume", Hint: "M mutes everything", Max: 100, Step: 10, Unit: "%",
			Field: func(s *Settings) *int { return &s.Music },
		},
		{
			Key: "steer", Label: "Steering", Hint: "mouse: fly to the pointer, aim with keys",
			Choices: SteerChoices(),
			Field:   func(s *Settings) *int { return &s.Steer },
		},
		{
			Key: "aim_assist", Label: "Aim assist", Hint: "nearest aims for you: no mouse needed",
			Choices: []string{"off", "light", "strong", "nearest"},
			Field:   func(s *Settings) *int { return &s.AimAssist },
		},
		{
			Key: "autofire", Label: "Autofire", Hint: "Start each game firing", Choices: onOff,
			Field: func(s *Settings) *int { return &s.Autofire },
		},
		{
			Key: "keys", Label: "Held keys", Hint: "hold guesses; cruise keeps flying",
			Choices: input.Modes(),
			Field:   func(s *Settings) *int { return &s.Keys },
		},
		{
			Key: "layout", Label: "Keyboard", Hint: "Keeps the moving keys in the same place",
			Choices: input.Layouts(),
			Field:   func(s *Settings) *int { return &s.Layout },
		},
		{
			Key: "x11_keys", Label: "Ask X11 about keys", Hint: "Exact key releases on a local X display",
			Choices: onOff, LocalOnly: true,
			Field: func(s *Settings) *int { return &s.X11Keys },
		},
		{
			Key: "pointer_only", Label: "Touch controls", Hint: "Tap to fly; aim and fire are automatic",
			Choices: onOff,
			Field:   func(s *Settings) *int { return &s.PointerOnly },
		},
		{
			Key: "shake", Label: "Screen shake", Hint: "How far heavy hits move the picture",
			Max: 100, Step: 25, Unit: "%",
			Field: func(s *Settings) *int { return &s.Shake },
		},
		{
			Key: "flashes", Label: "Flashes", Hint: "Colour over the screen when you are hit", Choices: onOff,
			Field: func(s *Settings) *int { return &s.Flashes },
		},
		{
			Key: "effects", Label: "Effects", Hint: "A slow link lowers this by itself",
			Choices: []string{"low", "medium", "high"},
			Field:   func(s *Settings) *int { return &s.Effects },
		},
		{
			Key: "fps", Label: "Frame rate", Hint: "The game's speed is the same at any rate",
			Min: 1, Max: 60, Step: 10,
			Field: func(s *Settings) *int { return &s.FPS },
		},
		{
			Key: "color_blind", Label: "Colour-blind palette", Hint: "Nothing depends on red against green",
			Choices: onOff,
			Field:   func(s *Settings) *int { return &s.ColorBlind },
		},
		{
			Key: "color", Label: "Colours", Hint: "auto asks the terminal", Choices: ColorChoices(),
			Field: func(s *Settings) *int { return &s.Color },
		},
		{
			Key: "ascii", Choices: []string{"off", "on", "auto"},
			Field: func(s *Settings) *int { return &s.ASCII },
		},
		{
			Key: "difficulty", Choices: levels.Difficulties(),
			Field: func(s *Settings) *int { return &s.Difficulty },
		},
		{
			Key: "repeat_delay",
			Min: int(input.ShortestDelay.Milliseconds()), Max: int(input.LongestDelay.Milliseconds()),
			Field: func(s *Settings) *int { return &s.RepeatDelay },
		},
		{
			Key: "repeat_interval",
			Min: int(input.ShortestInterval.Milliseconds()), Max: int(input.LongestInterval.Milliseconds()),
			Field: func(s *Settings) *int { return &s.RepeatInterval },
		},
	}
}
