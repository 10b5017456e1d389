package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
)

// smallWindows are a phone's, a short one, and the smallest that plays.
var smallWindows = [...]termtest.Options{
	{Cols: 46, Rows: 19}, {Cols: 60, Rows: 16}, {Cols: app.MinCols, Rows: app.MinRows},
}

// seesWhole checks that some texts are on the screen, and that every frame there has all its corners.
func (s *session) seesWhole(texts ...string) {
	s.Helper()
	s.sees(texts...)
	screen := s.Text()
	frames := strings.Count(screen, "╭")
	for _, corner := range []string{"╮", "╰", "╯"} {
		s.expect(frames > 0 && strings.Count(screen, corner) == frames, "a frame is cut off:\n%s", screen)
	}
}

func TestEachGameAndItsHelpFitASmallWindow(t *testing.T) {
	for _, window := range smallWindows {
		play(t, setup{terminal: window, launch: mode("classic")}, func(s *session) {
			s.sees("HP ", "WAVE 1/3", "DASH")
			s.expect(!s.stands(), "the game does not run")
			s.press("?")
			s.seesWhole("WASD or arrows", "Ctrl+C", "esc back")
		})
		play(t, setup{terminal: window, launch: party("push", "bots=3")}, func(s *session) {
			s.press("")
			s.seesWhole("PICK A SKIN", "space confirm")
			s.press(" ", "?")
			s.seesWhole("diagonal", "Ctrl+C", "esc back")
		})
		play(t, setup{terminal: window, launch: party("tanks", "wind=on")}, func(s *session) {
			s.press("")
			s.sees("WIND", "NOVICE BOT", "C changes colour")
			s.press("?")
			s.seesWhole("Tab", "Ctrl+C", "esc back")
		})
	}
}

func TestTheUpgradesFitASmallWindow(t *testing.T) {
	for _, window := range smallWindows {
		folders := newFolders(t)
		saveCampaign(t, folders)
		play(t, setup{terminal: window, folders: folders}, func(s *session) {
			s.press("x")
			s.click("Campaign")
			s.press(enter)
			s.wait(time.Second)
			s.seesWhole("UPGRADE", "SCRAP 500", "R Reroll", "1-3 pick")
		})
	}
}

func TestChatFitsASmallWindow(t *testing.T) {
	inLobby(t, false, func(s *session, _ *lobbytest.Member) {
		s.Resize(46, 19)
		s.settle()
		s.answer("Say something", "a line that is longer than a phone is wide, by far")
		s.seesWhole("by far_")
		s.press(enter)
		s.settle()
		s.seesWhole("me: a line", "by far")
	})
}

func TestTheHUDFitsASmallWindowWhateverTheHitPoints(t *testing.T) {
	for _, window := range smallWindows {
		for _, hp := range []string{"4", "7", "10", "20"} {
			level := "name = 'x'\nship.hp = " + hp + "\nwave = [{spawn.enemy = 'target'}]"
			play(t, setup{terminal: window, launch: custom(level)}, func(s *session) {
				s.sees("HP ", " 0 ×1 ──", " WAVE 1/1")
			})
		}
	}
}

func TestTheDoctorFitsASmallWindow(t *testing.T) {
	known := func() doctor.Facts { return doctor.Facts{Term: "xterm-kitty", Sound: "none"} }
	for _, window := range append(smallWindows[:], termtest.Options{Cols: 46, Rows: 40}) {
		play(t, setup{terminal: window, checkup: &app.Checkup{Known: known}}, func(s *session) {
			s.settle()
			// These are the last words of the long lines.
			size := fmt.Sprintf("%dx%d", window.Cols, window.Rows)
			s.seesWhole(size, "blocks", "Round trip", "yet", "row 1", "this report")
		})
	}
}

func TestTheGameIsNamedInAWindowTooNarrowForItsLogo(t *testing.T) {
	for _, rows := range []int{app.MinRows, 19, 40} {
		play(t, setup{terminal: termtest.Options{Cols: app.MinCols, Rows: rows}}, func(s *session) {
			s.sees("NEON BREAK", "any key skips")
			s.press("x")
			s.seesWhole("NEON BREAK", "▸ Play")
		})
	}
}
