package app

import (
	"fmt"
	"slices"

	"neonbreak/input"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/settings"
	"neonbreak/internal/store"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// fight is the shooter's driver.
type fight struct {
	*play
	world *arena.World
	view  *arenafront.View
	helm  helm
	coach coach
}

func newFight(p *play) driver {
	a := p.app
	f := &fight{play: p, world: p.stage.world.(*arena.World), view: p.stage.view.(*arenafront.View)}
	underWay := p.launch.Resume != nil || f.world.StageIndex > 0
	p.saves = p.launch.Mode == game.Campaign && !p.launch.Unsaved && underWay
	f.helm.autofire = a.settings.Autofire == settings.On
	if before, playing := a.bottom().(*play); playing {
		if previous, again := before.driver.(*fight); again {
			f.helm.autofire, f.coach = previous.helm.autofire, previous.coach
		}
	}
	return f
}

func (f *fight) me() *arena.Player { return &f.world.Players[f.seat()] }

func (f *fight) handle(e input.Event) bool {
	if e.Kind == input.KeyDown && f.app.bindings.Action(e) == input.Autofire {
		f.helm.autofire = !f.helm.autofire
		f.app.relayout()
	}
	return f.app.touch() && f.helm.touch(f, e)
}

func (f *fight) command(intent input.Intent) world.Command {
	if f.app.settings.AimAssist != settings.Off || f.app.touch() {
		f.stage.game.Assisted.Store(true)
	}
	f.coach.watch(intent, f)
	return f.helm.command(intent, &f.app.settings, f)
}

func (f *fight) rest() world.Command {
	f.helm.flying = false
	return world.Command{Aim: f.helm.aim.Heading()}
}

func (f *fight) update() {
	f.keepCampaign()
	a := f.app
	// A party's offer is timed, so it does not wait behind the menu.
	offered := slices.ContainsFunc(f.stage.events, func(e world.Event) bool { return e.Kind == arena.EventOffer })
	if offered && !f.stage.solo() && a.top().kind() == pauseScene {
		a.pop()
	}
	if a.top() == screenOnStack(f.play) && f.world.Phase == arena.Choosing && !f.stage.spectating && !f.stage.stopped {
		f.waiting = false
		a.push(newUpgrade(a, f))
	}
}

// keepCampaign saves as each arena ends and as the next begins, and drops the
// save when the run is over.
func (f *fight) keepCampaign() {
	if f.launch.Mode != game.Campaign || f.launch.Unsaved {
		return
	}
	for _, e := range f.stage.events {
		var kept *store.Campaign
		switch {
		case e.Kind == arena.EventOffer || e.Kind == arena.EventStage:
			kept = &store.Campaign{Seed: f.launch.Seed, Difficulty: f.launch.Difficulty, Checkpoint: f.world.Checkpoint()}
			f.saves = true
		case !f.saves || e.Kind != arena.EventWon && e.Kind != arena.EventLost:
			continue
		}
		if err := f.app.config.Store.SaveCampaign(kept); err != nil {
			f.app.warn(fmt.Errorf("the campaign is not being saved: %w", err))
		}
	}
}

// write makes no hint a button, since a click is a shot.
func (f *fight) write(o *fx.Overlay) {
	a := f.app
	for i := range o.Hints {
		o.Hints[i].Act = nil
	}
	if o.Hints = slices.Insert(o.Hints, 0, fx.Hint{Key: a.keyName(input.Dash), Does: "dash"}); a.touch() {
		o.Hints = nil
	}
	if f.helm.autofire {
		o.Status = append(o.Status, "AUTO")
	}
	f.coach.write(a)
}

func (f *fight) dress(o *fx.Overlay, inControl bool) {
	o.Touch, o.Lesson = inControl && f.app.touch(), f.launch.Mode == game.Practice
	o.Reticle, o.ShowReticle = f.helm.reticle, inControl && (!o.Touch || f.helm.flying)
	switch {
	case f.stage.spectating && f.world.Phase == arena.Choosing:
		o.Caption = " Choosing upgrades "
	case f.world.Waiting():
		o.Caption = " Waiting for a partner to reconnect "
	case inControl && !f.me().Alive():
		o.Caption = " A partner can revive you by flying close "
	case inControl:
		o.Caption = f.coach.advice(f.world, o.Lesson)
	}
}

func (f *fight) nameOf(seat int) string { return f.view.NameOf(seat) }

func (f *fight) help() manual { return f.app.shooterManual() }

func (f *fight) results() screenOnStack { return newResults(f) }

func (a *App) shooterManual() manual {
	return manual{
		keys: [][2]string{
			{a.moveKeys(), "move"},
			{"mouse, left button", "aim and fire"},
			{a.stickName(input.AimUp), "aim and fire without a mouse"},
			{a.keyNames(input.Dash), "dash (or the right button)"},
			{a.keyNames(input.Autofire), "autofire on or off"},
			{a.keyNames(input.Stop), "stop, if the ship drifts"},
		},
		tips: []string{
			"Nothing can hurt you in a dash. A ring is an enemy",
			"arriving; an arrow at the edge, one out of view.",
			"Quick kills, and bullets that just miss, multiply",
			"your score. A hit or a lull resets the multiplier.",
		},
	}
}
