package app_test

import (
	"testing"
	"time"

	"neonbreak/input/gamepad"
	"neonbreak/internal/app"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
	"neonbreak/world/push"
	"neonbreak/world/tanks"
)

// padSession is a session with a gamepad plugged in.
type padSession struct {
	*session
	reports chan gamepad.Report
}

func playWithPad(t *testing.T, launch *live.Launch, script func(padSession), changes ...func(*settings.Settings)) {
	t.Helper()
	var reports chan gamepad.Report
	connect := func(config *app.Config) {
		reports = make(chan gamepad.Report)
		config.Gamepads = reports
		for _, change := range changes {
			change(&config.Settings)
		}
	}
	play(t, setup{launch: launch, configure: connect}, func(s *session) {
		pad := padSession{s, reports}
		pad.report(gamepad.Report{Name: "Test pad", Plugged: true})
		script(pad)
	})
}

func (s padSession) report(r gamepad.Report) {
	r.Path = "event0"
	s.reports <- r
	s.wait(50 * ms)
}

func (s padSession) hold(state gamepad.State) { s.report(gamepad.Report{State: state}) }

func (s padSession) push(buttons ...gamepad.Buttons) {
	for _, button := range buttons {
		s.hold(gamepad.State{Held: button})
		s.hold(gamepad.State{})
	}
}

func TestAPadFliesAimsDashesAndBombs(t *testing.T) {
	playWithPad(t, mode("swarm"), func(s padSession) {
		s.sees("Gamepad: Test pad")
		s.wait(time.Second)
		s.hold(gamepad.State{Move: gamepad.Stick{X: 51, Y: -25}, Aim: gamepad.Stick{X: -110, Y: 63}})
		aim := world.V(-110, 63).Angle().Heading()
		want := world.Command{Stick: world.Stick{X: 40, Y: -20}, Aim: aim, Buttons: world.Fire}
		s.expect(s.me().Command == want, "the command is %+v", s.me().Command)
		s.hold(gamepad.State{})
		s.expect(s.me().Command == world.Command{Aim: aim}, "at rest, the command is %+v", s.me().Command)

		before := s.me()
		s.hold(gamepad.State{Held: gamepad.RightShoulder})
		s.wait(3 * time.Second)
		s.expect(s.me().Bombs == before.Bombs-1, "%d of %d bombs are left", s.me().Bombs, before.Bombs)
		s.push(gamepad.LeftShoulder)
		s.expect(s.me().Pos != before.Pos, "the ship did not dash")
		s.sees("RB bomb")

		s.hold(gamepad.State{Move: gamepad.Stick{X: -40}})
		s.press("d")
		s.moves(1, 0)
	})
}

func TestPickingUpAPadStopsAGunThatAKeyLeftFiring(t *testing.T) {
	playWithPad(t, mode("swarm"), func(s padSession) {
		s.press("l")
		s.wait(2 * time.Second)
		s.expect(s.me().Command.Buttons == world.Fire, "after the key, the command is %+v", s.me().Command)
		s.hold(gamepad.State{Move: gamepad.Stick{X: 51}})
		s.expect(s.me().Command.Buttons == 0, "with the pad, the command is %+v", s.me().Command)
	})
}

func TestTheDeadZoneCanBeSet(t *testing.T) {
	for _, try := range []struct {
		deadZone int
		tilt     int8
		moves    bool
	}{{20, 15, false}, {5, 15, true}, {20, 50, true}, {50, 50, false}} {
		playWithPad(t, mode("swarm"), func(s padSession) {
			s.hold(gamepad.State{Move: gamepad.Stick{X: try.tilt}})
			moves := s.me().Command.Stick != world.Stick{}
			s.expect(moves == try.moves, "%+v: the command is %+v", try, s.me().Command)
			if !try.moves {
				s.lacks("RB bomb")
			}
		}, func(s *settings.Settings) { s.DeadZone = try.deadZone })
	}
}

func TestAPadKeepsItsAimWhereTheMouseWouldSteer(t *testing.T) {
	byMouse := func(s *settings.Settings) { s.Steer = settings.SteerMouse }
	playWithPad(t, mode("swarm"), func(s padSession) {
		s.hold(gamepad.State{Aim: gamepad.Stick{Y: 127}})
		s.hold(gamepad.State{})
		want := world.Command{Aim: world.V(0, 1).Angle().Heading()}
		s.expect(s.me().Command == want, "the command is %+v", s.me().Command)
	}, byMouse)
}

func TestAPadGoesFromTheTitleStraightIntoAGame(t *testing.T) {
	playWithPad(t, nil, func(s padSession) {
		s.tap(0, 0)
		s.awaits("Options")
		s.wait(time.Second)
		s.push(gamepad.A)
		s.awaits("RB bomb")
	})
}

func TestUnpluggingPausesAndCentresTheSticks(t *testing.T) {
	playWithPad(t, mode("swarm"), func(s padSession) {
		s.hold(gamepad.State{Move: gamepad.Stick{X: 127}})
		s.report(gamepad.Report{Unplugged: true})
		s.sees("PAUSED", "unplugged")
		s.press(enter)
		s.expect(!s.stands() && s.me().Command.Stick == world.Stick{}, "the command is %+v", s.me().Command)
	})
}

func TestAPadDoesNothingWithoutTheFocus(t *testing.T) {
	playWithPad(t, mode("swarm"), func(s padSession) {
		s.press("\x1b[O")
		s.push(gamepad.A, gamepad.Start, gamepad.Down)
		s.expect(s.stands(), "the game was resumed")
		s.press("\x1b[I")
		s.push(gamepad.A)
		s.expect(!s.stands(), "the game was not resumed")
	})
}

func TestAPadWorksMenus(t *testing.T) {
	playWithPad(t, mode("swarm"), func(s padSession) {
		down := gamepad.State{Move: gamepad.Stick{Y: 127}}
		s.hold(down)
		s.hold(gamepad.State{Move: down.Move, Held: gamepad.Start})
		s.wait(time.Second)
		s.sees("PAUSED", "Back to the game")
		s.hold(gamepad.State{})
		// This is long enough for one repeat.
		s.hold(down)
		s.wait(330 * ms)
		s.hold(gamepad.State{})
		s.sees("Sound, controls and display")
		s.push(gamepad.A)
		s.sees("OPTIONS")
		s.push(gamepad.B, gamepad.Down, gamepad.A)
		s.sees("HOW TO PLAY", "right stick")
		s.push(gamepad.B, gamepad.Start)
		s.expect(!s.stands(), "the game was not resumed")
	})
}

func TestAPadPlaysTanks(t *testing.T) {
	playWithPad(t, mode("tanks"), func(s padSession) {
		tank := func() tanks.Tank { return s.snapshot().(*tanks.World).Tanks[0] }
		s.awaits("changes colour")
		before := tank()
		s.push(gamepad.Up, gamepad.Left|gamepad.LeftShoulder)
		s.wait(time.Second)
		s.push(gamepad.A)
		after := tank()
		turned := after.Angle == before.Angle+1 && after.Power == before.Power-5
		s.expect(turned && after.Shots == 1, "the tank went from %+v to %+v", before, after)
	})
}

func TestAPadPlaysPush(t *testing.T) {
	playWithPad(t, mode("push"), func(s padSession) {
		game := func() *push.World { return s.snapshot().(*push.World) }
		s.push(gamepad.Right, gamepad.A)
		s.wait(time.Second)
		before := game().Players[0]
		s.hold(gamepad.State{Move: gamepad.Stick{X: 100, Y: 20}, Aim: gamepad.Stick{Y: -127}})
		s.hold(gamepad.State{})
		after := game().Players[0]
		s.expect(after.At.X > before.At.X && after.Facing == push.Cell{Y: -1}, "went from %+v to %+v", before, after)
		s.push(gamepad.X, gamepad.A)
		s.expect(game().Phase != push.Waiting, "the round did not start")
	})
}
