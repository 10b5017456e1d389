package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"neonbreak/input"
)

// Keys is a player's bindings, with their names as screens show them.
type Keys struct {
	input.Bindings
	// ShiftReported is set if the terminal reports Shift as a key of its own.
	ShiftReported bool
	// MouseSteers is set if the ship flies to the pointer, and the moving keys aim.
	MouseSteers bool
	// GunAimsItself is set, with MouseSteers, if no key need aim.
	GunAimsItself bool
	detector      input.LayoutDetector
}

// Observe learns the player's layout from an event, and returns the event with its position on that layout.
// learned is set if the names of keys may have changed.
func (k *Keys) Observe(e input.Event) (placed input.Event, learned bool) {
	before := k.detector
	placed = k.detector.Observe(e, &k.Bindings)
	return placed, k.detector != before
}

// Label is what the action's key in a slot is called on the keyboard that the player is seen to have.
func (k *Keys) Label(action input.Action, slot int) input.Key {
	return k.detector.Label(&k.Bindings, action, slot)
}

// workingLabel is Label, or zero for a bomb key that another action takes first, as Colemak's F does.
func (k *Keys) workingLabel(action input.Action, slot int) input.Key {
	label := k.Label(action, slot)
	if action == input.Bomb && k.Action(input.Event{Key: label, Position: k.Keys[action][slot]}) != action {
		return 0
	}
	return label
}

// Name is the first key of an action, as it is labelled.
func (k *Keys) Name(action input.Action) string {
	key := cmp.Or(k.workingLabel(action, 0), k.workingLabel(action, 1))
	if key == 0 {
		return "-"
	}
	return KeyName(key)
}

// KeyName is what a screen calls a key.
func KeyName(key input.Key) string {
	switch key {
	case input.MouseLeft:
		return "L-click"
	case input.MouseMiddle:
		return "M-click"
	case input.MouseRight:
		return "R-click"
	}
	return key.String()
}

// UpperName is Name in capitals, for a caption.
func (k *Keys) UpperName(action input.Action) string { return strings.ToUpper(k.Name(action)) }

// StickName is the four direction keys from first on, such as "WASD".
func (k *Keys) StickName(first input.Action) string {
	const directions = 4
	var names []string
	separator := ""
	for action := first; action < first+directions; action++ {
		name := k.UpperName(action)
		if utf8.RuneCountInString(name) > 1 {
			separator = "/"
		}
		names = append(names, name)
	}
	return strings.Join(names, separator)
}

// MoveNames is the moving keys, with the arrows if they move too and there is room.
func (k *Keys) MoveNames() string {
	const roomForArrows = 10
	names := k.StickName(input.MoveUp)
	if k.Keys[input.MoveUp][1] == input.Up && len(names) < roomForArrows {
		names += " or arrows"
	}
	return names
}

// AllNames is every key of an action that this terminal can report.
func (k *Keys) AllNames(action input.Action) string {
	var names []string
	for slot := range input.KeysPerAction {
		key := k.workingLabel(action, slot)
		if key != 0 && (key != input.Shift || k.ShiftReported) {
			names = append(names, Capitalized(KeyName(key)))
		}
	}
	if names == nil {
		return "no key"
	}
	return strings.Join(names, " or ")
}

// MenuAction is Action, except that the arrows and Tab always move through menus.
func (k *Keys) MenuAction(e input.Event) input.Action {
	switch e.Key {
	case input.Up:
		return input.MoveUp
	case input.Down, input.Tab:
		return input.MoveDown
	case input.Left:
		return input.MoveLeft
	case input.Right:
		return input.MoveRight
	}
	return k.Action(e)
}

// Pressed reports whether an event is a key of an action going down.
func (k *Keys) Pressed(e input.Event, action input.Action) bool {
	// On Colemak, R is also at a moving key's position. Restarting is asked about only once moving is over.
	restarts := action == input.Restart && e.Key != 0 && slices.Contains(k.Keys[action][:], e.Key)
	return e.Kind == input.KeyDown && (restarts || k.Action(e) == action)
}

// Unbound reports whether an event's key has no action, and so is free for a screen's own use.
// So is the bomb's key, which means something only in the arena.
func (k *Keys) Unbound(e input.Event) bool {
	action := k.Action(e)
	return action == input.ActionCount || action == input.Bomb
}

// Capitalized is a word with its first letter in capitals.
func Capitalized(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}

// Confirms reports whether an event is Enter or Space going down.
func Confirms(e input.Event) bool {
	return e.Kind == input.KeyDown && (e.Key == input.Enter || e.Key == input.Space)
}

// Escapes reports whether an event is Esc going down.
func Escapes(e input.Event) bool { return e.Kind == input.KeyDown && e.Key == input.Escape }

// Clicked reports whether an event is the left button going down.
func Clicked(e input.Event) bool { return e.Kind == input.MouseDown && e.Button == input.LeftButton }

// FromMouse reports whether the mouse moved, or a button went down or up.
func FromMouse(e input.Event) bool {
	return e.Kind == input.MouseDown || e.Kind == input.MouseMove || e.Kind == input.MouseUp
}

// Sideways is -1 for the action that moves left, 1 for right, and otherwise 0.
func Sideways(action input.Action) int {
	switch action {
	case input.MoveLeft:
		return -1
	case input.MoveRight:
		return 1
	}
	return 0
}

// Cycle steps round the values from 0 to count-1.
func Cycle(value, step, count int) int { return (value + step + count) % count }
