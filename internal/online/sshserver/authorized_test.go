package sshserver

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
)

// lineOf is a key's line in an authorized keys file, with its line end.
func lineOf(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// servePrivately starts a server whose authorized keys file has some text.
func servePrivately(t *testing.T, text string) *rig {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	writeFile(t, path, text)
	return serve(t, func(c *Config) { c.AuthorizedKeys = path })
}

func (r *rig) refuses(who string, keys ...ssh.Signer) {
	r.Helper()
	if _, err := r.dial(guestName, keys...); err == nil {
		r.Errorf("%s got in", who)
	}
}

func (r *rig) knowsAs(want, user string, key ssh.Signer) {
	r.Helper()
	if got := r.output("whoami", user, key); got != want {
		r.Errorf("%s is known as %q, want %q", user, got, want)
	}
}

func TestAPrivateServerLetsInOnlyItsKeys(t *testing.T) {
	t.Parallel()
	key := newKey(t)
	r := servePrivately(t, "\uFEFF# friends\r\n"+lineOf(key))
	r.refuses("a guest")
	r.refuses("a stranger", newKey(t))
	r.refuses("an impostor", impostor{key})
	r.knowsAs("friend", "friend", key)
}

func TestABadLineIsSkippedAndLoggedOnce(t *testing.T) {
	t.Parallel()
	friend, restricted, late := newKey(t), newKey(t), newKey(t)
	text := "ssh-ed25519 SECRET\n" + `from="192.0.2.1" ` + lineOf(restricted) + lineOf(friend)
	r := servePrivately(t, text)
	r.knowsAs("friend", "friend", friend)
	r.refuses("a key with options", restricted)
	log := r.log.String()
	for line, why := range map[int]string{1: "it is not a public key", 2: "options"} {
		if strings.Count(log, fmt.Sprintf(`line=%d why="%s`, line, why)) != 1 {
			t.Errorf("line %d is not logged once:\n%s", line, log)
		}
	}
	if strings.Contains(log, "SECRET") {
		t.Errorf("the log quotes a bad line:\n%s", log)
	}

	writeFile(t, r.AuthorizedKeys, text+"\x00\xff\n"+lineOf(late))
	r.knowsAs("late", "late", late)
	if log := r.log.String(); !strings.Contains(log, "line=4") {
		t.Errorf("a line that was added later is not logged:\n%s", log)
	}
}

func TestRemovingAKeyEndsItsSessionsAndNoOthers(t *testing.T) {
	t.Parallel()
	stays, goes := newKey(t), newKey(t)
	r := servePrivately(t, lineOf(stays)+lineOf(goes))
	friend := r.play("practice", "friend", stays).sees("KILLS")
	removed := []*player{r.play("practice", "gone", goes), r.play("practice", "gone", certify(t, goes, newKey(t)))}
	for _, p := range removed {
		p.sees("KILLS").moving()
	}
	if _, err := r.dial("idle", goes); err != nil {
		t.Fatal(err)
	}

	writeFile(t, r.AuthorizedKeys, lineOf(stays))
	for _, p := range removed {
		p.sees("no longer allowed")
		if left := p.Unrestored(); len(left) > 0 {
			t.Errorf("left with %v", left)
		}
	}
	if session, err := removed[0].client.NewSession(); err == nil {
		if name, _ := session.Output("whoami"); len(name) > 0 {
			t.Error("an open connection ran another command")
		}
	}
	termtest.Eventually(t, "the connections to close", func() bool { return r.connections.count() == 1 })
	termtest.Eventually(t, "both runs to be saved", func() bool {
		stats, _ := r.scores.Stats(playerID(goes.PublicKey()))
		return stats.Runs == 2
	})
	friend.moving()
}

func TestOnlyALastingRemovalEndsAConnection(t *testing.T) {
	key := newKey(t)
	path := filepath.Join(t.TempDir(), "keys")
	ctx, end := context.WithCancelCause(t.Context())
	defer end(nil)
	holder := login{loggedIn: true, playerID: playerID(key.PublicKey())}
	table := &connectionTable{all: []*connection{{end: end, login: holder}}}
	watcher := keyWatcher{keys: &authorizedKeys{path: path, log: slog.New(slog.DiscardHandler)}, connections: table}
	watcher.isAdmin = func(string) bool { return false }

	for _, text := range []string{lineOf(key), "", lineOf(key), "", lineOf(key)} {
		writeFile(t, path, text)
		watcher.check()
	}
	if ctx.Err() != nil {
		t.Fatal("a file that was empty for a moment ended the connection")
	}

	watcher.keys.path = t.TempDir() // Not even root can read a folder as a file.
	watcher.check()
	watcher.check()
	if ctx.Err() != nil {
		t.Fatal("a file that cannot be read ended the connection")
	}

	watcher.keys.path = filepath.Join(t.TempDir(), "deleted")
	watcher.check()
	watcher.check()
	if ctx.Err() == nil {
		t.Error("deleting the file did not end the connection")
	}
}
