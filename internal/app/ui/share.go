package ui

import "neonbreak/input"

// ShareKey names the key that opens the share screen, wherever a run is shown.
const ShareKey = "C"

// Shares reports whether an event is the ShareKey going down.
func Shares(e input.Event) bool { return e.Kind == input.KeyDown && !e.Ctrl && e.Is('c') }
