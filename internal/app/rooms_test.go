package app_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
)

// slowly saves the drawing of frames that no test looks at.
var slowly = setup{settings: func(s *settings.Settings) { s.FPS = 5 }}

func asHost(srv *server) *lobbytest.Member {
	me := srv.enter("me")
	me.Create(false)
	return me
}

// joins brings someone into a room, ready.
func (s *session) joins(srv *server, name string, host *lobbytest.Member) *lobbytest.Member {
	s.Helper()
	m := srv.enter(name)
	s.must(m.Join(host.Place().Code))
	m.SetReady(true)
	return m
}

// does presses some keys or clicks some text, and waits for the frame that shows it.
func (s *session) does(steps ...string) {
	s.Helper()
	for _, step := range steps {
		if label, isClick := strings.CutPrefix(step, "@"); isClick {
			s.click(label)
		} else {
			s.press(step)
		}
		s.wait(time.Second)
	}
}

func (s *session) doesNotSee(text string) {
	s.Helper()
	s.expect(!strings.Contains(s.Text(), text), "%q is on the screen:\n%s", text, s.Text())
}

func TestChatAndCallsInEveryGame(t *testing.T) {
	for _, name := range []string{"blitz", "push", "tanks"} {
		playOnline(t, slowly, asHost, func(s *session, srv *server) {
			s.must(srv.me.Choose(game.Request{Mode: gametest.Mode(name)}))
			friend := s.joins(srv, "bo", srv.me)
			s.must(srv.me.Start())
			s.awaits("t chat")
			s.does("t", "wasd 1")
			s.sees("SAY: wasd 1")
			s.does(enter)
			s.expect(lastSaid(friend) == "wasd 1", "%s: the friend heard %q", name, lastSaid(friend))
			s.does("3")
			s.expect(lastSaid(friend) == "Look out!", "%s: the friend heard %q", name, lastSaid(friend))
			s.must(friend.Say("behind you"))
			s.awaits("bo: behind you")
			s.wait(9 * time.Second)
			s.doesNotSee("behind you")
		})
	}
}

func TestAnEarlyWatcherWaitsChatsJoinsAndSeesEachPlayersFigures(t *testing.T) {
	var host *lobbytest.Member
	early := func(srv *server) *lobbytest.Member {
		host = srv.enter("ada")
		host.Create(false)
		me := srv.enter("me")
		if err := me.Watch(host.Place().Code); err != nil {
			t.Error(err)
		}
		return me
	}
	playOnline(t, slowly, early, func(s *session, srv *server) {
		s.awaits("Watching: me")
		friend := s.joins(srv, "bo", host)
		s.must(host.Start())
		host.Sit(nil)
		friend.Sit(nil)
		s.awaits("WATCHING ada")
		s.wait(3 * time.Second)
		s.does("4")
		s.expect(lastSaid(host) == "Nice one!", "the host heard %q", lastSaid(host))
		s.does(enter)
		s.sees("You join at the next break")
		s.awaits("kills       points  hit revives")
		s.sees("ada  ", "Back to the room")
		s.wait(2 * time.Second)
		s.does("r")
		s.sees("tonight: ", "□ me")
	})
}

func TestTheHostRunsTheRoomFromItsMenus(t *testing.T) {
	playOnline(t, slowly, asHost, func(s *session, srv *server) {
		rude, slow, friend := s.joins(srv, "rude", srv.me), s.joins(srv, "slow", srv.me), s.joins(srv, "bo", srv.me)
		slow.SetReady(false)
		friend.SetRoundTrip(87 * time.Millisecond)
		s.awaits("Start without the unready")
		s.does("@People…")
		s.sees("ready   87 ms")
		s.does("@rude", "@Kick out", "@Locked")
		s.expect(rude.Place().Code == "", "the one who was kicked is in %+v", rude.Place())
		s.sees("LOCKED")
		s.does("q", "@Start without the unready")
		s.awaits("t chat")
		s.expect(slow.Place().Seat == live.Spectator, "the unready has seat %d", slow.Place().Seat)
		s.does("p", "@People…", "@bo  ", "@Make host")
		s.must(friend.Kick(srv.me.Place().ID))
		s.awaits("The host has kicked you out")
		s.sees("LOBBY")
	})
}

func TestALongLobbyScrollsAndALongWelcomeHasAPage(t *testing.T) {
	crowded := func(srv *server) *lobbytest.Member {
		srv.Welcome = []string{"House rules", "", "Be kind"}
		for n := range 30 {
			srv.enter(fmt.Sprint("pilot", n)).SetRoundTrip(time.Duration(100+n) * time.Millisecond)
		}
		return srv.enter("me")
	}
	playOnline(t, slowly, crowded, func(s *session, _ *server) {
		s.does("x", "@Play together")
		s.sees("WELCOME", "Be kind")
		s.does(enter)
		s.sees("31 here", "100 ms", "▼ more")
		s.does("w")
		s.sees("pilot29", "129 ms", "▲ more")
	})
}

func TestWaitingIsNotIdlingAndAnIdlePlayerIsWarned(t *testing.T) {
	with := slowly
	with.configure = func(c *app.Config) { c.Online.IdleLimit = 10 * time.Second }
	playOnline(t, with, asHost, func(s *session, srv *server) {
		s.wait(time.Minute)
		s.sees("ROOM")
		srv.me.Leave()
		s.wait(4 * time.Second)
		s.doesNotSee("Still there?")
		s.wait(2 * time.Second)
		s.sees("Still there? Press a key within 5 s")
		s.does("s")
		s.wait(time.Second)
		s.doesNotSee("Still there?")
		s.wait(7 * time.Second)
		s.sees("Still there?")
		<-s.done
		s.expect(errors.Is(s.err, app.ErrIdle), "it ended with %v", s.err)
	})
}
