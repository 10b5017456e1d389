package app_test

import (
	"errors"
	"net/netip"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/online/lan"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// fakeFriends notes what the player has asked for, and reaches no network.
type fakeFriends struct {
	save.Folders
	networks []lan.Network
	asked    string
}

func (f *fakeFriends) Networks() ([]lan.Network, error) {
	if len(f.networks) == 0 {
		return nil, errors.New("no private network")
	}
	return f.networks, nil
}

func (f *fakeFriends) Join(invitation wire.Invitation) { f.asked = invitation.Line() }

func (f *fakeFriends) Host(address netip.Addr) { f.asked = "host " + address.String() }

func withFriends(config *app.Config) {
	config.Friends = &fakeFriends{Folders: config.Files.(save.Folders)}
}

// playTogether opens the local Play together in the smallest window. The script must make the player leave for want.
func playTogether(t *testing.T, friends *fakeFriends, want string, script func(s *session)) {
	t.Helper()
	configure := func(config *app.Config) { config.Friends = friends }
	play(t, setup{terminal: smallestWindow, configure: configure}, func(s *session) {
		s.open("Play together")
		script(s)
		<-s.done
		s.expect(friends.asked == want, "it asked for %q, want %q", friends.asked, want)
	})
}

func (s *session) hasQuit() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

func TestAPastedInvitationIsShownBeforeItIsFollowed(t *testing.T) {
	const line = "ssh -t -p 2322 10.0.0.5 join K7QM2"
	playTogether(t, &fakeFriends{Folders: newFolders(t)}, line, func(s *session) {
		s.choose("Paste an invitation")
		s.press("ssh -oProxyCommand=id a.org", enter)
		s.sees("CANNOT JOIN", "never has the option")
		s.press(esc, "\x1b[200~bo: come! `ssh –t –p 2322 10.0.0.5\njoin K7QM2`\x1b[201~")
		s.seesWhole(line)
		s.press(enter)
	})
}

func TestAServerThatWasUsedCanBePickedOrForgotten(t *testing.T) {
	friends := &fakeFriends{Folders: newFolders(t)}
	for _, server := range []save.Server{{Host: "me@a.org", Port: 2222}, {Host: "b.org"}} {
		if err := friends.RememberServer(server); err != nil {
			t.Fatal(err)
		}
	}
	playTogether(t, friends, "ssh -t -p 2222 me@a.org", func(s *session) {
		s.choose("Forget a server")
		s.choose("b.org")
		s.lacks("b.org")
		s.choose("me@a.org:2222")
	})
}

func TestHostingAsksFirstAndSaysWhoCanJoin(t *testing.T) {
	friends := &fakeFriends{Folders: newFolders(t)}
	playTogether(t, friends, "host 10.8.0.2", func(s *session) {
		s.choose("Host a game")
		s.sees("CANNOT HOST", "no private network")
		friends.networks = []lan.Network{
			{Interface: "wlan0", Address: netip.MustParseAddr("192.168.1.5")},
			{Interface: "wg0", Address: netip.MustParseAddr("10.8.0.2")},
		}
		s.press(esc, enter)
		s.seesWhole("Anyone on your local network", "192.168.1.5", "refused", "Yes, host", "▸ No")
		s.press(enter)
		s.expect(friends.asked == "", "it hosts unasked")
		s.press(enter)
		s.choose("Network")
		s.sees("wg0", "10.8.0.2")
		s.choose("Yes")
	})
}

func TestAFailureToConnectIsToldOverTheMenu(t *testing.T) {
	configure := func(config *app.Config) {
		withFriends(config)
		config.Homecoming = &screens.Homecoming{Heading: "NOT CONNECTED", Failure: errors.New("Connection refused")}
	}
	play(t, setup{configure: configure}, func(s *session) {
		s.settle()
		s.sees("NOT CONNECTED", "Connection refused")
		s.press(esc)
		s.sees("PLAY TOGETHER")
	})
}

func TestAPlayerOnAServerIsOfferedNoOtherServer(t *testing.T) {
	playOnline(t, setup{configure: withFriends}, arriveAsMe, func(s *session, _ *server) {
		s.open("Play together")
		s.sees("LOBBY")
		s.lacks("Host a game")
	})
}

func TestAHostIsWarnedBeforeEndingTheirFriendsGame(t *testing.T) {
	inARoom := func(srv *server) *lobbytest.Member {
		me := srv.enter("me")
		me.Create(false)
		return me
	}
	for _, c := range []struct {
		friends   int
		keys      []string
		returning bool
	}{
		{0, []string{"\x03"}, false},
		{2, []string{"\x03", enter, "\x03", "\x03"}, false},
		{0, []string{esc, esc, esc, esc}, true},
		{2, []string{esc, esc, esc, esc, esc, down, enter}, true},
	} {
		returning := false
		configure := func(config *app.Config) {
			hosting := &screens.Hosting{Fingerprint: "SHA256:abc", Friends: func() int { return c.friends }}
			config.Visit = &screens.Visit{Return: func() { returning = true }, Hosting: hosting}
		}
		with := setup{configure: configure, terminal: termtest.Options{Cols: 60, Rows: 20}}
		playOnline(t, with, inARoom, func(s *session, srv *server) {
			s.wait(time.Second / 2)
			s.sees("is copied")
			s.choose("Invite a friend")
			s.seesWhole("HOST join "+srv.me.Place().Code, "SHA256:abc")
			s.press(esc)
			last := len(c.keys) - 1
			s.press(c.keys[:last]...)
			s.expect(!s.hasQuit(), "%q ended the game", c.keys[:last])
			if c.friends > 0 {
				s.sees("This ends the game for 2 friends")
			}
			s.press(c.keys[last])
			<-s.done
			s.expect(returning == c.returning, "after %q, returning is %v", c.keys, returning)
		})
	}
}
