//go:build unix

package sshserver

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestOtherUsersCannotReadWhoHasPlayed(t *testing.T) {
	data := t.TempDir()
	want := func(name string, mode fs.FileMode) {
		t.Helper()
		if info, err := os.Stat(filepath.Join(data, name)); err != nil || info.Mode().Perm() != mode {
			t.Errorf("%s is %v: %v", name, info, err)
		}
	}
	// The database is there before any score, so that no backup makes it as another user.
	serve(t, func(c *Config) { c.Data = data }).stop()
	want("scores.db", 0o600)
	err := os.Chmod(filepath.Join(data, "scores.db"), 0o644)
	err = errors.Join(err, os.Mkdir(filepath.Join(data, "replays"), 0o755))
	if err != nil {
		t.Fatal(err)
	}
	serve(t, func(c *Config) { c.Data = data })
	want("scores.db", 0o600)
	want("replays", 0o700)
}

func TestOnlyTheAdminKeysAreAdmins(t *testing.T) {
	admin := newKey(t)
	path := filepath.Join(t.TempDir(), "admins")
	writeFile(t, path, string(ssh.MarshalAuthorizedKey(admin.PublicKey())))
	for _, file := range []string{path, ""} {
		r := serve(t, func(c *Config) {
			c.AdminKeys = file
			c.Handle = func(s *Channel) int {
				_, err := s.Admin()
				fmt.Fprint(s.Stdout(), err == nil)
				return 0
			}
		})
		got := r.output("admin", "a", admin) + " " + r.output("admin", "a", newKey(t)) + " " + r.output("admin", "a")
		if want := fmt.Sprint(file != "", false, false); got != want {
			t.Errorf("the admin, another key and a guest got %s, want %s", got, want)
		}
	}
}
