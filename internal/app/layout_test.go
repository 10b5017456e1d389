package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/input"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
)

func TestHelpNamesTheKeysOfTheLayoutThatWasSeen(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Kitty: true}}, func(s *session) {
		s.sees("WASD")
		s.press("\x1b[122::119;1:1u", "\x1b[122::119;1:3u", "\x1b[44:63:109;2u")
		s.sees("HOW TO PLAY", "ZQSD")
	})
}

func TestMenusAskForBaseKeys(t *testing.T) {
	const disambiguateAndAlternateKeys = 5
	play(t, setup{terminal: termtest.Options{Kitty: true}}, func(s *session) {
		s.press("x")
		s.expect(s.KeyFlags() == disambiguateAndAlternateKeys, "the flags are %d", s.KeyFlags())
	})
}

func TestAnUnknownLetterSaysOnceHowToRebind(t *testing.T) {
	const hint = "Change keys"
	play(t, setup{launch: mode("practice")}, func(s *session) {
		s.press("ς")
		s.moves(0, -1)
		s.expect(!strings.Contains(s.Text(), hint), "a key that works gave the hint")
		s.press("ወ")
		s.sees(hint)
		s.wait(5 * time.Second)
		s.press("ሰ")
		s.expect(!strings.Contains(s.Text(), hint), "the hint came twice")
	})
}

func TestAnArrowThatSkipsTheOpeningAlsoMovesInTheMenu(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.press("\x1b[A")
		s.awaits("▸ Options")
	})
}

func TestRRestartsOnColemakWhereItAlsoMoves(t *testing.T) {
	colemak := func(s *settings.Settings) { s.Layout = input.Layout(slices.Index(input.Layouts(), "colemak")) }
	play(t, setup{launch: custom(quickDeath), settings: colemak}, func(s *session) {
		s.awaits("to play again")
		s.press("r")
		s.expect(s.world().Tick < 10, "R did not restart")
	})
}
