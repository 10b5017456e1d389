package live

import (
	"io"

	"neonbreak/internal/game"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Takeover is the moment of a replay from which a person plays on.
type Takeover struct {
	Replay *replay.Replay
	Tick   int
	World  world.World
}

// Observer is told of every tick of a game, on the match's goroutine.
type Observer func(of game.Game, w world.World)

// Plan is a game to be started. All but Header is optional.
type Plan struct {
	replay.Header
	// From is where a game that is TakenOver begins.
	From *Takeover
	// Bot plays in the first seat, in place of its person.
	Bot match.Bot
	// Scores records and ranks the game.
	Scores *scores.Store
	// Files has those of each seat's player. A bot's game, a level file and a game that was taken over add nothing
	// to their progress.
	Files []save.Player
	// SavesCampaign keeps the run in the first player's files, in a mode that is saved. Continue goes on with the run
	// that is there, whose setup then takes the place of the Header's.
	SavesCampaign, Continue bool
	// ReplayCopy gets a second copy of the replay.
	ReplayCopy io.Writer
	Observer   Observer
	// Server is nil for a local game.
	Server *Server
}

// Server is what a game on a server has besides.
type Server struct {
	// GameID tells the game from the server's others. It is never zero.
	GameID int
	// Timed is told of each tick, and whether it came late. SaveFailed is told of each failure to keep something.
	Timed      func(late bool)
	SaveFailed func(err error)
}

// firstWorld is the world as the game begins.
func (p *Plan) firstWorld() (world.World, error) {
	if p.From != nil {
		return p.From.World.CopyTo(nil), nil
	}
	return p.NewWorld(p.Seats)
}

// newTape is for a game on a server, which a far client may ask for at any time.
func (p *Plan) newTape() *replay.Tape {
	if p.Server == nil {
		return nil
	}
	tape := replay.NewTape(p.Seats)
	if p.From != nil {
		tape.Copy(p.From.Replay, p.From.Tick)
	}
	return tape
}
