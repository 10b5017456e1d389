package scores

import (
	"database/sql"
	"os"

	"neonbreak/internal/save"
)

// Replays are kept for the entries on every board and for each player's
// latestKept runs, up to mostReplayBytes in all.
const (
	latestKept      = 30
	mostReplayBytes = 200 << 20
)

// HoldReplays keeps every replay until release is called. A server holds them while it stops and starts, since
// the games that it will bring back are then saved runs like any other.
func (s *Store) HoldReplays() (release func()) {
	s.holds.Add(1)
	return func() { s.holds.Add(-1) }
}

// prune drops the replays that are not to be kept, but for any that a game is using.
func (s *Store) prune() error {
	if s.holds.Load() > 0 {
		return nil
	}
	var surplus []string
	err := s.ifExists(func(db *sql.DB) (err error) {
		surplus, err = surplusReplays(db, s.replayBudget)
		return err
	})
	if err != nil || len(surplus) == 0 {
		return err
	}
	return s.write(longWait, func(tx *sql.Tx) error {
		for _, name := range surplus {
			if s.claimed(name) {
				continue
			}
			// The file goes first, so that no crash can leave one that nothing will delete.
			if err := os.Remove(s.replayPath(name)); err != nil && !save.IsAbsent(err) {
				continue
			}
			if _, err := tx.Exec("UPDATE runs SET replay_size = NULL WHERE name = ?", name); err != nil {
				return err
			}
		}
		return nil
	})
}

// surplusReplays names the replays that are neither on a board nor among the latest,
// and then more until the rest are within budget: first those on no board, the
// oldest first, and then the lowest ranks.
func surplusReplays(db *sql.DB, budget int64) ([]string, error) {
	var total int64
	if err := db.QueryRow("SELECT total FROM replay_bytes").Scan(&total); err != nil {
		return nil, err
	}
	// The index has this order, so only the rows that are scanned are read.
	rows, err := db.Query(`SELECT name, replay_size, rank > 0 OR was_ranked OR age > 0
		FROM runs INDEXED BY drop_order
		WHERE replay_size IS NOT NULL ORDER BY rank > 0, rank DESC, was_ranked, age > 0, age DESC`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var surplus []string
	for rows.Next() {
		var name string
		var size int64
		var wanted bool
		if err := rows.Scan(&name, &size, &wanted); err != nil {
			return nil, err
		}
		if wanted && total <= budget {
			break
		}
		surplus = append(surplus, name)
		total -= size
	}
	return surplus, rows.Err()
}
