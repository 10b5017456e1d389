package app

import (
	"strings"

	"neonbreak/input"
)

// keyName is the first key of an action, as it is labelled.
func (a *App) keyName(action input.Action) string {
	if key := a.bindings.Label(action, 0); key != 0 {
		return key.String()
	}
	return "-"
}

// stickName is the four keys from first on, such as "WASD".
func (a *App) stickName(first input.Action) string {
	names, separator := make([]string, 4), ""
	for i := range names {
		if names[i] = strings.ToUpper(a.keyName(first + input.Action(i))); len([]rune(names[i])) > 1 {
			separator = "/"
		}
	}
	return strings.Join(names, separator)
}

// keyLabel is keyName as a caption has it.
func (a *App) keyLabel(action input.Action) string { return strings.ToUpper(a.keyName(action)) }

func (a *App) moveKeys() string {
	const roomForMore = 10
	move := a.stickName(input.MoveUp)
	if a.bindings.Keys[input.MoveUp][1] == input.Up && len(move) < roomForMore {
		move += " or arrows"
	}
	return move
}

// keyNames is all the keys of an action that this terminal can report.
func (a *App) keyNames(action input.Action) string {
	var names []string
	for slot := range input.KeysPerAction {
		if key := a.bindings.Label(action, slot); key != 0 && (key != input.Shift || a.decoder.ReportsReleases() != "") {
			names = append(names, capitalized(key.String()))
		}
	}
	if names == nil {
		return "no key"
	}
	return strings.Join(names, " or ")
}

func capitalized(word string) string {
	runes := []rune(word)
	return strings.ToUpper(string(runes[:1])) + string(runes[1:])
}
