// Package app is one player's time with the game: their terminal, settings and
// scenes, from the title screen to the results.
package app

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/input"
	"neonbreak/internal/doctor"
	"neonbreak/internal/match"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/store"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
)

// ErrHungUp is returned when the terminal goes away.
var ErrHungUp = errors.New("the terminal has hung up")

// Store keeps one player's things between games.
type Store interface {
	SaveSettings(before, after store.Settings) error
	LoadCampaign() (*store.Campaign, error)
	SaveCampaign(*store.Campaign) error
	LevelFiles() ([]string, error)
}

// Config is what an App needs from outside. The fields after Seed are optional.
type Config struct {
	Tty      tcell.Tty
	Profile  term.Profile
	Settings store.Settings
	Store    Store
	Scores   *store.Scores
	// Guard runs the work of each goroutine, and deals with any panic in it.
	Guard func(work func())
	// Seed draws the seed for a new game.
	Seed func() uint64

	// Launch goes straight into play, Watch into a replay, and Checkup into the doctor's test.
	Launch  *Launch
	Watch   *replay.Replay
	Checkup *Checkup
	Muted   bool
	Online  *Online
	// OpenSound is called once, when there is first something to hear.
	OpenSound func() *sound.Mixer
	// OpenKeyboard is called once, if the settings allow it. It may return nil.
	OpenKeyboard func() input.Keyboard
	// Record gets a copy of the first game's replay.
	Record io.Writer
	// Observer sees every tick of every game but the title's.
	Observer match.Observer
	// Sleep stops the process until it has the terminal again, or must end.
	// Sleepy asks for that from outside.
	Sleep  func()
	Sleepy <-chan struct{}
}

// App runs on one goroutine. Only its matches and its terminal's reader and
// writer have others.
type App struct {
	config     Config
	ctx        context.Context
	screen     *term.Screen
	theme      theme
	began, now time.Time

	decoder  input.Decoder
	controls *input.Controls
	bindings input.Bindings
	keyboard input.Keyboard
	mixer    *sound.Mixer

	profile term.Profile
	// stored is the settings as they were last written, or first read.
	settings, stored store.Settings
	muted            bool

	scenes []scene
	// stage is the game at the back of the picture.
	stage  *stage
	ticked chan struct{}
	// owned is the games that this app started and that may not have been saved yet.
	owned     []*room.Game
	lastInput time.Time
	// dirty is set while the terminal does not have the newest picture.
	dirty     bool
	nextFrame time.Time
	notice    notice
	// layout counts the changes that make laid-out text stale.
	layout int

	quitting bool
	err      error
	// Warnings are the failures that play went on after, to show on leaving.
	Warnings []error
}

// New makes an App that has not touched its terminal yet.
func New(config Config) *App {
	return &App{
		config: config, profile: config.Profile, settings: config.Settings, stored: config.Settings, muted: config.Muted,
		theme: newTheme(), controls: input.NewControls(config.Settings.Repeat()), ticked: make(chan struct{}, 1),
	}
}

// Run plays until the player quits or ctx ends, and restores the terminal even
// if it panics.
func (a *App) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a.ctx, a.began, a.now = ctx, time.Now(), time.Now()
	screen, err := term.Open(a.config.Tty, a.askingProfile(), a.palette(), a.config.Guard)
	if err != nil {
		return err
	}
	a.screen = screen
	defer a.finish()
	a.applySettings()
	switch {
	case a.config.Checkup != nil:
		a.replaceAll(newCheckup(a))
	case a.startOnline():
	case a.config.Watch != nil:
		a.watch(a.config.Watch, nil)
	case a.config.Launch != nil:
		if err := a.launch(*a.config.Launch); err != nil {
			return err
		}
	default:
		a.replaceAll(newOpening(a))
	}
	a.loop()
	return a.err
}

func (a *App) finish() {
	a.setStage(nil)
	a.screen.Close()
	a.awaitGames()
	a.rememberRepeat()
	a.saveSettings()
}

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
		if wake, due := a.step(tick); due {
			alarm.Reset(wake.Sub(a.now))
		}
	}
}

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
		a.nextFrame = latest(a.nextFrame, a.now.Add(-tickTime/2)).Add(time.Second / time.Duration(a.settings.FPS))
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

// frameDue allows half a tick, since frames can only fall on ticks.
func (a *App) frameDue() bool {
	return a.settings.FPS == world.TickRate && a.stage.live() || !a.now.Before(a.nextFrame.Add(-tickTime/2))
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
		a.dirty, a.lastInput = true, at
		switch {
		case e.Kind == input.Answer:
			known := a.profile
			if a.profile.Learn(e.Sequence); a.profile != known {
				a.applyLook()
			}
		case e.Control('c'):
			a.quitting = true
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
			a.quitting = true
			return
		}
		a.err = a.screen.Resume()
	}
	a.quitting = a.quitting || a.err != nil
	a.sceneChanged()
}

// Facts is what has been found out about the terminal, added to what was known.
func (a *App) Facts(known doctor.Facts) doctor.Facts {
	f := known
	f.Interactive, f.Terminal, f.Multiplexer = true, a.profile.Name, a.profile.Multiplexer
	f.Cols, f.Rows = a.screen.Canvas().Size()
	f.Color, f.ASCII, f.Mouse = a.depth().String(), a.screen.Canvas().ASCII, a.profile.Mouse
	repeat := a.controls.Repeat()
	f.RepeatDelay, f.RepeatInterval = int(repeat.Delay.Milliseconds()), int(repeat.Interval.Milliseconds())
	if link := a.screen.Link(); link.Answers {
		milliseconds := float64(link.RoundTrip.Microseconds()) / 1000
		f.RoundTrip = &milliseconds
	}
	switch mode := input.Mode(a.settings.Keys); {
	case mode != input.Auto:
		f.Keys = input.Modes()[mode]
	case a.decoder.ReportsReleases() != "":
		f.Keys = a.decoder.ReportsReleases()
	case a.controls.Source() == "keyboard":
		f.Keys = "x11"
	case a.controls.Source() == "hold":
		f.Keys = "hold"
	}
	return f
}
