package screens

import (
	"fmt"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/online/wire"
)

func lostAlert(link wire.Connection) string {
	if link.GameKept {
		return "The server is restarting, and your game will be waiting: reconnecting…"
	}
	return "The link is lost: reconnecting…"
}

// listWhileRebuilding is the menu of a player who is back before their game is. No stray key gives up their seat.
func (l *lobbyScreen) listWhileRebuilding() []ui.Item {
	l.Escape = func() {}
	l.EscapeLabel = "wait"
	return []ui.Item{
		{Label: "Wait", Hint: "The game will be here in a moment, paused", Select: func() {}},
		{Label: "Leave the game", Hint: "Give up your place in it", Select: l.doer(wire.Action{Verb: wire.Leave})},
	}
}

// holdAlert says why a game that was brought back after a restart is not running yet. It is empty for any other.
func holdAlert(hold wire.Hold) string {
	const mostNamed = 3
	awaited := strings.Join(hold.Awaited, ", ")
	if len(hold.Awaited) > mostNamed {
		awaited = fmt.Sprintf("%d players", len(hold.Awaited))
	}
	switch {
	case hold.Rebuilding:
		return "The server has restarted: the game is being brought back…"
	case awaited != "" && hold.Seconds > 0:
		return fmt.Sprintf("Waiting %d s more for %s to come back", hold.Seconds, awaited)
	case awaited != "":
		return "Waiting for " + awaited + " to come back"
	case hold.Seconds > 0:
		return fmt.Sprintf("Everyone is back: the game goes on in %d", hold.Seconds)
	}
	return ""
}
