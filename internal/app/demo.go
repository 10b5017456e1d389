package app

import (
	"neonbreak/internal/bot"
	"neonbreak/internal/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/neon"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/levels"
	"neonbreak/term"
)

// The fight behind the title is only scenery, so it is drawn at demoFPS.
const demoFPS = 30

// demo is the bot playing behind the title.
type demo struct {
	app   *App
	stage *stage
}

// update starts a new game whenever there is none, some way in, where it is busy.
func (d *demo) update() {
	const headStart = 2100
	a := d.app
	if s := d.stage; s != nil && s == a.stage && s.afterTicks < fx.EndingTicks {
		return
	}
	setup, err := game.Request{Mode: game.Classic, Difficulty: levels.Normal}.Setup(a.config.Seed(), a.now)
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	w, err := setup.NewWorld(1)
	if err != nil {
		panic(err)
	}
	pilot := bot.New(bot.Good, 0, setup.Seed)
	bot.Play(w, pilot, headStart)
	if err := a.startOwn(room.Plan{Header: replay.Header{Setup: setup, Seats: 1}, World: w, Pilot: pilot}); err != nil {
		panic(err)
	}
	d.stage = a.stage
}

func (d *demo) draw(c *term.Canvas) {
	d.app.stage.view.Draw(c, &fx.Overlay{Backdrop: true})
	neon.Darken(c)
}
