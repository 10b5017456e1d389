package app

import (
	"slices"
	"time"

	"neonbreak/input"
)

type pause struct {
	menu
	play *play
}

func newPause(a *App, p *play) *pause {
	leave := item{label: "Quit to title", hint: "This run ends here", act: a.showTitle}
	restart := item{label: "Restart", hint: "From the beginning", act: p.retry}
	if p.saves {
		leave.hint = "Your run is kept from the last arena"
		restart.hint = "A new run, which will replace this one"
	}
	made := &pause{menu{
		app: a, scene: pauseScene, title: "PAUSED", width: 40, leave: a.back, leaving: "resume",
		items: []item{
			{label: "Resume", hint: "Back to the game", act: a.pop},
			restart,
			{label: "Options", hint: "Sound, controls and display", act: func() { a.push(newOptions(a)) }},
			{label: "Help", hint: "The controls", act: func() { a.push(newHelp(a)) }},
			leave,
		},
	}, p}
	if !p.stage.solo() {
		made.title, made.items = "THE GAME GOES ON", slices.Delete(made.items, 1, 2)
		made.items[len(made.items)-1] = item{label: "Leave the game", hint: "The others play on", act: a.showTitle}
	}
	return made
}

// update closes the menu over a shared game that has ended meanwhile.
func (p *pause) update() bool {
	if s := p.play.stage; !s.solo() && s.over() {
		p.app.pop()
	}
	return false
}

func (p *pause) handle(e input.Event, at time.Time) {
	if e.Kind == input.KeyDown && p.app.bindings.Action(e) == input.Pause {
		p.leave()
		return
	}
	p.menu.handle(e, at)
}
