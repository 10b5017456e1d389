package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/progress"
)

var smallestWindow = termtest.Options{Cols: 46, Rows: 16}

func TestEveryHitAndTheLastNameTheirCause(t *testing.T) {
	play(t, setup{launch: mode("swarm")}, func(s *session) {
		s.awaits("HIT BY ")
	})
	play(t, setup{launch: custom(quickDeath)}, func(s *session) {
		s.awaits("R to play again")
		s.wait(time.Second / 2)
		s.sees("KILLED BY")
		s.lacks("Retry")
	})
}

func TestTheScoreKeepsClearOfTheBombs(t *testing.T) {
	play(t, setup{launch: mode("swarm"), terminal: smallestWindow}, func(s *session) { s.sees("●  0 ×1") })
}

func TestPacifistOffersNoGun(t *testing.T) {
	play(t, setup{launch: mode("pacifist")}, func(s *session) {
		s.press("f")
		s.lacks("AUTO")
		s.awaits("WASD move · SPACE dash")
		s.press("?")
		s.sees("move", "dash")
		s.lacks("fire")
	})
}

func TestAShortWindowHasTheTipsOnASecondPage(t *testing.T) {
	for name, tip := range map[string]string{"swarm": "shards", "push": "Ghosts", "tanks": "crate"} {
		play(t, setup{launch: mode(name), terminal: smallestWindow}, func(s *session) {
			s.press("?")
			s.seesWhole("Ctrl+C quit", "enter tips")
			s.press(enter)
			s.seesWhole(tip)
			s.press(esc)
			s.lacks("HOW TO PLAY")
		})
	}
}

func TestAReplayHasHelpAndWaitsForIt(t *testing.T) {
	play(t, setup{launch: custom(quickDeath), terminal: smallestWindow}, func(s *session) {
		s.awaits("Retry")
		s.settle()
		s.click("Watch replay")
		s.sees("seek", "space pause", "esc leave", "? help")
		s.press("?")
		s.seesWhole("HOW TO WATCH", "take over")
		s.wait(time.Minute)
		s.press(esc)
		s.sees("0:00 /")
		s.lacks("END")
	})
}

func TestALongMenuIsPagedAndItsHintsAreWhole(t *testing.T) {
	const home, end, pageUp, pageDown = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"
	challenges := progress.Record{}.Catalog().Challenges
	play(t, setup{terminal: smallestWindow}, func(s *session) {
		s.open("Catalog")
		shown := strings.Count(s.Text(), "□")
		for _, jump := range []struct {
			key string
			to  int
		}{{pageDown, shown}, {end, len(challenges) - 1}, {pageUp, len(challenges) - 1 - shown}, {home, 0}} {
			s.press(jump.key)
			s.sees("▸ □ " + challenges[jump.to].Label)
		}
		for _, challenge := range challenges {
			s.seesWhole(strings.Fields(challenge.Line)...)
			s.press("s")
		}
	})
}

func TestTheFirstGateIsExplained(t *testing.T) {
	play(t, setup{launch: mode("blitz"), settings: fewFrames}, func(s *session) {
		s.awaits("only the red ends hurt")
		s.wait(6 * time.Second)
		s.expect(!strings.Contains(s.Text(), "red ends"), "the advice stays")
	})
}
