package scores

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"neonbreak/internal/replay"
	"neonbreak/internal/store"
)

const (
	// Replays are kept for the entries on every board and for each player's
	// latestKept runs, up to mostReplayBytes in all.
	latestKept      = 30
	mostReplayBytes = 200 << 20

	// A replay with no end is taken as abandoned once it has not grown for this long.
	abandonedAfter = time.Minute
)

// recoverRuns scores the replays whose games were killed before they could. It
// does what it can: a replay that it cannot use is left for another time.
func (s *Store) recoverRuns() {
	files, _ := os.ReadDir(s.replayFolder())
	known, err := collect(s.db, func(name *string) []any { return []any{name} }, "SELECT name FROM runs WHERE outcome != 'left' ORDER BY name")
	if err != nil {
		return
	}
	for _, file := range files {
		_, found := slices.BinarySearch(known, file.Name())
		if info, err := file.Info(); err == nil && !found && filepath.Ext(file.Name()) == replayExtension {
			s.recoverRun(info)
		}
	}
}

func (s *Store) recoverRun(file os.FileInfo) {
	// A run that was left is looked at again only if its replay has grown, as
	// that of a game which was only paused will have.
	var same bool
	if s.db.QueryRow("SELECT count(*) FROM runs WHERE name = ? AND replay_size = ?", file.Name(), file.Size()).Scan(&same) != nil || same {
		return
	}
	r, err := replay.Open(filepath.Join(s.replayFolder(), file.Name()))
	if err != nil || !r.Whole && time.Since(file.ModTime()) < abandonedAfter {
		return
	}
	if w, err := r.Verify(); err == nil {
		_ = s.insert(file.Name(), &r.Header, w, r.Assisted, file.ModTime()) // It is tried again next time.
	}
}

// prune drops the replays that are not to be kept. Over the size limit those
// on no board go first, then the lowest ranks, and a player's newest last.
func (s *Store) prune() error {
	doomed, err := collect(s.db, func(name *string) []any { return []any{name} }, `
		WITH kept AS (
			SELECT name, ended, replay_size, rank, row_number() OVER (PARTITION BY player_ids ORDER BY ended DESC, id DESC) AS age
			FROM `+rankedRuns+` WHERE replay_size IS NOT NULL
		), weighed AS (
			SELECT name, age <= ?1 OR rank BETWEEN 1 AND ?2 AS wanted,
				sum(replay_size) OVER (ORDER BY age > 1, rank NOT BETWEEN 1 AND ?2, iif(rank <= ?2, rank, 0), age) AS total
			FROM kept
		)
		SELECT name FROM weighed WHERE NOT wanted OR total > ?3`, latestKept, BoardSize, s.replayBudget)
	for _, name := range doomed {
		// The file goes first, so that no crash can leave one that nothing will delete.
		if err := os.Remove(filepath.Join(s.replayFolder(), filepath.Base(name))); err != nil && !store.IsAbsent(err) {
			continue
		}
		if _, err := s.db.Exec("UPDATE runs SET replay_size = NULL WHERE name = ?", name); err != nil {
			return err
		}
	}
	return err
}
