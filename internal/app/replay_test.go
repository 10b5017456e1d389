package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
)

func TestAScoreIsShownAndItsReplayIsWatchedAndTakenOver(t *testing.T) {
	folders := newFolders(t)
	blind := termtest.Options{Cols: 80, Rows: 24, Blind: true}
	play(t, setup{launch: mode("classic"), settings: assisted, folders: folders, terminal: blind}, func(s *session) {
		s.wait(3 * time.Minute)
	})
	play(t, setup{folders: folders}, func(s *session) {
		s.open("More modes")
		s.sees("assisted ", "☆ ☆ ☆")
		s.press(esc)
		s.open("Scores")
		s.sees("CLASSIC, NORMAL", "1 run", "1:08 A")
		s.click("1:08 A")
		s.wait(2 * time.Second)
		s.sees("1×", "0:02 / 1:")
		s.press(right, " ")
		s.sees("PAUSED", "0:07 /")
		s.press(strings.Repeat(".", 60))
		s.sees("0:08 /")
		s.press("+++", " ")
		s.wait(2 * time.Second)
		s.sees("8×", "0:25 / 1:")
		s.press("-----")
		s.wait(4 * time.Second)
		s.sees("1/4×", "0:26 /")
		s.tap(79, 22)
		s.sees("END")
		s.press("t")
		s.sees("Only a solo game that is still going")
		s.wait(4 * time.Second)
		s.press(" ", " ", right, right, "t")
		s.wait(time.Second)
		s.sees("to take over")
		s.press("w")
		s.moves(0, -1)
		taken := s.world().Tick
		s.expect(taken > 600 && taken < 620, "taken over at tick %d", taken)
		s.awaits("Retry")
		s.expect(!strings.Contains(s.Text(), "NEW BEST") && !strings.Contains(s.Text(), "#2"), "it was ranked")
		s.press("r", "w")
		// A key may fall on either side of a tick.
		again := s.world().Tick
		s.expect(again >= taken-1 && again <= taken+1, "R went back to tick %d, not %d", again, taken)
	})
}

func TestNewBestAndBackFromItsReplay(t *testing.T) {
	play(t, setup{launch: custom(quickWin), settings: assisted}, func(s *session) {
		s.awaits("BEST ASSISTED")
		s.wait(time.Second)
		s.click("Watch replay")
		s.awaits("END")
		s.press(esc, "r")
		s.awaits("#2")
	})
}

func TestAFolderThatCannotBeWrittenIsMentionedOnce(t *testing.T) {
	folders := newFolders(t)
	folders.Data = filepath.Join(folders.Data, "a file")
	if err := os.WriteFile(folders.Data, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	play(t, setup{launch: custom(quickDeath), folders: folders}, func(s *session) {
		s.awaits("scores are not being saved")
		s.awaits("Retry")
		s.wait(10 * time.Second)
		s.press("r")
		s.expect(!strings.Contains(s.Text(), "not being saved"), "it said so again")
		s.expect(s.world().Tick < 10, "R did not restart")
	})
}
