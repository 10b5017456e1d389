package screens

import (
	"time"

	"neonbreak/internal/bot"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/match"
	"neonbreak/internal/raster"
	"neonbreak/internal/ui"
	"neonbreak/world"
)

// demo is a bot playing behind the title. Nobody waits on it, so it needs no
// match: it steps its own world as the title is updated.
type demo struct {
	preferences Preferences
	seed        func() uint64

	world    world.World
	bot      match.Bot
	view     fx.View
	commands [1]world.Command
	// clock is the time that has been played up to.
	clock  time.Time
	paused bool
}

// restart begins a new game some way in, where it is busy.
func (d *demo) restart() {
	const headStart = 6 * world.TickRate
	seed := d.seed()
	w, err := game.Showcase(seed)
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	rules := game.FeaturedMode().Game
	d.world = w
	d.bot = rules.NewBot(bot.Good, 0, seed)
	match.Simulate(w, []match.Bot{d.bot}, headStart)
	d.view = fronts.Of(rules).NewView(w, 0)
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
