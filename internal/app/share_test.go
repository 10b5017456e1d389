package app_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/app"
	"neonbreak/internal/cli/export"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/settings"
)

// slowExporter saves real replays. It takes ten seconds over a clip, and then finds the disk full.
type slowExporter struct {
	*export.Folder
	cancelled chan struct{}
}

func (e slowExporter) SaveClip(
	ctx context.Context, _ string, _ *replay.Replay, _, _ int, report func(float64),
) (string, error) {
	report(0.5)
	select {
	case <-ctx.Done():
		close(e.cancelled)
	case <-time.After(10 * time.Second):
	}
	return "", errors.New("no space left on device")
}

// tappedTty keeps what is written to a terminal.
type tappedTty struct {
	tcell.Tty
	mu      sync.Mutex
	written []byte
}

func (t *tappedTty) Write(data []byte) (int, error) {
	t.mu.Lock()
	t.written = append(t.written, data...)
	t.mu.Unlock()
	return t.Tty.Write(data)
}

func (t *tappedTty) tap(config *app.Config) {
	t.Tty = config.Tty
	config.Tty = t
}

// copied is the last text that was sent to the clipboard.
func (t *tappedTty) copied() string {
	const start, end = "\x1b]52;c;", "\a"
	t.mu.Lock()
	defer t.mu.Unlock()
	pieces := bytes.Split(t.written, []byte(start))
	encoded, _, _ := bytes.Cut(pieces[len(pieces)-1], []byte(end))
	text, _ := base64.StdEncoding.DecodeString(string(encoded)) // Anything else is no text.
	return string(text)
}

func (s *session) awaitsResults() {
	s.Helper()
	s.awaits("Retry")
	s.wait(3 * time.Second)
}

func quietlyAssisted(s *settings.Settings) {
	assisted(s)
	s.FPS = 20
}

func TestARunIsSavedFromItsResultsItsViewerAndTheScores(t *testing.T) {
	exporter := slowExporter{&export.Folder{Path: t.TempDir()}, make(chan struct{})}
	configure := func(config *app.Config) { config.Exporter = exporter }
	play(t, setup{launch: custom(quickWin), settings: quietlyAssisted, configure: configure}, func(s *session) {
		s.awaitsResults()
		s.click("C share")
		s.click("Save a clip of the best moment")
		s.awaits("50%")
		s.press(esc)
		s.awaits("Cancelled")
		<-exporter.cancelled
		s.press(enter)
		s.awaits("no space left on device")
		s.click("Save the replay")
		s.awaits("The replay is saved as")

		s.press("q")
		s.click("Watch replay")
		s.awaits("G race")
		s.press("c")
		s.awaits("Save a clip from 0:00")
		s.click("Save the replay")
		s.awaits("The replay is saved as")

		s.press("q", "q", "q")
		s.awaits("Scores")
		s.open("Scores")
		s.awaits("ASSISTED")
		s.press("s", "c")
		s.awaits("SHARE")
		s.click("Save the replay")
		s.awaits("The replay is saved as")
	})
	if paths, _ := filepath.Glob(filepath.Join(exporter.Path, "neonbreak-custom-*.replay")); len(paths) != 3 {
		t.Errorf("the files are %v", paths)
	}
}

// fetchingLobby is that of a player over plain ssh.
type fetchingLobby struct{ testLobby }

func (fetchingLobby) Commands() wire.Commands {
	return wire.Commands{Replay: "ssh -p 2222 HOST replay"}
}

func TestOverSSHTheCommandsThatFetchARunAreShownAndCopied(t *testing.T) {
	var tty tappedTty
	configure := func(config *app.Config) {
		tty.tap(config)
		config.Online.Lobby = fetchingLobby{config.Online.Lobby.(testLobby)}
	}
	with := setup{launch: modeWithLevel("classic", quickWin), settings: quietlyAssisted, configure: configure}
	playOnline(t, with, arriveAsMe, func(s *session, _ *server) {
		const fetch = "ssh -p 2222 HOST replay 1 > run-1.replay"
		const clip = "neonbreak replay export run-1.replay run-1-0.gif --from 0 --to 10"
		s.awaitsResults()
		s.press("c")
		s.awaits("SHARE")
		s.press(enter)
		s.awaits(clip)
		s.sees(fetch)
		s.expect(tty.copied() == fetch+"\n"+clip, "%q was copied", tty.copied())
	})
}

// dailyOf is a short game that counts as the daily of some days after the one on which every test begins.
func dailyOf(days int) *live.Launch {
	launch := modeWithLevel("daily", quickWin)
	launch.Fixed.Seed = uint64(20000101 + days)
	return launch
}

func TestTheDailyAddsToTheStreakAndItsResultIsCopied(t *testing.T) {
	today := progress.DayOf(time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))
	folders := newFolders(t)
	streak := progress.Streak{First: today - 2, Last: today - 1}
	if err := folders.AddProgress(progress.Record{Streak: streak}); err != nil {
		t.Fatal(err)
	}
	// Another day's seed counts for nothing.
	play(t, setup{launch: dailyOf(1), settings: quietlyAssisted, folders: folders}, func(s *session) {
		s.awaitsResults()
		s.expect(s.record().Streak.Last == today-1, "the streak is %+v", s.record().Streak)
	})
	var tty tappedTty
	with := setup{launch: dailyOf(0), settings: quietlyAssisted, folders: folders, configure: tty.tap}
	play(t, with, func(s *session) {
		s.awaitsResults()
		s.press("c")
		s.awaits("Streak: 3 days")
		want := regexp.MustCompile(
			`^neonbreak daily 2000-01-01 · assisted\n\d+ ★ ★ ★ · wave 1 · 0:0\d\n▁+█▁*\nStreak: 3 days$`)
		s.expect(want.MatchString(tty.copied()), "%q was copied", tty.copied())
		s.sees(strings.Split(tty.copied(), "\n")...)
	})
}

func TestTheViewersBarIsMarkedAndItsReplayRaced(t *testing.T) {
	const level = `format = 2
name = 'x'
ship = {hp = 9, bombs = 1}
rules.time_limit = 12
enemy.dummy = {boss = true, hp = 9000, speed = 0}
wave.spawn = [{enemy = 'sprinter'}, {enemy = 'dummy', time = 8}]`
	plain := func(s *settings.Settings) {
		asciiOnly(s)
		s.FPS = 20
	}
	play(t, setup{launch: custom(level), settings: plain}, func(s *session) {
		s.wait(7 * time.Second)
		s.press("e")
		s.awaitsResults()
		s.click("Watch replay")
		s.wait(time.Second)
		s.expect(regexp.MustCompile(`=#-+x[-x]+\*-+B-+ +0:01`).MatchString(s.Text()), "the bar is wrong:\n%s", s.Text())
		s.press("g")
		s.awaitsResults()
		s.sees("You ", "ghost")
	})
}

func TestRestartReadsALevelFileAgainAndShowsItsFaults(t *testing.T) {
	const named = "name = '%s'\nwave.spawn.enemy = '%s'"
	for _, fromFlag := range []bool{true, false} {
		folders := newFolders(t)
		path := filepath.Join(folders.LevelFolder(), "mine.toml")
		edit := func(name, enemy string) { writeLevel(t, folders, "mine.toml", fmt.Sprintf(named, name, enemy)) }
		edit("First", "target")
		launch := &live.Launch{Request: game.Request{Mode: game.FileMode(), File: "mine.toml"}}
		if fromFlag {
			launch = new(live.LaunchOf(gametest.Level("name = 'Stale'")))
			launch.LevelPath = path
		}
		wide := termtest.Options{Cols: 160, Rows: 24}
		play(t, setup{launch: launch, folders: folders, terminal: wide}, func(s *session) {
			edit("Second", "targte")
			s.press("p", "r")
			s.sees("THE LEVEL HAS A FAULT", "mine.toml:2", "targte")
			s.must(os.Remove(path))
			s.press("r")
			s.sees("TRY 2")
			s.lacks("targte")
			edit("Third", "target")
			s.press("r")
			s.wait(time.Second)
			s.lacks("FAULT")
			s.expect(s.world().Spec.Name == "Third", "the level is %s", s.world().Spec.Name)
		})
	}
}
