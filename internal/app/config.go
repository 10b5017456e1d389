package app

import (
	"context"
	"io"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/term/probe"
	"neonbreak/term/tmux"
)

// Config is what an App needs from outside. The fields after Seed are optional.
type Config struct {
	Tty      tcell.Tty
	Terminal probe.Terminal
	Settings settings.Settings
	// SaveSettings keeps what differs between two settings.
	SaveSettings func(before, after settings.Settings) error
	Files        save.Player
	Scores       *scores.Store
	// Guard runs the work of each goroutine, and deals with any panic in it.
	Guard func(work func())
	// Seed draws the seed for a new game.
	Seed func() uint64

	// Launch goes straight into play, Watch into a replay, and Checkup into the doctor's test.
	Launch  *live.Launch
	Watch   *replay.Replay
	Checkup *Checkup
	// Ghost is set for a race against a file. A server that has kept the race does not have its ghost.
	Ghost  *race.Ghost
	Muted  bool
	Online *Online
	// Friends lets a local player join or host a server. Visit is set with Online while they do, and Homecoming
	// when they are back.
	Friends    screens.Friends
	Visit      *screens.Visit
	Homecoming *screens.Homecoming
	// Pane is set in tmux, and corrects what Terminal says. Its owner must release it after each use of the screen.
	Pane *tmux.Pane
	// Picture is one of settings.PictureChoices, for this run alone. It is an error if that cannot work.
	Picture string
	// Ladders has the bots' scores. The players of a server share one.
	Ladders *race.Ladders
	// Sprites is shared by the players of a server.
	Sprites *sprites.Cache
	// OpenSound is called once, when there is first something to hear.
	OpenSound func() *sound.Mixer
	// RestSound is told whether the sound may stop for now.
	RestSound func(resting bool)
	// OpenKeyboard is called once, if the settings allow it. It may return nil.
	OpenKeyboard func() input.Keyboard
	// Gamepads brings reports from the pads of a local player.
	Gamepads <-chan gamepad.Report
	// Record gets a copy of the first game's replay.
	Record io.Writer
	// Exporter saves clips and replays on the player's own machine.
	Exporter screens.Exporter
	// Observer sees every tick of every solo game.
	Observer live.Observer
	// Shown sees each new state of a game as the player is shown it.
	Shown live.Observer
	// Viewed is told what part of the world each frame of a game shows.
	Viewed func(view, arena scene.Rect)
	// Suspend stops the process until it has the terminal again, or the context ends.
	// SuspendRequests asks for that from outside.
	Suspend         func(context.Context)
	SuspendRequests <-chan struct{}
}

// Checkup is the doctor's examination of a terminal.
type Checkup struct {
	// Known is what can be found without the terminal. It may change as devices answer.
	Known func() doctor.Facts
	// Brief leaves as soon as everything has answered, with no live test.
	Brief bool
}

// Online is what a player on a server has besides.
type Online struct {
	Lobby Lobby
	// Boards takes the place of the config's Scores, for a player whose server is elsewhere.
	Boards screens.Boards
	// IdleLimit is how long the player may send no input.
	IdleLimit time.Duration
	// Listeners brings a mixer when someone starts to listen to the player's sound,
	// and nil when they stop.
	Listeners <-chan *sound.Mixer
	// Silent, if set, reports whether the player's link has stopped answering.
	Silent func() bool
	// FrameDropped, if set, is called for each frame of a game that the link was too far behind to be sent.
	FrameDropped func()
}

// Lobby is a server, as the screens and the loop of one player on it need it.
// lobby.Member documents the methods that are added here.
type Lobby interface {
	screens.Lobby
	Changed() <-chan struct{}
	StartSolo(launch live.Launch, ticked chan<- struct{}) (live.Session, error)
	Sit(ticked chan<- struct{}) live.Session
}
