package settings

import (
	"strconv"

	"neonbreak/input"
	"neonbreak/levels"
)

// Option is one setting: its key in the file, its line in the options screen,
// and the values it takes.
type Option struct {
	Key string
	// An option with no Label is not in the options screen.
	Label, Hint string
	Field
	// It is one of Choices or, if there are none, a number from Min to Max.
	Choices        []string
	Min, Max, Step int
	Unit           string
	// LocalOnly options mean nothing to a player on a server.
	LocalOnly bool
}

// Field reads and writes a setting of any type as a number, which for a choice is its place in the list.
type Field struct {
	Get func() int
	Set func(int)
}

func intField[T ~int | ~uint8](value *T) Field {
	return Field{Get: func() int { return int(*value) }, Set: func(n int) { *value = T(n) }}
}

func boolField(value *bool) Field {
	get := func() int {
		if *value {
			return 1
		}
		return 0
	}
	return Field{Get: get, Set: func(n int) { *value = n != 0 }}
}

// Describe is the value as the options screen shows it.
func (o *Option) Describe() string {
	if o.Choices != nil {
		return o.Choices[o.Get()]
	}
	return strconv.Itoa(o.Get()) + o.Unit
}

// Adjust moves the value some steps on. Choices go round, and numbers stop at their ends.
func (o *Option) Adjust(steps int) {
	if o.Choices != nil {
		o.Set((o.Get() + steps + len(o.Choices)) % len(o.Choices))
		return
	}
	lowest := (o.Min + o.Step - 1) / o.Step * o.Step
	o.Set(max(lowest, min(o.Max, (o.Get()/o.Step+steps)*o.Step)))
}

// isSwitch reports whether the option is true or false in the file.
func (o *Option) isSwitch() bool { return len(o.Choices) == 2 && o.Choices[1] == "on" }

// Options lists every setting but the bindings, in the order they are shown. Their fields point into s.
func (s *Settings) Options() []Option {
	onOff := []string{"off", "on"}
	return []Option{
		{
			Key: "volume", Label: "Effects volume", Hint: "M mutes everything", Max: 100, Step: 10, Unit: "%",
			Field: intField(&s.Volume),
		},
		{
			Key: "music", Label: "Music volume", Hint: "M mutes everything", Max: 100, Step: 10, Unit: "%",
			Field: intField(&s.Music),
		},
		{
			Key: "steer", Label: "Steering", Hint: "mouse: fly to the pointer, aim with keys",
			Choices: SteerChoices(), Field: intField(&s.Steer),
		},
		{
			Key: "aim_assist", Label: "Aim assist", Hint: "nearest aims for you: no mouse needed",
			Choices: []string{"off", "light", "strong", "nearest"}, Field: intField(&s.AimAssist),
		},
		{
			Key: "speed", Label: "Game speed", Hint: "Slows a solo game, on the assisted board",
			Min: LowestSpeed, Max: FullSpeed, Step: 10, Unit: "%", Field: intField(&s.Speed),
		},
		{
			Key: "autofire", Label: "Autofire", Hint: "Start each game firing", Choices: onOff,
			Field: boolField(&s.Autofire),
		},
		{
			Key: "keys", Label: "Held keys", Hint: "hold guesses; cruise keeps flying",
			Choices: input.Modes(), Field: intField(&s.Keys),
		},
		{
			Key: "layout", Label: "Keyboard", Hint: "Keeps the moving keys in the same place",
			Choices: input.Layouts(), Field: intField(&s.Layout),
		},
		{
			Key: "x11_keys", Label: "Ask X11 about keys", Hint: "Exact key releases on a local X display",
			Choices: onOff, LocalOnly: true, Field: boolField(&s.X11Keys),
		},
		{
			Key: "pointer_only", Label: "Touch controls", Hint: "Tap to fly; aim and fire are automatic",
			Choices: onOff, Field: boolField(&s.PointerOnly),
		},
		{
			Key: "dead_zone", Label: "Gamepad dead zone", Hint: "Raise it if the ship creeps by itself",
			Max: 50, Step: 5, Unit: "%", LocalOnly: true, Field: intField(&s.DeadZone),
		},
		{
			Key: "zoom", Label: "Zoom", Hint: "fit shows the whole arena; follow is closer",
			Choices: []string{"fit", "follow"}, Field: intField(&s.Zoom),
		},
		{
			Key: "shake", Label: "Screen shake", Hint: "How far heavy hits move the picture",
			Max: 100, Step: 25, Unit: "%", Field: intField(&s.Shake),
		},
		{
			Key: "flashes", Label: "Flashes", Hint: "Colour over the screen when you are hit", Choices: onOff,
			Field: boolField(&s.Flashes),
		},
		{
			Key: "effects", Label: "Effects", Hint: "A slow link lowers this by itself",
			Choices: []string{"low", "medium", "high"}, Field: intField(&s.Effects),
		},
		{
			Key: "fps", Label: "Frame rate", Hint: "The game's speed is the same at any rate",
			Min: 1, Max: 60, Step: 10, Field: intField(&s.FPS),
		},
		{
			Key: "color_blind", Label: "Colour-blind palette", Hint: "Nothing depends on red against green",
			Choices: onOff, Field: boolField(&s.ColorBlind),
		},
		{
			Key: "color", Label: "Colours", Hint: "auto asks the terminal", Choices: ColorChoices(),
			Field: intField(&s.Color),
		},
		{Key: "ascii", Choices: []string{"off", "on", "auto"}, Field: intField(&s.ASCII)},
		{Key: "difficulty", Choices: levels.Difficulties(), Field: intField(&s.Difficulty)},
		{
			Key: "repeat_delay",
			Min: int(input.ShortestDelay.Milliseconds()), Max: int(input.LongestDelay.Milliseconds()),
			Field: intField(&s.RepeatDelay),
		},
		{
			Key: "repeat_interval",
			Min: int(input.ShortestInterval.Milliseconds()), Max: int(input.LongestInterval.Milliseconds()),
			Field: intField(&s.RepeatInterval),
		},
	}
}
