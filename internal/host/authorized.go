package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// keyCheckInterval is how often those who are connected are checked against the authorized keys.
const keyCheckInterval = time.Second

var errKeyRemoved = errors.New("your key is no longer allowed on this server")

// authorizedPlayers maps each playerID that may connect to the keyHash of each line that lets it in.
type authorizedPlayers map[string][]string

func (p authorizedPlayers) has(id string) bool { return len(p[id]) > 0 }

// authorizedKeys is the file of those who may connect. It is safe for concurrent use.
type authorizedKeys struct {
	path string
	log  *slog.Logger

	// mu guards the file's text at the last load, and what was made of it.
	mu      sync.Mutex
	text    []byte
	players authorizedPlayers
}

// load reads the file. It parses it only if it has changed, so that a bad line is logged once for each edit. The
// caller must not change the result.
func (a *authorizedKeys) load() (authorizedPlayers, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	text, err := os.ReadFile(a.path)
	if err != nil {
		return nil, fmt.Errorf("authorized keys: %w", err)
	}
	if a.players == nil || !bytes.Equal(text, a.text) {
		a.text = text
		a.players = a.parse(text)
	}
	return a.players, nil
}

func (a *authorizedKeys) parse(text []byte) authorizedPlayers {
	const byteOrderMark = "\uFEFF"
	players := authorizedPlayers{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		// A file that was joined from others can have a byte order mark on any line.
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark)))
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, err := parseAuthorizedKey(line)
		if err != nil {
			a.log.Warn("skipped a line of the authorized keys", "file", a.path, "line", i+1, "why", err)
			continue
		}
		id := playerID(key)
		players[id] = append(players[id], keyHash(key))
	}
	if len(players) == 0 {
		a.log.Warn("nobody can connect", "file", a.path, "why", "it has no usable key")
	}
	return players
}

// parseAuthorizedKey refuses options, since ignoring one such as from= would let in more than was meant. Its errors do
// not quote the line, which could be a private key that was pasted by mistake.
func parseAuthorizedKey(line []byte) (ssh.PublicKey, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey(line)
	if err != nil {
		return nil, errors.New("it is not a public key")
	}
	if len(options) > 0 {
		return nil, errors.New("options before a key are not supported")
	}
	return key, nil
}

// watchKeys ends the connections of players whose key has been removed, until ctx ends.
func (s *Server) watchKeys(ctx context.Context) {
	ticker := time.NewTicker(keyCheckInterval)
	defer ticker.Stop()
	watcher := keyWatcher{keys: s.authorized, connections: s.connections}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			watcher.check()
		}
	}
}

// keyWatcher is what watchKeys remembers from one check to the next.
type keyWatcher struct {
	keys        *authorizedKeys
	connections *connectionTable
	// missing is the connected players who were not in the file.
	missing    map[string]bool
	unreadable bool
}

// check ends a connection whose key is missing for the second time running. Once is not enough, since an editor may
// empty or move the file for a moment as it saves.
func (w *keyWatcher) check() {
	players, err := w.keys.load()
	if err != nil && !w.unreadable {
		w.keys.log.Error("nobody can connect", "error", err)
	}
	w.unreadable = err != nil
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		// A file that is there but cannot be read does not say that anyone was removed.
		return
	}
	missing := map[string]bool{}
	for c, id := range w.connections.players() {
		if players.has(id) {
			continue
		}
		missing[id] = true
		if w.missing[id] {
			c.end(errKeyRemoved)
		}
	}
	w.missing = missing
}
