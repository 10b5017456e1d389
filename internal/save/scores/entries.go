package scores

import (
	"database/sql"
	"time"

	"neonbreak/internal/game"
)

// Entry is one run. Its JSON is part of "scores --json".
type Entry struct {
	Board
	// Rank is from 1 to BoardSize, or zero for a run that is not on a board.
	Rank int   `json:"rank"`
	ID   int64 `json:"id"`
	// Player names who played, on a server.
	Player string `json:"player,omitempty"`
	Score  int64  `json:"score"`
	Stars  int    `json:"stars"`
	// Outcome is "won", "lost" or "left", or "over" for a game between people.
	Outcome string    `json:"outcome"`
	Wave    int       `json:"wave"`
	Ticks   int       `json:"ticks"`
	Seed    string    `json:"seed"`
	Ended   time.Time `json:"ended"`
	// Heat is left out of JSON for a run that had none.
	Heat int `json:"heat,omitempty"`
	// Replay is a path, or empty if the replay is no longer kept.
	Replay string `json:"replay"`
}

// Valid reports whether an entry that came from elsewhere is within range.
func (e *Entry) Valid() bool {
	return e.Rank >= 0 && e.Rank <= BoardSize && e.Score >= 0 && e.Ticks >= 0
}

const selectEntries = `SELECT mode, season, difficulty, level, assisted, rank, id, score, stars, outcome, wave,
	ticks, heat, seed, runs.ended, iif(replay_size IS NULL, '', name), player_names, player_ids, audience
	FROM runs `

type entryRow struct {
	Entry
	endedMillis int64
	replayName  string
	party       string
	audience    *string
}

func (r *entryRow) fields() []any {
	return []any{
		&r.Mode, &r.Season, &r.Difficulty, &r.Level, &r.Assisted, &r.Rank, &r.ID, &r.Score, &r.Stars, &r.Outcome,
		&r.Wave, &r.Ticks, &r.Heat, &r.Seed, &r.endedMillis, &r.replayName, &r.Player, &r.party,
		&r.audience,
	}
}

// entryRows shows runs under the names that their players have now.
func (s *Store) entryRows(clauses string, args ...any) ([]entryRow, error) {
	var rows []entryRow
	err := s.ifExists(func(db *sql.DB) (err error) {
		rows, err = collect(db, (*entryRow).fields, selectEntries+clauses, args...)
		if err != nil {
			return err
		}
		return updateNames(db, rows)
	})
	return rows, err
}

// entries never returns nil with no error, so that JSON has a list.
func (s *Store) entries(clauses string, args ...any) ([]Entry, error) {
	rows, err := s.entryRows(clauses, args...)
	if err != nil {
		return nil, err
	}
	return s.entriesOf(rows), nil
}

func (s *Store) entriesOf(rows []entryRow) []Entry {
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		row.Ended = time.UnixMilli(row.endedMillis).UTC().Truncate(time.Second)
		if row.replayName != "" {
			row.Replay = s.replayPath(row.replayName)
		}
		entries[i] = row.Entry
	}
	return entries
}

// Boards lists the entries of each board, board by board, with those of the
// current seasons first. An empty mode is all of them.
func (s *Store) Boards(mode string) ([]Entry, error) {
	entries, err := s.entries(`INDEXED BY boards WHERE rank > 0 AND ?1 IN (mode, '')
		ORDER BY mode != ?2, mode, season DESC, level DESC, assisted, difficulty != 'normal', difficulty, rank`,
		mode, game.DefaultMode().Name)
	if err != nil {
		return nil, err
	}
	current := make([]Entry, 0, len(entries))
	var others []Entry
	for _, entry := range entries {
		if entry.Season == entry.currentSeason() {
			current = append(current, entry)
		} else {
			others = append(others, entry)
		}
	}
	return append(current, others...), nil
}

// Ranking lists one board's entries, best first.
func (s *Store) Ranking(board Board) ([]Entry, error) {
	return s.entries("WHERE "+onBoard+" ORDER BY rank", board.key()...)
}

// Best has the first entry of each of the boards that has one.
func (s *Store) Best(boards []Board) (map[Board]Entry, error) {
	best := map[Board]Entry{}
	for _, board := range boards {
		found, err := s.entries("WHERE "+onBoard+" AND rank = 1", board.key()...)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			best[board] = found[0]
		}
	}
	return best, nil
}

// latestOf picks the newest runs of the player who is the first argument. The second is how many.
const latestOf = "JOIN credits ON run = id WHERE player = ? ORDER BY credits.ended DESC, run DESC LIMIT ?"

// Latest lists a player's newest runs, ranked or not. An empty ID stands for
// whoever plays locally, and for all guests.
func (s *Store) Latest(playerID string) ([]Entry, error) {
	return s.entries(latestOf, playerID, latestKept)
}
