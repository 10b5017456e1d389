package lobby_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
)

func TestACensusHasEachPersonOnceAndNoPrivateCode(t *testing.T) {
	serve(t, func(s server) {
		s.enter("ann")
		hidden, open := s.enter("ann"), s.enter("bob")
		hidden.Create(true)
		open.Create(false)
		locked := s.enter("cy")
		locked.Create(false)
		s.succeeds(locked.Do(wire.Action{Verb: wire.Lock, On: true}))
		census := s.Census()
		text := fmt.Sprintf("%#v", census)
		if strings.Contains(text, hidden.Place().Code) || strings.Contains(text, locked.Place().Code) {
			t.Errorf("a code that the lobby hides is in %s", text)
		}
		people := census.People
		if len(people) != 3 || people[0].Activity != wire.Waiting || !people[0].Room.Private ||
			people[1].Room.Code != open.Place().Code || len(census.Open) != 1 || census.Rooms != 3 {
			t.Errorf("the census is %+v", census)
		}
	})
}

func TestARenameReachesEveryWindowAndWhatWasSaid(t *testing.T) {
	serve(t, func(s server) {
		var log strings.Builder
		s.Monitor = &lobby.Monitor{Log: slog.New(slog.NewTextHandler(&log, nil)), KeyOf: strings.ToUpper}
		first, second, other := s.enter("rude"), s.enter("rude"), s.enter("bob")
		s.succeeds(first.Say("hello"))
		_, err := s.Rename(first.Player(), "po lite")
		s.succeeds(err)
		if second.Player().Name != "polite" || other.Overview().Chat[0].Name != "polite" ||
			other.Player().Name != "bob" {
			t.Errorf("the lobby shows %+v", other.Overview())
		}
		_, err = s.Rename(other.Player(), "POLITE")
		s.fails(err, "another player's name")

		other.Create(false)
		s.succeeds(second.Join(other.Place().Code))
		s.succeeds(first.ChangeName("ann"))
		if chat := fmt.Sprint(second.Overview().Chat); !strings.Contains(chat, "ann has joined") {
			t.Errorf("the room's news is %s", chat)
		}
		second.Leave()
		other.Leave()
		for _, want := range []string{
			"msg=renamed name=polite key=RUDE to=ann", "private=false name=bob key=BOB", `msg="room closed"`,
		} {
			if !strings.Contains(log.String(), want) {
				t.Errorf("the log lacks %s:\n%s", want, log.String())
			}
		}
	})
}
