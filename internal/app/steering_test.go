package app_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/input"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

const offer = "Try each"

func mouseSteers(s *settings.Settings) { s.Steer = settings.SteerMouse }

func (s *session) hover(col, row int) { s.press(fmt.Sprintf("\x1b[<35;%d;%dM", col+1, row+1)) }

func (s *session) lacks(text string) {
	s.Helper()
	s.expect(!strings.Contains(s.Text(), text), "%q is on the screen:\n%s", text, s.Text())
}

func TestTheShipStopsOnThePointerEvenIfTheCameraFollows(t *testing.T) {
	follows := func(s *settings.Settings) { s.Steer, s.Zoom = settings.SteerMouse, settings.ZoomFollow }
	play(t, setup{launch: mode("practice"), settings: follows}, func(s *session) {
		s.sees("Point, and the ship flies", "click dash")
		size := s.world().Stage().Size
		s.hover(60, 6)
		s.wait(3 * time.Second)
		// The arena has the rows from 1 to 22, and the ship is as far across it as the pointer.
		want := world.Vec{X: size.X / 160 * 121, Y: size.Y / 4}
		stopped := s.me().Pos
		s.expect(stopped.Sub(want).Within(world.Int(15)), "the ship is at %v, want %v", stopped, want)
		s.press("wa")
		s.wait(2 * time.Second)
		s.expect(s.me().Pos == stopped, "the ship has moved on to %v", s.me().Pos)
		// The gun takes the nearest target on that side, which may be up to an eighth of a turn away.
		aim := s.me().Aim
		upAndLeft := aim >= 4*world.EighthTurn && aim <= 6*world.EighthTurn
		s.expect(upAndLeft && s.me().Shots > 0, "it does not fire up and left")
		s.tap(60, 6)
		s.expect(s.me().Dash > 0, "a click did not dash")
	})
}

func TestBombsAreOfferedOnlyWhereThereAreAny(t *testing.T) {
	for name, try := range map[string]struct {
		settings func(*settings.Settings)
		bomb     func(*session)
	}{
		"keys":  {nil, func(s *session) { s.sees("E bomb"); s.press("e") }},
		"mouse": {mouseSteers, func(s *session) { s.sees("right click bomb"); s.press("\x1b[<2;40;12M") }},
		"touch": {pointerOnly, func(s *session) { s.click("BOMB  │") }},
	} {
		play(t, setup{launch: mode("swarm"), settings: try.settings}, func(s *session) {
			before := s.me().Bombs
			try.bomb(s)
			s.wait(time.Second)
			s.expect(s.me().Bombs == before-1, "%s: %d of %d bombs are left", name, s.me().Bombs, before)
		})
		play(t, setup{launch: mode("classic"), settings: try.settings}, func(s *session) {
			s.lacks("BOMB")
			s.press("?")
			s.lacks("bomb")
		})
	}
}

// startFromTitle moves the mouse, and chooses the first game.
func (s *session) startFromTitle() {
	s.press("x")
	s.hover(0, 0)
	s.press(enter)
}

func TestTheMouseIsOfferedOnceAndTheAnswerKept(t *testing.T) {
	const aimsItself = "\t\t" + enter
	for answer, want := range map[string]settings.Steer{
		enter: settings.SteerMouse, "\t" + enter: settings.SteerKeys, esc: settings.SteerKeys,
		aimsItself: settings.SteerMouse,
	} {
		with := setup{folders: newFolders(t), terminal: smallWindows[2]}
		play(t, with, func(s *session) {
			s.startFromTitle()
			s.press(enter)
			s.seesWhole(offer, "WASD aims", "mouse aims", "assisted", "enter keep")
			s.wait(2 * time.Second)
			s.press(answer, "")
			s.lacks(offer)
			s.expect(s.world().Spec.Name != "Practice", "the chosen game has not begun")
		})
		saved, err := settings.File(with.folders.ConfigFile()).Load()
		if err != nil || saved.Steer != want || (saved.AimAssist == settings.AssistNearest) != (answer == aimsItself) {
			t.Errorf("%q saved %d with assist %d, %v; want %d", answer, saved.Steer, saved.AimAssist, err, want)
		}
		play(t, with, func(s *session) {
			s.startFromTitle()
			s.lacks(offer)
		})
	}
}

func TestTheMouseIsNotOfferedWhereItWouldBeInTheWay(t *testing.T) {
	plays := func(s *session) {
		s.lacks(offer)
		s.expect(!s.stands(), "no game runs")
	}
	play(t, setup{terminal: termtest.Options{Cols: 80, Rows: 24, Kitty: true}}, func(s *session) {
		s.startFromTitle()
		plays(s)
	})
	play(t, setup{}, func(s *session) {
		s.press("x", enter)
		plays(s)
	})
	play(t, setup{launch: custom(quickDeath)}, func(s *session) {
		s.hover(5, 5)
		s.awaits("Retry")
		s.wait(time.Second)
		s.press("r")
		s.lacks(offer)
		s.lacks("Retry")
	})
}

func TestHelpNamesShiftAfterReleasesAreSwitchedOff(t *testing.T) {
	kitty := termtest.Options{Cols: 80, Rows: 24, Kitty: true}
	play(t, setup{launch: mode("classic"), terminal: kitty}, func(s *session) {
		s.press("?")
		s.sees("Space or Shift")
	})
}

func TestTheBombsHintNamesAKeyThatWorksOnColemak(t *testing.T) {
	colemak := func(s *settings.Settings) { s.Layout = input.Layout(slices.Index(input.Layouts(), "colemak")) }
	play(t, setup{launch: mode("swarm"), settings: colemak}, func(s *session) {
		before := s.me().Bombs
		s.sees("L bomb")
		s.press("l")
		s.expect(s.me().Bombs == before-1, "L did not bomb")
	})
}

func TestOnAServerTheMouseIsOfferedForSoloGamesOnly(t *testing.T) {
	alone := func(srv *server) *lobbytest.Member { return srv.enter("me") }
	playOnline(t, setup{}, alone, func(s *session, _ *server) {
		s.startFromTitle()
		s.wait(2 * time.Second)
		s.sees(offer)
		s.press(enter)
		s.awaits("LIVES")
		s.lacks(offer)
	})
	playOnline(t, setup{}, alone, func(s *session, srv *server) {
		s.press("x")
		s.hover(0, 0)
		srv.me.Create(false)
		friend := srv.enter("friend")
		s.must(friend.Join(srv.me.Place().Code))
		friend.SetReady(true)
		s.must(srv.me.Start())
		s.awaits("DASH")
		s.lacks(offer)
	})
}

func TestThereIsACrosshairOnlyWithAGun(t *testing.T) {
	for name, want := range map[string]bool{"swarm": true, "pacifist": false} {
		play(t, setup{launch: mode(name), settings: asciiOnly}, func(s *session) {
			s.hover(20, 6)
			s.wait(200 * ms)
			marked := strings.Contains(s.Text(), "- + -")
			s.expect(marked == want, "%s has a crosshair: %v\n%s", name, marked, s.Text())
		})
	}
}

func TestTheTrialIsNoRun(t *testing.T) {
	tryAndPlay := func(s *session) {
		s.startFromTitle()
		s.wait(5 * time.Second)
		s.sees(offer)
		s.press(enter)
		s.awaits("LIVES")
		s.wait(5 * time.Second)
	}
	local, online := newFolders(t), newFolders(t)
	play(t, setup{folders: local}, tryAndPlay)
	playOnline(t, setup{folders: online}, arriveAsMe, func(s *session, _ *server) { tryAndPlay(s) })
	for player, folders := range map[string]save.Folders{"": local, "me": online} {
		board := scores.New(folders.Data)
		stats, statsErr := board.Stats(player)
		latest, latestErr := board.Latest(player)
		if err := errors.Join(statsErr, latestErr, board.Close()); err != nil {
			t.Fatal(err)
		}
		if stats.Runs != 1 || len(latest) != 1 {
			t.Errorf("%q has %d runs, and %d are listed; want only the swarm", player, stats.Runs, len(latest))
		}
	}
}

func TestTheKeysScreenSaysWhatTheMovingKeysDo(t *testing.T) {
	for steer, row := range map[settings.Steer]string{
		settings.SteerKeys: `Move up +\[W\]`, settings.SteerMouse: `Aim up +\[W\]`,
	} {
		tall := termtest.Options{Cols: 80, Rows: 50}
		play(t, setup{terminal: tall, settings: func(s *settings.Settings) { s.Steer = steer }}, func(s *session) {
			s.press("x")
			s.click("Options")
			s.click("Change keys")
			s.expect(regexp.MustCompile(row).MatchString(s.Text()), "no row is like %s:\n%s", row, s.Text())
		})
	}
}

func TestTheTrialHasItsTargetsInView(t *testing.T) {
	play(t, setup{settings: asciiOnly}, func(s *session) {
		s.startFromTitle()
		s.wait(2 * time.Second)
		s.sees(offer)
		// The trial leaves about 16 rows. Even the closest camera shows this much above and below the ship in them.
		const inView = 120 * world.One
		w := s.world()
		s.expect(len(w.Enemies) > 0, "there is no target")
		for _, e := range w.Enemies {
			s.expect(e.Pos.Sub(s.me().Pos).Within(inView+e.Radius), "a target is at %v", e.Pos)
		}
	})
}

func TestAMouseButtonIsBoundLikeAKey(t *testing.T) {
	const leftClick, middleClick = "\x1b[<0;2;2M\x1b[<0;2;2m", "\x1b[<1;2;2M\x1b[<1;2;2m"
	with := setup{folders: newFolders(t), terminal: termtest.Options{Cols: 80, Rows: 50}}
	play(t, with, func(s *session) {
		s.press("x")
		s.click("Options")
		s.click("Change keys")
		s.click("Pause")
		s.press(middleClick)
		s.click("Bomb")
		s.press(leftClick)
		s.sees("key or click")
		s.wait(time.Second)
		s.press(leftClick)
		s.sees("L-click", "M-click")
		s.press(esc, esc)
	})
	with.launch = mode("swarm")
	play(t, with, func(s *session) {
		before := s.me().Bombs
		s.sees("L-CLICK bomb")
		s.press(leftClick)
		s.wait(time.Second)
		s.expect(s.me().Bombs == before-1 && s.me().Shots == 0, "the left button does not only bomb")
		s.press(middleClick)
		s.sees("PAUSED")
		s.click("Resume")
		s.lacks("PAUSED")
		s.expect(s.me().Bombs == before-1, "a click on the menu dropped a bomb")
	})
}
