package netplay

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/restart"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// keptLobby is the rig's lobby while that keeps its rooms in a folder.
type keptLobby struct {
	rig    *rig
	folder string
	stop   func()
}

func (r *rig) keepRooms(folder string) *keptLobby {
	ctx, end := context.WithCancel(context.Background())
	lobby := &lobby.Lobby{Context: ctx, Guard: unguarded, Scores: scores.New(folder), Seed: r.lobby.Seed}
	keeper := &restart.Keeper{
		Lobby: lobby, Path: filepath.Join(folder, "rooms.json"), Log: slog.New(slog.DiscardHandler),
		Files: func(string) save.Player { return r.files },
	}
	keeper.Load()
	keeper.Lobby.Restore(ctx)
	r.swapping.Lock()
	r.lobby = lobby
	r.swapping.Unlock()
	stopping, stop := context.WithCancel(context.Background())
	var keeping sync.WaitGroup
	keeping.Go(func() { keeper.Run(stopping) })
	kept := &keptLobby{rig: r, folder: folder, stop: func() {
		stop()
		keeping.Wait()
		end()
		lobby.Wait()
		r.succeeds(lobby.Scores.Close())
	}}
	r.Cleanup(kept.stop)
	return kept
}

// restart leaves the server down for a while. One that is killed has only what it had written by then.
func (k *keptLobby) restart(killed bool) { k.restartWith(k.files(killed)) }

// files is the server's folder or, for one that is to be killed, a copy of it as it is now.
func (k *keptLobby) files(killed bool) string {
	if !killed {
		return k.folder
	}
	synctest.Wait()
	folder := k.rig.TempDir()
	k.rig.succeeds(os.CopyFS(folder, os.DirFS(k.folder)))
	return folder
}

func (k *keptLobby) restartWith(folder string) {
	const downtime = 20 * time.Second
	k.stop()
	time.Sleep(downtime)
	synctest.Wait()
	k.rig.keepRooms(folder)
}

func eachRestart(t *testing.T, script func(r *rig, restart func())) {
	t.Helper()
	for name, killed := range map[string]bool{"stopped": false, "killed": true} {
		t.Run(name, func(t *testing.T) {
			serve(t, func(r *rig) {
				kept := r.keepRooms(r.TempDir())
				script(r, func() { kept.restart(killed) })
			})
		})
	}
}

func TestASoloGameGoesOnAfterARestart(t *testing.T) {
	for _, mode := range []string{"swarm", "push"} {
		eachRestart(t, func(r *rig, restart func()) {
			p := r.connect("ada", far)
			me := p.startSolo(gametest.Request(mode))
			me.fly(bot.Good, 5800*time.Millisecond)
			before := me.tick()
			// A screen pauses the game when the link is lost.
			me.SetPaused(true)
			restart()
			r.eventually("a new link", func() bool { return !p.Connection().Lost })
			time.Sleep(time.Second)
			me.look()
			if lost := before - me.tick(); lost < 0 || lost > 2*world.TickRate || closed(me.Done()) {
				t.Fatalf("%s: it went from tick %d to %d", mode, before, me.tick())
			}
			me.SetPaused(false)
			me.fly(bot.Good, 5*time.Second)
			me.SetPaused(true)
			me.look()
			me.Leave()
			p.does(wire.Action{Verb: wire.Leave})
			time.Sleep(5 * time.Second)
			last, _ := r.played("ada").Verify()
			if last.Hash() != me.world.Hash() || me.corrections().Count > 0 || me.tick() < before+3*world.TickRate {
				t.Errorf("%s: the server has %+v, and the player saw %+v", mode, last.Status(), me.world.Status())
			}
		})
	}
}

func TestAPartyStandsStillAfterARestartAndThenGoesOn(t *testing.T) {
	eachRestart(t, func(r *rig, restart func()) {
		party := r.gather(far, "ada", "bo")
		pilots := r.startParty(party, "blitz")
		flyTogether(pilots, bot.Good, 5500*time.Millisecond)
		restart()
		r.eventually("the countdown", func() bool { return party[0].Place().Hold.Seconds == 2 })
		pilots[0].look()
		heldAt := pilots[0].tick()
		flyTogether(pilots, bot.Good, time.Second)
		if pilots[0].tick() != heldAt || pilots[1].tick() != heldAt {
			t.Errorf("it was held at tick %d, and is at %d and %d", heldAt, pilots[0].tick(), pilots[1].tick())
		}
		flyTogether(pilots, bot.Good, 6*time.Second)
		for seat, p := range party {
			if me := pilots[seat]; me.tick() < heldAt+4*world.TickRate || p.Place().Seat != seat {
				t.Errorf("seat %d is at tick %d, in %+v", seat, me.tick(), p.Place())
			}
			p.does(wire.Action{Verb: wire.Leave})
		}
		time.Sleep(time.Second)
		if ticks := r.played("bo").Ticks(); ticks < heldAt+4*world.TickRate {
			t.Errorf("the replay has %d ticks", ticks)
		}
	})
}
