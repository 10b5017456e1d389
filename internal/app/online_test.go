package app_test

import (
	"context"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/gametest"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/internal/settings"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestAPartysUpgradeOfferClosesTheMenu(t *testing.T) {
	var lobby room.Lobby
	var me *room.Member
	var stop func()
	onServer := func(scoreStore *scores.Store) *app.Online {
		lobby = room.Lobby{Guard: unguarded, Scores: scoreStore, Seed: func() uint64 { return 1 }}
		lobby.Context, stop = context.WithCancel(context.Background())
		me = lobby.Enter(replay.Player{ID: "me", Name: "me"}, "me")
		me.Create(false)
		return &app.Online{Lobby: testLobby{me}, IdleLimit: time.Hour}
	}
	play(t, setup{online: onServer, settings: func(s *settings.Settings) { s.FPS = 2 }}, func(s *session) {
		defer lobby.Wait()
		defer stop()
		friend := lobby.Enter(replay.Player{ID: "friend", Name: "friend"}, "friend")
		s.must(me.Choose(game.Request{Mode: gametest.Mode("campaign"), Difficulty: levels.Easy}))
		s.must(friend.Join(me.Place().Code))
		friend.SetReady(true)
		s.must(me.Start())
		seat := friend.Sit(nil)
		pilot := bot.New(bot.Expert, 1, 1)
		s.awaits("HOSTILES")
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
