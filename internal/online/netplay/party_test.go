package netplay

import (
	"context"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/world"
	"neonbreak/world/arena"
)

var soak = flag.Duration("soak", 30*time.Second, "how long four bots play over links that stall and drop")

func contextCause(c *Client) error { return context.Cause(c.Context()) }

func TestFourInASwarm(t *testing.T) {
	const length, mostBytesASecond = 30 * time.Second, 8000
	serve(t, func(r *rig) {
		party := r.gather(far, "ada", "bo", "cy", "di")
		pilots := r.startParty(party, "swarm")
		link := party[1].link.Load()
		up, down := link.out.bytesSent(), link.in.bytesSent()
		flyTogether(pilots, bot.Good, length)
		up = (link.out.bytesSent() - up) / int(length.Seconds())
		down = (link.in.bytesSent() - down) / int(length.Seconds())
		t.Logf("%d bytes a second up and %d down, with the headers of SSH, TCP and IP", up, down)
		if max(up, down) > mostBytesASecond {
			t.Error("that is too much")
		}
		for seat, me := range pilots {
			c := me.corrections()
			t.Logf("seat %d was corrected %d times in %v, by %d units in all and %d at most",
				seat, c.Count, length, c.Total, c.Farthest)
			if c.Count > int(length.Seconds())/2 {
				t.Error("that is too often")
			}
		}
		for _, p := range party {
			p.does(wire.Action{Verb: wire.Leave})
		}
		happened := eventsIn(r.played("ada"))
		for _, kind := range []world.EventKind{arena.EventKill, arena.EventShot, arena.EventSpawn, arena.EventShard} {
			heard := pilots[1].heard[kind]
			t.Logf("event %d happened %d times, and was heard %d times", kind, happened[kind], heard)
			// What was predicted and then did not happen has been heard too.
			if heard < happened[kind]*9/10 || heard > happened[kind]*13/10 {
				t.Error("that is not once each")
			}
		}
	})
}

func TestDeathsAndTheEndComeOnceAndOnlyWhenTheyAreTrue(t *testing.T) {
	serve(t, func(r *rig) {
		pilots := r.startParty(r.gather(far, "ada", "bo"), "classic")
		flyTogether(pilots, bot.Novice, 10*time.Minute)
		recording := r.played("ada")
		last, _ := recording.Verify()
		happened := eventsIn(recording)
		for _, me := range pilots {
			if me.world.Hash() != last.Hash() {
				t.Errorf("the game ends with %+v, and is shown with %+v", last.Status(), me.world.Status())
			}
			for _, kind := range []world.EventKind{arena.EventDeath, arena.EventWon, arena.EventLost} {
				if me.heard[kind] != happened[kind] {
					t.Errorf("event %d happened %d times, and was heard %d times", kind, happened[kind], me.heard[kind])
				}
			}
		}
	})
}

func TestAPartnersCorrectionsAreEased(t *testing.T) {
	serve(t, func(r *rig) {
		pilots := r.startParty(r.gather(far, "ada", "bo"), "classic")
		watcher, partner := pilots[0], pilots[1]
		time.Sleep(time.Second)
		watcher.look()
		place := func() world.Vec { return watcher.world.(*arena.World).Players[1].Pos }
		start := place()
		var longest world.Fixed
		for tick := range 90 {
			// Each turn is a surprise, which puts the partner about 150 units from where they were shown.
			partner.Send(world.Command{MoveX: int8(1 - tick/30%2*2)})
			before := place()
			<-watcher.ticked
			watcher.look()
			longest = max(longest, place().Sub(before).Len())
		}
		if place() == start || longest > 45*world.One {
			t.Errorf("the partner went from %v to %v, and jumped %d units", start, place(), longest.Floor())
		}
	})
}

func TestBothKindsOfPlayerShareEveryGame(t *testing.T) {
	for _, mode := range []string{"endless", "push", "tanks"} {
		t.Run(mode, func(t *testing.T) {
			serve(t, func(r *rig) {
				host := r.gather(far, "ada")
				plain := lobbytest.Enter(r.lobby, replay.Player{ID: "bo", Name: "bo"}, "bo", &save.Guest{})
				plain.QuickJoin()
				plain.SetReady(true)
				pilots := append(r.startParty(host, mode), newPilot(plain.Sit))
				flyTogether(pilots, bot.Good, 10*time.Second)

				late := r.connect("cy", far)
				late.does(wire.Action{Verb: wire.Join, Text: host[0].Place().Code})
				pilots = append(pilots, late.sitInRoom())
				if seated := pilots[2].Info().Seat != live.Spectator; !seated && gametest.Mode(mode).Facts().DropIn {
					t.Error("the latecomer has no seat")
				}
				flyTogether(pilots, bot.Good, 10*time.Second)
				for seat, me := range pilots {
					if ahead := me.tick() - pilots[1].tick(); max(ahead, -ahead) > world.TickRate/2 {
						t.Errorf("player %d is %d ticks ahead of the server", seat, ahead)
					}
				}
				noneSplit(t, pilots[0], pilots[2])
			})
		})
	}
}

func noneSplit(t *testing.T, pilots ...*pilot) {
	t.Helper()
	for _, me := range pilots {
		s := me.Session.(*Session)
		s.mu.Lock()
		if s.tape.resyncs > 0 {
			t.Errorf("seat %d has had a hash that differs", s.info.Seat)
		}
		s.mu.Unlock()
	}
}

func TestASpectatorSeesEveryTickInTurn(t *testing.T) {
	serve(t, func(r *rig) {
		me := r.connect("ada", far).startSolo(gametest.Request("swarm"))
		time.Sleep(3 * time.Second)
		p := r.connect("bo", far)
		p.does(wire.Action{Verb: wire.Watch})
		watcher := p.sitInRoom()
		watcher.fly(bot.Good, 3*time.Second)
		for range 200 {
			before, began := watcher.tick(), time.Now()
			<-watcher.ticked
			watcher.look()
			if watcher.tick() != before+1 || time.Since(began) > tickTime*3/2 {
				t.Fatalf("it took %v from tick %d to %d", time.Since(began), before, watcher.tick())
			}
		}
		watcher.fly(bot.Good, 10*time.Minute)
		me.look()
		if !watcher.world.Status().Over() || watcher.world.Hash() != me.world.Hash() {
			t.Errorf("the spectator was left at %+v", watcher.world.Status())
		}
	})
}

func TestTheLobbyAnswersAtOnceAndRefusesLater(t *testing.T) {
	serve(t, func(r *rig) {
		party := r.gather(far, "ada", "bo")
		friend := party[1]
		friend.does(wire.Action{Verb: wire.SetReady, On: true})
		party[0].does(wire.Action{Verb: wire.Say, Text: "hi \x1b[2Jthere"})
		for range 50 {
			if !friend.Place().Seats[1].Ready {
				t.Fatal("being ready has flickered")
			}
			time.Sleep(10 * time.Millisecond)
		}
		if chat := friend.Overview().Chat; chat[len(chat)-1].Text != "hi [2Jthere" {
			t.Errorf("the chat is %+v", chat)
		}
		friend.does(wire.Action{Verb: wire.Start})
		r.eventually("a refusal", func() bool { return strings.Contains(friend.TakeNotice(), "only the host") })

		code := friend.Place().Code
		_ = friend.link.Load().Close()
		time.Sleep(3 * time.Second)
		if place := friend.Place(); place.Code != code || friend.Connection().Lost {
			t.Errorf("after a lost link the player is at %+v", place)
		}
		if trip := friend.Connection().RoundTrip; trip < 160*time.Millisecond || trip > 240*time.Millisecond {
			t.Errorf("the round trip is shown as %v", trip)
		}
	})
}

// Give it -soak 1h for the long run.
func TestFourBotsOverLinksThatStallAndDrop(t *testing.T) {
	serve(t, func(r *rig) {
		party := r.gather(far, "ada", "bo", "cy", "di")
		rng := rand.New(rand.NewPCG(1, 2))
		games, stalls, drops := 0, 0, 0
		for ends := time.Now().Add(*soak); time.Now().Before(ends); games++ {
			pilots := r.startParty(party, []string{"swarm", "endless", "blitz", "campaign"}[games%4])
			for !closed(pilots[0].Done()) && time.Now().Before(ends) {
				flyTogether(pilots, bot.Good, 6*time.Second)
				link := party[rng.IntN(len(party))].link.Load()
				if (stalls+drops)%3 == 2 {
					drops++
					_ = link.Close()
				} else {
					stalls++
					link.stall(time.Duration(rng.IntN(7000)) * time.Millisecond)
				}
			}
			time.Sleep(10 * time.Second)
			noneSplit(t, pilots...)
			for _, me := range pilots {
				me.Leave()
			}
		}
		for _, p := range party {
			r.succeeds(contextCause(p.Client))
			p.does(wire.Action{Verb: wire.Leave})
		}
		time.Sleep(2 * time.Second)
		r.verifyAll(games)
		t.Logf("%d games in %v, with %d stalls and %d drops", games, *soak, stalls, drops)
	})
}

func (r *rig) verifyAll(games int) {
	r.Helper()
	paths, err := filepath.Glob(filepath.Join(r.files.Data, "replays", "*"))
	r.succeeds(err)
	if len(paths) != games {
		r.Errorf("there are %d replays of %d games", len(paths), games)
	}
	for _, path := range paths {
		recording, err := replay.Open(path)
		r.succeeds(err)
		_, err = recording.Verify()
		r.succeeds(err)
	}
}
