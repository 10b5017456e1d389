// Package scores keeps the boards, the players' names and the replays that go with them.
package scores

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"neonbreak/internal/save"
)

// These are how long to wait while another process has the database locked.
const (
	// longWait is for work that is done in the background.
	longWait = 10 * time.Second
	// shortWait is for work that stands between a player and the game.
	shortWait = 150 * time.Millisecond
)

// Store is the runs and replays in a data folder. Any number of goroutines and
// processes may use one folder at once. Unless it says otherwise, a method may
// wait ten seconds for another process, so do not call it from a player's loop.
type Store struct {
	folder       string
	replayBudget int64
	names        nameCache
	// holds counts the calls of HoldReplays that have not been released.
	holds atomic.Int32

	// alive ends when the store is closed. waiting ends then too, or at StopWaiting.
	alive, waiting   context.Context
	end, stopWaiting context.CancelFunc

	mu sync.Mutex
	db *sql.DB
}

// New touches nothing until it is used.
func New(folder string) *Store {
	s := &Store{folder: folder, replayBudget: mostReplayBytes}
	s.alive, s.end = context.WithCancel(context.Background())
	s.waiting, s.stopWaiting = context.WithCancel(s.alive)
	return s
}

func (s *Store) path() string         { return filepath.Join(s.folder, "scores.db") }
func (s *Store) replayFolder() string { return filepath.Join(s.folder, "replays") }

func (s *Store) replayPath(name string) string {
	return filepath.Join(s.replayFolder(), filepath.Base(name))
}

// Prepare is for a server that is starting. It makes the database if there is none, so that no backup does so as
// another user, and reports whether it can be used. One that is only locked for now passes, with next to no wait.
func (s *Store) Prepare() error {
	err := s.use(shortWait, s.names.load)
	if isLocked(err) {
		return nil
	}
	return err
}

// StopWaiting has all work, present and future, fail at once on a locked database. It
// is for a process that is ending. A run that is not saved then is left for Recover.
func (s *Store) StopWaiting() { s.stopWaiting() }

// Close releases the database, and ends every wait for it.
func (s *Store) Close() error {
	s.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

func (s *Store) exists() bool {
	_, err := os.Stat(s.path())
	return !save.IsAbsent(err)
}

// open makes the database if there is none. It tries again each time it has failed.
func (s *Store) open() (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.alive.Err(); err != nil {
		return nil, err
	}
	if s.db != nil {
		return s.db, nil
	}
	db, err := openDatabase(s.alive, s.path())
	s.db = db
	return db, err
}

// use runs work on the database. While that is locked it runs work again, for at most wait.
func (s *Store) use(wait time.Duration, work func(*sql.DB) error) error {
	const firstPause, longestPause = time.Millisecond, 50 * time.Millisecond
	ctx, cancel := context.WithTimeout(s.waiting, wait)
	defer cancel()
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		db, err := s.open()
		if err == nil {
			err = work(db)
		}
		if !isLocked(err) || ctx.Err() != nil {
			return describe(s.path(), err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

// ifExists runs work on the database, and does nothing if there is none.
func (s *Store) ifExists(work func(*sql.DB) error) error {
	if !s.exists() {
		return nil
	}
	return s.use(longWait, work)
}

// write is use for work that must be done whole or not at all.
func (s *Store) write(wait time.Duration, work func(*sql.Tx) error) error {
	return s.use(wait, func(db *sql.DB) error { return transact(db, work) })
}
