package room_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"neonbreak/internal/room"
)

func TestACensusHasEachPersonOnceAndNoPrivateCode(t *testing.T) {
	serve(t, func(s server) {
		s.enter("ann")
		hidden, open := s.enter("ann"), s.enter("bob")
		hidden.Create(true)
		open.Create(false)
		census := s.Census()
		if text := fmt.Sprintf("%#v", census); strings.Contains(text, hidden.Place().Code) {
			t.Errorf("the private code is in %s", text)
		}
		people := census.People
		if len(people) != 2 || people[0].Activity != room.Waiting || !people[0].Room.Private ||
			people[1].Room.Code != open.Place().Code || len(census.Open) != 1 || census.Rooms != 2 {
			t.Errorf("the census is %+v", census)
		}
	})
}

func TestARenameReachesEveryWindowAndWhatWasSaid(t *testing.T) {
	serve(t, func(s server) {
		var log strings.Builder
		s.Monitor = &room.Monitor{Log: slog.New(slog.NewTextHandler(&log, nil)), KeyOf: strings.ToUpper}
		first, second, other := s.enter("rude"), s.enter("rude"), s.enter("bob")
		s.succeeds(first.Say("hello"))
		_, err := s.Rename(first.Player(), "po lite")
		s.succeeds(err)
		if second.Player().Name != "polite" || other.Overview().Chat[0].Name != "polite" || other.Player().Name != "bob" {
			t.Errorf("the lobby shows %+v", other.Overview())
		}
		_, err = s.Rename(other.Player(), "POLITE")
		s.fails(err, "another player's name")

		s.succeeds(first.ChangeName("ann"))
		second.Create(false)
		second.Leave()
		for _, want := range []string{
			"msg=renamed name=polite key=RUDE to=ann", "private=false name=ann key=RUDE", `msg="room closed"`,
		} {
			if !strings.Contains(log.String(), want) {
				t.Errorf("the log lacks %s:\n%s", want, log.String())
			}
		}
	})
}
