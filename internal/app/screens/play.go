package screens

import (
	"cmp"
	"time"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// focusGrace lets X11 take focus away and give it straight back, as it does.
const focusGrace = 40 * time.Millisecond

// playRoutes is where a game can lead.
type playRoutes interface {
	pauseRoutes
	Launch(live.Launch) error
	showTitle()
	showLobby()
	openReplay(entry scores.Entry)
	shareResult(entry scores.Entry)
	race(against opponent)
	showFailedLaunch(launch live.Launch, err error)
	loadProgress() progress.Record
	follow(progress.Suggestion)
	pushCatalog(attempt func(game.Mode, *progress.Choice))
}

// play is the screen of a game in progress. What is particular to the game is in its controller.
type play struct {
	window      *ui.Window
	routes      playRoutes
	preferences Preferences
	// lobby is nil for a local player.
	lobby Lobby
	seed  func() uint64
	// viewed is Services.Viewed.
	viewed func(view, arena scene.Rect)

	launch     live.Launch
	game       *liveGame
	controller front.Controller
	reflexes   *front.Reflexes
	rivals     *rivals
	race       playRace
	chat       *gameChat

	// announced is what the player has been told that they have earned.
	announced progress.Gains

	overlay fx.Overlay
	hints   ui.Layout
	// retryCaption shows once a solo game is over.
	retryCaption string
	// awaitingPlayer holds a game that was taken over or continued until the player is ready.
	awaitingPlayer bool
	// focusLostAt is zero while the window has focus.
	focusLostAt time.Time
	// trial is nil unless the game is only for trying the ways to steer.
	trial *trial
}

// showPlay puts a session's game on screen. launch is how to start it again.
func (r *Router) showPlay(session live.Session, launch live.Launch) {
	p := &play{
		window: r.Window, routes: r, preferences: r.Preferences, lobby: r.Lobby, seed: r.Seed, viewed: r.Viewed,
		launch: launch, game: newLiveGame(session),
		awaitingPlayer: launch.From != nil || launch.Continue,
		reflexes:       front.NewReflexes(r.Window), announced: session.Gains(), chat: newGameChat(r.Window, r.Lobby),
	}
	context := front.Context{
		Play: p, Window: r.Window, Settings: r.Preferences.Settings(),
		Session: session, World: p.game.world, View: p.game.view, Reflexes: p.reflexes,
	}
	var previous front.Controller
	var previousGame *liveGame
	if before := r.playing(); before != nil {
		previous = before.controller
		previousGame = before.game
	}
	p.rivals = r.loadRivals(p.game, previousGame)
	r.Window.Controls.SetStepping(false)
	r.Window.Controls.SetPointerFlies(false)
	p.controller = p.game.front.NewController(context, previous)
	r.beginRace(p)
	r.Window.Replace(p)
	p.warnIfUnranked()
}

func (p *play) Traits() ui.Traits {
	return ui.Traits{Opaque: true, FadesIn: true, KeyReleases: true, GameRuns: true, Help: true}
}

func (p *play) Close() {
	p.rivals.stop()
	p.race.stop()
	p.game.session.Leave()
	if p.trial != nil {
		// The way that was being tried gives way to the one in the settings.
		p.preferences.Apply()
	}
}

// StackChanged pauses a solo game under any screen that does not let it run.
func (p *play) StackChanged() {
	// A screen of the game's own, such as a pick, cannot wait for the player to move.
	if !p.isTop() && p.window.Top().Traits().GameRuns {
		p.awaitingPlayer = false
	}
	runs := p.window.Top().Traits().GameRuns && !p.awaitingPlayer
	p.game.session.SetSpeed(p.speed())
	p.game.setPaused(!runs && !p.game.over())
	p.focusLostAt = time.Time{}
	p.game.session.Send(p.controller.IdleCommand())
	if p.game.paused {
		p.window.Sound.Quieten()
	}
}

// speed is the player's setting in a game that they have to themselves.
func (p *play) speed() int {
	if !p.Solo() || p.launch.Bot != nil {
		return match.FullSpeed
	}
	return p.preferences.Settings().Speed
}

func (p *play) isTop() bool { return p.window.Top() == ui.Screen(p) }

// covered reports whether menus or cards leave no room for the chat. The line on which it is typed does not count.
func (p *play) covered() bool {
	return p.overlay.Full || !p.isTop() && !p.window.Top().Traits().EditsText
}

// interrupt pauses the game, if the player is in the middle of it.
func (p *play) interrupt() {
	if p.isTop() && !p.game.over() && !p.Spectating() {
		p.OpenPause()
	}
}

// interruptForLink is a pause that the link has caused, which does not count as one of the player's.
func (p *play) interruptForLink() {
	p.game.session.SetAway(true)
	p.interrupt()
	p.game.session.SetAway(false)
}

func (p *play) Update() bool {
	g := p.game
	wasOver := g.over()
	g.view.Viewer().Rivals = p.rivals.of(g.session)
	moving := g.advance(p.window, p.preferences.ViewOptions())
	chatting := p.chat.update()
	catchingUp := p.race.follow(g.world)
	moving = moving || chatting || catchingUp
	if g.over() && !wasOver {
		p.reflexes.Interrupt()
	}
	if wasOver && !g.over() {
		// A restart has undone an ending that only this client had seen.
		p.routes.showLobby()
		return true
	}
	p.controller.Update()
	p.announceGains()
	if p.Spectating() && p.controller.PlayerName(p.Seat()) == "" {
		p.followNextPlayer(1)
	}
	if !p.isTop() {
		return moving
	}
	lostFocus := !p.focusLostAt.IsZero() && p.window.Now.Sub(p.focusLostAt) > focusGrace
	switch {
	case g.over() && g.ticksOver >= fx.EndingTicks:
		p.window.Push(p.controller.Results())
	case lostFocus && !g.over():
		p.interrupt()
	case g.stopped && !g.over() && p.lobby != nil:
		p.leaveStoppedGame()
	default:
		p.sendCommand()
	}
	return moving
}

// leaveStoppedGame says why, unless the game goes on and the player is only being given a seat in it.
func (p *play) leaveStoppedGame() {
	notice := p.lobby.TakeNotice()
	place := p.lobby.Place()
	if !p.Spectating() || place.Seat == live.Spectator {
		notice = cmp.Or(notice, "That game has stopped")
	}
	p.routes.showLobby()
	p.window.Notify(notice)
}

func (p *play) openRoster() { p.window.Push(newRoster(p.window, p.lobby)) }

// sendCommand sends what the player wants now. It runs on each event, so that the
// very next tick has it, and after each tick, since the world has moved.
func (p *play) sendCommand() {
	if p.InControl() {
		p.game.session.Send(p.controller.Command(p.window.Controls.Intent(p.window.Now)))
	}
}

// The methods from here on are front.Play.

func (p *play) Mode() game.Mode       { return p.game.info.Mode }
func (p *play) Seat() int             { return p.game.view.Viewer().Seat }
func (p *play) Spectating() bool      { return p.game.spectating() }
func (p *play) Solo() bool            { return p.game.solo() }
func (p *play) OnTop() bool           { return p.isTop() && !p.game.stopped }
func (p *play) Events() []world.Event { return p.game.events }
func (p *play) OpenPause()            { p.window.Push(newPause(p)) }
func (p *play) WatchReplay()          { p.routes.openReplay(p.game.session.Entry()) }
func (p *play) Share()                { p.routes.shareResult(p.game.session.Entry()) }
func (p *play) QuitToTitle()          { p.routes.showTitle() }

func (p *play) InControl() bool {
	return p.launch.Bot == nil && !p.Spectating() && !p.game.over() && p.isTop()
}

func (p *play) RoomCode() string {
	if p.Solo() {
		return ""
	}
	return p.lobby.Place().Code
}

func (p *play) ClosePause() {
	if _, paused := p.window.Top().(*pause); paused {
		p.window.Pop()
	}
}

// Retry goes back to the beginning, or to the moment at which the game was taken over.
func (p *play) Retry() {
	if !p.Solo() {
		p.routes.showLobby()
		return
	}
	launch := p.launch.Again(p.seed())
	if err := p.routes.Launch(launch); err != nil {
		p.routes.showFailedLaunch(launch, err)
	}
}
