package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"os"

	"neonbreak/internal/save"
)

var errStillPlayed = errors.New("that run is still being played; erase it once it has ended")

// Erase takes a run off its board and out of its players' totals, deletes its replay, and returns the entry as it was.
// The run is never scored again, and no other gets its ID.
func (s *Store) Erase(entryID int64) (Entry, error) {
	rows, err := s.entryRows("WHERE id = ?", entryID)
	if err != nil {
		return Entry{}, err
	}
	if len(rows) == 0 {
		return Entry{}, fmt.Errorf("there is no score %d", entryID)
	}
	row := rows[0]
	err = s.write(longWait, func(tx *sql.Tx) error {
		var name string
		const remember = "INSERT INTO erased SELECT id, name FROM runs WHERE id = ? RETURNING name"
		if err := tx.QueryRow(remember, entryID).Scan(&name); err != nil {
			return err
		}
		if s.claimed(name) {
			return errStillPlayed
		}
		if _, err := removeRun(tx, name); err != nil {
			return err
		}
		if err := refillBoard(tx, row.Board); err != nil {
			return err
		}
		if err := renumberAges(tx, row.party); err != nil {
			return err
		}
		// The file goes before the commit, so that no crash can leave one that nothing will delete.
		if err := os.Remove(s.replayPath(name)); !save.IsAbsent(err) {
			return err
		}
		return nil
	})
	return row.Entry, err
}

// refillBoard ranks a board afresh, so that runs which had fallen off it can come back.
func refillBoard(tx *sql.Tx, board Board) error {
	if _, err := tx.Exec("UPDATE runs SET rank = 1 WHERE "+ofBoard+" AND ranked", board.key()...); err != nil {
		return err
	}
	return renumberBoard(tx, board)
}

// erased reports whether the run with a replay's name has been erased.
func erased(q querier, name string) (bool, error) {
	var found bool
	err := q.QueryRow("SELECT count(*) FROM erased WHERE name = ?", name).Scan(&found)
	return found, err
}

// wasErased is false if the database cannot tell.
func (s *Store) wasErased(name string) (gone bool) {
	_ = s.ifExists(func(db *sql.DB) (err error) {
		gone, err = erased(db, name)
		return err
	})
	return gone
}
