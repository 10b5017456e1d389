// Package game says what can be played: the modes, and the rules and bots of
// the game behind each. It knows nothing of pictures, sound or terminals.
package game

import (
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Game is one set of rules with its bots. A world that is passed to it must be
// one that it made.
type Game interface {
	Facts() Facts
	// NewWorld checks the setup's level and starts a game of it.
	NewWorld(s *Setup, seats int) (world.World, error)
	// NewBot makes a bot that plays in a person's place.
	NewBot(skill bot.Skill, seat int, seed uint64) match.Bot
	// NewStandIn makes the bot that has a seat while nobody else does. It returns
	// nil if such a seat is just empty.
	NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot
	// Tally sums up a game for the scores.
	Tally(s *Setup, w world.World) Tally
	// Checkpoint returns the state to save if the last tick reached a point that
	// the run can be continued from, and nil otherwise.
	Checkpoint(w world.World) *Checkpoint
	// NewSmoother is for a player who predicts the world ahead of a server.
	NewSmoother() Smoother
}

// The games.
var (
	Arena Game = arenaGame{}
	Push  Game = pushGame{}
	Tanks Game = tanksGame{}
)

// Checkpoint is a campaign between two arenas.
type Checkpoint = arena.Checkpoint

// Facts is what is always true of a game.
type Facts struct {
	// RulesVersion is the newest version of its rules.
	RulesVersion int
	// MinPlayers and MaxPlayers bound the size of a party.
	MinPlayers, MaxPlayers int
	// FixedSeats is set if the game has MaxPlayers seats however many people play.
	FixedSeats bool
	// DropIn is set if people can take a seat while the game is on.
	DropIn bool
	// Versus games are played against each other. They have Options where others have levels.
	Versus  bool
	Options []Option
}

// Seats is the number of seats in a game for some people.
func (f Facts) Seats(people int) int {
	if f.FixedSeats {
		return f.MaxPlayers
	}
	return people
}

// Tally is what the scores keep of a game besides its Status.
type Tally struct {
	// Level is the level's own name.
	Level                      string
	Stars, Combo, Kills, Ticks int
	// Ships is the size of a co-op's party, with its latecomers.
	Ships int
	Seats []SeatTally
}

// SeatTally is how one seat has done.
type SeatTally struct {
	// Played is unset for a bot's seat, and for one that never got into the game.
	Played, Won bool
	// Points ranks the seats of one game.
	Points int64
	Kills  int
}
