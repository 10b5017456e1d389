// Package game says what is to be played, and makes its world.
package game

import (
	"strconv"
	"time"

	"neonbreak/levels"
	"neonbreak/world/arena"
)

// The modes.
const (
	Classic  = "classic"
	Practice = "practice"
	Campaign = "campaign"
	Endless  = "endless"
	Daily    = "daily"
	// Custom is a level from a file.
	Custom = "custom"
)

// Modes lists the modes that can be asked for by name.
func Modes() []string { return []string{Classic, Practice, Campaign, Endless, Daily} }

// PartyModes lists the modes that can be played together.
func PartyModes() []string { return []string{Classic, Campaign, Endless} }

// Setup is all that decides a game, besides its commands.
type Setup struct {
	Mode       string
	Level      levels.Source
	Difficulty levels.Difficulty
	Seed       uint64
	// Resume, if set, continues a campaign.
	Resume *arena.Checkpoint
}

// New sets up one of Modes. The daily game is the same for everyone: it is
// on normal, and its seed is the date.
func New(mode string, difficulty levels.Difficulty, seed uint64, now time.Time) (Setup, error) {
	name := mode
	if mode == Daily {
		name, difficulty, seed = Endless, levels.Normal, dailySeed(now)
	}
	level, err := levels.Builtin(name)
	return Setup{Mode: mode, Level: level, Difficulty: difficulty, Seed: seed}, err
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

// NewWorld checks the level and starts a game of it.
func (s *Setup) NewWorld(seats int) (*arena.World, error) {
	spec, err := s.Level.Load(s.Difficulty)
	if err != nil {
		return nil, err
	}
	spec.Resume = s.Resume
	return arena.New(spec, s.Seed, seats), nil
}
