package sshserver

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/termtest"
)

// restart stops the server, and starts another in its folder.
func (r *rig) restart() *rig {
	r.Helper()
	r.stop()
	return serve(r.T, func(c *Config) { c.Data = r.Data })
}

func TestAKeyAndAGuestFindTheirGamesPausedAfterARestart(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	key := newKey(t)
	players := []*player{r.play("play", "pilot", key), r.play("play", "visitor")}
	onlooker := r.play("", "onlooker").sees("skips")
	for _, p := range players {
		p.sees("KILLS").moving()
	}
	r = r.restart()
	for _, p := range players {
		p.sees("your game will be waiting")
	}
	onlooker.sees("any run you were in has been saved")
	r.play("", "pilot", key).sees("PAUSED")
	r.play("play", "visitor").sees("PAUSED")
	if info, err := os.Stat(filepath.Join(r.Data, "rooms.json")); err != nil || !isPrivate(info) {
		t.Errorf("the rooms file is %v: %v", info, err)
	}
}

// All guests count as one player, of whose runs only the latest thirty keep their replays.
func TestStoppingDropsTheReplayOfNoGameThatIsKept(t *testing.T) {
	t.Parallel()
	const guests = 32
	r := serve(t, nil)
	for n := range guests {
		r.play("play practice", "guest"+strconv.Itoa(n))
	}
	replays := func() int {
		files, _ := os.ReadDir(filepath.Join(r.Data, "replays"))
		return len(files)
	}
	termtest.Eventually(t, "every game to begin", func() bool { return replays() == guests })
	r.stop()
	if replays() != guests {
		t.Errorf("%d of %d games can be brought back", replays(), guests)
	}
}

func TestAPartyIsShownWhoIsAwaitedAndCountedDown(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) {
		const sample = "../lobby/testdata/format1"
		rooms, readErr := os.ReadFile(filepath.Join(sample, "rooms.json"))
		ofGuests := regexp.MustCompile(`("owner": "\w+)`).ReplaceAll(rooms, []byte("$1@127.0.0.1"))
		copyErr := os.CopyFS(c.Data, os.DirFS(sample))
		writeErr := os.WriteFile(filepath.Join(c.Data, "rooms.json"), ofGuests, 0o600)
		if err := errors.Join(readErr, copyErr, writeErr); err != nil {
			t.Fatal(err)
		}
	})
	first := r.play("", "host").sees("more for friend, late to come back")
	r.play("", "late")
	first.sees("more for friend to come back")
	r.play("", "friend")
	first.sees("Everyone is back")
	goesOn := func() bool { return !strings.Contains(first.Text(), "Everyone is back") }
	termtest.Eventually(t, "the game to go on", goesOn)
}

func TestNoGameIsPromisedThatCannotBeKept(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) {
		if err := os.WriteFile(filepath.Join(c.Data, "rooms.json"), []byte("{"), 0o600); err != nil {
			t.Fatal(err)
		}
	})
	p := r.play("play", "pilot").sees("KILLS")
	p.moving()
	r.stop()
	p.sees("any run you were in has been saved")
	if log := r.log.String(); !strings.Contains(log, "rooms file has been left as it is") {
		t.Error(log)
	}
}

func TestOnlyOneServerUsesAFolder(t *testing.T) {
	t.Parallel()
	config := Config{Data: t.TempDir(), Log: slog.New(slog.DiscardHandler)}
	synctest.Test(t, func(t *testing.T) {
		first, err := New(config)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), "another server is using "+config.Data) {
			t.Errorf("a second server got %v", err)
		}
		// One that is on its way out is waited for.
		time.AfterFunc(closeGrace, func() { _ = first.dataLock.Close() })
		next, err := New(config)
		if err != nil {
			t.Fatal(err)
		}
		_ = errors.Join(next.dataLock.Close(), next.scores.Close(), first.scores.Close())
	})
}
