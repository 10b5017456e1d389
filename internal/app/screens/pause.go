package screens

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/front"
)

// pauseRoutes is where the pause menu can lead, besides out of the game.
type pauseRoutes interface {
	openOptions()
	openHelp()
}

// pause is the menu over a game. A shared game goes on behind it.
type pause struct {
	ui.Menu
	game *liveGame
	// restart is set if the restart key works here, as it does for the author of a level.
	restart func()
}

func newPause(p *play) *pause {
	resume := ui.Item{Label: "Resume", Hint: "Back to the game", Select: p.window.Pop}
	restart := ui.Item{Label: "Restart", Hint: "From the beginning", Select: p.Retry}
	options := ui.Item{Label: "Options", Hint: "Sound, controls and display", Select: p.routes.openOptions}
	help := ui.Item{Label: "Help", Hint: "The controls", Select: p.routes.openHelp}
	quit := ui.Item{Label: "Quit to title", Hint: "This run ends, and is not ranked", Select: p.QuitToTitle}
	if p.game.session.CampaignSaved() {
		restart.Hint = "A new run, which will replace this one"
		quit.Hint = "Your run is kept as it is now"
	}
	if p.rereadsLevel() {
		restart.Hint = "Reads the level file again"
		restart.Value = func() string { return p.window.Keys.AllNames(input.Restart) }
	}
	menu := ui.Menu{
		Window: p.window, Title: "PAUSED", Width: 40, EscapeLabel: "resume",
		Items: []ui.Item{resume, restart, options, help, quit},
	}
	if !p.Solo() {
		leave := ui.Item{Label: "Leave the game", Hint: "The others play on", Select: p.QuitToTitle}
		menu.Title = "THE GAME GOES ON"
		menu.Items = []ui.Item{resume, options, help, leave}
	}
	if p.chat.hasCompany() {
		menu.InsertBeforeLast(ui.Item{Label: "Chat…", Hint: "A call, or a line of your own", Select: p.chat.openMenu})
		menu.InsertBeforeLast(ui.Item{Label: "People…", Hint: "Who is in the room", Select: p.openRoster})
	}
	if extender, ok := p.controller.(front.PauseExtender); ok {
		extender.ExtendPause(&menu)
	}
	paused := &pause{Menu: menu, game: p.game}
	if p.rereadsLevel() {
		paused.restart = p.Retry
	}
	return paused
}

// rereadsLevel reports whether a restart would read a level file.
func (p *play) rereadsLevel() bool { return p.launch.File != "" || p.launch.LevelPath != "" }

func (p *pause) Traits() ui.Traits { return ui.Traits{Help: true, QuietAfter: 5 * time.Second} }

// Update closes the menu over a shared game that has ended meanwhile.
func (p *pause) Update() bool {
	if !p.game.solo() && p.game.over() {
		p.Window.Pop()
	}
	return false
}

func (p *pause) Handle(e input.Event, at time.Time) {
	if p.Window.Keys.Pressed(e, input.Pause) {
		p.Window.Back()
		return
	}
	if p.restart != nil && p.Window.Keys.Pressed(e, input.Restart) {
		p.restart()
		return
	}
	p.Menu.Handle(e, at)
}
