package app

import (
	"time"

	"neonbreak/input"
)

const endingWidth = 46

// ending is the menu after any game.
type ending struct {
	menu
	play  *play
	began time.Time
}

func newEnding(p *play) ending {
	a := p.app
	e := ending{play: p, began: a.now, menu: menu{
		app: a, scene: resultsScene, width: endingWidth, leave: a.showTitle, leaving: "menu",
		items: []item{
			{label: "Retry", act: p.retry, value: func() string { return a.keyNames(input.Restart) }},
			{label: "Watch replay", act: func() { a.openReplay(p.stage.game.Entry().Replay) }},
			{label: "Menu", act: a.showTitle},
		},
	}}
	if p.stage.spectating {
		e.items[0].label = "Back to the lobby"
	} else if !p.stage.solo() {
		e.items[0].label = "Back to the room"
	}
	return e
}

func (e *ending) handle(event input.Event, at time.Time) {
	a := e.app
	_, onItem := e.panel.zoneAt(event)
	switch {
	case event.Kind == input.KeyDown && a.bindings.Action(event) == input.Restart:
		e.play.retry()
	case a.ticksSince(e.began) < reflexTicks/2:
	case clicked(event) && !onItem && a.touch():
		e.play.retry()
	default:
		e.menu.handle(event, at)
	}
}
