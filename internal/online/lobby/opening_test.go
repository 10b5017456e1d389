package lobby_test

import (
	"testing"
	"time"

	"neonbreak/world/push"
)

func TestTheRoomsHostRunsPushsWaitingRoomThoughTheyArriveLast(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("push", "ada", "bo")
		party[0].SetReady(true)
		s.succeeds(party[0].MakeHost(party[1].Place().ID))
		s.succeeds(party[1].Start())
		near := party[0].Sit(nil)
		s.wait(time.Second)
		party[1].Sit(nil)
		s.wait(time.Second)
		if w, _ := near.Read(); w.(*push.World).Host() != 1 {
			t.Errorf("seat %d starts the rounds", w.(*push.World).Host())
		}
		party[0].Leave()
		party[1].Leave()
		s.wait(time.Second)
		recording, err := s.Scores.OpenReplay(near.Entry())
		if err != nil {
			t.Fatal(err)
		}
		_, err = recording.Verify()
		s.succeeds(err)
	})
}
