package sshserver

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/restart"
	"neonbreak/internal/online/wire"
)

// lockData makes the server the only one in its folder. The system drops the lock if the process is killed.
// Where the system cannot lock at all, the server goes without.
func lockData(folder string, log *slog.Logger) (*flock.Flock, error) {
	// A server that has been told to stop takes up to closeGrace to do so.
	const longestWait, retryEvery = closeGrace + time.Second, 20 * time.Millisecond
	lock := flock.New(filepath.Join(folder, "server.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		log.Warn("cannot lock the data folder against a second server", "error", err)
	}
	if locked || err != nil {
		return lock, nil
	}
	log.Warn("another server is using the data folder; waiting for it to stop", "data", folder)
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	locked, _ = lock.TryLockContext(ctx, retryEvery) // The only news in an error is that the time is up.
	if !locked {
		return nil, fmt.Errorf("another server is using %s; stop it, or choose another folder with --data", folder)
	}
	return lock, nil
}

func (s *Server) roomsPath() string { return filepath.Join(s.Data, "rooms.json") }

func (s *Server) newKeeper() *restart.Keeper {
	return &restart.Keeper{
		Lobby: s.lobby, Path: s.roomsPath(), Log: s.Log,
		Files: s.filesOf,
	}
}

var errStopping = errors.New("the server is shutting down")

// farewell tells the owner of a seat what will be left of it.
func (s *Server) farewell(owner string) error {
	if s.hosted {
		return errHostLeft
	}
	comeBack := fmt.Sprintf("Connect again within %d minutes of its return.", lobby.KeptAfterRestart/time.Minute)
	seated, playing := s.keeper.Keeps(owner)
	switch {
	case playing:
		return fmt.Errorf("%w, but %w.\n%s", errStopping, wire.ErrGameKept, comeBack)
	case seated:
		return fmt.Errorf("%w, but your room will be waiting.\n%s", errStopping, comeBack)
	}
	return fmt.Errorf("%w; any run you were in has been saved", errStopping)
}
