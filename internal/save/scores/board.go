package scores

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/levels/tomlfile"
)

// BoardSize is the number of entries on a board.
const BoardSize = 10

// Board is what scores are compared within.
type Board struct {
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	// Level is the date of a daily game, the name and fingerprint of a level file,
	// the size of a party, or empty.
	Level  string `json:"level"`
	Season int    `json:"season"`
	// Assisted boards have the runs with aim assist, touch controls or a lower speed, and no others.
	Assisted bool `json:"assisted"`
}

// BoardOf is the board that a solo game with no aim assist counts on.
func BoardOf(setup *game.Setup, levelName string) Board {
	board := Board{Mode: setup.Mode.Name, Difficulty: setup.Difficulty.String(), Season: max(1, setup.Season)}
	switch {
	case setup.Mode.Daily:
		board.Level = strconv.FormatUint(setup.Seed, 10)
		if day, err := time.Parse(game.DailySeedLayout, board.Level); err == nil {
			board.Level = day.Format(time.DateOnly)
		}
	case setup.Mode.FromFile:
		board.Level = levelName + " #" + Fingerprint(setup.Level.Text)
	}
	return board
}

// BoardOfRun is like BoardOf, for a game that may be a party's.
func BoardOfRun(header *replay.Header, levelName string) Board {
	board := BoardOf(&header.Setup, levelName)
	if !header.Solo() {
		board.Level = partyLevel(cmp.Or(len(header.Players), header.Seats))
	}
	return board
}

func partyLevel(players int) string { return fmt.Sprintf("%d players", players) }

// Fingerprint changes when a level is edited, but not when another editor only saves it again.
func Fingerprint(level []byte) string {
	const shownBytes = 3
	words := strings.Fields(strings.ToLower(string(tomlfile.Clean(level))))
	sum := sha256.Sum256([]byte(strings.Join(words, " ")))
	return fmt.Sprintf("%x", sum[:shownBytes])
}

// Name is the board's mode, level and difficulty in words.
func (b Board) Name() string {
	return strings.Join(strings.Fields(b.Mode+" "+b.Level), " ") + ", " + b.Difficulty
}

// Notes tells a board from others of the same Name. It is empty for the one that most runs go on.
func (b Board) Notes() []string {
	var notes []string
	if b.Assisted {
		notes = append(notes, "assisted")
	}
	switch current := b.currentSeason(); {
	case b.Season < current:
		notes = append(notes, fmt.Sprintf("past season %d", b.Season))
	case b.Season > current:
		notes = append(notes, fmt.Sprintf("season %d", b.Season))
	}
	return notes
}

// Past reports whether the board's season is over.
func (b Board) Past() bool { return b.Season < b.currentSeason() }

// Title is the board's Name with its Notes.
func (b Board) Title() string { return strings.Join(append([]string{b.Name()}, b.Notes()...), ", ") }

// currentSeason is the season that new games of the board's mode are in.
func (b Board) currentSeason() int {
	mode, err := game.AllModes().Find(b.Mode)
	if err != nil {
		// A newer neonbreak has added the mode, and only it can tell.
		return b.Season
	}
	return mode.Season
}

// ofBoard picks the runs that count for the board whose key is the first five arguments, and onBoard those on it.
const (
	ofBoard = `mode = ?1 AND season = ?2 AND difficulty = ?3 AND level = ?4 AND assisted = ?5`
	onBoard = ofBoard + ` AND rank > 0`
)

// key is the arguments of onBoard.
func (b Board) key() []any { return []any{b.Mode, b.Season, b.Difficulty, b.Level, b.Assisted} }
