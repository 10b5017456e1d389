// Package screens has the screens that all games share, from the title to the
// lobby, and the Router that leads from one to another.
package screens

import (
	"context"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
)

// Services is all that the screens need from outside. Each screen is given only
// the parts that it uses.
type Services struct {
	Window      *ui.Window
	Preferences Preferences
	Pictures    Pictures
	Games       Games
	Files       save.Player
	Boards      Boards
	Ladders     *race.Ladders
	// Lobby is nil unless the player is on a server.
	Lobby Lobby
	// Exporter is nil for a player whom a server draws for, whose own disk is out of reach.
	Exporter Exporter
	// Copy puts text on the player's clipboard, if their terminal allows it.
	Copy func(text string)
	// Seed draws the seed for a new game.
	Seed func() uint64
	// MouseWouldHelp reports whether the player has a mouse, and a terminal that hides key releases.
	MouseWouldHelp func() bool
	// Viewed, if it is set, is told what part of the world each frame of a game shows.
	Viewed func(view, arena scene.Rect)
	// Go runs work on another goroutine, until it returns or stop is called.
	Go func(work func(ctx context.Context)) (stop func())
	// Post is how that work touches a screen. It has the player's loop call apply and
	// draw again, unless ctx ends first.
	Post func(ctx context.Context, apply func())
}

// Preferences is the player's settings, and what follows from them.
type Preferences interface {
	// Settings may be changed in place. Apply then makes the change take effect, and Save keeps it.
	Settings() *settings.Settings
	Apply()
	Save()
	Muted() bool
	ToggleMute()
	// ViewOptions is how games are to be drawn just now.
	ViewOptions() fx.Options
}

// Games opens the player's sessions.
type Games interface {
	// Start begins a solo game.
	Start(live.Launch) (live.Session, error)
	// SitInRoom joins the game that is on in the player's room. It returns nil if there is none.
	SitInRoom() live.Session
	// LastGhost is that of the latest race that the player has asked for, or nil.
	LastGhost() *race.Ghost
}

// Exporter saves files where the player will find them, and returns their paths. It replaces no file, and leaves
// none if it fails or ctx ends. A name has no extension. Screens call it only through Services.Go.
type Exporter interface {
	SaveReplay(ctx context.Context, name string, r *replay.Replay) (path string, err error)
	// SaveClip saves the ticks between from and to as an animation, and reports the fraction done.
	SaveClip(ctx context.Context, name string, r *replay.Replay, from, to int, report func(float64)) (string, error)
}

// Boards is the scores, as far as screens use them. scores.Store documents its
// methods. Each may have to wait, so screens call them only through Services.Go.
type Boards interface {
	Recover(ctx context.Context, report func(scores.Progress)) error
	Best(boards []scores.Board) (map[scores.Board]scores.Entry, error)
	Ranking(board scores.Board) ([]scores.Entry, error)
	Boards(mode string) ([]scores.Entry, error)
	Latest(playerID string) ([]scores.Entry, error)
	Stats(playerID string) (scores.Stats, error)
	TakePasses(playerID string) ([]scores.Pass, error)
	OpenReplay(scores.Entry) (*replay.Replay, error)
}

// Lobby is a server, as one player on it sees it. Its errors are for the player
// to read. lobby.Member documents most of its methods.
type Lobby interface {
	Player() replay.Player
	Place() wire.Place
	Overview() wire.Overview

	Connection() wire.Connection
	TakeNotice() string

	Do(wire.Action) error
	Reclaim() bool

	Commands() wire.Commands
}
