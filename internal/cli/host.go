package cli

import (
	"cmp"
	"errors"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"neonbreak/internal/app"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/online/lan"
	"neonbreak/internal/online/sshserver"
	"neonbreak/internal/save"
)

// mostFriends is what a machine can draw for while its owner plays.
const mostFriends = 16

// host runs a server on a private address for as long as the player stays on it.
func (j *journey) host(address netip.Addr, config *app.Config) error {
	// The folder is not that of serve, which may be running too.
	folder := filepath.Join(j.Data, "hosting")
	if err := os.MkdirAll(folder, save.FolderMode); err != nil {
		return err
	}
	// The server has a lock of its own, but waits seconds for that. Where the system cannot lock, both go without.
	lock := flock.New(filepath.Join(folder, "host.lock"))
	defer lock.Close()
	locked, err := lock.TryLock()
	if !locked && err == nil {
		return errors.New("you are already hosting, in another window")
	}
	log, err := os.OpenFile(filepath.Join(folder, "last.log"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, save.PrivateMode)
	if err != nil {
		return err
	}
	defer log.Close()
	listener, err := lan.Listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	limits := sshserver.DefaultLimits()
	limits.Players = mostFriends
	server, err := sshserver.New(sshserver.Config{
		Data: folder, Limits: limits, Log: slog.New(slog.NewTextHandler(log, nil)), Seed: randomSeed, Handle: runRemote,
		Ladders: j.local.ladders,
	})
	if err != nil {
		return err
	}
	config.Visit.Server = listener.Addr().String()
	config.Visit.Hosting = &screens.Hosting{Fingerprint: server.Fingerprint(), Friends: server.Players}
	userName := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))
	return server.Host(listener, userName, config.Files, func(online *app.Online) error {
		config.Online = online
		player, err := j.local.run(j.local.ctx, j.cmd, *config)
		if player != nil {
			player.HandOver(config)
		}
		return err
	})
}
