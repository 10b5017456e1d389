package sshserver

import (
	"log/slog"
	"os"
	"path/filepath"
)

// keepPrivate closes to other users what an earlier version, a restore or a umask has left open. These files tell
// who has played, and from where. The data folder itself is the operator's, and may have other uses.
func keepPrivate(folder string, log *slog.Logger) {
	const others = 0o077
	for _, name := range []string{"host_key", "scores.db", "rooms.json", "bans.json", "replays", "playing", "players"} {
		path := filepath.Join(folder, name)
		info, err := os.Stat(path)
		if err != nil || info.Mode().Perm()&others == 0 {
			continue
		}
		if err := os.Chmod(path, info.Mode().Perm()&^others); err != nil {
			log.Warn("other users can read this", "file", path, "error", err)
		}
	}
}
