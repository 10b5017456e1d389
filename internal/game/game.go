// Package game has the three games behind one interface, and says what is to be played.
package game

import (
	"neonbreak/internal/bot"
	"neonbreak/internal/fx"
	"neonbreak/internal/match"
	"neonbreak/sound"
	"neonbreak/world"
)

// Game is all that shared code knows of one game. A world that is passed to it
// is one that it made.
type Game interface {
	Facts() Facts
	// NewWorld checks the setup's level and starts a game of it.
	NewWorld(s *Setup, seats int) (world.World, error)
	// NewBot plays in a person's place. NewStandIn has a seat while nobody else
	// does, and is nil if the seat is then just empty.
	NewBot(skill bot.Skill, seat int, seed uint64) match.Bot
	NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot
	NewView(w world.World, seat int) fx.View
	// Hear plays the sounds of events, and keeps the music in step.
	Hear(m *sound.Mixer, w world.World, events []world.Event)
	// Inspect is the state as JSON.
	Inspect(w world.World) ([]byte, error)
	Tally(s *Setup, w world.World) Tally
}

// Facts is what is always so of a game.
type Facts struct {
	// Rules is the newest version of its rules.
	Rules int
	// A party is from Fewest to Most people.
	Fewest, Most int
	// A game with a FullTable has Most seats however many people it has, and with
	// DropIn people can take them while it is on.
	FullTable, DropIn bool
	// Versus games are played against each other. They have Options where others have levels.
	Versus  bool
	Options []Option
}

// Seats is how many a game has for some people.
func (f Facts) Seats(people int) int {
	if f.FullTable {
		return f.Most
	}
	return people
}

// Tally is what is kept of a game besides its Status.
type Tally struct {
	// Level is the level's own name.
	Level                      string
	Stars, Combo, Kills, Ticks int
	// Ranked games have boards.
	Ranked bool
}

// Of is the game that has a mode.
func Of(mode string) Game {
	switch mode {
	case Push:
		return pushGame{}
	case Tanks:
		return tanksGame{}
	}
	return shooter{}
}
