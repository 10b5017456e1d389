package lobby_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/online/wire"
)

func TestARoomWhereNothingHappensIsWarnedAndThenClosed(t *testing.T) {
	serve(t, func(s server) {
		s.IdleRoom = time.Hour
		party := s.gather("classic", "ada", "bo")
		s.wait(time.Hour - time.Second)
		chat := party[1].Overview().Chat
		if last := chat[len(chat)-1].Text; !strings.Contains(last, "within 60 s") {
			t.Errorf("the warning is %q", last)
		}
		s.succeeds(party[1].Do(wire.Action{Verb: wire.Say, Text: "here"}))
		s.wait(time.Hour - time.Second)
		s.seated(party[0], "ada* bo |")
		s.wait(2 * time.Second)
		for _, m := range party {
			if place := m.Place(); place.Waiting() || !strings.Contains(m.TakeNotice(), "nothing was happening") {
				t.Errorf("%s was not sent to the lobby, and is in %+v", m.Player().Name, place)
			}
		}
		if open := party[0].Overview().Open; len(open) > 0 {
			t.Errorf("the lobby lists %+v", open)
		}
	})
}

func TestARoomIsIdleOnlyFromTheEndOfItsGame(t *testing.T) {
	serve(t, func(s server) {
		s.IdleRoom = 4 * time.Second
		party := s.gather("tanks", "ada", "bo")
		s.succeeds(party[0].Start())
		party[0].Sit(nil)
		s.wait(11 * time.Second)
		s.seated(party[0], "ada* bo |")
		party[1].Leave()
		for party[0].Place().GameID != 0 {
			s.wait(100 * time.Millisecond)
		}
		s.wait(3 * time.Second)
		s.seated(party[0], "ada* |")
		s.wait(2 * time.Second)
		s.seated(party[0], "|")
	})
}
