package scores

import (
	"context"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/world"
)

// abandonedAfter is how long a replay with no end must have stopped growing, as well
// as having no claim. Older versions of the game claim nothing.
const abandonedAfter = time.Minute

// Progress is how far a recovery has come, in replays.
type Progress struct{ Done, Total int }

// Recover scores the replays that the database lacks, as those of games that were
// killed. It plays each through, which can take minutes in all, and calls report
// before each. When ctx ends it stops at once, and the next call goes on from there.
// A replay that cannot be played is left as it is.
func (s *Store) Recover(ctx context.Context, report func(Progress)) error {
	s.sweepClaims()
	orphans, err := s.findOrphans(ctx)
	if err != nil {
		return err
	}
	for done, file := range orphans {
		if err := ctx.Err(); err != nil {
			return err
		}
		recording := s.openOrphan(file)
		if recording == nil {
			continue
		}
		report(Progress{Done: done, Total: len(orphans)})
		if err := s.recoverRun(ctx, file, recording); err != nil {
			return err
		}
	}
	return nil
}

// findOrphans lists the replays that no game is using and that have not been scored.
func (s *Store) findOrphans(ctx context.Context) ([]fs.FileInfo, error) {
	files, err := os.ReadDir(s.replayFolder())
	if err != nil && !save.IsAbsent(err) {
		return nil, err
	}
	var orphans []fs.FileInfo
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A game gives up its claim only once it has saved, so the claim is looked at first.
		if filepath.Ext(file.Name()) != replayExtension || s.claimed(file.Name()) {
			continue
		}
		info, err := file.Info()
		if err != nil {
			continue
		}
		scored, err := s.scored(info)
		if err != nil {
			return nil, err
		}
		if !scored {
			orphans = append(orphans, info)
		}
	}
	return orphans, nil
}

// scored is false for a run that was left if its replay has grown since. It is true for one that was erased.
func (s *Store) scored(file fs.FileInfo) (bool, error) {
	const query = `SELECT EXISTS (SELECT 1 FROM runs WHERE name = ?1 AND (outcome != 'left' OR replay_size = ?2))
		OR EXISTS (SELECT 1 FROM erased WHERE name = ?1)`
	var scored bool
	err := s.ifExists(func(db *sql.DB) error { return db.QueryRow(query, file.Name(), file.Size()).Scan(&scored) })
	return scored, err
}

// openOrphan returns nil for a replay that cannot be scored now. It removes an
// abandoned file that is empty, as older versions left on a full disk.
func (s *Store) openOrphan(file fs.FileInfo) *replay.Replay {
	path := s.replayPath(file.Name())
	abandoned := time.Since(file.ModTime()) >= abandonedAfter
	if abandoned && file.Size() == 0 {
		_ = os.Remove(path) // It is tried again next time.
		return nil
	}
	recording, err := replay.Open(path)
	if err != nil || !recording.Whole && !abandoned {
		return nil
	}
	return recording
}

func (s *Store) recoverRun(ctx context.Context, file fs.FileInfo, recording *replay.Replay) error {
	// Another game may be recovering the same replays.
	scored, err := s.scored(file)
	if scored || err != nil {
		return err
	}
	cursor := recording.Start()
	for arrived := false; !arrived; {
		if err := ctx.Err(); err != nil {
			return err
		}
		arrived = cursor.Approach(recording.Ticks(), world.TickRate)
	}
	if cursor.Err != nil {
		return nil //nolint:nilerr // A replay that diverges has no score, and is no reason to stop.
	}
	return s.save(newResult(file.Name(), &recording.Header, cursor.World, recording.Assisted, file.ModTime()))
}
