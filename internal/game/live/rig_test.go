package live_test

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// computer is one player's files and scores, in fake time.
type computer struct {
	*testing.T
	files save.Folders
	// player is how games reach the files.
	player save.Player
	scores *scores.Store
}

func onAComputer(t *testing.T, script func(c *computer)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { script(newComputer(t)) })
}

func newComputer(t *testing.T) *computer {
	t.Helper()
	c := &computer{T: t, files: save.Folders{Data: t.TempDir()}}
	c.player = c.files
	c.scores = scores.New(c.files.Data)
	t.Cleanup(func() { c.succeeds(c.scores.Close()) })
	return c
}

// afterAKill has only what had been written by now.
func (c *computer) afterAKill() *computer {
	synctest.Wait()
	next := newComputer(c.T)
	c.succeeds(os.CopyFS(next.files.Data, os.DirFS(c.files.Data)))
	return next
}

func (c *computer) succeeds(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// fails expects an error that contains some text.
func (c *computer) fails(err error, want string) {
	c.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		c.Errorf("got %v, want %q", err, want)
	}
}

func (c *computer) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (c *computer) write(path, text string) { c.succeeds(os.WriteFile(path, []byte(text), 0o600)) }

// onlyRun returns the player's one run, whose replay must verify.
func (c *computer) onlyRun() scores.Entry {
	c.Helper()
	latest, err := c.scores.Latest("")
	if err != nil || len(latest) != 1 {
		c.Fatalf("the runs are %+v: %v", latest, err)
	}
	recording, err := c.scores.OpenReplay(latest[0])
	c.succeeds(err)
	end, err := recording.Verify()
	if err != nil || !recording.Whole || end.Status().Score != latest[0].Score {
		c.Errorf("%+v has a replay that ends with %+v: %v", latest[0], end.Status(), err)
	}
	return latest[0]
}

func statusOf(session live.Session) world.Status {
	w, _ := session.Read()
	return w.Status()
}
