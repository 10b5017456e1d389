// Package app is one player's loop. It owns their terminal, reads their keys,
// applies their settings, and decides when the screens are updated and drawn.
package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/app/ui"
)

var (
	// ErrHungUp is returned when the terminal goes away.
	ErrHungUp = errors.New("the terminal has hung up")
	// ErrIdle is returned when a player on a server has done nothing for too long.
	ErrIdle = errors.New("disconnected after a long time with no input")
)

// App runs on one goroutine. Only its games and its terminal's reader and writer have others.
type App struct {
	config      Config
	window      *ui.Window
	router      *screens.Router
	display     *display
	preferences *preferences
	games       *games
	decoder     input.Decoder
	buttonKeys  input.ButtonKeys
	pads        pads
	frames      frameClock
	idle        idleWatch
	silence     silence
	// posted brings the results of background work to the loop.
	posted chan func()
	// toldHowToRebind is set once the player has had the hint about an unknown key.
	toldHowToRebind bool
	// hovered is set once the pointer has moved with no button down, which a finger cannot do.
	hovered bool
	// err is why the window has quit, if the player did not ask it to.
	err error
}

// New makes an App that has not touched its terminal yet.
func New(config Config) *App {
	a := &App{config: config, window: ui.NewWindow(input.NewControls(config.Settings.Repeat()))}
	a.posted = make(chan func())
	a.preferences = newPreferences(&a.config, a.window)
	a.display = newDisplay(&a.config, a.preferences.Settings(), a.window)
	a.preferences.display = a.display
	return a
}

// Run plays until the player quits or ctx ends, and restores the terminal even if it panics.
func (a *App) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	now := time.Now()
	a.window.Now = now
	a.window.LastInput = now
	a.frames.start = now
	a.games = newGames(ctx, &a.config)
	a.router = screens.NewRouter(a.services(ctx))
	a.router.Friends = a.config.Friends
	a.router.Visit = a.config.Visit
	if err := a.display.open(a.config.Tty, a.config.Guard); err != nil {
		return err
	}
	defer a.finish()
	a.preferences.Apply()
	if err := a.showFirstScreen(); err != nil {
		return err
	}
	if a.config.Online == nil && a.config.Checkup == nil {
		a.router.RecoverScores()
	}
	if a.config.Pane != nil {
		go a.config.Guard(func() { a.followPane(ctx) })
	}
	a.loop(ctx)
	return a.err
}

func (a *App) services(ctx context.Context) screens.Services {
	services := screens.Services{
		Window: a.window, Preferences: a.preferences, Pictures: a.display, Games: a.games,
		Files: a.config.Files, Boards: a.config.Scores, Seed: a.config.Seed,
		Ladders: a.config.Ladders, Exporter: a.config.Exporter, Copy: a.copyText,
		Go: func(work func(context.Context)) (stop func()) {
			workCtx, stop := context.WithCancel(ctx)
			go a.config.Guard(func() { work(workCtx) })
			return stop
		},
		Post:           a.post,
		Viewed:         a.config.Viewed,
		MouseWouldHelp: a.mouseWouldHelp,
	}
	if a.config.Online != nil {
		services.Lobby = a.config.Online.Lobby
		services.Boards = cmp.Or(a.config.Online.Boards, services.Boards)
	}
	return services
}

func (a *App) post(ctx context.Context, apply func()) {
	unlessStopped := func() {
		if ctx.Err() == nil {
			apply()
		}
	}
	select {
	case a.posted <- unlessStopped:
	case <-ctx.Done():
	}
}

func (a *App) showFirstScreen() error {
	if a.config.Checkup != nil {
		a.router.ShowCheckup(checkedTerminal{a}, a.config.Checkup.Brief)
		return nil
	}
	if a.config.Visit != nil {
		a.router.ShowVisit()
		return nil
	}
	inRoom := a.router.ShowRoom()
	switch {
	case inRoom:
		return nil
	case a.config.Homecoming != nil:
		a.router.ShowHomecoming(*a.config.Homecoming)
	case a.config.Launch != nil:
		return a.router.Launch(*a.config.Launch)
	case a.config.Watch != nil:
		a.router.Watch(a.config.Watch)
	default:
		a.router.ShowOpening()
	}
	return nil
}

func (a *App) finish() {
	a.display.release()
	a.window.CloseAll()
	a.display.screen.Close()
	for _, err := range a.games.wait() {
		a.window.Warn(err)
	}
	a.preferences.rememberRepeat()
	a.preferences.Save()
}

// Warnings lists the failures that play went on after, to show once Run has returned.
func (a *App) Warnings() []error { return a.window.Warnings() }

// HandOver gives the config of a later App the settings as the player has left them, once Run has returned.
func (a *App) HandOver(next *Config) {
	next.Settings = a.preferences.current
	next.Muted = a.preferences.muted
}

// fail ends the loop with an error.
func (a *App) fail(err error) {
	a.err = err
	a.window.Quit()
}
