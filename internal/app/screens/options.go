package screens

import (
	"slices"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/save/settings"
)

func (r *Router) openOptions() {
	r.Window.Push(newOptions(r.Window, r.Preferences, r.Lobby, r.pictureItem()))
}

// openTitleOptions adds what the pause has rows of its own for, or cannot change.
func (r *Router) openTitleOptions() {
	menu := newOptions(r.Window, r.Preferences, r.Lobby, r.pictureItem())
	help := ui.Item{Label: "Help…", Hint: "The controls, and how to play", Select: r.openHelp}
	menu.Items = slices.Insert(menu.Items, 0, r.soloDifficultyItem(), help)
	r.Window.Push(menu)
}

// newOptions takes a nil lobby for a local player.
func newOptions(w *ui.Window, preferences Preferences, lobby Lobby, picture ui.Item) *ui.Menu {
	menu := &ui.Menu{Window: w, Title: "OPTIONS", Width: 46}
	menu.Escape = func() {
		preferences.Save()
		w.Back()
	}
	drawnAfar := lobby != nil && !lobby.Connection().Direct
	if drawnAfar {
		// The line must be in one piece to be copied.
		command := lobby.Commands().Sound
		menu.Width = max(menu.Width, len(command))
		menu.Header = func(int) []string {
			return []string{
				w.Theme.Quiet.Render("For sound, run this in another terminal:"),
				w.Theme.Accent.Render(command),
			}
		}
	}
	for _, option := range preferences.Settings().Options() {
		if option.Label == "" || option.LocalOnly && drawnAfar {
			continue
		}
		if option.Key == "zoom" {
			menu.Items = append(menu.Items, picture)
		}
		menu.Items = append(menu.Items, settingItem(preferences, option))
		if option.Key == "layout" {
			menu.Items = append(menu.Items, ui.Item{
				Label: "Change keys…", Hint: "Bind any action to any key",
				Select: func() { w.Push(newBindings(w, preferences)) },
			})
		}
	}
	return menu
}

func settingItem(preferences Preferences, option settings.Option) ui.Item {
	return ui.Item{
		Label: option.Label, Hint: option.Hint, Value: option.Describe,
		Adjust: func(step int) {
			option.Adjust(step)
			preferences.Apply()
		},
	}
}
