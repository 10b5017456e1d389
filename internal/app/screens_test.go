package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/dev/golden"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
)

// These tests compare each screen with its golden frame. Renew the frames with
// "go test ./internal/app -run TestScreens -update".

// matches compares the screen with a golden frame, leaving out some texts that vary.
func (s *session) matches(name string, varying ...string) {
	s.Helper()
	size, err := s.WindowSize()
	if err != nil {
		s.Fatal(err)
	}
	frame := golden.FromTerminal(size.Width, size.Height, s.Cell)
	for _, text := range varying {
		frame.Mask(text)
	}
	golden.Check(s.T, name, frame)
}

// fewFrames spares the emulator, which takes most of these tests' time. It suits only
// a picture that has come to rest: below 60 frames a second, which ticks are drawn
// depends on the order in which goroutines wake.
func fewFrames(s *settings.Settings) { s.FPS = 1 }

// settle lets a screen that has just opened finish appearing.
func (s *session) settle() { s.wait(time.Second) }

func TestScreensOfTheMenus(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.wait(700 * ms)
		s.matches("opening")
		s.press("x")
		s.press("?")
		s.matches("help")
		s.press(esc)
		s.open("Scores")
		s.matches("message-no-scores")
		s.press(esc)
		s.click("More modes")
		s.matches("more-modes")
		for _, name := range []string{"Push", "Tanks"} {
			s.click(name)
			s.matches("party-menu-" + strings.ToLower(name))
			s.press(esc)
		}
		s.press(esc)
		s.click("Options")
		s.matches("options")
		s.click("Change keys")
		s.matches("keys")
		s.press(enter)
		s.matches("keys-waiting")
	})
}

func TestScreensOfTheTitle(t *testing.T) {
	// The fight behind the title stands still once nobody has pressed a key for this long.
	const untilStill = 22 * time.Second
	for _, window := range []struct {
		frame      string
		cols, rows int
		ascii      bool
	}{
		{"title", 80, 24, false},
		{"title-large", 120, 36, false},
		{"title-small-ascii", 60, 16, true},
	} {
		adjust := func(s *settings.Settings) {
			fewFrames(s)
			if window.ascii {
				s.ASCII = settings.ASCIIOn
			}
		}
		terminal := termtest.Options{Cols: window.cols, Rows: window.rows}
		play(t, setup{terminal: terminal, settings: adjust, configure: withFriends}, func(s *session) {
			s.press("x")
			s.wait(untilStill)
			s.matches(window.frame)
		})
	}
}

func TestScreensOfASavedCampaign(t *testing.T) {
	folders := newFolders(t)
	saveCampaign(t, folders)
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.click("Campaign")
		s.matches("campaign-menu")
	})
}

func TestScreensOfLevels(t *testing.T) {
	folders := newFolders(t)
	writeLevel(t, folders, "good.toml", "name = 'A good level'\nwave.spawn.enemy = 'grunt'")
	writeLevel(t, folders, "bad.toml", "name = 'x'\nwave.spawn.enemy = 'gruntt'")
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Your levels")
		s.matches("levels")
	})
}

func TestScreensOfPlay(t *testing.T) {
	play(t, setup{launch: mode("classic")}, func(s *session) {
		s.settle()
		s.matches("play")
		s.press("p")
		s.matches("pause")
		s.Resize(50, 12)
		s.settle()
		s.matches("too-small")
	})
	play(t, setup{launch: mode("practice")}, func(s *session) {
		s.press("f", "m")
		s.matches("play-lesson")
	})
	play(t, setup{launch: mode("classic"), settings: pointerOnly}, func(s *session) {
		s.tap(60, 8)
		s.matches("play-touch")
	})
	play(t, setup{launch: custom(quickDeath)}, func(s *session) {
		s.awaits("R to play again")
		s.matches("play-over")
		s.awaits("Retry")
		s.settle()
		s.matches("results-lost")
	})
}

func TestScreensOfAWinAndItsReplay(t *testing.T) {
	folders := newFolders(t)
	play(t, setup{launch: custom(quickWin), settings: assisted, folders: folders}, func(s *session) {
		// The scores show the local date, so the game is played at local noon.
		s.press("p")
		s.wait(time.Until(time.Date(2000, time.January, 3, 12, 0, 0, 0, time.Local)))
		s.click("Restart")
		s.awaits("Retry")
	})
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Scores")
		s.matches("scores")
		s.click("won  A")
		s.press("5", " ")
		s.matches("replay")
		s.press("t")
		s.wait(time.Second)
		s.matches("take-over")
	})
	play(t, setup{launch: custom(quickWin), settings: assisted}, func(s *session) {
		s.awaits("Retry")
		s.wait(3 * time.Second)
		s.matches("results-won")
	})
}

func TestScreensOfPartyGames(t *testing.T) {
	play(t, setup{launch: party("push", "bots=3")}, func(s *session) {
		s.press(" ")
		s.matches("play-push")
		s.press("?")
		s.matches("help-push")
	})
	play(t, setup{launch: party("tanks", "weapons=on")}, func(s *session) {
		s.press("w")
		s.matches("play-tanks")
		s.press("?")
		s.matches("help-tanks")
	})
	for name, launch := range map[string]*live.Launch{
		"results-push":  party("push", "bots=3", "rounds=1"),
		"results-tanks": party("tanks", "best_of=1"),
	} {
		play(t, setup{launch: byBot(launch), settings: fewFrames}, func(s *session) {
			s.awaits("Watch replay")
			s.wait(10 * time.Second)
			s.matches(name)
		})
	}
}

func TestScreensOfAServer(t *testing.T) {
	asHost := func(srv *server) *lobbytest.Member { return srv.enter("host") }
	playOnline(t, setup{}, asHost, func(s *session, srv *server) {
		friend := srv.enter("friend")
		friend.Create(false)
		s.must(srv.me.Say("Anyone for a game?"))
		s.press("x")
		s.click("Play together")
		s.matches("lobby", friend.Place().Code)
		s.click("Say something")
		s.press("hello")
		s.matches("prompt")
		s.press(esc)
		s.click("New private room")
		code := srv.me.Place().Code
		friend.Leave()
		s.must(friend.Join(code))
		s.must(friend.Say("Ready when you are"))
		friend.SetReady(true)
		s.settle()
		s.matches("room", code)
	})
}

func TestScreensOfTheDoctor(t *testing.T) {
	known := func() doctor.Facts { return doctor.Facts{Term: "xterm-kitty", Sound: "none", Config: "config.toml"} }
	play(t, setup{checkup: &app.Checkup{Known: known}}, func(s *session) {
		s.settle()
		s.press("w")
		s.matches("checkup")
	})
}
