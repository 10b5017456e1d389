package screens

import (
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
)

// bindings is the screen for changing keys. It has an item for each action, in their order.
type bindings struct {
	ui.Menu
	preferences Preferences
	// slot is the column being edited, and listening is set while a key is awaited.
	slot      int
	listening bool
	// askedAt is when the wait for a key began.
	askedAt time.Time
}

func newBindings(w *ui.Window, preferences Preferences) *bindings {
	b := &bindings{Menu: ui.Menu{Window: w, Title: "KEYS", Width: 46}, preferences: preferences}
	for action := range input.ActionCount {
		b.Items = append(b.Items, ui.Item{
			Label:  actionLabel(&w.Keys, action),
			Hint:   "←→ first or second key · delete clears",
			Value:  func() string { return b.describe(action) },
			Select: b.askForKey,
			Adjust: func(step int) { b.slot = ui.Cycle(b.slot, step, input.KeysPerAction) },
		})
	}
	reset := func() { b.apply(input.DefaultBindings()) }
	b.Items = append(b.Items, ui.Item{Label: "Reset all", Hint: "Back to the standard keys", Select: reset})
	return b
}

// actionLabel says what an action's keys do. While the mouse steers, the moving keys aim as the aiming keys do.
func actionLabel(keys *ui.Keys, action input.Action) string {
	label := strings.ReplaceAll(action.String(), "_", " ")
	switch {
	case keys.MouseSteers && action <= input.MoveRight:
		label = strings.Replace(label, "move", "aim", 1)
	case keys.MouseSteers && action <= input.AimRight:
		label = "also " + label
	}
	return ui.Capitalized(label)
}

// Traits asks for full key reports while listening, since only they give Shift and positions.
func (b *bindings) Traits() ui.Traits { return ui.Traits{KeyReleases: b.listening} }

func (b *bindings) describe(action input.Action) string {
	const columnWidth = 11
	current := int(action) == b.Cursor
	if current && b.listening {
		return "key or click, or esc"
	}
	text := ""
	for slot := range input.KeysPerAction {
		name := "-"
		if key := b.Window.Keys.Label(action, slot); key != 0 {
			name = ui.Capitalized(ui.KeyName(key))
		}
		if current && slot == b.slot {
			name = "[" + name + "]"
		} else {
			name = " " + name
		}
		text += ui.Spread(columnWidth, name, "")
	}
	return text
}

func (b *bindings) Handle(e input.Event, at time.Time) {
	action := input.Action(b.Cursor)
	erases := e.Kind == input.KeyDown && (e.Key == input.Delete || e.Key == input.Backspace)
	switch {
	case b.listening:
		b.listen(action, e, at)
	case erases && action < input.ActionCount:
		edited := b.Window.Keys.Bindings
		edited.Unbind(action, b.slot)
		if edited == b.Window.Keys.Bindings {
			b.Window.Notify("Every action keeps one key")
		}
		b.apply(edited)
	default:
		b.Menu.Handle(e, at)
	}
}

func (b *bindings) askForKey() {
	b.listening = true
	b.askedAt = b.Window.Now
}

// listen binds the next key or mouse button that goes down. Esc cancels, and so does a tap under touch controls.
func (b *bindings) listen(action input.Action, e input.Event, at time.Time) {
	const doubleClick = 400 * time.Millisecond
	if ui.Escapes(e) || ui.Clicked(e) && b.preferences.Settings().PointerOnly {
		b.listening = false
		b.Window.Relayout()
		return
	}
	if ui.Clicked(e) && at.Sub(b.askedAt) < doubleClick {
		return
	}
	if e.Kind == input.MouseDown {
		e = input.Event{Kind: input.KeyDown, Key: e.Button.Key()}
	}
	if e.Kind != input.KeyDown {
		return
	}
	b.listening = false
	edited := b.Window.Keys.Bindings
	robbed := edited.Bind(action, b.slot, e)
	if robbed != input.ActionCount {
		b.Window.Notify("That key was taken from: " + actionLabel(&b.Window.Keys, robbed))
	}
	b.apply(edited)
}

func (b *bindings) apply(edited input.Bindings) {
	b.preferences.Settings().Bindings = edited.Keys
	b.preferences.Apply()
}
