package game

import (
	"strconv"
	"time"

	"neonbreak/internal/bot"
	"neonbreak/internal/match"
	"neonbreak/levels"
	"neonbreak/world"
)

// The modes.
const (
	Classic  = "classic"
	Practice = "practice"
	Campaign = "campaign"
	Endless  = "endless"
	Daily    = "daily"
	Push     = "push"
	Tanks    = "tanks"
	// Custom is a level from a file.
	Custom = "custom"
)

// Modes lists the modes that can be asked for by name.
func Modes() []string { return []string{Classic, Practice, Campaign, Endless, Daily, Push, Tanks} }

// PartyModes lists the modes that can be played together.
func PartyModes() []string { return []string{Classic, Campaign, Endless, Push, Tanks} }

// Setup is all that decides a game, besides its commands.
type Setup struct {
	Mode       string
	Level      levels.Source
	Difficulty levels.Difficulty
	Seed       uint64
	// Resume, if set, continues a campaign.
	Resume *Checkpoint
}

// Request is what a player has asked for.
type Request struct {
	// Mode is one of Modes.
	Mode       string
	Difficulty levels.Difficulty
	Choices    Choices
	// Party is set for a party.
	Party bool
}

// Setup grants the wish. The daily game is the same for everyone: it is on
// normal, and its seed is the date.
func (w Request) Setup(seed uint64, now time.Time) (s Setup, err error) {
	s = Setup{Mode: w.Mode, Difficulty: w.Difficulty, Seed: seed}
	switch facts := Of(w.Mode).Facts(); {
	case facts.Versus:
		s.Level = levels.Party(w.Mode, w.Choices.toml(facts.Options, w.Party))
	case w.Mode == Daily:
		s.Difficulty, s.Seed = levels.Normal, dailySeed(now)
		s.Level, err = levels.Builtin(Endless)
	default:
		s.Level, err = levels.Builtin(w.Mode)
	}
	return s, err
}

// FromFile sets up a level file.
func FromFile(path string, difficulty levels.Difficulty, seed uint64) (Setup, error) {
	level, err := levels.FromFile(path)
	return Setup{Mode: Custom, Level: level, Difficulty: difficulty, Seed: seed}, err
}

// dailySeed is the date in UTC, as the number YYYYMMDD.
func dailySeed(now time.Time) uint64 {
	seed, _ := strconv.ParseUint(now.UTC().Format("20060102"), 10, 64) // Digits always parse.
	return seed
}

// Game is the game that the setup is for.
func (s *Setup) Game() Game { return Of(s.Mode) }

// NewWorld checks the level and starts a game of it.
func (s *Setup) NewWorld(seats int) (world.World, error) { return s.Game().NewWorld(s, seats) }

// skill is what the difficulty makes of the bots in a party game.
func (s *Setup) skill() bot.Skill {
	return [...]bot.Skill{levels.Easy: bot.Novice, levels.Normal: bot.Good, levels.Hard: bot.Expert}[s.Difficulty]
}

// StandIns has one for each seat.
func (s *Setup) StandIns(seats int) []match.Bot {
	pilots := make([]match.Bot, seats)
	for seat := range pilots {
		pilots[seat] = s.Game().NewStandIn(s.skill(), seat, s.Seed)
	}
	return pilots
}
