package screens

import (
	"neonbreak/input"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
)

// Router opens screens. A screen that leads to another is given the Router
// behind an interface with only the ways that it needs.
type Router struct {
	Services
	// Friends is set for a local player who can reach servers, and Visit while they are on one that they have reached.
	Friends Friends
	Visit   *Visit
	// choices has the options of each party game, by mode. They last until the player quits.
	choices  map[string]game.Choices
	recovery recovery
	news     news
	// fetching is set while a replay or a ghost is being loaded.
	fetching bool
	// titleShown is unset while the player has only played what their command named.
	titleShown bool
	// welcomed is set once the player has been to the lobby.
	welcomed bool
}

// NewRouter takes over the window's shortcuts.
func NewRouter(services Services) *Router {
	r := &Router{Services: services, choices: map[string]game.Choices{}}
	r.Window.Shortcut = r.shortcut
	return r
}

func (r *Router) shortcut(e input.Event) bool {
	w := r.Window
	switch {
	case w.Keys.Pressed(e, input.Mute):
		r.Preferences.ToggleMute()
		if r.Preferences.Muted() {
			w.Notify("Sound off")
		} else {
			w.Notify("Sound on")
		}
	case w.Keys.Pressed(e, input.Picture):
		r.cyclePicture()
	case w.Keys.Pressed(e, input.Help) && w.Top().Traits().Help:
		r.openHelp()
	default:
		p := r.playing()
		return p != nil && p.chat.handle(e, false)
	}
	return true
}

// ShowOpening plays the animation that leads to the title.
func (r *Router) ShowOpening() { r.Window.Replace(newOpening(r.Window, r.showTitle)) }

// showTitle gives up whatever seat the player has on a server.
func (r *Router) showTitle() {
	if r.Lobby != nil {
		leaveRoom(r.Lobby)
	}
	r.titleShown = true
	r.Window.Replace(r.newTitle())
}

// Launch starts a solo game in place of whatever is on screen.
func (r *Router) Launch(launch live.Launch) error {
	if r.shouldOfferMouse(launch) {
		return r.showTrial(launch)
	}
	session, err := r.Games.Start(launch)
	if err != nil {
		return err
	}
	r.showPlay(session, launch)
	r.offerPicture()
	return nil
}

// start launches a game, or says why it cannot.
func (r *Router) start(launch live.Launch) {
	if err := r.Launch(launch); err != nil {
		r.showFailedLaunch(launch, err)
	}
}

// Pace is what the game on screen asks of the loop.
type Pace struct {
	// Ticking is set while ticks are to be expected, which then time the frames.
	Ticking bool
	// MayStall is set if the ticks can stop with no warning, as a spectator's do
	// when the player pauses.
	MayStall bool
	// Saved is closed once the game has been saved. It is nil if that is not awaited.
	Saved <-chan struct{}
}

// Pace is the zero value when no game is on screen.
func (r *Router) Pace() Pace {
	if p := r.playing(); p != nil {
		return p.game.pace()
	}
	return Pace{}
}

// Interrupt pauses the game on screen, if the player is in the middle of one.
func (r *Router) Interrupt() {
	if p := r.playing(); p != nil {
		p.interrupt()
	}
}

// SetAway says whether the player has lost sight of the game on screen. A solo game is then paused.
func (r *Router) SetAway(away bool) {
	p := r.playing()
	if p == nil {
		return
	}
	p.game.session.SetAway(away)
	if away && p.Solo() {
		p.interrupt()
	}
}

// playing is the game on screen, or nil.
func (r *Router) playing() *play {
	p, _ := r.Window.Base().(*play)
	return p
}
