package input

import "slices"

// Action is something that a key can be bound to.
type Action uint8

// The actions. Bomb and those before Autofire are bound to a position on the keyboard, so that they stay
// under the same fingers on any layout. The rest are bound to a letter, since players remember them by it.
const (
	MoveUp Action = iota
	MoveLeft
	MoveDown
	MoveRight
	AimUp
	AimLeft
	AimDown
	AimRight
	Dash
	Stop
	Autofire
	Pause
	Restart
	Mute
	Help
	Picture
	Bomb
	// ActionCount also stands for no action.
	ActionCount
)

// String is the action's name in a settings file.
func (a Action) String() string {
	return [...]string{
		"move_up", "move_left", "move_down", "move_right", "aim_up", "aim_left", "aim_down", "aim_right",
		"dash", "stop", "autofire", "pause", "restart", "mute", "help", "picture", "bomb", "none",
	}[a]
}

// Positional reports whether the action is bound to a position, not a letter.
func (a Action) Positional() bool { return a < Autofire || a == Bomb }

// KeysPerAction is how many keys one action can have.
const KeysPerAction = 2

// Bindings gives each action its keys.
type Bindings struct {
	Layout Layout
	Keys   [ActionCount][KeysPerAction]Key
}

// DefaultBindings is WASD and the arrows to move, and IJKL to aim.
func DefaultBindings() Bindings {
	return Bindings{Keys: [ActionCount][KeysPerAction]Key{
		MoveUp: {'w', Up}, MoveLeft: {'a', Left}, MoveDown: {'s', Down}, MoveRight: {'d', Right},
		AimUp: {'i'}, AimLeft: {'j'}, AimDown: {'k'}, AimRight: {'l'},
		Dash: {Space, Shift}, Stop: {'x'}, Bomb: {'e', 'u'},
		Autofire: {'f'}, Pause: {'p', Escape}, Restart: {'r'}, Mute: {'m'}, Help: {'?'}, Picture: {'v'},
	}}
}

// Action is what a key event is bound to, or ActionCount.
func (b *Bindings) Action(e Event) Action {
	if e.Key == 0 {
		return ActionCount
	}
	// A letter that is bound by name comes before whatever is bound to its position.
	for action, keys := range b.Keys {
		if !isLatin(e.Key) && slices.Contains(keys[:], e.Key) {
			return Action(action)
		}
	}
	position := b.Layout.position(e)
	for action := range ActionCount {
		for _, key := range b.Keys[action] {
			if key != 0 && matches(action, key, e, position) {
				return action
			}
		}
	}
	return ActionCount
}

// matches reports whether a key that is bound to an action is the event's key. On a layout with no
// Latin letters, a letter is matched by its position.
func matches(action Action, key Key, e Event, position Key) bool {
	if action.Positional() {
		return key == position || key == e.Key && !isLatin(key)
	}
	return key == e.Key || key == e.Text || key == position && !isLatin(e.Key)
}

// Binds reports whether a mouse button is bound to an action, and so has lost its usual job.
func (b *Bindings) Binds(button Button) bool {
	return b.Action(Event{Key: button.Key()}) != ActionCount
}

func (b *Bindings) hasNonLatinKey() bool {
	for _, keys := range b.Keys {
		if slices.ContainsFunc(keys[:], func(key Key) bool { return !isLatin(key) }) {
			return true
		}
	}
	return false
}

// Label is what the action's key in a slot is called on the player's keyboard.
func (b *Bindings) Label(action Action, slot int) Key {
	if action.Positional() {
		return b.Layout.label(b.Keys[action][slot])
	}
	return b.Keys[action][slot]
}

// Bind puts the event's key in a slot. If another action had that key, Bind takes it away and returns that
// action, which gets the slot's old key or a spare one if it would have none. Otherwise it returns ActionCount.
func (b *Bindings) Bind(action Action, slot int, e Event) (displaced Action) {
	position := b.Layout.position(e)
	old := b.Label(action, slot)
	before := b.Keys
	displaced = ActionCount
	for other := range ActionCount {
		for i, key := range b.Keys[other] {
			if key != 0 && matches(other, key, e, position) {
				b.Keys[other][i] = 0
				if other != action {
					displaced = other
				}
			}
		}
	}
	b.Keys[action][slot] = b.keyFor(action, e)
	if displaced != ActionCount && old != 0 && b.Keys[displaced] == ([KeysPerAction]Key{}) {
		// On some layouts one key is at one action's position and has another's letter.
		if oldKey := (Event{Key: old, Text: old}); b.Action(oldKey) == ActionCount {
			b.Keys[displaced][0] = b.keyFor(displaced, oldKey)
		}
	}
	b.compact()
	for other := range ActionCount {
		if other != action && b.Keys[other] != before[other] {
			b.EnsureKey(other)
		}
	}
	return displaced
}

// Unbind empties a slot, unless it holds the action's only key.
func (b *Bindings) Unbind(action Action, slot int) {
	if slices.Contains(b.Keys[action][:], 0) {
		return
	}
	b.Keys[action][slot] = 0
	b.compact()
}

// spareKeys has more keys than all the actions can hold. Those that no screen has a use for come first.
const spareKeys = "ohyz;[]'eufxvmrpijklwasdng,./bcqt0987654321"

// EnsureKey gives an action a spare key if it has none, or if other actions take all of its keys first.
func (b *Bindings) EnsureKey(action Action) {
	if slices.ContainsFunc(b.Keys[action][:], func(key Key) bool { return b.does(action, key) }) {
		return
	}
	for _, spare := range spareKeys {
		if b.Action(b.press(action, Key(spare))) == ActionCount {
			// The old key stays, since it may work on a keyboard whose layout only the terminal knows.
			b.Keys[action] = [KeysPerAction]Key{Key(spare), b.Keys[action][0]}
			return
		}
	}
}

// does reports whether one of an action's keys does that action. Restart may share its key, since it is
// asked for only once a game is over.
func (b *Bindings) does(action Action, key Key) bool {
	return key != 0 && (action == Restart || b.Action(b.press(action, key)) == action)
}

// press is the event for a key as an action stores it, which is as a position or as a letter.
func (b *Bindings) press(action Action, key Key) Event {
	if !action.Positional() {
		return Event{Key: key, Text: key}
	}
	label := b.Layout.label(key)
	return Event{Key: label, Text: label, Position: key}
}

// keyFor is the value to store when an event's key is bound to an action.
func (b *Bindings) keyFor(action Action, e Event) Key {
	if action.Positional() || !isLatin(e.Key) {
		return b.Layout.position(e)
	}
	if e.Text != 0 {
		return e.Text
	}
	return e.Key
}

// compact fills each action's first slot before its second.
func (b *Bindings) compact() {
	for action := range b.Keys {
		if b.Keys[action][0] == 0 {
			slices.Reverse(b.Keys[action][:])
		}
	}
}
