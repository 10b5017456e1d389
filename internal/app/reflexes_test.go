package app_test

import (
	"fmt"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
	"neonbreak/world/arena"
	"neonbreak/world/push"
)

const (
	harmlessArena = "[[stage]]\nname = 's'\nwave.spawn = {enemy = 'target', time = 1}\n"
	oneArena      = "name = 'x'\n" + harmlessArena
	twoArenas     = oneArena + harmlessArena
	// clickMiddle lands on a card of the pick.
	clickMiddle = "\x1b[<0;40;11M\x1b[<0;40;11m"
	// clickLow lands on an item of the results.
	clickLow = "\x1b[<0;40;18M\x1b[<0;40;18m"
)

// selfPlaying wins a harmless arena with few frames drawn.
func selfPlaying(s *settings.Settings) {
	assisted(s)
	s.FPS = 5
}

// keepPressing goes round some keys at an even pace, for a length of time.
func (s *session) keepPressing(length, pace time.Duration, keys ...string) {
	for n := range int(length / pace) {
		s.Type(keys[n%len(keys)])
		s.wait(pace)
	}
}

func TestTheFightsKeysDoNothingOnTheScreenThatInterruptsIt(t *testing.T) {
	for _, c := range []struct {
		name string
		pace time.Duration
		keys []string
	}{
		{"holding Space", 33 * ms, []string{" "}},
		{"tapping Space", 200 * ms, []string{" "}},
		{"dashing whenever it is ready", 1300 * ms, []string{" "}},
		{"steering and dashing", 300 * ms, []string{"s", "a", "w", "d", "s", right, " "}},
		{"clicking", 250 * ms, []string{clickMiddle, clickLow}},
	} {
		t.Run(c.name, func(t *testing.T) {
			play(t, setup{launch: custom(twoArenas), settings: selfPlaying}, func(s *session) {
				s.keepPressing(25*time.Second, c.pace, c.keys...)
				s.sees("CHOOSE AN UPGRADE")
				s.expect(s.world().StageIndex == 0, "an upgrade was picked")
				s.press("2")
				s.expect(s.world().StageIndex == 1, "2 did not pick at once")
				s.keepPressing(25*time.Second, c.pace, c.keys...)
				s.sees("Retry")
				s.expect(s.world().Phase == arena.Won, "the game was restarted")
				s.press(enter)
				s.expect(s.world().Phase == arena.Playing, "Enter did not retry at once")
			})
		})
	}
}

func (s *session) awaitsThePick() {
	for s.world().Phase != arena.Choosing {
		s.wait(10 * ms)
	}
}

func TestADeliberatePickIsNotSlowed(t *testing.T) {
	for _, c := range []struct {
		after time.Duration
		keys  []string
	}{
		{50 * ms, []string{"1"}},
		{300 * ms, []string{enter}},
		{100 * ms, []string{right, right, enter}},
		{550 * ms, []string{" "}},
		{550 * ms, []string{"d", "d", " "}},
		{550 * ms, []string{clickMiddle}},
	} {
		t.Run(fmt.Sprintf("%q", c.keys), func(t *testing.T) {
			play(t, setup{launch: custom(twoArenas), settings: selfPlaying}, func(s *session) {
				s.press("d", " ", clickLow)
				s.awaitsThePick()
				s.wait(c.after)
				s.press(c.keys...)
				s.expect(s.world().StageIndex == 1, "nothing was picked")
			})
		})
	}
}

func TestSpacePicksOnceThePlayerHasPaused(t *testing.T) {
	play(t, setup{launch: custom(twoArenas), settings: selfPlaying}, func(s *session) {
		s.awaitsThePick()
		s.keepPressing(3*time.Second, 200*ms, " ")
		s.expect(s.world().StageIndex == 0, "tapping picked")
		s.wait(600 * ms)
		s.press(" ")
		s.expect(s.world().StageIndex == 1, "Space did not pick after a pause")
	})
}

func TestTappingToFlyDoesNotRestartAGameThatHasEnded(t *testing.T) {
	play(t, setup{launch: custom(oneArena), settings: pointerOnly}, func(s *session) {
		s.keepPressing(15*time.Second, 400*ms, clickMiddle)
		s.sees("Retry")
	})
}

func TestPunchingAndStartingDoNotCloseAPartysResults(t *testing.T) {
	for _, key := range []string{" ", enter} {
		with := setup{launch: party("push", "bots=1", "rounds=1"), terminal: termtest.Options{Cols: 60, Rows: 16}}
		with.settings = fewFrames
		play(t, with, func(s *session) {
			s.press(" ", enter)
			for latest[*push.World](s).Phase != push.Over {
				s.keepPressing(200*ms, 200*ms, key)
			}
			s.keepPressing(10*time.Second, 200*ms, key)
			s.sees("Play again")
		})
	}
}
