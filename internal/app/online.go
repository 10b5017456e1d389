package app

import (
	"errors"
	"time"

	"neonbreak/internal/room"
	"neonbreak/sound"
)

// ErrIdle is returned when a player has done nothing for too long.
var ErrIdle = errors.New("disconnected after a long time with no input")

// Online is what a player on a server has besides.
type Online struct {
	Member *room.Member
	// SSH is the start of a command that reaches this server.
	SSH string
	// Rename keeps a new name, and returns it as it was kept.
	Rename    func(wish string) (string, error)
	IdleLimit time.Duration
	// Listeners brings the mixer of whoever listens with SoundCode, and nil when
	// they stop.
	SoundCode string
	Listeners <-chan *sound.Mixer
}

// channels are nil for a local player, and so never ready.
func (o *Online) channels() (changed <-chan struct{}, listeners <-chan *sound.Mixer, idle *time.Timer) {
	if o == nil {
		return nil, nil, &time.Timer{}
	}
	return o.Member.Changed(), o.Listeners, time.NewTimer(o.IdleLimit)
}

// checkIdle ends the app, or says when to look again.
func (a *App) checkIdle() time.Duration {
	left := a.config.Online.IdleLimit - time.Since(a.lastInput)
	if left <= 0 {
		a.err = ErrIdle
		a.quit()
	}
	return left
}

func (a *App) takeListener(mixer *sound.Mixer) {
	a.mixer = mixer
	a.applyVolume()
	if a.bottom().kind() == titleScene {
		a.playTitleMusic()
	}
}

// leaveRoom gives up whatever seat the player has on a server.
func (a *App) leaveRoom() {
	if a.config.Online != nil {
		a.config.Online.Member.Leave()
	}
}

// roomCode is empty for a player who is in no room.
func (a *App) roomCode() string {
	if a.config.Online == nil {
		return ""
	}
	return a.config.Online.Member.Place().Code
}

// startOnline goes back to a kept seat, or to a room that was joined beforehand,
// and reports whether there was one.
func (a *App) startOnline() bool {
	if a.config.Online == nil {
		return false
	}
	member := a.config.Online.Member
	if member.Reclaim(); member.Place().Code == "" {
		return false
	}
	a.showLobby()
	return true
}

// followLobby goes where the lobby says that the player now is. A seat can come
// free for them late, since a dead connection takes a while to notice. That is
// not for guests, who are too easily taken for each other.
func (a *App) followLobby() {
	member := a.config.Online.Member
	if a.bottom().kind() == titleScene && !member.Guest() {
		member.Reclaim()
	}
	place := member.Place()
	if place.Game != nil && (a.stage == nil || a.stage.game != place.Game) {
		a.scenes = a.scenes[:1]
		s := a.sit(place.Game, place.Seat)
		a.showPlay(Launch{Setup: place.Game.Setup, Unsaved: !s.solo() || place.Game.Unsaved})
		if s.solo() {
			a.interrupt()
		}
	}
	if place.Game != nil {
		a.stage.view.Viewer().Names = place.Names()
		a.relayout()
	}
	if l, inLobby := a.top().(*lobby); inLobby {
		l.refresh()
	}
}

// showLobby is the way into the lobby, and back to it from a game.
func (a *App) showLobby() {
	a.titleBehind()
	a.push(newLobby(a))
	a.followLobby()
}
