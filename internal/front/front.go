// Package front says what a game must have to be seen, heard and played by a
// person. Each game has all of that in one folder below this one.
package front

import (
	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/world"
)

// Front is the face of one game. A world that is passed to it must be that game's.
type Front interface {
	// NewView draws a world as one seat sees it.
	NewView(w world.World, seat int) fx.View
	// Hear plays the sounds of events, and keeps the music in step.
	Hear(m *sound.Mixer, w world.World, events []world.Event)
	// Inspect describes the state as JSON.
	Inspect(w world.World) ([]byte, error)
	// Help is the game's part of the help page, as it fits the rules of a world.
	Help(keys *ui.Keys, w world.World) Help
	// PadControls takes the place of the help's controls while a gamepad is in use.
	PadControls(w world.World) []Control
	// NewController is also given the controller of the game that was on screen before, or nil.
	NewController(c Context, previous Controller) Controller
}

// Help is a game's controls, and a few lines of advice.
type Help struct {
	Controls []Control
	Tips     []string
}

// Control is some keys and what they do.
type Control struct{ Keys, Does string }

// Controller turns one person's keys and mouse into a game's commands, and opens
// the game's own screens.
type Controller interface {
	// Handle takes an event, and reports whether nothing else should see it.
	Handle(e input.Event) (taken bool)
	// HandlePad takes a press of the gamepad, whose sticks are in the window.
	HandlePad(press gamepad.Press)
	// Command is what the player wants now.
	Command(intent input.Intent) world.Command
	// IdleCommand is what holds while a menu is open.
	IdleCommand() world.Command
	// Update follows the world after each tick.
	Update()
	// WriteHints sets the overlay's hints and status. It is called only after a
	// relayout, so that a frame need build no strings.
	WriteHints(o *fx.Overlay)
	// FillOverlay sets the rest of the overlay, for every frame.
	FillOverlay(o *fx.Overlay)
	// PlayerName is who has a seat, and is empty if nobody does.
	PlayerName(seat int) string
	// Results is the screen for a game that is over.
	Results() ui.Screen
}

// PauseExtender is a Controller that has something of its own to show in the pause menu.
type PauseExtender interface{ ExtendPause(menu *ui.Menu) }

// Context is what a Controller is given.
type Context struct {
	Play
	Window   *ui.Window
	Settings *settings.Settings
	Session  live.Session
	// Reflexes guards the screens that interrupt the game.
	Reflexes *Reflexes
	// World and View stay the same values throughout the game.
	World world.World
	View  fx.View
}

// Play is the screen of a game in progress, as the game's own parts see it.
type Play interface {
	Mode() game.Mode
	// Seat is the player's own, or the one that a spectator follows.
	Seat() int
	Spectating() bool
	// Solo reports whether the player has the game to themselves, and so can pause it.
	Solo() bool
	// OnTop reports whether the game is running with no screen over it.
	OnTop() bool
	// InControl reports whether the player's keys reach the game just now.
	InControl() bool
	// Events is what has happened since the last Update.
	Events() []world.Event
	// RoomCode is empty unless the game is shared.
	RoomCode() string
	// Outlook is for a game that is over.
	Outlook() Outlook

	OpenPause()
	// ClosePause closes the pause menu if it is on top.
	ClosePause()
	// Retry starts a solo game again. Anyone else goes back to their room, or the lobby.
	Retry()
	WatchReplay()
	Share()
	QuitToTitle()
}

// Touch reports whether the player has only a pointer.
func (c *Context) Touch() bool { return c.Settings.PointerOnly }

// FiresOnce reports whether an event is the dash key, which a game with no dash
// fires with. Shift does not count, since it is needed to type "?".
func (c *Context) FiresOnce(e input.Event) bool {
	return c.Window.Keys.Pressed(e, input.Dash) && e.Key != input.Shift
}
