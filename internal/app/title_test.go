package app_test

import (
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
)

func TestFromTheOpeningToAGameAndBack(t *testing.T) {
	// These are the kitty protocol's flags for reporting every key and its release.
	const fullKeyReports = 15
	play(t, setup{}, func(s *session) {
		s.sees("any key skips")
		s.press("x")
		s.sees("▸ Play", "Campaign")
		s.expect(s.KeyFlags() != fullKeyReports, "full key reports are on in a menu")
		s.press(enter)
		s.sees("LIVES ▲ ▲ ▲", "BOMBS ● ● ●", "DASH", "×1")
		s.expect(s.KeyFlags() == fullKeyReports, "full key reports are off in play")
		s.press("?")
		s.sees("HOW TO PLAY")
		s.expect(s.stands(), "help did not pause")
		s.press(esc, "p")
		s.sees("PAUSED")
		s.expect(s.KeyFlags() != fullKeyReports, "full key reports are on in the pause")
		s.press("p")
		s.expect(!s.stands(), "P did not resume")
		s.press(esc)
		s.click("Quit to title")
		s.press(esc)
		s.choose("Quit")
		<-s.done
	})
}

func TestTheWholeTitleMenuFitsUnderTmuxsStatusLine(t *testing.T) {
	play(t, setup{terminal: termtest.Options{Cols: 80, Rows: 23}, configure: withFriends}, func(s *session) {
		s.press("x")
		s.sees("▸ Play", "Options", "esc quit")
	})
}

func TestNoKeyTakesBackCtrlC(t *testing.T) {
	for _, after := range []string{"q", "\x7f", enter} {
		play(t, setup{}, func(s *session) {
			s.press("x", "\x03"+after)
			<-s.done
		})
	}
}

func TestOpeningEndsByItselfAndTheBotPlaysBehindTheTitle(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.wait(2 * time.Second)
		s.sees("▸ Play")
		before := s.Text()
		s.wait(500 * ms)
		s.expect(s.Text() != before, "nothing moves")
	})
}

func TestTheTitleRestsWhenLeftAloneAndBehindAMenu(t *testing.T) {
	play(t, setup{}, func(s *session) {
		framesInASecond := func() int {
			before := len(s.Writes())
			s.wait(time.Second)
			return len(s.Writes()) - before
		}
		s.wait(21 * time.Second)
		s.expect(framesInASecond() == 0, "it never rests")
		s.press("\x1b[O")
		s.expect(framesInASecond() == 0, "losing focus woke it")
		s.press("x")
		frames := framesInASecond()
		s.expect(frames > 20 && frames <= 31, "%d frames after a key", frames)
		s.click("Options")
		s.expect(framesInASecond() == 0, "it moves behind the options")
	})
}

func TestABrokenLevelInTheMenuSaysWhy(t *testing.T) {
	folders := newFolders(t)
	writeLevel(t, folders, "bad.toml", "name = 'x'\nwave.spawn.enemy = 'gruntt'")
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Your levels")
		s.click("broken")
		s.sees("THE LEVEL HAS A FAULT", "grunt?")
	})
}

func TestHelpDifficultyAndQuitAreOneStepFromTheTitle(t *testing.T) {
	play(t, setup{terminal: smallestWindow, settings: func(s *settings.Settings) { s.FPS = 20 }}, func(s *session) {
		s.press("x")
		s.click("? help")
		s.sees("HOW TO PLAY")
		s.press(esc)
		s.open("Difficulty")
		s.press(esc)
		s.sees("hard")
		s.click("esc quit")
		s.choose("Stay")
		s.sees("▸ Options")
		s.press(esc, esc)
		<-s.done
	})
}
