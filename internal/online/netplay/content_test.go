package netplay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/game"
	"neonbreak/levels"
)

// withEnemy is the content of a server whose shooter has one more enemy.
func withEnemy(row string) content {
	games := builtinGames()
	for i := range games {
		if games[i].Game() == game.Arena {
			games[i].Level.Tuning = slices.Concat(games[i].Level.Tuning, []byte("[enemy.newcomer]\nsince = 2\n"+row))
		}
	}
	return contentOf(games)
}

func TestAServersNewEnemyIsRefusedAtTheGreetingOnlyIfItCannotBeLoaded(t *testing.T) {
	welcomed := func(offered content) []byte {
		return opening(jsonFrame(contentFrame, offered), jsonFrame(welcomeFrame, welcome{}))
	}
	for _, row := range []string{`shape = "teapot"`, `move = "moonwalk"`, `teleports = true`} {
		hear(t, welcomed(withEnemy(row)), func(c *Client, err error) {
			if c != nil || !errors.Is(err, ErrIncompatible) || !strings.Contains(err.Error(), "newer enemies") {
				t.Errorf("%s: got %v", row, err)
			}
		})
	}
	tougher := withEnemy("hp = 90")
	hear(t, welcomed(tougher), func(c *Client, err error) {
		if err != nil || c.hello(false).Content != tougher.Fingerprint {
			t.Errorf("an enemy that is only a row is refused, or will be checked again: %v", err)
		}
	})
}

func TestAServerSendsItsContentOnlyToAClientThatHasOther(t *testing.T) {
	for has, want := range map[string]bool{ownFingerprint(): false, withEnemy("").Fingerprint: true} {
		serve(t, func(r *rig) {
			answers := r.say(jsonFrame(helloFrame, hello{Protocol: protocolVersion, Content: has}))
			if sent := bytes.Contains(answers, ownContentFrame()); sent != want {
				t.Errorf("sent is %v for %s", sent, has)
			}
		})
	}
	t.Logf("it has %d bytes", len(ownContentFrame()))
	hear(t, opening(ownContentFrame(), jsonFrame(welcomeFrame, welcome{})), func(_ *Client, err error) {
		if err != nil {
			t.Error(err)
		}
	})
}

func TestALevelThatIsEditedOnTheServerIsPlayedAndListedAsItIsNow(t *testing.T) {
	serve(t, func(r *rig) {
		write := func(name string, text []byte) {
			r.succeeds(os.MkdirAll(r.files.LevelFolder(), 0o700))
			r.succeeds(os.WriteFile(filepath.Join(r.files.LevelFolder(), name), text, 0o600))
		}
		write("own.toml", levels.Starter())
		p := r.connect("ada", far)
		_, err := p.ReadLevel("own.toml")
		r.succeeds(err)
		edited := slices.Concat([]byte("# Edited.\n"), levels.Starter())
		write("own.toml", edited)
		write("new.toml", levels.Starter())

		started := p.startSolo(game.Request{Mode: game.FileMode(), File: "own.toml"}).Info().Setup
		r.eventually("the room", func() bool { return p.Place().Code != "" })
		again := p.startSolo(p.Place().Request).Info().Setup
		if !bytes.Equal(started.Level.Text, edited) || !bytes.Equal(again.Level.Text, edited) {
			t.Error("the level was not played as it is now")
		}
		_, _ = p.LevelFiles()
		time.Sleep(time.Second)
		names, _ := p.LevelFiles()
		after, err := p.ReadLevel("own.toml")
		if !slices.Equal(names, []string{"new.toml", "own.toml"}) || !bytes.Equal(after.Text, edited) {
			t.Errorf("the files are %v, and the edited one begins %.20q, %v", names, after.Text, err)
		}
	})
}
