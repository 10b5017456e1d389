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
	"neonbreak/internal/game"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/internal/settings"
	"neonbreak/internal/store"
	"neonbreak/sound"
	"neonbreak/term"
)

// ErrHungUp is returned when the terminal goes away.
var ErrHungUp = errors.New("the terminal has hung up")

// Store keeps one player's things between games.
type Store interface {
	LoadCampaign() (*store.Campaign, error)
	SaveCampaign(*store.Campaign) error
	LevelFiles() ([]string, error)
}

// Config is what an App needs from outside. The fields after Seed are optional.
type Config struct {
	Tty          tcell.Tty
	Profile      term.Profile
	Settings     settings.Settings
	Store        Store
	SaveSettings func(before, after settings.Settings) error
	Scores       *scores.Store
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
	// RestSound, if set, is told whether the sound may stop for now.
	RestSound func(resting bool)
	// OpenKeyboard is called once, if the settings allow it. It may return nil.
	OpenKeyboard func() input.Keyboard
	// Record gets a copy of the first game's replay.
	Record io.Writer
	// Observer sees every tick of every game but the title's.
	Observer room.Observer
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
	settings, stored settings.Settings
	muted            bool
	// choices has the options of each party game.
	choices map[string]game.Choices

	scenes []screenOnStack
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
		choices: map[string]game.Choices{},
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
