package ui

import "neonbreak/input"

// These keys work wherever a run is shown.
const (
	// ShareKey opens the share screen.
	ShareKey = "C"
	// RaceKey races a ghost.
	RaceKey = "G"
)

// Shares reports whether an event is the ShareKey going down.
func Shares(e input.Event) bool { return e.Kind == input.KeyDown && !e.Ctrl && e.Is('c') }

// Races reports whether an event is the RaceKey going down. A player who has bound that to moving needs it for menus.
func (k *Keys) Races(e input.Event) bool {
	action := k.MenuAction(e)
	return e.Kind == input.KeyDown && !e.Ctrl && e.Is('g') && action != input.MoveUp && action != input.MoveDown
}
