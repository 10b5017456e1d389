package app

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/view"
	"neonbreak/term"
)

const (
	endingWidth = 46
	// verdictTable is the width of a name and its score.
	verdictTable = 30
)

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
		e.items[0].label, e.leaving = "Back to the room", "leave"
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

// verdict is the end of a party game.
type verdict struct {
	ending
	won bool
}

func newVerdict(p *play, title string, won bool, lines []string) *verdict {
	v := &verdict{newEnding(p), won}
	v.title, v.header = title, func(rows int) []string { return append([]string{""}, lines[:max(1, min(len(lines), rows-1))]...) }
	if won {
		v.titleHue = view.Green
	}
	if p.stage.solo() {
		v.items[0].label = "Play again"
	}
	return v
}

func (v *verdict) update() bool { return v.won && v.app.ticksSince(v.began) < view.ConfettiTicks }

func (v *verdict) draw(c *term.Canvas) {
	if v.won {
		view.DrawConfetti(c, v.app.ticksSince(v.began))
	}
	v.menu.draw(c)
}
