package game

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"time"

	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/levels"
	"neonbreak/levels/tomlfile"
	"neonbreak/world"
)

// Setup is all that decides a game, besides its commands.
type Setup struct {
	Mode       Mode
	Level      levels.Source
	Difficulty levels.Difficulty
	Seed       uint64
	// RulesVersion and Season are the newest in a new game, and those of the
	// recording in a replay or a game that was taken over from one.
	RulesVersion, Season int
	// Resume, if set, continues a campaign.
	Resume *Checkpoint
	// Loadouts, by seat, and Heat count only in a new game of a mode with builds that is not daily.
	Loadouts []Loadout
	Heat     int
	// SpareSeats is how many of a co-op's last seats wait for latecomers.
	SpareSeats int
}

func newSetup(mode Mode, difficulty levels.Difficulty, seed uint64) Setup {
	return Setup{
		Mode: mode, Difficulty: difficulty, Seed: seed,
		RulesVersion: mode.Facts().RulesVersion, Season: mode.Season,
	}
}

// FromLevel sets up a level that is not built in.
func FromLevel(level levels.Source, difficulty levels.Difficulty, seed uint64) Setup {
	setup := newSetup(FileMode(), difficulty, seed)
	setup.Level = level
	return setup
}

// FromFile sets up a level file.
func FromFile(path string, difficulty levels.Difficulty, seed uint64) (Setup, error) {
	level, err := levels.FromFile(path)
	return FromLevel(level, difficulty, seed), err
}

// DailySeedLayout is the time layout whose digits are a daily game's seed.
const DailySeedLayout = "20060102"

func dailySeed(now time.Time) uint64 {
	seed, _ := strconv.ParseUint(now.UTC().Format(DailySeedLayout), 10, 64) // Digits always parse.
	return seed
}

// IsTodaysDaily reports whether the setup has the seed that everyone has just now.
func (s *Setup) IsTodaysDaily(now time.Time) bool { return s.Mode.Daily && s.Seed == dailySeed(now) }

// Fingerprint stands for the level, its tuning and its rules. Two new games with the same one play alike, given the
// same mode, difficulty, seed and ships.
func (s *Setup) Fingerprint() string {
	const length = 12
	digest := sha256.New()
	fmt.Fprintln(digest, s.RulesVersion, s.Season, s.Resume != nil)
	for _, text := range [][]byte{s.Level.Tuning, s.Level.Text} {
		fmt.Fprintf(digest, "%x\n", sha256.Sum256(tomlfile.Clean(text)))
	}
	return hex.EncodeToString(digest.Sum(nil)[:length])
}

// Current reports whether a new game could be set up like this. A replay's setup may be older, or made up.
func (s *Setup) Current() bool {
	fresh := FromLevel(levels.FromText(s.Level.File, s.Level.Text), s.Difficulty, s.Seed)
	if !s.Mode.FromFile {
		fresh = s.Mode.Setup(s.Difficulty, time.Time{})
	}
	return fresh.Fingerprint() == s.Fingerprint()
}

// Game is the game that the setup is for.
func (s *Setup) Game() Game { return s.Mode.Game }

// SoloSeats is the number of seats when one person plays.
func (s *Setup) SoloSeats() int { return s.Mode.Facts().Seats(1) }

// NewWorld checks the level and starts a game of it.
func (s *Setup) NewWorld(seats int) (world.World, error) { return s.Game().NewWorld(s, seats) }

// botSkill is how well the bots of a party game play at the setup's difficulty.
func (s *Setup) botSkill() bot.Skill {
	skills := [...]bot.Skill{levels.Easy: bot.Novice, levels.Normal: bot.Good, levels.Hard: bot.Expert}
	return skills[s.Difficulty]
}

// StandIns returns the bot that has each seat while nobody else does, or nil for a seat with none.
func (s *Setup) StandIns(seats int) []match.Bot {
	standIns := make([]match.Bot, seats)
	for seat := range standIns {
		standIns[seat] = s.Game().NewStandIn(s.botSkill(), seat, s.Seed)
	}
	return standIns
}
