package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/world/arena"
)

// gather has the first of some people open a room for a mode, and the rest join it and be ready.
func (s server) gather(mode string, names ...string) []*lobbytest.Member {
	s.Helper()
	host := s.enter(names[0])
	host.Create(false)
	s.succeeds(host.Choose(game.Request{Mode: gametest.Mode(mode)}))
	members := []*lobbytest.Member{host}
	for _, name := range names[1:] {
		m := s.enter(name)
		s.succeeds(m.Do(joinRoomOf(host)))
		m.SetReady(true)
		members = append(members, m)
	}
	return members
}

func joinRoomOf(m *lobbytest.Member) wire.Action {
	return wire.Action{Verb: wire.Join, Text: m.Place().Code}
}

// seated checks a member's room: its seats, a bar, and its line. The host has a star, a watcher a question mark, and
// someone who is away a tilde.
func (s server) seated(m *lobbytest.Member, want string) {
	s.Helper()
	place := m.Place()
	describe := func(occupants []wire.Occupant) string {
		var names []string
		for _, o := range occupants {
			marks := map[bool]string{true: "*"}[o.Host] + map[bool]string{true: "?"}[o.Watching]
			names = append(names, o.Name+marks+map[bool]string{true: "~"}[o.Away])
		}
		return strings.Join(names, " ")
	}
	if got := strings.TrimSpace(describe(place.Seats) + " | " + describe(place.Line)); got != want {
		s.Errorf("the room is %q, want %q", got, want)
	}
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func TestTheInvitationTakesASeatFromAnOlderConnectionOfTheSameKey(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("classic", "ada", "bo")
		s.succeeds(party[0].Start())
		invitation := joinRoomOf(party[0])
		stale := party[1].Feed()
		again := s.enter("bo")
		s.fails(again.Arrive(invitation, true), "on another connection")
		s.succeeds(again.Arrive(invitation, false))
		s.seated(again, "ada* bo |")
		seat := again.Sit(nil)
		s.wait(2 * time.Second)
		if w, _ := seat.Read(); !closed(party[1].Replaced()) || w.(*arena.World).Players[1].Away() {
			s.Error("the old connection still has the ship")
		}
		stale.Leave()
		party[1].Exit(true)
		s.seated(again, "ada* bo |")
	})
}

func TestTwoGuestsInOneHouseAreTwoPeopleAndOneWhoIsReplacedKeepsTheirName(t *testing.T) {
	serve(t, func(s server) {
		guest := func() *lobbytest.Member {
			return lobbytest.Enter(s.Lobby, replay.Player{Name: "~pi"}, "pi@home", &save.Guest{})
		}
		first, second := guest(), guest()
		first.Create(true)
		s.succeeds(second.Arrive(joinRoomOf(first), false))
		s.succeeds(second.ChangeName("sis"))
		second.Replace()
		s.succeeds(guest().Arrive(joinRoomOf(first), false))
		s.seated(first, "~pi* ~sis |")
	})
}

func TestCtrlCKeepsASeatButNotFromAGameOfOnesOwn(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("tanks", "ada", "bo")
		s.succeeds(party[0].Start())
		party[1].Quit()
		s.seated(party[0], "ada* bo~ |")
		back := s.enter("bo")
		s.succeeds(back.Arrive(joinRoomOf(party[0]), false))
		s.seated(back, "ada* bo |")
		back.Quit()
		alone := s.enter("bo")
		s.succeeds(alone.Arrive(wire.Action{Verb: wire.Leave}, false))
		if people := party[0].Place().People; len(people) != 1 || alone.Place().Code != "" {
			s.Errorf("the room has %q", people)
		}
	})
}

func TestALoneHostsRoomOutlastsADrop(t *testing.T) {
	serve(t, func(s server) {
		host, stranger := s.gather("push", "ada")[0], s.enter("stranger")
		invitation := joinRoomOf(host)
		host.Exit(true)
		s.wait(lobby.RoomKept - time.Second)
		if open := stranger.Overview().Open; len(open) > 0 {
			s.Errorf("the lobby offers %+v", open)
		}
		friend, back := s.enter("bo"), s.enter("ada")
		s.succeeds(friend.Do(invitation))
		s.succeeds(back.Arrive(wire.Action{}, false))
		s.seated(back, "ada* bo |")
		back.Exit(true)
		s.wait(lobby.SeatKept + time.Second)
		s.seated(friend, "bo* |")
		friend.Exit(true)
		s.wait(lobby.RoomKept + time.Second)
		s.fails(stranger.Do(invitation), "no room")
	})
}

func TestTheHostCanKickLockAndHandOver(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("tanks", "ada", "bo", "cy")
		ada, bo, cy := party[0], party[1], party[2]
		invitation := joinRoomOf(ada)
		for _, verb := range []wire.Verb{wire.Kick, wire.Lock, wire.MakeHost, wire.StartAnyway} {
			s.fails(bo.Do(wire.Action{Verb: verb, Who: cy.Place().ID}), "only the host")
		}
		s.fails(ada.Kick(ada.Place().ID), "no longer")
		s.succeeds(ada.Kick(bo.Place().ID))
		s.seated(ada, "ada* cy |")
		if notice := bo.TakeNotice(); !strings.Contains(notice, "kicked you out") {
			s.Errorf("the one who was kicked is told %q", notice)
		}
		s.fails(s.enter("bo").Watch(invitation.Text), "kicked you out")
		bo.QuickJoin()
		s.seated(bo, "bo* |")

		s.succeeds(ada.Lock(true))
		s.fails(s.enter("di").Do(invitation), "locked")
		cy.Exit(true)
		s.fails(ada.MakeHost(ada.Place().Seats[1].ID), "cy is away")
		cy = s.enter("cy")
		s.succeeds(cy.Do(invitation))
		s.succeeds(ada.MakeHost(cy.Place().ID))
		s.fails(ada.Lock(false), "only the host")
		s.succeeds(cy.Lock(false))
		s.succeeds(s.enter("di").Watch(invitation.Text))
		s.seated(ada, "ada cy* | di?")
	})
}

func TestOneWhoWasNotReadyWatchesAndThenJoinsTheCoOp(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("blitz", "ada", "bo", "cy")
		ada, bo, cy := party[0], party[1], party[2]
		bo.SetReady(false)
		cy.SetReady(false)
		s.fails(ada.StartAnyway(), "too few are ready")
		cy.SetReady(true)
		s.succeeds(ada.StartAnyway())
		s.seated(ada, "ada* cy | bo?")
		seat := ada.Sit(nil)
		s.wait(5 * time.Second)
		s.succeeds(bo.SitOut(false))
		s.seated(ada, "ada* cy bo |")
		bo.Sit(nil)
		<-seat.Done()
		recorded, err := replay.Open(seat.Entry().Replay)
		if err != nil {
			s.Fatal(err)
		}
		w, err := recorded.Verify()
		if entry := seat.Entry(); err != nil || w.(*arena.World).Ships() != 3 || entry.Level != "3 players" {
			s.Errorf("%+v, %v", entry, err)
		}
	})
}

// duel plays a room's game of Tanks, in which only one side shoots.
func (s server) duel(host, winner, loser *lobbytest.Member) {
	s.Helper()
	winner.SetReady(true)
	loser.SetReady(true)
	s.succeeds(host.Start())
	ticked := make(chan struct{}, 1)
	seat := winner.Sit(ticked)
	loser.Sit(nil)
	info := seat.Info()
	gunner := info.Game().NewBot(bot.Expert, info.Seat, 1)
	for !closed(seat.Done()) {
		select {
		case <-seat.Done():
		case <-ticked:
			w, _ := seat.Read()
			seat.Send(gunner.Command(w))
		}
	}
	s.wait(time.Second)
}

func TestTheWinnerStaysOnAndTheNightIsTallied(t *testing.T) {
	serve(t, func(s server) {
		party := s.gather("tanks", "ada", "bo", "cy")
		ada, bo, cy := party[0], party[1], party[2]
		s.succeeds(s.enter("di").Watch(ada.Place().Code))
		s.seated(ada, "ada* bo | cy di?")
		s.duel(ada, bo, ada)
		s.seated(ada, "bo cy | di? ada*")
		s.duel(ada, bo, cy)
		s.seated(ada, "bo ada* | di? cy")
		if got := fmt.Sprint(cy.Overview().Tally); got != "[{bo 2 2 0} {ada 1 0 0} {cy 1 0 0}]" {
			s.Errorf("the tally is %s", got)
		}
		for name, want := range map[string]int{"ada": 0, "bo": 2, "cy": 0} {
			if stats, err := s.Scores.Stats(name); err != nil || stats.TanksWins != want || stats.Wins != want {
				s.Errorf("%s has %+v, %v", name, stats, err)
			}
		}
	})
}

func TestTheLobbyListsEachPersonOnce(t *testing.T) {
	serve(t, func(s server) {
		idle, busy, other := s.enter("ada"), s.enter("ada"), s.enter("bo")
		busy.Create(true)
		idle.SetRoundTrip(time.Second)
		busy.SetRoundTrip(42 * time.Millisecond)
		if got := fmt.Sprint(other.Overview().People); got != "[{ada 42  waiting} {bo 0  menus}]" {
			s.Errorf("the lobby lists %s", got)
		}
	})
}

func TestAWelcomeIsReadAsPeopleSaveIt(t *testing.T) {
	for file, want := range map[string]string{
		"\ufeff\r\nHello,\tall\r\n\r\nfun = True\x07\r\n": `["Hello, all" "" "fun = True"] <nil>`,
		"\xff\xfeH\x00i\x00":                              `["Hi"] <nil>`,
		" \n":                                             `[] <nil>`,
		"caf\xe9":                                         `["café"] <nil>`,
		"PNG\x00\x00":                                     "not a text file",
		strings.Repeat("x\n", 13):                         "it has 13 lines, and 12 are allowed",
		"x\n" + strings.Repeat("x", 201):                  "line 2 is longer than 200",
		strings.Repeat("x", 1<<20):                        "larger than 16 kB",
	} {
		lines, err := lobby.ReadWelcome(strings.NewReader(file))
		if got := fmt.Sprintf("%q %v", lines, err); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
