package app_test

import (
	"errors"
	"testing"
	"time"

	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func (s *session) setSilent(silent bool) {
	s.Configure(func(options *termtest.Options) { options.Silent = silent })
}

func TestASoloGamePausesWhenItsTerminalFallsSilent(t *testing.T) {
	play(t, setup{launch: mode("swarm"), remote: true}, func(s *session) {
		s.wait(3 * time.Second)
		s.setSilent(true)
		s.wait(2 * time.Second)
		s.expect(s.stands(), "the game goes on")
		s.wait(20 * time.Second)
		// These were typed at the frozen picture, and would choose Restart.
		before := s.world().Tick
		s.setSilent(false)
		s.Type("s" + enter)
		s.wait(time.Second)
		s.sees("PAUSED", "▸ Resume")
		s.press(enter)
		s.wait(5 * time.Second)
		s.expect(s.world().Tick > before+4*world.TickRate, "the game did not go on")
	})
}

func TestACoOpShipLeavesTheFightWhileItsLinkIsSilent(t *testing.T) {
	var friend *lobbytest.Member
	arrive := func(srv *server) *lobbytest.Member {
		me := srv.enter("me")
		me.Create(false)
		friend = srv.enter("friend")
		friend.QuickJoin()
		friend.SetReady(true)
		if err := me.Start(); err != nil {
			t.Error(err)
		}
		return me
	}
	playOnline(t, setup{remote: true}, arrive, func(s *session, _ *server) {
		seat := friend.Sit(nil)
		away := func() bool {
			w, _ := seat.Read()
			return w.(*arena.World).Players[0].Away()
		}
		s.wait(time.Second)
		s.expect(!away(), "the ship was never in the fight")
		s.setSilent(true)
		s.wait(2 * time.Second)
		s.expect(away() && !seat.Paused(), "the ship is still in the fight, or the friend cannot play")
		s.setSilent(false)
		s.wait(2 * time.Second)
		s.expect(!away(), "the ship has not come back")
	})
}

func TestAWatcherIsToldThatASilentPlayersGameIsPaused(t *testing.T) {
	playOnline(t, setup{remote: true}, func(srv *server) *lobbytest.Member {
		seat, err := srv.enter("friend").StartSolo(*mode("blitz"), nil)
		time.AfterFunc(2*time.Second, func() { seat.SetAway(true) })
		me := srv.enter("me")
		if err := errors.Join(err, me.Watch("")); err != nil {
			t.Error(err)
		}
		return me
	}, func(s *session, _ *server) {
		s.wait(3 * time.Second)
		s.sees("The game is paused")
	})
}
