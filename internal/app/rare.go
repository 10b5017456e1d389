package app

import (
	"context"

	"neonbreak/sound"
)

// forwardRare hands the loop a function for each event other than a tick or a key, and closes to once ctx ends.
// The loop wakes for every tick, and each channel that it waited on itself would add to the cost of that.
func (a *App) forwardRare(ctx context.Context, to chan<- func(), done <-chan struct{}) {
	defer close(to)
	screen := a.display.screen
	// These stay nil for a local player, and so are never ready.
	var lobbyChanged <-chan struct{}
	var listeners <-chan *sound.Mixer
	if online := a.config.Online; online != nil {
		lobbyChanged = online.Lobby.Changed()
		listeners = online.Listeners
	}
	for {
		var handle func()
		select {
		case <-ctx.Done():
			return
		case <-screen.Lost():
			handle = func() { a.fail(ErrHungUp) }
		case report := <-a.config.Gamepads:
			handle = func() { a.receivePad(report) }
		case <-screen.Resized():
			handle = a.display.refit
		case <-a.config.SuspendRequests:
			handle = func() { a.suspend(ctx) }
		case apply := <-a.posted:
			handle = func() {
				apply()
				a.window.Relayout()
			}
		case <-lobbyChanged:
			handle = func() {
				a.router.FollowLobby()
				a.followPlace()
			}
		case mixer := <-listeners:
			handle = func() { a.preferences.useMixer(mixer) }
		case <-a.idle.timer.C:
			handle = a.checkIdle
		}
		select {
		case to <- handle:
		case <-done:
			return
		}
	}
}
