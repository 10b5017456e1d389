// Package scores keeps the boards, the players' names and the replays that go with them.
package scores

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"neonbreak/internal/store"
)

// BoardSize is the number of entries that a board shows.
const BoardSize = 10

// Board is what scores are compared within. Level is the date of a daily game,
// the name and fingerprint of a level file, the size of a party, or empty.
type Board struct {
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Level      string `json:"level"`
}

// Title names the board in words.
func (b Board) Title() string {
	return strings.Join(strings.Fields(b.Mode+" "+b.Level), " ") + ", " + b.Difficulty
}

// Entry is one run. Its JSON is part of "scores --json".
type Entry struct {
	Board
	// Rank is zero for a run that is not ranked.
	Rank int   `json:"rank"`
	ID   int64 `json:"id"`
	// Player names who played, on a server.
	Player string `json:"player,omitempty"`
	Score  int64  `json:"score"`
	Stars  int    `json:"stars"`
	// Outcome is "won", "lost" or "left".
	Outcome  string    `json:"outcome"`
	Wave     int       `json:"wave"`
	Ticks    int       `json:"ticks"`
	Seed     string    `json:"seed"`
	Assisted bool      `json:"assisted"`
	Ended    time.Time `json:"ended"`
	// Replay is a path, or empty if the replay is no longer kept.
	Replay string `json:"replay"`

	endedMillis int64
}

// Stats is the totals of all that people have played.
type Stats struct {
	Runs      int   `json:"runs"`
	Wins      int   `json:"wins"`
	Kills     int64 `json:"kills"`
	Seconds   int64 `json:"seconds"`
	BestCombo int   `json:"best_combo"`
	// Stars adds up the best rating on each board.
	Stars int `json:"stars"`
}

// Store is the runs and replays in a data folder. Any number of goroutines and
// processes may use one folder at once.
type Store struct {
	folder       string
	replayBudget int64
	mu           sync.Mutex
	db           *sql.DB
}

// New touches nothing until it is used.
func New(folder string) *Store { return &Store{folder: folder, replayBudget: mostReplayBytes} }

func (s *Store) path() string         { return filepath.Join(s.folder, "scores.db") }
func (s *Store) replayFolder() string { return filepath.Join(s.folder, "replays") }

// open tries again each time it has failed. It is nil, with no error, if there
// is nothing to read and create is not set.
func (s *Store) open(create bool) (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	_, noScores := os.Stat(s.path())
	if _, noReplays := os.Stat(s.replayFolder()); !create && store.IsAbsent(noScores) && store.IsAbsent(noReplays) {
		return nil, nil
	}
	db, err := openDatabase(s.path())
	if err != nil {
		return nil, err
	}
	s.db = db
	s.recoverRuns()
	return db, nil
}

// Close releases the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// rankedRuns is the runs with their rank. Of equal scores, the earlier is ahead.
const rankedRuns = `(SELECT *, ranked * row_number() OVER (
	PARTITION BY ranked, mode, difficulty, level ORDER BY score DESC, id) AS rank FROM runs)`

func (s *Store) entries(clauses string, args ...any) ([]Entry, error) {
	db, err := s.open(false)
	if db == nil {
		return []Entry{}, err
	}
	entries, err := collect(db, func(e *Entry) []any {
		return []any{&e.Mode, &e.Difficulty, &e.Level, &e.Rank, &e.ID, &e.Score, &e.Stars, &e.Outcome, &e.Wave, &e.Ticks, &e.Seed, &e.Assisted, &e.endedMillis, &e.Player, &e.Replay}
	}, `SELECT mode, difficulty, level, rank, id, score, stars, outcome, wave, ticks, seed, assisted, ended,
		coalesce((SELECT players.name FROM players WHERE player_ids = ' ' || players.id || ' '), player_names),
		iif(replay_size IS NULL, '', name) FROM `+rankedRuns+clauses, args...)
	if err != nil {
		return nil, describe(s.path(), err)
	}
	for i := range entries {
		e := &entries[i]
		if e.Ended = time.UnixMilli(e.endedMillis).UTC().Truncate(time.Second); e.Replay != "" {
			e.Replay = filepath.Join(s.replayFolder(), filepath.Base(e.Replay))
		}
	}
	return entries, nil
}

// Boards lists the best of each board, board by board. An empty mode is all of them.
func (s *Store) Boards(mode string) ([]Entry, error) {
	return s.entries(` WHERE rank BETWEEN 1 AND ? AND ? IN (mode, '')
		ORDER BY mode != 'classic', mode, level DESC, difficulty != 'normal', difficulty, rank`, BoardSize, mode)
}

// ofPlayer picks the runs of the player whose ID is the first argument. An empty
// ID picks those played locally and by guests.
const ofPlayer = `iif(?1 = '', trim(player_ids) = '', instr(player_ids, ' ' || ?1 || ' '))`

// Latest lists a player's newest runs, ranked or not.
func (s *Store) Latest(id string) ([]Entry, error) {
	return s.entries(` WHERE `+ofPlayer+` ORDER BY ended DESC, id DESC LIMIT ?2`, id, latestKept)
}

// ReplayOf is the path of an entry's replay, or empty if there is none.
func (s *Store) ReplayOf(entry int64) (string, error) {
	found, err := s.entries(" WHERE id = ?", entry)
	if len(found) == 0 {
		return "", err
	}
	return found[0].Replay, nil
}

// Stats adds up every run of a player's.
func (s *Store) Stats(id string) (stats Stats, err error) {
	db, err := s.open(false)
	if db == nil {
		return stats, err
	}
	err = db.QueryRow(`SELECT count(*), count(*) FILTER (WHERE outcome = 'won'), coalesce(sum(kills), 0), coalesce(sum(ticks), 0) / 60,
		coalesce(max(combo), 0),
		(SELECT coalesce(sum(best), 0) FROM (SELECT max(stars) AS best FROM runs WHERE ranked AND `+ofPlayer+` GROUP BY mode, difficulty, level))
		FROM runs WHERE by_person AND `+ofPlayer, id).Scan(&stats.Runs, &stats.Wins, &stats.Kills, &stats.Seconds, &stats.BestCombo, &stats.Stars)
	if err != nil {
		err = describe(s.path(), err)
	}
	return stats, err
}
