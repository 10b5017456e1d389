package app_test

import (
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestAPartysUpgradeOfferClosesTheMenu(t *testing.T) {
	inARoom := func(srv *server) *lobbytest.Member {
		me := srv.enter("me")
		me.Create(false)
		return me
	}
	playOnline(t, setup{settings: func(s *settings.Settings) { s.FPS = 2 }}, inARoom, func(s *session, srv *server) {
		friend := srv.enter("friend")
		s.must(srv.me.Choose(game.Request{Mode: gametest.Mode("campaign"), Difficulty: levels.Easy}))
		s.must(friend.Join(srv.me.Place().Code))
		friend.SetReady(true)
		s.must(srv.me.Start())
		seat := friend.Sit(nil)
		pilot := bot.New(bot.Expert, 1, 1)
		s.awaits("ENEMIES")
		s.press("p")
		s.awaits("THE GAME GOES ON")
		for {
			w, _ := seat.Read()
			if w.(*arena.World).Phase == arena.Choosing || w.Status().Over() {
				break
			}
			seat.Send(pilot.Command(w))
			s.wait(time.Second / world.TickRate)
		}
		s.wait(time.Second)
		s.sees("UPGRADE")
	})
}

// advisingLobby is that of a player over plain ssh, who could use connect.
type advisingLobby struct{ testLobby }

func (advisingLobby) Commands() wire.Commands {
	return wire.Commands{Connect: "neonbreak connect HOST"}
}

func TestTheLineAboutConnectLeavesTheTitlesMenuWhole(t *testing.T) {
	advise := func(config *app.Config) {
		config.Online.Lobby = advisingLobby{config.Online.Lobby.(testLobby)}
	}
	playOnline(t, setup{configure: advise}, arriveAsMe, func(s *session, _ *server) {
		s.awaits("Play together")
		for rows := 16; rows <= 30; rows++ {
			s.Resize(80, rows)
			s.wait(time.Second)
			s.sees("neonbreak connect HOST", "╭", "╰")
		}
	})
}
