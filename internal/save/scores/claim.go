package scores

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"neonbreak/internal/save"
)

// A game claims its replay from before the file exists until its score has been
// saved. The claim is a lock, which the system drops if the game is killed. It is
// on a file of its own, since on Windows a locked file cannot be read.

const claimExtension = ".lock"

// ErrBeingPlayed is returned for a run that another game has.
var ErrBeingPlayed = errors.New("that run is being played in another window; leave it there first")

func (s *Store) claimFolder() string { return filepath.Join(s.folder, "playing") }

func (s *Store) claimPath(name string) string {
	return filepath.Join(s.claimFolder(), name+claimExtension)
}

// claim marks a replay as in use until release is called. taken is set if another game has it already. Where the
// system cannot lock, the game goes on unclaimed. At worst its run is then recovered too, and saved over that.
func (s *Store) claim(name string) (release func(), taken bool) {
	lock := flock.New(s.claimPath(name))
	if err := os.MkdirAll(s.claimFolder(), save.FolderMode); err == nil {
		locked, err := lock.TryLock()
		taken = !locked && err == nil || locked && wasRemoved(lock)
	}
	if taken {
		_ = lock.Unlock()
	}
	return func() { dropClaim(lock) }, taken
}

// wasRemoved reports whether the last game let go of a lock's file between its opening and its locking.
func wasRemoved(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && (namedErr != nil || !os.SameFile(held, named))
}

// dropClaim removes the file while it is still locked, where the system allows that, so that nobody can lock it
// in between.
func dropClaim(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil {
		_ = os.Remove(lock.Path())
	}
}

// awaitClaim is claim for a replay that another game may be about to let go of, as it does once it has been saved.
func (s *Store) awaitClaim(name string) (release func(), err error) {
	const longestWait, retryEvery = 1500 * time.Millisecond, 20 * time.Millisecond
	for range longestWait / retryEvery {
		release, taken := s.claim(name)
		if !taken {
			return release, nil
		}
		time.Sleep(retryEvery)
	}
	return nil, ErrBeingPlayed
}

// claimed reports whether a game in any process is using a replay. It removes the
// file of a claim whose game has died.
func (s *Store) claimed(name string) bool {
	lock := flock.New(s.claimPath(name), flock.SetFlag(os.O_RDWR))
	free, err := lock.TryLock()
	if err != nil {
		return false
	}
	if free {
		dropClaim(lock)
	}
	return !free
}

// sweepClaims removes the files of dead claims. A new one may not have been locked yet, and is left.
func (s *Store) sweepClaims() {
	files, _ := os.ReadDir(s.claimFolder()) // They are empty files, so it does no harm if they stay.
	for _, file := range files {
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			s.claimed(strings.TrimSuffix(file.Name(), claimExtension))
		}
	}
}
