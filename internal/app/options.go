package app

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/settings"
)

func newOptions(a *App) *menu {
	m := &menu{app: a, scene: optionsScene, title: "OPTIONS", width: 46, leaving: "back"}
	m.leave = func() {
		a.saveSettings()
		a.back()
	}
	if online := a.config.Online; online != nil {
		m.width = lobbyWidth
		m.header = func(int) []string {
			return []string{a.theme.quiet.Render("For sound, in another terminal:"), a.theme.accent.Render(online.SSH + " HOST sound " + online.SoundCode + " | neonbreak listen")}
		}
	}
	for _, option := range settings.Options() {
		if option.Label != "" && (a.config.Online == nil || option.Field(&a.settings) != &a.settings.X11Keys) {
			m.items = append(m.items, a.optionItem(option))
		}
	}
	layout := slices.IndexFunc(m.items, func(it item) bool { return it.label == "Keyboard" })
	m.items = slices.Insert(m.items, layout+1, item{
		label: "Change keys…", hint: "Bind any action to any key", act: func() { a.push(newBindings(a)) },
	})
	return m
}

func (a *App) optionItem(option settings.Option) item {
	field := option.Field(&a.settings)
	return item{
		label: option.Label, hint: option.Hint,
		value: func() string {
			if option.Choices != nil {
				return option.Choices[*field]
			}
			return strconv.Itoa(*field) + option.Unit
		},
		adjust: func(step int) {
			if option.Choices != nil {
				*field = cycle(*field, step, len(option.Choices))
			} else {
				lowest := (option.Min + option.Step - 1) / option.Step * option.Step
				*field = max(lowest, min(option.Max, (*field/option.Step+step)*option.Step))
			}
			a.applySettings()
		},
	}
}

// bindings is the screen for changing keys.
type bindings struct {
	menu
	// slot is the column being edited, and listening is set while a key is awaited.
	slot      int
	listening bool
}

func newBindings(a *App) *bindings {
	b := &bindings{menu: menu{app: a, scene: bindingsScene, title: "KEYS", width: 46, leave: a.back, leaving: "back"}}
	for action := range input.ActionCount {
		b.items = append(b.items, item{
			label:  actionLabel(action),
			hint:   "←→ first or second key · delete clears",
			value:  func() string { return b.describe(action) },
			act:    func() { b.listen(true) },
			adjust: func(step int) { b.slot = cycle(b.slot, step, input.KeysPerAction) },
		})
	}
	b.items = append(b.items, item{label: "Reset all", hint: "Back to WASD and IJKL", act: func() {
		a.settings.Bindings = input.DefaultBindings().Keys
		a.applySettings()
	}})
	return b
}

func actionLabel(action input.Action) string {
	return capitalized(strings.ReplaceAll(action.String(), "_", " "))
}

func (b *bindings) describe(action input.Action) string {
	const column = 11
	current := int(action) == b.cursor
	if current && b.listening {
		return "press a key, or esc"
	}
	text := ""
	for slot := range input.KeysPerAction {
		name := "-"
		if key := b.app.bindings.Label(action, slot); key != 0 {
			name = capitalized(key.String())
		}
		if current && slot == b.slot {
			name = "[" + name + "]"
		} else {
			name = " " + name
		}
		text += spread(column, name, "")
	}
	return text
}

// listen asks for full key reports meanwhile, which give Shift and positions.
func (b *bindings) listen(listening bool) {
	b.listening = listening
	b.app.screen.WantKeyReleases(listening)
}

func (b *bindings) handle(e input.Event, at time.Time) {
	a, action := b.app, input.Action(b.cursor)
	edited := a.bindings
	switch pressed := e.Kind == input.KeyDown; {
	case b.listening && (escapes(e) || e.Kind == input.MouseDown):
	case b.listening && pressed:
		if robbed := edited.Bind(action, b.slot, e); robbed != input.ActionCount {
			a.notify("That key was taken from: " + actionLabel(robbed))
		}
	case b.listening:
		return
	case pressed && action < input.ActionCount && (e.Key == input.Delete || e.Key == input.Backspace):
		edited.Unbind(action, b.slot)
	default:
		b.menu.handle(e, at)
		return
	}
	b.listen(false)
	a.settings.Bindings = edited.Keys
	a.applySettings()
}
