package lobby_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func (s server) enterWith(name string, record progress.Record) (*lobbytest.Member, save.Player) {
	store := &save.Guest{}
	s.succeeds(store.AddProgress(record))
	return lobbytest.Enter(s.Lobby, replay.Player{ID: name, Name: name}, name, store), store
}

// dashOften goes on for long enough to meet the challenge light_feet.
func (s server) dashOften(session live.Session) {
	const presses = 200
	for range presses {
		session.Send(world.Command{Buttons: world.Dash})
		s.wait(100 * time.Millisecond)
	}
}

func (s server) load(store save.Player) progress.Record {
	record, err := store.LoadProgress()
	s.succeeds(err)
	return record
}

func TestEachInAPartyHasTheirOwnShipAndTheHostSetsTheHeat(t *testing.T) {
	serve(t, func(s server) {
		host, _ := s.enterWith("host", progress.Record{Challenges: []string{"warm_up"}, Heat: 1})
		friend, _ := s.enterWith("friend", progress.Record{})
		host.QuickJoin()
		friend.QuickJoin()
		s.fails(friend.Equip(game.Loadout{Weapon: "scatter"}), "scatter is locked")
		s.fails(friend.Equip(game.Loadout{Hull: "sloop"}), "unknown hull")
		s.succeeds(host.Equip(game.Loadout{Weapon: "scatter"}))
		request := game.Request{Mode: gametest.Mode("endless"), Difficulty: levels.Easy, Heat: 2}
		s.fails(host.Choose(request), "heat 2 is locked")
		request.Heat = 1
		s.succeeds(host.Choose(request))
		friend.SetReady(true)
		s.succeeds(host.Start())
		played, _ := host.Sit(nil).Read()
		want := [][]string{{"needle", "scatter", "haste"}, {"needle", "blaster", "haste"}}
		if kits := played.(*arena.World).Spec.Kits[:2]; !reflect.DeepEqual(kits, want) {
			s.Errorf("the ships began with %v", kits)
		}
	})
}

func TestEachInAPartyEarnsForThemselves(t *testing.T) {
	serve(t, func(s server) {
		host, hostStore := s.enterWith("host", progress.Record{})
		friend := s.enter("friend")
		host.QuickJoin()
		friend.QuickJoin()
		s.succeeds(host.Choose(game.Request{Mode: gametest.Mode("blitz")}))
		friend.SetReady(true)
		s.succeeds(host.Start())
		hostSeat := host.Sit(nil)

		// A guest comes back with an empty store of their own.
		friend.Exit(true)
		friend, friendStore := s.enterWith("friend", progress.Record{})
		s.reclaims(friend, true)
		friendSeat := friend.Sit(nil)
		s.dashOften(friendSeat)
		if got := friendSeat.Gains().Challenges; !slices.Equal(got, []string{"light_feet"}) {
			s.Errorf("the one who dashed has gained %v", got)
		}
		if got := s.load(friendStore).Challenges; !slices.Equal(got, []string{"light_feet"}) {
			s.Errorf("before the game is over, %v is saved", got)
		}
		host.Leave()
		friend.Leave()
		<-hostSeat.Done()
		record := s.load(hostStore)
		if len(record.Challenges) > 0 || len(record.Enemies) == 0 {
			s.Errorf("the one who only looked on has %+v", record)
		}
	})
}

func TestOnlyAPersonsOwnGameOfAModeEarnsAnything(t *testing.T) {
	blitz := replay.Header{Setup: gametest.Setup("blitz"), Seats: 1}
	file := replay.Header{Setup: gametest.Level(string(blitz.Level.Text)), Seats: 1}
	start, err := blitz.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	takenOver := blitz
	takenOver.TakenOver = true
	for name, plan := range map[string]live.Plan{
		"own":        {Header: blitz},
		"bot":        {Header: blitz, Bot: blitz.Game().NewBot(bot.Good, 0, 1)},
		"level file": {Header: file},
		"taken over": {Header: takenOver, From: &live.Takeover{World: start}},
	} {
		serve(t, func(s server) {
			store := &save.Guest{}
			plan.Files = []save.Player{store}
			started, err := plan.Start(s.Context, s.Guard)
			s.succeeds(err)
			session := started.Sit(0, nil)
			s.dashOften(session)
			session.Leave()
			<-session.Done()
			record := s.load(store)
			if earned := len(record.Challenges)+len(record.Enemies) > 0; earned != (name == "own") {
				s.Errorf("%s: the record is %+v", name, record)
			}
		})
	}
}

func TestAServerRefusesASoloGameWithWhatIsLocked(t *testing.T) {
	serve(t, func(s server) {
		launch := live.Launch{Request: gametest.Request("campaign")}
		launch.Loadouts = []game.Loadout{{Hull: "bull"}}
		_, err := s.enter("me").StartSolo(launch, nil)
		s.fails(err, "bull is locked")
	})
}
