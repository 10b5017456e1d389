package lobby_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
	"neonbreak/world/push"
)

type server struct {
	*testing.T
	*lobby.Lobby
}

func serve(t *testing.T, script func(s server)) {
	t.Helper()
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		lobby := &lobby.Lobby{
			Context: ctx,
			Guard:   func(work func()) { work() },
			Scores:  scores.New(folder),
			Seed:    func() uint64 { return 1 },
			ChatGap: time.Second,
		}
		defer lobby.Scores.Close()
		defer lobby.Wait()
		defer stop()
		script(server{t, lobby})
	})
}

func (s server) enter(name string) *lobbytest.Member {
	return lobbytest.Enter(s.Lobby, replay.Player{ID: name, Name: name}, name, &save.Guest{})
}

func (s server) succeeds(err error) {
	s.Helper()
	if err != nil {
		s.Error(err)
	}
}

// fails expects an error that contains some text.
func (s server) fails(err error, want string) {
	s.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		s.Errorf("got %v, want %q", err, want)
	}
}

// reclaims has a member ask for a kept seat, and checks whether they get one.
func (s server) reclaims(m *lobbytest.Member, want bool) {
	s.Helper()
	got := m.Reclaim()
	if got != want {
		s.Errorf("%s got a seat back: %v, want %v", m.Player().Name, got, want)
	}
}

func (s server) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestRooms(t *testing.T) {
	serve(t, func(s server) {
		host, friend, stranger := s.enter("host"), s.enter("friend"), s.enter("stranger")
		host.Create(true)
		code := host.Place().Code
		stranger.QuickJoin()
		if stranger.Place().Code == code || len(friend.Overview().Open) != 1 {
			s.Errorf("a private room was found: %+v", friend.Overview().Open)
		}
		s.fails(host.Start(), "wait for a partner")
		s.fails(friend.Join("nope"), "no room with the code nope")
		s.succeeds(friend.Join(strings.ToLower(code)))
		s.fails(friend.Start(), "only the host")
		s.fails(host.Start(), "friend is not ready")
		s.succeeds(s.enter("c").Join(code))
		s.succeeds(s.enter("d").Join(code))
		host.Exit(false)
		s.succeeds(friend.Choose(game.Request{Mode: gametest.Mode("endless"), Difficulty: levels.Hard}))

		s.succeeds(friend.Say("hi \x1b[2J\u202Ethere" + strings.Repeat("!", 500)))
		s.fails(friend.Say("again"), "not so fast")
		chat := friend.Overview().Chat
		if said := chat[len(chat)-1].Text; !strings.HasPrefix(said, "hi [2Jthere!") || len(said) != wire.LongestLine {
			s.Errorf("the chat is %+v", chat)
		}
		if overheard := stranger.Overview().Chat; len(overheard) > 0 {
			s.Errorf("another room heard %+v", overheard)
		}
	})
}

func TestAGameOutlivesItsHostAndKeepsADroppedSeatForAMinute(t *testing.T) {
	serve(t, func(s server) {
		earlier := s.enter("friend")
		host, friend, watcher := s.enter("host"), s.enter("friend"), s.enter("watcher")
		s.fails(watcher.Watch(""), "nobody is playing")
		host.QuickJoin()
		friend.QuickJoin()
		friend.SetReady(true)
		s.succeeds(host.Start())
		s.succeeds(watcher.Watch(""))
		if place := watcher.Place(); place.GameID != friend.Place().GameID || place.Seat >= 0 {
			s.Fatalf("the watcher is at %+v", place)
		}
		seat := friend.Sit(nil)
		host.Exit(false)
		s.wait(2 * time.Second)
		if w, _ := seat.Read(); w.Status().Tick < 119 || !w.(*arena.World).Players[0].Away() {
			s.Errorf("without its host the game is at tick %d", w.Status().Tick)
		}
		s.reclaims(s.enter("host"), false)

		seat.Leave()
		friend.Exit(true)
		s.wait(lobby.SeatKept - time.Second)
		back := s.enter("friend")
		s.reclaims(s.enter("thief"), false)
		s.reclaims(earlier, false)
		s.reclaims(back, true)
		if w, _ := seat.Read(); w.Status().Tick > 121 || back.Place().Seat != 1 {
			s.Errorf("after 59 s the game is at tick %d, and the friend at %+v", w.Status().Tick, back.Place())
		}
		s.wait(2 * time.Second)
		back.Exit(true)
		s.wait(lobby.SeatKept + time.Second)
		s.reclaims(s.enter("friend"), false)
		if watcher.Place().Code != "" {
			s.Error("the room is still there after a minute")
		}

		<-seat.Done()
		entry := seat.Entry()
		recorded, err := replay.Open(entry.Replay)
		if err != nil || entry.Player != "host, friend" || entry.Level != "2 players" {
			s.Fatalf("%+v, %v", entry, err)
		}
		if w, err := recorded.Verify(); err != nil || w.Status().Outcome != world.Undecided {
			s.Error(err)
		}
	})
}

// drop has a new member play alone for two seconds, and then lose their connection.
func (s server) drop(name string) live.Session {
	s.Helper()
	m := s.enter(name)
	session, err := m.StartSolo(live.LaunchOf(gametest.Setup("classic")), nil)
	if err != nil {
		s.Fatal(err)
	}
	s.wait(2 * time.Second)
	session.Leave()
	m.Exit(true)
	return session
}

func TestKeptSeatsCountAsPlayersAndTheOldestMakesRoom(t *testing.T) {
	serve(t, func(s server) {
		s.MaxPlayers = 2
		var sessions []live.Session
		for n := range 20 {
			sessions = append(sessions, s.drop(fmt.Sprint("player", n)))
		}
		for n, session := range sessions {
			stopped := false
			select {
			case <-session.Done():
				stopped = true
			default:
			}
			saved := session.Entry().Replay != ""
			if want := n < 18; stopped != want || saved != want {
				s.Errorf("game %d: stopped %v, saved %v", n, stopped, saved)
			}
		}
		// Coming back to a full server costs nobody their seat.
		older, newer := s.enter("player18"), s.enter("player19")
		s.reclaims(older, true)
		s.reclaims(newer, true)
	})
}

func TestALatecomerToPushStartsAfreshAndIsCredited(t *testing.T) {
	serve(t, func(s server) {
		host, leaver, late := s.enter("host"), s.enter("leaver"), s.enter("late")
		host.Create(false)
		s.succeeds(host.Choose(game.Request{Mode: gametest.Mode("push")}))
		s.succeeds(host.Start())
		leaver.QuickJoin()
		seat := leaver.Sit(nil)
		s.wait(time.Second)
		seat.Send(world.Command{Choice: push.ChooseSkin})
		s.wait(time.Second)
		// The host never sits, so no tick comes between the two.
		seat.Leave()
		leaver.Leave()
		late.QuickJoin()
		seat = late.Sit(nil)
		s.wait(time.Second)
		if w, _ := seat.Read(); late.Place().Seat != 1 || w.(*push.World).Players[1].State != push.Picking {
			s.Errorf("the latecomer is %+v", w.(*push.World).Players[1])
		}
		seat.Send(world.Command{Choice: push.ChooseSkin})
		s.wait(time.Second)
		host.Leave()
		late.Leave()
		<-seat.Done()
		info := seat.Info()
		if stats, _ := s.Scores.Stats("late"); stats.Runs != 1 || info.Solo() {
			s.Errorf("the latecomer has %+v", stats)
		}
	})
}

func TestNeitherSideOfOnlineTanksIsGivenTheOthersWin(t *testing.T) {
	serve(t, func(s server) {
		host, friend := s.enter("host"), s.enter("friend")
		host.Create(false)
		friend.QuickJoin()
		friend.SetReady(true)
		s.succeeds(host.Choose(game.Request{Mode: gametest.Mode("tanks")}))
		s.succeeds(host.Start())
		seat := host.Sit(nil)
		friend.Leave()
		<-seat.Done()
		if stats, _ := s.Scores.Stats("friend"); stats.Runs != 1 || stats.Wins != 0 {
			s.Errorf("the one who forfeited has %+v", stats)
		}
		if stats, _ := s.Scores.Stats("host"); stats.Wins != 1 || stats.TanksWins != 1 || stats.PushWins != 0 {
			s.Errorf("the winner has %+v", stats)
		}
	})
}
