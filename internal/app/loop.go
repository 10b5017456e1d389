package app

import (
	"cmp"
	"context"
	"time"

	"neonbreak/internal/app/ui"
	"neonbreak/world"
)

// loop sleeps until something happens, deals with it, and draws if a frame is due.
func (a *App) loop(ctx context.Context) {
	w := a.window
	screen := a.display.screen
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	a.idle.timer = &time.Timer{}
	if a.config.Online != nil {
		a.idle.timer = time.NewTimer(0)
	}
	rare := make(chan func())
	done := make(chan struct{})
	defer close(done)
	go a.config.Guard(func() { a.forwardRare(ctx, rare, done) })
	a.followTopScreen()
	for !w.Quitting() {
		ticked := false
		select {
		case handle, open := <-rare:
			if !open {
				return
			}
			w.Now = time.Now()
			handle()
		case chunk := <-screen.Input():
			w.Now = time.Now()
			a.receive(ctx, a.withoutStale(a.decoder.Feed(chunk.Bytes(), chunk.At), chunk.At), chunk.At)
		case <-a.router.Pace().Saved:
			ticked = true
			w.Relayout()
		case <-a.games.ticked:
			ticked = true
		case <-alarm.C:
			ticked = true
		}
		w.Now = time.Now()
		if len(screen.Input()) == 0 {
			a.receive(ctx, a.decoder.Expire(w.Now), w.Now)
		}
		if !w.Quitting() {
			a.repeatPad()
		}
		a.watchSilence()
		animating := a.step(ticked)
		a.setAlarm(alarm, animating || a.silence.going)
		a.followTopScreen()
	}
}

// step brings the screens up to date, draws them if a frame is due, and reports
// whether there is more to draw. While a game runs, only its ticks move it on.
func (a *App) step(ticked bool) (animating bool) {
	w := a.window
	if w.Quitting() || a.router.Pace().Ticking && !ticked {
		return false
	}
	if a.display.tooSmall() {
		a.router.Interrupt()
	}
	settling := a.settlePicture()
	moving := w.Update()
	refined := a.display.images.setStill(!moving && !a.router.Pace().Ticking)
	if moving || ticked || refined {
		w.Dirty = true
	}
	fps := a.frameRate()
	everyTick := fps == world.TickRate && a.router.Pace().Ticking
	online := a.config.Online
	switch {
	case !w.Dirty || !everyTick && !a.frames.due(w.Now):
	case a.display.ready():
		a.display.draw()
		a.frames.drawn(w.Now, fps)
	case a.router.Pace().Ticking && online != nil && online.FrameDropped != nil:
		online.FrameDropped()
	}
	return moving || settling || w.Dirty
}

func (a *App) frameRate() int {
	fps := a.preferences.Settings().FPS
	if limit := a.window.Top().Traits().MaxFPS; limit > 0 {
		return min(fps, limit)
	}
	return fps
}

// setAlarm has the loop woken when there is next something to do. A still picture needs no alarm.
func (a *App) setAlarm(alarm *time.Timer, animating bool) {
	now := a.window.Now
	pace := a.router.Pace()
	nextBeat := a.frames.nextBeat(now)
	if pace.Ticking {
		// The game's own ticks wake the loop, so the alarm is only for when they stop.
		nextBeat = nextBeat.Add(ui.TickTime)
		animating = pace.MayStall || a.silence.going
	}
	wake, due := a.decoder.Deadline()
	if repeatAt, repeats := a.pads.presser.Deadline(); repeats && !pace.Ticking && (!due || repeatAt.Before(wake)) {
		wake = repeatAt
		due = true
	}
	if animating && (!due || nextBeat.Before(wake)) {
		wake = nextBeat
		due = true
	}
	if due {
		alarm.Reset(wake.Sub(now))
	}
	wait := a.restSound(!due && !pace.Ticking)
	if wait > 0 {
		alarm.Reset(wait)
	}
}

// restSound lets the sound stop once a still picture has been left alone. If it is
// too soon for that, it says how long to wait.
func (a *App) restSound(still bool) (wait time.Duration) {
	if a.config.RestSound == nil {
		return 0
	}
	if still {
		w := a.window
		wait = cmp.Or(w.Top().Traits().QuietAfter, ui.IdleAfter) - w.Now.Sub(w.LastInput)
	}
	a.config.RestSound(still && wait <= 0)
	return wait
}
