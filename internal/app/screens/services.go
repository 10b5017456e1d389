// Package screens has the screens that all games share, from the title to the
// lobby, and the Router that leads from one to another.
package screens

import (
	"context"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	room "neonbreak/internal/online/lobby"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
)

// Services is all that the screens need from outside. Each screen is given only
// the parts that it uses.
type Services struct {
	Window      *ui.Window
	Preferences Preferences
	Pictures    Pictures
	Games       Games
	Files       Files
	Progress    Progress
	Boards      Boards
	// Lobby is nil unless the player is on a server.
	Lobby Lobby
	// Seed draws the seed for a new game.
	Seed func() uint64
	// MouseWouldHelp reports whether the player has a mouse, and a terminal that hides key releases.
	MouseWouldHelp func() bool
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
	Start(Launch) (room.Session, error)
	// SitInRoom joins the game that is on in the player's room. It returns nil if there is none.
	SitInRoom() room.Session
}

// Launch is a solo game to start.
type Launch struct {
	game.Setup
	// KeepSeed plays the same seed again on a retry.
	KeepSeed bool
	// Unsaved keeps a campaign from replacing the one that is saved.
	Unsaved bool
	// Trial is for a game that only tries the controls. It leaves no run, replay or progress.
	Trial bool
	// Bot, if set, plays in place of the person.
	Bot *bot.Skill
	// From, if set, takes over a replay of this game.
	From *room.Takeover
}

// Files is the player's saved campaign and level files.
type Files interface {
	LoadCampaign() (*save.Campaign, error)
	LevelFiles() ([]string, error)
	ReadLevel(path string) (levels.Source, error)
}

// Progress is the player's record. What their games earn is added to it where those games run.
type Progress interface {
	// LoadProgress returns a newcomer's record along with any error.
	LoadProgress() (progress.Record, error)
	RememberChoice(progress.Choice) error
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
	OpenReplay(scores.Entry) (*replay.Replay, error)
}

// Lobby is a server, as one player on it sees it. Its errors are for the player
// to read. room.Member documents most of its methods.
type Lobby interface {
	Player() replay.Player
	Place() room.Place
	Overview() room.Overview

	Link() room.Link
	TakeNotice() string

	Do(room.Action) error
	Reclaim() bool

	Commands() room.Commands
}
