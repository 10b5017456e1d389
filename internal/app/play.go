package app

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/bot"
	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/game"
	"neonbreak/term"
	"neonbreak/world"
)

// reflexTicks is how long keys and clicks meant for the fight are kept from a
// screen that has just interrupted it.
const reflexTicks = 30

// blurGrace lets X11 take focus away and give it straight back, as it does.
const blurGrace = 40 * time.Millisecond

// driver is the part of the play scene that belongs to one game.
type driver interface {
	// handle takes an event, and reports whether that was all it meant.
	handle(e input.Event) bool
	// command is what the player wants now, and rest what holds while a menu is open.
	command(intent input.Intent) world.Command
	rest() world.Command
	// update follows the world, and may open a scene of the game's own.
	update()
	// write does all the work with strings, so that dress need do none in a frame.
	write(o *fx.Overlay)
	dress(o *fx.Overlay, inControl bool)
	// nameOf is who has a seat, and is empty if nobody does.
	nameOf(seat int) string
	help() manual
	results() screenOnStack
}

var drivers = map[game.Game]func(*play) driver{
	game.Of(game.Classic): newFight, game.Of(game.Push): newPushing, game.Of(game.Tanks): newGunnery,
}

// play is a game in progress.
type play struct {
	app    *App
	launch Launch
	stage  *stage
	driver driver

	overlay fx.Overlay
	// laidOut is the app's layout count when the overlay's texts were made.
	laidOut int
	// afterword is the caption once a solo game is over.
	afterword string
	// waiting holds a game that was taken over until the player is ready.
	waiting bool
	// blurredAt is when the window lost focus, if it has.
	blurredAt time.Time
	// saves is set once this run is the one that the campaign file holds.
	saves bool
}

func (p *play) kind() sceneKind { return playScene }

// seat is the player's own, or the one that a spectator follows.
func (p *play) seat() int { return p.stage.view.Viewer().Seat }

func (p *play) setActive(active bool) {
	p.stage.setPaused((!active || p.waiting) && !p.stage.over())
	p.blurredAt = time.Time{}
	p.stage.seat.Send(p.driver.rest())
	if p.stage.paused {
		p.app.mixer.Quieten()
	}
}

// retry starts a solo game again, from its beginning or from where it was taken
// over. Anyone else goes back to their room, or the lobby.
func (p *play) retry() {
	if !p.stage.solo() {
		p.app.showLobby()
		return
	}
	launch := p.launch
	if launch.From == nil {
		launch.Resume = nil
	}
	if !launch.KeepSeed && launch.Mode != game.Daily {
		launch.Seed = p.app.config.Seed()
	}
	if err := p.app.launch(launch); err != nil {
		p.app.warn(err)
	}
}

// inControl reports whether the player's keys reach the game just now.
func (p *play) inControl() bool {
	return p.launch.Bot == nil && !p.stage.spectating && !p.stage.over() && p.app.top() == screenOnStack(p)
}

func (p *play) handle(e input.Event, at time.Time) {
	a := p.app
	if p.stage.over() {
		p.handleEnding(e)
		return
	}
	action := a.bindings.Action(e)
	if p.stage.spectating {
		p.spectate(e, action)
		return
	}
	if p.waiting && (e.Kind == input.MouseDown || e.Typed() && action <= input.Dash) {
		p.waiting = false
		p.setActive(true)
	}
	if clicked(e) && p.overlay.Click(e.Col, e.Row) || p.launch.Bot == nil && p.driver.handle(e) {
		p.steer()
		return
	}
	a.controls.Handle(e, at)
	switch {
	case e.Kind == input.FocusLost && p.launch.Bot == nil && p.stage.solo():
		p.blurredAt = at
	case e.Kind == input.FocusGained:
		p.blurredAt = time.Time{}
	case e.Kind == input.KeyDown && action == input.Pause:
		a.interrupt()
	case e.Kind == input.KeyDown && action == input.Mute:
		a.toggleMute()
	default:
		a.handleCommon(e)
	}
	p.steer()
}

func (p *play) spectate(e input.Event, action input.Action) {
	switch {
	case e.Kind != input.KeyDown:
	case action == input.Pause || e.Is('q'):
		p.app.leaveRoom()
		p.app.showLobby()
	case action == input.MoveLeft || action == input.MoveRight:
		p.watchNext(stepOf(action))
	default:
		p.app.handleCommon(e)
	}
}

// watchNext passes over empty seats.
func (p *play) watchNext(step int) {
	viewer, seats := p.stage.view.Viewer(), p.stage.game.Seats
	for range seats {
		if viewer.Seat = cycle(viewer.Seat, step, seats); p.driver.nameOf(viewer.Seat) != "" {
			p.app.relayout()
			return
		}
	}
}

// fires reports whether an event is the dash key, but not Shift, which is needed for "?".
func (a *App) fires(e input.Event) bool {
	return e.Kind == input.KeyDown && a.bindings.Action(e) == input.Dash && e.Key != input.Shift
}

// stepOf is -1 for left, and otherwise 1.
func stepOf(action input.Action) int { return either(action == input.MoveLeft, -1, 1) }

// handleEnding lets the player restart, or skip to the results, while the end plays out.
func (p *play) handleEnding(e input.Event) {
	a := p.app
	pressed, action := e.Kind == input.KeyDown, a.bindings.Action(e)
	tapped := e.Kind == input.MouseDown && p.stage.afterTicks > 2*reflexTicks
	switch {
	case pressed && action == input.Restart, tapped && a.touch():
		p.retry()
	case pressed && (e.Key == input.Enter || action == input.Pause), tapped:
		a.push(p.driver.results())
	default:
		a.handleCommon(e)
	}
}

// steer sends the seat what the player wants now. It runs on each event, so that
// the very next tick has it, and after each tick, since the world has moved.
func (p *play) steer() {
	if p.inControl() {
		p.stage.seat.Send(p.driver.command(p.app.controls.Intent(p.app.now)))
	}
}

func (p *play) update() bool {
	a, s := p.app, p.stage
	p.driver.update()
	if s.spectating && p.driver.nameOf(p.seat()) == "" {
		p.watchNext(1)
	}
	switch {
	case a.top() != screenOnStack(p):
	case s.over() && s.afterTicks >= fx.EndingTicks:
		a.push(p.driver.results())
	case !p.blurredAt.IsZero() && a.now.Sub(p.blurredAt) > blurGrace && !s.over():
		a.interrupt()
	case s.stopped && !s.over() && a.config.Online != nil:
		a.showLobby()
		a.notify("That game has stopped")
	default:
		p.steer()
	}
	return false
}

func (p *play) draw(c *term.Canvas) {
	s, overlay := p.stage, &p.overlay
	if p.laidOut != p.app.layout {
		p.laidOut = p.app.layout
		p.writeTexts()
	}
	overlay.Caption = ""
	p.driver.dress(overlay, p.inControl())
	switch {
	case s.spectating && s.game.Paused():
		overlay.Caption = " The game is paused "
	case s.over() && p.app.top() == screenOnStack(p) && s.solo():
		overlay.Caption = p.afterword
	case p.inControl() && p.waiting:
		overlay.Caption = " Move or click to take over. This is not ranked "
	}
	s.view.Draw(c, overlay)
}

func (p *play) writeTexts() {
	a, s, overlay := p.app, p.stage, &p.overlay
	overlay.Status, overlay.Hints = nil, []fx.Hint{
		{Key: a.keyName(input.Pause), Does: "pause", Act: a.interrupt},
		{Key: a.keyName(input.Help), Does: "help", Act: func() { a.push(newHelp(a)) }},
	}
	if !s.solo() {
		overlay.Hints[0].Does = "menu"
	}
	if p.afterword = " " + a.keyLabel(input.Restart) + " to play again "; a.touch() {
		p.afterword = " Tap to play again "
	}
	p.driver.write(overlay)
	if s.spectating {
		overlay.Status = []string{"WATCHING " + p.driver.nameOf(p.seat())}
		overlay.Hints = []fx.Hint{{Key: "←→", Does: "player"}, {Key: "esc", Does: "leave"}}
	}
	if a.top() != screenOnStack(p) {
		// The scene above has keys of its own.
		overlay.Hints = nil
	}
	if p.launch.Bot != nil {
		overlay.Status = append(overlay.Status, format.Upper(bot.Skills()[*p.launch.Bot])+" BOT")
	}
	if a.muted {
		overlay.Status = append(overlay.Status, "MUTED")
	}
}
