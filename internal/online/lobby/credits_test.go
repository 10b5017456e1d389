package lobby_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// begin starts a party's game, and seats its players.
func (s server) begin(mode string, names ...string) ([]*lobbytest.Member, []live.Session) {
	s.Helper()
	party := s.gather(mode, names...)
	s.succeeds(party[0].Start())
	var seats []live.Session
	for _, m := range party {
		seats = append(seats, m.Sit(nil))
	}
	return party, seats
}

func (s server) joinLate(name string, host *lobbytest.Member) (*lobbytest.Member, live.Session) {
	s.Helper()
	m := s.enter(name)
	s.succeeds(m.Join(host.Place().Code))
	return m, m.Sit(nil)
}

func (s server) totals(name string) scores.Stats {
	s.Helper()
	stats, err := s.Scores.Stats(name)
	s.succeeds(err)
	return stats
}

func TestALatecomerWhoNeverFlewGetsNothingAndChangesNothing(t *testing.T) {
	serve(t, func(s server) {
		party, seats := s.begin("swarm", "ada", "bo")
		s.wait(3 * time.Second)
		late, seat := s.joinLate("cy", party[0])
		seat.MarkAssisted()
		seat.Send(world.Command{MoveX: 1})
		s.wait(time.Second / 2)
		late.Leave()
		<-seats[0].Done()
		entry := seats[0].Entry()
		if entry.Player != "ada, bo" || entry.Assisted || entry.Level != "2 players" || s.totals("cy").Runs != 0 {
			s.Errorf("the run is %+v, and the latecomer has %+v", entry, s.totals("cy"))
		}
	})
}

func TestEachInAPartyIsCreditedWithTheirOwnPart(t *testing.T) {
	serve(t, func(s server) {
		party, seats := s.begin("blitz", "ada", "bo")
		s.wait(10 * time.Second)
		party[1].Leave()
		s.wait(20 * time.Second)
		_, late := s.joinLate("cy", party[0])
		_, assisted := s.joinLate("di", party[0])
		assisted.MarkAssisted()
		s.fails(assisted.TakeFailure(), "fly along unranked")
		late.Send(world.Command{Buttons: world.Fire})
		assisted.Send(world.Command{Buttons: world.Fire})
		<-late.Done()
		ada, bo, cy := s.totals("ada"), s.totals("bo"), s.totals("cy")
		if entry := seats[0].Entry(); entry.Player != "ada, bo, cy" || entry.Assisted || s.totals("di").Runs > 0 {
			s.Errorf("the run is %+v", entry)
		}
		if ada.Wins != 1 || cy.Wins != 1 || cy.Kills <= ada.Kills || ada.Seconds-cy.Seconds < 29 {
			s.Errorf("the one who only sat has %+v, and the one who came late and fired %+v", ada, cy)
		}
		if bo.Runs != 1 || bo.Wins != 0 || bo.Stars != 0 || bo.Seconds > 10 {
			s.Errorf("the one who left has %+v", bo)
		}
	})
}

func TestBeatingYourOwnSecondWindowIsNoWin(t *testing.T) {
	serve(t, func(s server) {
		first, second := s.enter("ada"), s.enter("ada")
		first.Create(false)
		second.QuickJoin()
		s.succeeds(first.Choose(game.Request{Mode: gametest.Mode("tanks")}))
		s.duel(first, first, second)
		if stats := s.totals("ada"); stats.Runs != 1 || stats.Wins != 0 {
			s.Errorf("the player has %+v", stats)
		}
	})
}

func TestOnlyThoseWhoBeganARunCanMoveItToTheAssistedBoard(t *testing.T) {
	serve(t, func(s server) {
		party, seats := s.begin("blitz", "ada", "bo")
		watcher := s.enter("cy")
		s.succeeds(watcher.Watch(party[0].Place().Code))
		watcher.Sit(nil).MarkAssisted()
		if seats[0].Assisted() {
			s.Error("a spectator has moved it")
		}
		seats[1].MarkAssisted()
		if !seats[0].Assisted() {
			s.Error("a founder has not")
		}
	})
}

func TestOnlyAPlayersOwnPausesCountAsSlowMotionAndTheyAreTold(t *testing.T) {
	withRestarts(t, func(p *process) {
		seat := p.playAlone("me", gametest.Setup("blitz"))
		stop := func(times int, byTheLink bool) {
			for range times {
				p.wait(50 * time.Millisecond)
				seat.SetAway(byTheLink)
				seat.SetPaused(true)
				p.wait(2 * time.Second)
				seat.SetAway(false)
				seat.SetPaused(false)
			}
		}
		stop(50, true)
		p.succeeds(seat.TakeFailure())
		stop(25, false)
		p.fails(seat.TakeFailure(), "a few more pauses")
		if seat.Assisted() {
			t.Error("the run was moved along with the warning")
		}
		stop(6, false)
		p.fails(seat.TakeFailure(), "now on the assisted board")
		if !seat.Assisted() {
			t.Error("the run was not moved")
		}
	})
}

func TestAPrivateRoomsReplayIsForThoseWhoWereInItUnlessItIsOnABoard(t *testing.T) {
	for _, c := range []struct{ private, played, forAnyone bool }{
		{private: true}, {private: true, played: true, forAnyone: true}, {forAnyone: true},
	} {
		serve(t, func(s server) {
			host, friend := s.enter("ada"), s.enter("bo")
			watcher := lobbytest.Enter(s.Lobby, replay.Player{Name: "~cy"}, "cy@192.0.2.7", &save.Guest{})
			host.Create(c.private)
			s.succeeds(friend.Join(host.Place().Code))
			friend.SetReady(true)
			s.succeeds(host.Start())
			seat := host.Sit(nil)
			friend.Sit(nil)
			s.succeeds(watcher.Watch(host.Place().Code))
			s.wait(2 * time.Second)
			watcher.Leave()
			if !c.played {
				host.Leave()
				friend.Leave()
			}
			<-seat.Done()
			for _, person := range []scores.View{
				{PlayerID: "bo", Owner: "bo"}, {Owner: "cy@192.0.2.7"},
				{PlayerID: "stranger", Owner: "stranger"}, {Owner: "stranger@192.0.2.7"},
			} {
				person.Store = s.Scores
				file, err := person.ServeReplay(seat.Entry().ID, 0)
				if want := c.forAnyone || !strings.HasPrefix(person.Owner, "stranger"); want != (err == nil) {
					s.Errorf("%+v: %s got %v", c, person.Owner, err)
				}
				if err == nil {
					s.succeeds(file.Close())
				}
			}
		})
	}
}

func TestTheHeaderThatAClientIsSentHasNoKey(t *testing.T) {
	serve(t, func(s server) {
		party, _ := s.begin("blitz", "ada", "bo")
		sent, err := replay.Read(bytes.NewReader(replay.Blank(party[0].Feed().Info().Header)))
		if err != nil || !slices.Equal(sent.Players, []replay.Player{{Name: "ada"}, {Name: "bo"}}) {
			s.Errorf("it has %+v: %v", sent.Players, err)
		}
	})
}
