package screens

import (
	"time"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
)

// demoFPS is enough for what is only scenery.
const demoFPS = 30

// demo is a bot playing the shooter behind a menu. Nobody waits on it, so it needs no
// match: it steps its own world as the menu is updated.
type demo struct {
	preferences Preferences
	// start makes each new game and its bot.
	start func() (world.World, match.Bot, error)

	world    world.World
	bot      match.Bot
	view     fx.View
	commands [1]world.Command
	// clock is the time that has been played up to.
	clock  time.Time
	paused bool
}

// newShowcase is a demo of the featured mode, whose games begin some way in, where they are busy.
func (r *Router) newShowcase() demo {
	const headStart = 6 * world.TickRate
	start := func() (world.World, match.Bot, error) {
		seed := r.Seed()
		w, err := game.Showcase(seed)
		if err != nil {
			return nil, nil, err
		}
		pilot := game.Arena.NewBot(bot.Good, 0, seed)
		match.Simulate(w, []match.Bot{pilot}, headStart)
		return w, pilot, nil
	}
	return demo{preferences: r.Preferences, start: start, clock: r.Window.Now}
}

func (d *demo) restart() {
	var err error
	d.world, d.bot, err = d.start()
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	d.view = fronts.Of(game.Arena).NewView(d.world, 0)
}

// update plays the ticks that are due. After a pause or a stall it carries on from where it was.
func (d *demo) update(now time.Time, running bool) {
	const longestCatchUp = world.TickRate / 4
	if d.paused {
		d.clock = now
	}
	ticks := now.Sub(d.clock) / ui.TickTime
	if !running && !d.paused {
		// The tick that is under way is played out.
		ticks++
	}
	d.paused = !running
	d.clock = d.clock.Add(ticks * ui.TickTime)
	d.view.Viewer().Options = d.preferences.ViewOptions()
	for range min(ticks, longestCatchUp) {
		d.tick()
	}
}

func (d *demo) tick() {
	d.commands[0] = d.bot.Command(d.world)
	d.world.Step(d.commands[:])
	d.view.Advance(d.world.Events(), 1)
	if d.world.Status().Over() {
		d.restart()
	}
}

// draw darkens the demo, for a menu to stand in front of.
func (d *demo) draw(on *raster.Surface) {
	d.drawUndimmed(on)
	on.Darken()
}

func (d *demo) drawUndimmed(on *raster.Surface) {
	d.view.Viewer().Options = d.preferences.ViewOptions()
	d.view.Draw(on, &fx.Overlay{Backdrop: true})
}
