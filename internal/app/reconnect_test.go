package app_test

import (
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
)

func TestAutofireIsAsItWasLeftAfterAReconnect(t *testing.T) {
	for _, leftOn := range []bool{true, false} {
		afterADrop := func(srv *server) *lobbytest.Member {
			dropped := srv.enter("me")
			launch := live.LaunchOf(gametest.Setup("classic"))
			seat, err := dropped.StartSolo(launch, nil)
			if err != nil {
				panic(err)
			}
			seat.SetAutofire(leftOn)
			seat.Leave()
			dropped.Exit(true)
			return srv.enter("me")
		}
		theOpposite := func(s *settings.Settings) {
			if !leftOn {
				s.Autofire = true
			}
		}
		playOnline(t, setup{settings: theOpposite}, afterADrop, func(s *session, srv *server) {
			s.click("Resume")
			s.expect(strings.Contains(s.Text(), "AUTO") == leftOn, "autofire was left %v:\n%s", leftOn, s.Text())
			s.press("f")
			seat := srv.me.Sit(nil)
			defer seat.Leave()
			on, _ := seat.Autofire()
			s.expect(on != leftOn, "the game did not remember the key")
		})
	}
}
