package app

import (
	"time"

	"neonbreak/input"
	"neonbreak/world"
)

// menuPatience is how long a menu goes on moving and sounding with no input.
const menuPatience = 20 * time.Second

func (a *App) loop() {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	lobbyChanged, listeners, idle := a.config.Online.channels()
	a.lastInput = a.now
	for !a.quitting {
		tick := false
		select {
		case <-a.ctx.Done():
			return
		case <-a.screen.Lost():
			a.err = ErrHungUp
			return
		case chunk := <-a.screen.Input():
			a.now = time.Now()
			a.receive(a.decoder.Feed(chunk.Bytes(), chunk.At), chunk.At)
		case <-a.screen.Resized():
			a.screen.Refit()
			a.relayout()
		case <-a.config.Sleepy:
			a.sleep()
		case <-a.stage.saving():
			tick = true
			a.relayout()
		case <-lobbyChanged:
			a.now = time.Now()
			a.followLobby()
		case mixer := <-listeners:
			a.takeListener(mixer)
		case <-idle.C:
			idle.Reset(a.checkIdle())
		case <-a.ticked:
			tick = true
		case <-alarm.C:
			tick = true
		}
		a.now = time.Now()
		if len(a.screen.Input()) == 0 {
			a.receive(a.decoder.Expire(a.now), a.now)
		}
		wake, due := a.step(tick)
		if due {
			alarm.Reset(wake.Sub(a.now))
		}
		if wait := a.restSound(!due && !a.stage.live()); wait > 0 {
			alarm.Reset(wait)
		}
	}
}

// restSound lets the sound stop once a still picture has been left alone. If it is
// too soon for that, it says how long to wait.
func (a *App) restSound(still bool) (wait time.Duration) {
	const pausePatience = 5 * time.Second
	if a.config.RestSound == nil {
		return 0
	}
	if still {
		wait = either(a.top().kind() == pauseScene, pausePatience, menuPatience) - a.now.Sub(a.lastInput)
	}
	a.config.RestSound(still && wait <= 0)
	return wait
}

// quit ends the loop. Nothing that comes after can take it back.
func (a *App) quit() { a.quitting = true }

// step brings the scenes up to date and draws them if a frame is due. While a
// match runs, its ticks set the pace. Otherwise step says when to call it next,
// and a still picture needs no call at all.
func (a *App) step(tick bool) (wake time.Time, due bool) {
	if a.quitting || a.stage.live() && !tick {
		return a.nextWake(false)
	}
	a.checkSize()
	moving := a.stage.advance(a)
	moving = a.scenes[0].update() || moving
	if len(a.scenes) > 1 {
		moving = a.top().update() || moving
	}
	moving = a.notice.showing(a.now) || moving
	a.dirty = a.dirty || moving || tick
	if a.dirty && a.frameDue() && a.screen.Ready(a.now) {
		a.draw(a.screen.Canvas())
		a.screen.Show(a.now)
		a.dirty = false
		a.nextFrame = latest(a.nextFrame, a.now.Add(-tickTime/2)).Add(time.Second / time.Duration(a.frameRate()))
	}
	return a.nextWake(moving || a.dirty)
}

func (a *App) nextWake(animating bool) (wake time.Time, due bool) {
	wake, due = a.decoder.Deadline()
	// Animation keeps to a fixed beat, so that lateness does not add up.
	next := a.now.Add(tickTime - a.now.Sub(a.began)%tickTime)
	if a.stage.live() {
		// A spectator's ticks stop whenever the player pauses.
		next, animating = next.Add(tickTime), a.stage.spectating
	}
	if animating && (!due || next.Before(wake)) {
		return next, true
	}
	return wake, due
}

const tickTime = time.Second / world.TickRate

func (a *App) frameRate() int {
	if a.top().kind() == titleScene {
		return min(demoFPS, a.settings.FPS)
	}
	return a.settings.FPS
}

// frameDue allows half a tick, since frames can only fall on ticks.
func (a *App) frameDue() bool {
	return a.frameRate() == world.TickRate && a.stage.live() || !a.now.Before(a.nextFrame.Add(-tickTime/2))
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// ticksSince is the time since a moment, in ticks.
func (a *App) ticksSince(moment time.Time) int { return int(a.now.Sub(moment) / tickTime) }

func (a *App) receive(events []input.Event, at time.Time) {
	for _, e := range events {
		if a.dirty = true; e.Kind != input.Answer && e.Kind != input.FocusLost {
			a.lastInput = at
		}
		switch {
		case a.quitting:
		case e.Kind == input.Answer:
			known := a.profile
			if a.profile.Learn(e.Sequence); a.profile != known {
				a.applyLook()
			}
		case e.Control('c'):
			a.quit()
		case e.Control('z'):
			a.sleep()
		case e.Control('l'):
			a.screen.Refit()
		case e.Ctrl && e.Typed(), a.tooSmall():
		default:
			a.top().handle(e, at)
		}
	}
}

// sleep is Ctrl+Z. Where there is no shell to return to, it only pauses.
func (a *App) sleep() {
	a.interrupt()
	if a.config.Sleep == nil {
		return
	}
	if a.err = a.screen.Suspend(); a.err == nil {
		if a.config.Sleep(); a.ctx.Err() != nil {
			a.quit()
			return
		}
		a.err = a.screen.Resume()
	}
	if a.err != nil {
		a.quit()
	}
	a.sceneChanged()
}
