package app

import (
	"fmt"
	"time"

	"neonbreak/input"
	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/store"
	"neonbreak/internal/view"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// reflexTicks is how long keys and clicks meant for the fight are kept from a
// screen that has just interrupted it.
const reflexTicks = 30

// blurGrace lets X11 take focus away and give it straight back, as it does.
const blurGrace = 40 * time.Millisecond

// play is a game in progress.
type play struct {
	app    *App
	launch Launch
	stage  *stage
	helm   helm
	coach  coach

	overlay view.Overlay
	// laidOut is the app's layout count when the overlay's texts were made.
	laidOut int
	// waiting holds a game that was taken over until the player is ready.
	waiting bool
	// blurredAt is when the window lost focus, if it has.
	blurredAt time.Time
	// saves is set once this run is the one that the campaign file holds.
	saves bool
}

func (p *play) kind() sceneKind { return playScene }

func (p *play) setActive(active bool) {
	p.stage.setPaused((!active || p.waiting) && !p.stage.world.Over())
	p.helm.flying, p.blurredAt = false, time.Time{}
	p.stage.seat.Send(world.Command{Aim: p.helm.aim.Heading()})
	if p.stage.paused {
		p.app.mixer.SetMusic(p.stage.world.Stage().Music, sound.Calm)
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

func (p *play) handle(e input.Event, at time.Time) {
	a := p.app
	if p.stage.world.Over() {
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
	if a.settings.PointerOnly == store.On && p.helm.touch(a, p.stage, e) {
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
	case e.Kind == input.KeyDown && action == input.Autofire:
		p.helm.autofire = !p.helm.autofire
		a.relayout()
	case e.Kind == input.KeyDown && action == input.Mute:
		a.toggleMute()
	default:
		a.handleCommon(e)
	}
	p.steer()
}

func (p *play) spectate(e input.Event, action input.Action) {
	s := p.stage
	switch {
	case e.Kind != input.KeyDown:
	case action == input.Pause || e.Is('q'):
		p.app.leaveRoom()
		p.app.showLobby()
	case action == input.MoveLeft || action == input.MoveRight:
		s.index = cycle(s.index, map[bool]int{true: -1, false: 1}[action == input.MoveLeft], s.game.Seats)
		s.view.Follow(s.index)
		p.app.relayout()
	default:
		p.app.handleCommon(e)
	}
}

// handleEnding lets the player restart, or skip to the results, while the end plays out.
func (p *play) handleEnding(e input.Event) {
	a := p.app
	pressed, action := e.Kind == input.KeyDown, a.bindings.Action(e)
	tapped := e.Kind == input.MouseDown && p.stage.afterTicks > 2*reflexTicks
	switch {
	case pressed && action == input.Restart, tapped && a.settings.PointerOnly == store.On:
		p.retry()
	case pressed && (e.Key == input.Enter || action == input.Pause), tapped:
		a.push(newResults(a, p))
	default:
		a.handleCommon(e)
	}
}

// steer sends the seat what the player wants now. It runs on each event, so that
// the very next tick has it, and after each tick, since the ship has moved.
func (p *play) steer() {
	if p.app.top() == scene(p) && p.launch.Bot == nil && !p.stage.spectating {
		intent := p.app.controls.Intent(p.app.now)
		p.stage.seat.Send(p.helm.command(intent, &p.app.settings, p.stage))
		if p.app.settings.AimAssist != store.Off || p.app.settings.PointerOnly == store.On {
			p.stage.game.Assisted.Store(true)
		}
		p.coach.watch(intent, &p.helm, p.stage)
	}
}

func (p *play) update() bool {
	a, w := p.app, p.stage.world
	p.keepCampaign()
	if a.top() != scene(p) {
		return false
	}
	switch {
	case w.Over() && p.stage.afterTicks >= view.EndingTicks:
		a.push(newResults(a, p))
	case !p.blurredAt.IsZero() && a.now.Sub(p.blurredAt) > blurGrace && !w.Over():
		a.interrupt()
	case p.stage.stopped && !w.Over() && a.config.Online != nil:
		a.showLobby()
		a.notify("That game has stopped")
	case w.Phase == arena.Choosing && !p.stage.spectating:
		p.waiting = false
		a.push(newUpgrade(a, p))
	default:
		p.steer()
	}
	return false
}

// keepCampaign saves as each arena ends and as the next begins, and drops the
// save when the run is over.
func (p *play) keepCampaign() {
	if p.launch.Mode != game.Campaign || p.launch.Unsaved {
		return
	}
	for _, e := range p.stage.events {
		var kept *store.Campaign
		switch {
		case e.Kind == arena.EventOffer || e.Kind == arena.EventStage:
			kept = &store.Campaign{Seed: p.launch.Seed, Difficulty: p.launch.Difficulty, Checkpoint: p.stage.world.Checkpoint()}
			p.saves = true
		case !p.saves || e.Kind != arena.EventWon && e.Kind != arena.EventLost:
			continue
		}
		if err := p.app.config.Store.SaveCampaign(kept); err != nil {
			p.app.warn(fmt.Errorf("the campaign is not being saved: %w", err))
		}
	}
}

func (p *play) draw(c *term.Canvas) {
	a, w, overlay := p.app, p.stage.world, &p.overlay
	if p.laidOut != a.layout {
		p.laidOut = a.layout
		p.writeTexts()
	}
	inControl := p.launch.Bot == nil && !p.stage.spectating && !w.Over() && a.top() == scene(p)
	overlay.Touch = inControl && a.settings.PointerOnly == store.On
	overlay.Reticle, overlay.ShowReticle = p.helm.reticle, inControl && (!overlay.Touch || p.helm.flying)
	switch {
	case p.stage.spectating && w.Phase == arena.Choosing:
		overlay.Caption = " Choosing upgrades "
	case p.stage.spectating && p.stage.game.Paused():
		overlay.Caption = " The game is paused "
	case w.Waiting():
		overlay.Caption = " Waiting for a partner to reconnect "
	case inControl && !p.stage.me().Alive():
		overlay.Caption = " A partner can revive you by flying close "
	case w.Over() && a.top() == scene(p) && p.stage.solo():
		overlay.Caption = p.coach.afterword
	case inControl && p.waiting:
		overlay.Caption = " Move or fire to take over. This is not ranked "
	case inControl:
		overlay.Caption = p.coach.advice(w)
	default:
		overlay.Caption = ""
	}
	p.stage.view.Draw(c, w, overlay)
}

// writeTexts does all the work with strings, so that a frame need do none.
func (p *play) writeTexts() {
	a, overlay := p.app, &p.overlay
	overlay.Hints = []view.Hint{
		{Key: a.keyName(input.Dash), Does: "dash"}, {Key: a.keyName(input.Pause), Does: "pause"}, {Key: a.keyName(input.Help), Does: "help"},
	}
	if !p.stage.solo() {
		overlay.Hints[1].Does = "menu"
	}
	if a.settings.PointerOnly == store.On {
		overlay.Hints = nil
	}
	overlay.Status = nil
	if s := p.stage; s.spectating {
		overlay.Status = []string{"WATCHING " + s.game.Players[s.index].Name}
		overlay.Hints = []view.Hint{{Key: "←→", Does: "player"}, {Key: "esc", Does: "leave"}}
	}
	if p.launch.Bot != nil {
		overlay.Status = append(overlay.Status, view.Title(bot.Skills()[*p.launch.Bot])+" BOT")
	}
	if p.helm.autofire {
		overlay.Status = append(overlay.Status, "AUTO")
	}
	if a.muted {
		overlay.Status = append(overlay.Status, "MUTED")
	}
	p.coach.write(a)
}
