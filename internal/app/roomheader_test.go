package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/online/wire"
)

// farLobby is on a server with a long name.
type farLobby struct{ testLobby }

func (farLobby) Commands() wire.Commands {
	return wire.Commands{Join: "ssh -t -p 2222 neonbreak.games-night.example.org.example.net join"}
}

func TestALongInvitationStaysOnOneLine(t *testing.T) {
	with := slowly
	with.configure = func(c *app.Config) { c.Online.Lobby = farLobby{c.Online.Lobby.(testLobby)} }
	playOnline(t, with, asHost, func(s *session, srv *server) {
		s.awaits(farLobby{}.Commands().Join + " " + srv.me.Place().Code)
		s.must(srv.me.Lock(true))
		s.awaits("Nobody else can join")
	})
}

func TestTheLineShowsTheHostAndWhoIsAway(t *testing.T) {
	playOnline(t, slowly, asHost, func(s *session, srv *server) {
		s.joins(srv, "bo", srv.me)
		watcher := srv.enter("cy")
		s.must(watcher.Watch(srv.me.Place().Code))
		watcher.Exit(true)
		s.must(srv.me.SitOut(true))
		s.awaits("Watching: cy (away), ★ me")
	})
}

func TestTheCursorStaysOnOnlyWatchOnceItIsChosen(t *testing.T) {
	playOnline(t, slowly, asHost, func(s *session, srv *server) {
		for _, name := range []string{"bo", "cy", "di", "ed"} {
			s.joins(srv, name, srv.me)
		}
		s.must(srv.me.SitOut(true))
		s.awaits("Watching")
		s.does("@People", "@Ask for a seat")
		s.sees("▸ Only watch")
	})
}

func TestACoOpsSpareSeatsAreNotInItsHUD(t *testing.T) {
	playOnline(t, slowly, asHost, func(s *session, srv *server) {
		s.joins(srv, "bo", srv.me)
		s.must(srv.me.Start())
		s.awaits("bo away")
		s.wait(time.Second)
		s.expect(strings.Count(s.Text(), "away") == 1, "others are away too:\n%s", s.Text())
	})
}
