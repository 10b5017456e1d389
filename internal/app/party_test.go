package app_test

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/push"
	"neonbreak/world/tanks"
)

// party is a party game against novice bots.
func party(mode string, options ...string) *live.Launch {
	request := game.Request{Mode: gametest.Mode(mode), Difficulty: levels.Easy}
	return new(live.LaunchOf(gametest.SetupOf(request, 1, options...)))
}

// latest is the game as of its last tick.
func latest[W world.World](s *session) W {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state.(W)
}

// walkIntoTheFire steps towards a burning cell until the player or the round is gone.
func (s *session) walkIntoTheFire() {
	keys := [3][3]string{{"w", "w", "w"}, {"a", "x", "d"}, {"s", "s", "s"}}
	for {
		w := latest[*push.World](s)
		if w.Players[0].State != push.Alive || w.Phase > push.Playing {
			return
		}
		key := "x"
		for cell := range push.Cells {
			if w.HeatAt(cell) == push.Burning {
				way := w.Players[0].At.Towards(cell)
				key = keys[way.Y+1][way.X+1]
			}
		}
		s.press(key, key)
	}
}

func TestPushFromTheTitleToTheResultsAndItsReplay(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.press("x")
		s.click("More modes")
		s.click("Push")
		s.press("s", "s", "s", "a", "a", "a")
		s.click("Start")
		s.sees("PICK A SKIN", "FROG", "🐸", "WAITING ROOM")
		s.press(right)
		s.sees("CAT")
		s.press(" b")
		s.sees("cat you", "→3", "ENTER starts")
		s.expect(latest[*push.World](s).Ready() == 5, "%d are ready", latest[*push.World](s).Ready())
		s.click("enter start")
		s.sees("ROUND 1/1", "YOU")
		s.walkIntoTheFire()
		s.awaits("A ghost's punch")
		s.awaits("Play again")
		s.sees("WINS", "cat (you)")
		s.wait(time.Second)
		s.click("Watch replay")
		s.press("5")
		s.sees("ROUND 1/1", "take over")
	})
}

func TestPushUntilWeStopEndsInTheResults(t *testing.T) {
	play(t, setup{launch: party("push", "bots=1", "rounds=until-we-stop")}, func(s *session) {
		s.press(" ", enter)
		s.sees("ROUND 1\n")
		s.walkIntoTheFire()
		s.awaits("G ends the game")
		s.press("g", " ")
		s.sees("NEXT: ROUND 2")
		s.click("g end game")
		s.click("End the game")
		s.awaits("Play again")
		s.sees("WINS", "frog (you)")
	})
}

func TestAllEightPushersAreInTheResultsOfTheSmallestWindow(t *testing.T) {
	small := termtest.Options{Cols: 60, Rows: 16}
	play(t, setup{terminal: small, launch: byBot(party("push", "bots=7", "rounds=1"))}, func(s *session) {
		s.awaits("Watch replay")
		s.wait(3 * time.Second)
		points := regexp.MustCompile(`[a-z)] +\d(   [a-z]| *│)`).FindAllString(s.Text(), -1)
		s.expect(len(points) == push.Seats, "%d scores in\n%s", len(points), s.Text())
	})
}

func TestAClickOffTheFieldKeepsTheAimAndOneOnAWeaponLoadsIt(t *testing.T) {
	play(t, setup{launch: party("tanks", "weapons=on")}, func(s *session) {
		s.wait(100 * ms)
		s.click("ANGLE")
		s.tap(40, 0)
		s.click("digger")
		s.sees("ANGLE 55°", "POWER 60%", "▸digger")
	})
}

func TestATapIsOneStepAndAHeldKeyKeepsStepping(t *testing.T) {
	play(t, setup{launch: party("push", "bots=0")}, func(s *session) {
		me := func() push.Player { return latest[*push.World](s).Players[0] }
		s.press(" ")
		from := me().At
		s.press("w")
		s.wait(600 * ms)
		s.expect(me().At == from.Add(push.Cell{Y: -1}), "a tap went from %v to %v", from, me().At)
		for range 30 {
			s.Type("w")
			s.wait(33 * ms)
		}
		s.wait(300 * ms)
		s.expect(me().At.Y <= from.Y-8 && me().At.Y >= from.Y-10, "a second's hold went from %v to %v", from, me().At)
		s.press("kl")
		s.wait(300 * ms)
		s.expect(me().Facing == push.Cell{X: 1, Y: 1}, "two aim keys face %v", me().Facing)
		s.press(enter)
		s.sees("needs two players")
	})
}

func TestPushPansInASmallWindowAndHasLettersInASCII(t *testing.T) {
	small := setup{
		launch: party("push", "bots=0"), terminal: termtest.Options{Cols: 60, Rows: 16},
		settings: asciiOnly,
	}
	play(t, small, func(s *session) {
		s.press(" ")
		for range 10 {
			s.press("w")
			s.wait(80 * ms)
		}
		s.sees("+=====", "Fr frog", "^4")
	})
}

func TestTanksByKeysAndMouseAtOneKeyboard(t *testing.T) {
	play(t, setup{launch: party("tanks", "rival=friend", "best_of=1", "weapons=on")}, func(s *session) {
		dials := func(tank int) tanks.Dials { return latest[*tanks.World](s).Tanks[tank].Dials }
		s.press("w", "i", right, "j", "\t", "c")
		s.sees("ANGLE 61°", "POWER 56%", "heavy ×1", "YELLOW")
		s.press("iiiillllllllll ")
		s.awaits("▲")
		s.expect(dials(0) == tanks.Dials{Angle: 81, Power: 100, Colour: 2}, "it fired with %+v", dials(0))
		s.awaits("ANGLE 55°")

		tank := latest[*tanks.World](s).Tanks[1].Turret()
		col, row := tank.X.Floor()*2/3, 21-tank.Y.Floor()/3
		s.press(fmt.Sprintf("\x1b[<0;%d;%dM", col-11, row-5))
		s.expect(dials(1).Angle > 38 && dials(1).Angle < 52, "a press gave the angle %d", dials(1).Angle)
		s.expect(dials(1).Power > 62 && dials(1).Power < 80, "a press gave the power %d", dials(1).Power)
		s.press(fmt.Sprintf("\x1b[<32;%d;%dM\x1b[<0;%[1]d;%[2]dm", col+3, row-3))
		s.sees("ANGLE 90°")
		s.click("space fire")
		s.awaits("YELLOW WINS")
		s.press("r")
		s.sees("CYAN", "ANGLE 55°")
	})
}
