package app_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/gametest"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/internal/settings"
)

func TestAutofireIsAsItWasLeftAfterAReconnect(t *testing.T) {
	for _, leftOn := range []bool{true, false} {
		var lobby room.Lobby
		var me *room.Member
		var stop func()
		player := replay.Player{ID: "me", Name: "me"}
		afterADrop := func(scoreStore *scores.Store) *app.Online {
			lobby = room.Lobby{Guard: unguarded, Scores: scoreStore, Seed: func() uint64 { return 1 }}
			lobby.Context, stop = context.WithCancel(context.Background())
			dropped := lobby.Enter(player, "me")
			plan := room.Plan{Header: replay.Header{Setup: gametest.Setup("classic"), Seats: 1}}
			seat, err := dropped.StartSolo(plan, nil)
			if err != nil {
				panic(err)
			}
			seat.SetAutofire(leftOn)
			seat.Leave()
			dropped.Exit(true)
			me = lobby.Enter(player, "me")
			return &app.Online{Lobby: testLobby{me}, IdleLimit: time.Hour}
		}
		theOpposite := func(s *settings.Settings) {
			if !leftOn {
				s.Autofire = settings.On
			}
		}
		play(t, setup{online: afterADrop, settings: theOpposite}, func(s *session) {
			defer lobby.Wait()
			defer stop()
			s.click("Resume")
			s.expect(strings.Contains(s.Text(), "AUTO") == leftOn, "autofire was left %v:\n%s", leftOn, s.Text())
			s.press("f")
			seat := me.Sit(nil)
			defer seat.Leave()
			on, _ := seat.Autofire()
			s.expect(on != leftOn, "the game did not remember the key")
		})
	}
}
