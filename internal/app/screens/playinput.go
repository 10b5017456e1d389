package screens

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/online/wire"
	"neonbreak/world"
)

func (p *play) Handle(e input.Event, at time.Time) {
	chatted := !p.game.over() && p.chat.handle(e, true)
	switch {
	case chatted:
	case p.game.over():
		p.handleEnding(e, at)
	case p.Spectating():
		p.handleSpectator(e)
	case p.trial != nil && p.trial.takes(e):
		p.trial.handle(e, at)
	default:
		// A restart key that is being hit before the end is a slip of the finger, and must not skip it.
		if p.isForTheFight(e) || p.window.Keys.Action(e) == input.Restart {
			p.reflexes.Record(e, at)
		}
		p.handlePlayer(e, at)
		p.sendCommand()
	}
}

// isForTheFight is true of the mouse, of the keys that steer and fire, and of the
// unbound keys in a party game, which has uses of its own for them.
func (p *play) isForTheFight(e input.Event) bool {
	keys := &p.window.Keys
	action := keys.Action(e)
	return !e.Typed() || action.Positional() || action == input.Autofire || keys.Unbound(e) && p.Mode().Facts().Versus
}

func (p *play) handlePlayer(e input.Event, at time.Time) {
	keys := &p.window.Keys
	if p.awaitingPlayer && (e.Kind == input.MouseDown || e.Typed() && keys.Action(e) <= input.Dash) {
		p.awaitingPlayer = false
		p.StackChanged()
	}
	if p.offerToGame(e) {
		return
	}
	p.window.Controls.Handle(e, at)
	switch {
	case e.Kind == input.FocusLost && p.launch.Bot == nil && p.Solo():
		p.focusLostAt = at
	case e.Kind == input.FocusGained:
		p.focusLostAt = time.Time{}
	case keys.Pressed(e, input.Pause):
		p.interrupt()
	case keys.Pressed(e, input.Mute):
		// The status line shows it, so there is no notice to cover the HUD.
		p.preferences.ToggleMute()
	default:
		p.window.Shortcut(e)
	}
}

// offerToGame gives an event to the hints that are buttons, and then to the controller.
func (p *play) offerToGame(e input.Event) (taken bool) {
	if ui.Clicked(e) {
		taken = p.overlay.Click(e.Col, e.Row)
	}
	if !taken && p.launch.Bot == nil {
		taken = p.controller.Handle(e)
	}
	return taken
}

func (p *play) handleSpectator(e input.Event) {
	if e.Kind != input.KeyDown {
		return
	}
	action := p.window.Keys.Action(e)
	switch {
	case action == input.Pause || e.Is('q'):
		leaveRoom(p.lobby)
		p.routes.showLobby()
	case e.Key == input.Tab:
		p.openRoster()
	case e.Key == input.Enter && p.mayAskForSeat():
		act(p.window, p.lobby, wire.Action{Verb: wire.SitOut})
	case ui.Sideways(action) != 0:
		p.followNextPlayer(ui.Sideways(action))
	default:
		p.window.Shortcut(e)
	}
}

func (p *play) mayAskForSeat() bool { return p.game.info.Shared && p.chat.place.Self().Watching }

// followNextPlayer passes over empty seats.
func (p *play) followNextPlayer(step int) {
	viewer := p.game.view.Viewer()
	seats := p.game.info.Seats
	for range seats {
		viewer.Seat = ui.Cycle(viewer.Seat, step, seats)
		if p.controller.PlayerName(viewer.Seat) != "" {
			p.window.Relayout()
			return
		}
	}
}

// handleEnding lets the player restart, or skip to the results, while the end plays out.
func (p *play) handleEnding(e input.Event, at time.Time) {
	if p.reflexes.Blocks(e, at) {
		return
	}
	keys := &p.window.Keys
	tapped := e.Kind == input.MouseDown && p.game.ticksOver > world.TickRate
	enter := e.Kind == input.KeyDown && e.Key == input.Enter
	switch {
	case keys.Pressed(e, input.Restart), tapped && p.touch():
		p.Retry()
	case enter, keys.Pressed(e, input.Pause), tapped:
		p.window.Push(p.controller.Results())
	default:
		p.window.Shortcut(e)
	}
}

func (p *play) touch() bool { return p.preferences.Settings().PointerOnly }
