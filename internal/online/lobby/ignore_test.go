package lobby_test

import (
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/online/wire"
)

func TestAnIgnoredPlayerIsUnheardUnderAnyNameAndOnlyByThatReader(t *testing.T) {
	serve(t, func(s server) {
		reader, loud, other := s.enter("reader"), s.enter("loud"), s.enter("other")
		hears := func(m *lobbytest.Member, want int) {
			s.Helper()
			if chat := m.Overview().Chat; len(chat) != want {
				s.Errorf("%s hears %+v", m.Player().Name, chat)
			}
		}
		s.succeeds(loud.Say("before"))
		s.succeeds(reader.Do(wire.Action{Verb: wire.Ignore, Text: "loud", On: true}))
		s.wait(time.Second)
		s.succeeds(loud.ChangeName("quiet"))
		s.succeeds(loud.Say("after"))
		s.succeeds(other.Say("hello"))
		reader.Exit(true)
		reader = s.enter("reader")
		hears(reader, 1)
		hears(other, 3)
		if ignored := reader.Overview().Ignored; !slices.Equal(ignored, []string{"quiet"}) {
			s.Errorf("the ignored are %v", ignored)
		}
		s.succeeds(reader.Do(wire.Action{Verb: wire.Ignore, Text: "quiet"}))
		hears(reader, 3)
		s.fails(reader.Do(wire.Action{Verb: wire.Ignore, Text: "reader", On: true}), "no longer here")
	})
}
