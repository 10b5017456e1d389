package app_test

import (
	"fmt"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/world"
)

func TestKeysAndMouseReachTheShip(t *testing.T) {
	with := setup{launch: mode("practice"), terminal: termtest.Options{Cols: 120, Rows: 36, Kitty: true}}
	play(t, with, func(s *session) {
		s.sees("1/5")
		s.press("\x1b[119u\x1b[100u")
		s.wait(time.Second)
		s.moves(1, -1)
		s.press("\x1b[119;1:3u\x1b[100;1:3u")
		s.moves(0, 0)
		s.sees("2/5")

		col := s.me().Pos.X.Floor() / 8
		s.press(fmt.Sprintf("\x1b[<0;%d;34M", col+1))
		s.wait(time.Second)
		aim := s.me().Aim
		aimError := max(aim.To(world.QuarterTurn), world.QuarterTurn.To(aim))
		s.expect(s.me().Shots == 10 && aimError < 200, "%d shots at %d", s.me().Shots, aim)
		s.press("\x1b[<0;1;1m\x1b[106u")
		s.expect(s.me().Aim == world.HalfTurn, "J aims at %d", s.me().Aim)
		for _, dash := range []string{"\x1b[32u", "\x1b[57441;2u", "\x1b[<2;1;1M"} {
			s.press(dash)
			s.expect(s.me().Dash > 0, "%q did not dash", dash)
			s.wait(1300 * ms)
		}
		s.press("\x1b[106;1:3u", "\x1b[102u", "\x1b[109u")
		s.sees("AUTO", "MUTED")
		s.expect(s.me().Command.Buttons == world.Fire, "autofire is not firing")
	})
}

func TestLosingFocusPausesAndPasteIsNotPlay(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Kitty: true}}, func(s *session) {
		s.press("\x1b[200~wwwp f\x1b[201~")
		s.expect(s.me().Pos == world.V(480, 270) && s.me().Shots == 0, "a paste moved or fired")
		s.press("\x1b[O\x1b[I")
		s.expect(!s.stands(), "a flicker of focus paused it")
		s.press("\x1b[119u\x1b[<0;5;5M", "\x1b[O")
		s.sees("PAUSED")
		s.press(enter)
		s.expect(s.me().Command.MoveY == 0 && s.me().Command.Buttons == 0, "still held: %+v", s.me().Command)
	})
}

func TestTouchControls(t *testing.T) {
	with := setup{launch: mode("practice"), settings: pointerOnly, terminal: termtest.Options{Cols: 120, Rows: 36}}
	play(t, with, func(s *session) {
		s.tap(90, 10)
		s.wait(3 * time.Second)
		s.expect(s.me().Pos.Sub(world.V(724, 152)).Within(world.Int(10)), "the ship is at %v", s.me().Pos)
		s.moves(0, 0)
		s.expect(s.world().Kills > 0, "it has not aimed and fired by itself")
		s.click("DASH  │")
		s.expect(s.me().Dash > 0, "the button did not dash")
		s.click("PAUSE")
		s.sees("PAUSED")
	})
	play(t, setup{launch: custom(quickDeath + "\nship.attack = 0"), settings: pointerOnly}, func(s *session) {
		s.awaits("Retry")
		s.wait(time.Second)
		s.tap(1, 1)
		s.expect(s.world().Tick < 10, "a tap did not restart")
	})
}

func TestAimAssistTakesTheNearestEnemy(t *testing.T) {
	play(t, setup{launch: custom(quickWin), settings: assisted}, func(s *session) {
		s.awaits("ARENA CLEARED")
	})
}

// The arrow is pressed and let go before the terminal has been asked for releases again.
func TestNoKeySticksAcrossAPauseOnASlowLink(t *testing.T) {
	with := setup{launch: mode("practice"), terminal: termtest.Options{Kitty: true, RoundTrip: 300 * ms}}
	play(t, with, func(s *session) {
		s.wait(time.Second)
		s.press("\x1b[112u")
		s.wait(time.Second)
		s.press("p", right)
		s.wait(2 * time.Second)
		s.moves(0, 0)
	})
}
