package sshserver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"regexp"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/levels/tomlfile"
)

// keyCheckInterval is how often those who are connected are checked against the authorized keys.
const keyCheckInterval = time.Second

var errKeyRemoved = errors.New("your key is no longer allowed on this server")

// authorizedPlayers maps each playerID that may connect to the keyHash of each line that lets it in.
type authorizedPlayers map[string][]string

func (p authorizedPlayers) has(id string) bool { return len(p[id]) > 0 }

// authorizedKeys is a file of those who may connect, or of the admins. It is safe for concurrent use.
type authorizedKeys struct {
	path string
	// kind is what messages call the file, and unusable is what they say follows if it has no key.
	kind, unusable string
	log            *slog.Logger

	// mu guards the file's text at the last load, and what was made of it.
	mu      sync.Mutex
	text    []byte
	players authorizedPlayers
}

// openKeys returns nil for an empty path.
func openKeys(path, kind, unusable string, log *slog.Logger) (*authorizedKeys, error) {
	if path == "" {
		return nil, nil
	}
	keys := &authorizedKeys{path: path, kind: kind, unusable: unusable, log: log}
	_, err := keys.load()
	return keys, err
}

// load reads the file. It parses it only if it has changed, so that a bad line is logged once for each edit. The
// caller must not change the result.
func (a *authorizedKeys) load() (authorizedPlayers, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	text, err := os.ReadFile(a.path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.kind, err)
	}
	if a.players == nil || !bytes.Equal(text, a.text) {
		a.text = text
		a.players = a.parse(text)
	}
	return a.players, nil
}

func (a *authorizedKeys) parse(text []byte) authorizedPlayers {
	const byteOrderMark = "\uFEFF"
	// Joining a file that lacks its last line end to another puts a key into a comment.
	keyData := regexp.MustCompile(`\sAAAA\S{40}`)
	players := authorizedPlayers{}
	for i, line := range bytes.Split(tomlfile.Clean(text), []byte("\n")) {
		// A file that was joined from others can have a byte order mark on any line.
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark)))
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, comment, err := parseAuthorizedKey(line)
		if err != nil {
			a.log.Warn("skipped a line of the "+a.kind, "file", a.path, "line", i+1, "why", err)
			continue
		}
		if keyData.MatchString(comment) {
			a.log.Warn("skipped the end of a line of the "+a.kind, "file", a.path, "line", i+1,
				"why", "each key needs a line of its own")
		}
		id := playerID(key)
		players[id] = append(players[id], keyHash(key))
	}
	if len(players) == 0 {
		a.log.Warn(a.unusable, "file", a.path, "why", "it has no usable key")
	}
	return players
}

// parseAuthorizedKey refuses options, since ignoring one such as from= would let in more than was meant. Its errors do
// not quote the line, which could be a private key that was pasted by mistake.
func parseAuthorizedKey(line []byte) (key ssh.PublicKey, comment string, err error) {
	key, comment, options, _, err := ssh.ParseAuthorizedKey(line)
	switch {
	case bytes.HasPrefix(line, []byte("---- BEGIN SSH2 PUBLIC KEY")):
		return nil, "", errors.New("it begins a key as PuTTY saves one; convert that with ssh-keygen -i -f FILE")
	case err != nil && (bytes.Contains(line, []byte("PRIVATE KEY")) || bytes.HasPrefix(line, []byte("PuTTY-User"))):
		return nil, "", errors.New("it is part of a private key; use the public one, whose name ends in .pub")
	case err != nil:
		return nil, "", errors.New("it is not a public key")
	case len(options) > 0:
		return nil, "", errors.New("options before a key are not supported")
	}
	return key, comment, nil
}

// watchKeys ends the connections of players whose key has been removed, until ctx ends.
func (s *Server) watchKeys(ctx context.Context) {
	ticker := time.NewTicker(keyCheckInterval)
	defer ticker.Stop()
	watcher := keyWatcher{keys: s.authorized, connections: s.connections, isAdmin: s.isAdmin}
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
	isAdmin     func(id string) bool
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
	for c, id := range w.connections.logins() {
		if players.has(id) || w.isAdmin(id) {
			continue
		}
		missing[id] = true
		if w.missing[id] {
			c.end(errKeyRemoved)
		}
	}
	w.missing = missing
}
