package screens

import (
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
)

// inputReporter is a Lobby whose server does not see the player's keys, and must be told that they are not idle.
type inputReporter interface{ ReportInput(at time.Time) }

// ShowRoom goes back to a seat that was being kept, or to a room that was joined
// beforehand, and reports whether there was one.
func (r *Router) ShowRoom() bool {
	if r.Lobby == nil {
		return false
	}
	r.Lobby.Reclaim()
	if r.Lobby.Place().Code == "" {
		return false
	}
	r.showLobby()
	return true
}

// showLobby is the way back to the lobby from a game. The player keeps their room.
func (r *Router) showLobby() {
	r.Window.Replace(r.newTitle())
	r.openLobby()
	r.FollowLobby()
}

func (r *Router) openLobby() {
	screen := r.newLobbyScreen()
	r.Window.Push(screen)
	if !r.welcomed && screen.welcomeIsLong() {
		screen.openWelcome()
	}
	r.welcomed = true
}

// FollowLobby goes where the lobby says that the player now is. Call it whenever the lobby changes.
func (r *Router) FollowLobby() {
	// A seat can come free for the player late, since a dead connection takes a while
	// to notice. That is not for guests, who are too easily taken for each other.
	if _, atTitle := r.Window.Base().(*title); atTitle && r.Lobby.Player().ID != "" {
		r.Lobby.Reclaim()
	}
	place := r.Lobby.Place()
	if place.GameID != 0 {
		r.followGame(place)
	}
	p := r.playing()
	_, inRoster := r.Window.Top().(*roster)
	if place.Code == "" && (inRoster || p != nil && p.game.info.Shared && !p.game.over()) {
		// The player has been put out of the room.
		r.showLobby()
		return
	}
	if p != nil {
		p.chat.follow(p.covered())
	}
	if screen, follows := r.Window.Top().(lobbyFollower); follows {
		screen.refresh()
	}
	// A change of page clears the notice, which may be what says why it has changed.
	r.followLink()
}

// followLink tells the player of a lost link, and holds a solo game until they are ready to go on.
func (r *Router) followLink() {
	w := r.Window
	if notice := r.Lobby.TakeNotice(); notice != "" {
		w.Notify(notice)
	}
	if reporter, reports := r.Lobby.(inputReporter); reports {
		reporter.ReportInput(w.LastInput)
	}
	link := r.Lobby.Connection()
	if p := r.playing(); p != nil && p.Solo() && link.Lost && w.Alert != lostAlert(link) {
		p.interruptForLink()
	}
	w.Alert = holdAlert(r.Lobby.Place().Hold)
	if link.Lost {
		w.Alert = lostAlert(link)
	}
	w.Relayout()
}

func leaveRoom(lobby Lobby) {
	_ = lobby.Do(wire.Action{Verb: wire.Leave}) // Leaving cannot fail.
}

// followGame puts the room's game on screen if it is not there yet, or the player's seat has changed, and keeps
// its names current.
func (r *Router) followGame(place wire.Place) {
	if p := r.playing(); p == nil || p.game.info.GameID != place.GameID || p.game.info.Seat != place.Seat {
		session := r.Games.SitInRoom()
		if session == nil {
			return
		}
		r.showPlay(session, live.Launch{Request: place.Request, Unsaved: session.Info().Unsaved})
		// A solo game that is returned to waits until the player is ready.
		if p := r.playing(); p.Solo() {
			p.interruptForLink()
		}
	}
	r.playing().game.view.Viewer().Names = place.Names()
	r.Window.Relayout()
}
