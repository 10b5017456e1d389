package screens

import (
	"slices"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/online/wire"
)

// newPersonMenu is what can be done about another player. It begins on an item that does nothing, since some of
// the rest cannot be undone. Each item closes it.
func newPersonMenu(w *ui.Window, lobby Lobby, name string, more ...personAction) *ui.Menu {
	const width = 40
	ignore := personAction{label: "Ignore their chat", hint: "Only for you. They are not told"}
	ignored := slices.Contains(lobby.Overview().Ignored, name)
	if ignored {
		ignore = personAction{label: "Show their chat", hint: "You are ignoring it now"}
	}
	ignore.action = wire.Action{Verb: wire.Ignore, Text: name, On: !ignored}
	items := []ui.Item{{Label: "Back", Hint: "Leave them be", Select: w.Back}}
	for _, choice := range append(more, ignore) {
		items = append(items, ui.Item{Label: choice.label, Hint: choice.hint, Select: func() {
			act(w, lobby, choice.action)
			w.Pop()
		}})
	}
	return &ui.Menu{Window: w, Title: name, Width: width, Items: items}
}

// personAction is an item of a person's menu.
type personAction struct {
	label, hint string
	action      wire.Action
}

// markIgnored is what someone is doing, for a list of people.
func markIgnored(seen *wire.Overview, name, doing string) string {
	if slices.Contains(seen.Ignored, name) {
		return strings.TrimSuffix("ignored, "+doing, ", ")
	}
	return doing
}
