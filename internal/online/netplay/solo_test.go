package netplay

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// endsAsShown has the pilot leave, and checks that the server's game was the one that they saw and heard.
func (p *player) endsAsShown(me *pilot) {
	p.rig.Helper()
	me.SetPaused(true)
	me.look()
	me.Leave()
	p.does(wire.Action{Verb: wire.Leave})
	recording := p.rig.played(p.name)
	last, _ := recording.Verify()
	if last.Hash() != me.world.Hash() || me.corrections().Count > 0 {
		p.rig.Errorf("the server has %+v, and the player saw %+v after %+v",
			last.Status(), me.world.Status(), me.corrections())
	}
	if happened := eventsIn(recording); !maps.Equal(happened, me.heard) {
		p.rig.Errorf("the player heard\n%v\nof\n%v", me.heard, happened)
	}
}

func TestASoloGameIsNeverCorrected(t *testing.T) {
	for _, request := range []game.Request{
		gametest.Request("swarm"), gametest.Request("push"), gametest.Request("tanks", "wind=on"),
	} {
		setup := gametest.SetupOf(request, 1)
		t.Run(setup.Mode.Name, func(t *testing.T) {
			serve(t, func(r *rig) {
				p := r.connect("ada", far)
				me := p.startSolo(request)
				if got := me.Info().Level.Text; string(got) != string(setup.Level.Text) {
					t.Errorf("the server's level is %s", got)
				}
				stalls := []time.Duration{300 * time.Millisecond, 900 * time.Millisecond, 3 * time.Second, 0}
				for _, stall := range stalls {
					me.fly(bot.Good, 5*time.Second)
					p.link.Load().stall(stall)
				}
				p.endsAsShown(me)
			})
		})
	}
}

func TestTheShipAnswersInTheNextTick(t *testing.T) {
	serve(t, func(r *rig) {
		pilots := r.startParty(r.gather(far, "ada", "bo"), "classic")
		solo := r.connect("cy", far).startSolo(gametest.Request("practice"))
		time.Sleep(time.Second)
		for _, me := range []*pilot{pilots[1], solo} {
			ship := func() world.Fixed { return me.world.(*arena.World).Players[me.Info().Seat].Pos.X }
			me.look()
			before := ship()
			me.Send(world.Command{MoveX: 1})
			time.Sleep(20 * time.Millisecond)
			me.look()
			if ship() <= before {
				t.Errorf("seat %d has not moved", me.Info().Seat)
			}
		}
	})
}

func TestASoloGamePausesAndEndsWithoutWaitingForTheServer(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		me := p.startSolo(gametest.Request("swarm"))
		me.fly(bot.Good, time.Second)
		me.SetPaused(true)
		me.look()
		pausedAt := me.tick()
		me.fly(bot.Good, time.Minute)
		if me.tick() != pausedAt {
			t.Errorf("the game went from tick %d to %d in a pause", pausedAt, me.tick())
		}
		me.SetPaused(false)
		me.Send(world.Command{})
		r.eventually("the end", func() bool {
			me.look()
			return me.world.Status().Over()
		})
		if closed(me.Done()) {
			t.Error("the end was not shown until the server had seen it")
		}
		// Going again at once must not lose the last moments.
		again := p.startSolo(gametest.Request("swarm"))
		me.Leave()
		last, _ := r.played("ada").Verify()
		if last.Status() != me.world.Status() || again.Info().Seed == me.Info().Seed {
			t.Errorf("the server has %+v, and the player saw %+v", last.Status(), me.world.Status())
		}
	})
}

func TestALostLinkIsReplacedAndTheGameGoesOn(t *testing.T) {
	for name, lose := range map[string]func(*end){
		"closed": func(e *end) { _ = e.Close() },
		"silent": func(e *end) { e.stall(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			serve(t, func(r *rig) {
				p := r.connect("ada", far)
				me := p.startSolo(gametest.Request("swarm"))
				me.fly(bot.Good, 5*time.Second)
				lose(p.link.Load())
				r.eventually("word of the loss", func() bool { return p.Connection().Lost })
				me.look()
				r.eventually("a new link", func() bool { return !p.Connection().Lost })
				before := me.tick()
				me.fly(bot.Good, 5*time.Second)
				if me.tick() < before+4*world.TickRate || p.dials.Load() != 2 {
					t.Errorf("it went from tick %d to %d, on %d links", before, me.tick(), p.dials.Load())
				}
				clear(me.heard)
				me.SetPaused(true)
				me.look()
				me.Leave()
				p.does(wire.Action{Verb: wire.Leave})
				if last, _ := r.played("ada").Verify(); last.Hash() != me.world.Hash() || me.corrections().Count > 0 {
					t.Errorf("the server has %+v, and the player saw %+v", last.Status(), me.world.Status())
				}
			})
		})
	}
}

// cheat starts a solo game on the server, and returns its feed.
func (r *rig) cheat() (*lobbytest.Member, *live.Feed) {
	member := lobbytest.Enter(r.lobby, replay.Player{ID: "eve", Name: "eve"}, "eve", &save.Guest{})
	feed, err := member.StartSoloFeed(live.LaunchOf(gametest.Setup("blitz")))
	r.succeeds(err)
	return member, feed
}

func TestAClockThatIsSlowOrFastGainsNothing(t *testing.T) {
	const seconds = 30
	for _, perSecond := range []int{30, 54, 120} {
		serve(t, func(r *rig) {
			member, feed := r.cheat()
			for tick := range seconds * perSecond {
				feed.Queue(tick+1, []world.Command{{}}, false)
				time.Sleep(time.Second / time.Duration(perSecond))
			}
			member.Leave()
			got := r.played("eve").Ticks()
			if got < (seconds-1)*world.TickRate-6 || got > seconds*world.TickRate {
				t.Errorf("at %d commands a second, %d ticks were played in %d s", perSecond, got, seconds)
			}
		})
	}
}

func TestPausingAllTheTimeLeavesTheMainBoard(t *testing.T) {
	for pauses, assisted := range map[int]bool{20: false, 60: true} {
		serve(t, func(r *rig) {
			member, feed := r.cheat()
			for n := range pauses {
				feed.Queue(3*n+1, make([]world.Command, 3), true)
				feed.NotePause(3*n + 3)
				time.Sleep(time.Second)
			}
			member.Leave()
			if got := r.played("eve"); got.Assisted != assisted || got.Ticks() != 3*pauses {
				t.Errorf("after %d pauses it has %d ticks, and assisted is %v", pauses, got.Ticks(), got.Assisted)
			}
		})
	}
}

// splitWorlds changes the client's confirmed world, as a fault in the rules would.
func splitWorlds(me *pilot) {
	s := me.Session.(*Session)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.timeline.confirmed.(*arena.World).Score++
}

func TestAHashThatDiffersStartsAFreshSync(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		me := p.startSolo(gametest.Request("blitz"))
		s := me.Session.(*Session)
		for resyncs := 1; resyncs <= mostResyncs; resyncs++ {
			splitWorlds(me)
			me.fly(bot.Good, 4*time.Second)
			if place := s.place(); place.Have == 0 || !s.caughtUp() || p.Context().Err() != nil {
				t.Fatalf("after split %d the session has %+v", resyncs, place)
			}
		}
		splitWorlds(me)
		me.fly(bot.Good, 4*time.Second)
		if cause := contextCause(p.Client); !errors.Is(cause, ErrIncompatible) {
			t.Errorf("a game that keeps splitting ends with %v", cause)
		}
	})
}

func TestScoresReplaysAndLevelsAreTheServers(t *testing.T) {
	serve(t, func(r *rig) {
		r.succeeds(os.MkdirAll(r.files.LevelFolder(), 0o700))
		r.succeeds(os.WriteFile(filepath.Join(r.files.LevelFolder(), "own.toml"), levels.Starter(), 0o600))
		p := r.connect("ada", far)
		names, _ := p.LevelFiles()
		_, err := p.ReadLevel(names[0])
		r.succeeds(err)
		if _, err := p.ReadLevel("../scores.db"); err == nil {
			t.Error("a file that is no level was sent")
		}
		me := p.startSolo(game.Request{Mode: game.FileMode(), Difficulty: levels.Easy, File: names[0]})
		me.fly(bot.Expert, 10*time.Minute)
		entry := me.Entry()
		if entry.Rank != 1 || entry.Score != me.world.Status().Score || strings.Contains(entry.Replay, "/") {
			t.Fatalf("the entry is %+v", entry)
		}
		best, err := p.Best([]scores.Board{entry.Board})
		r.succeeds(err)
		recording, err := p.OpenReplay(best[entry.Board])
		r.succeeds(err)
		if last, err := recording.Verify(); err != nil || last.Hash() != me.world.Hash() {
			t.Errorf("the replay is of another game: %v", err)
		}
		if stats, _ := p.Stats(""); stats.Runs != 1 {
			t.Errorf("the totals are %+v", stats)
		}
	})
}

func TestTheServerRefusesWhatThePlayerMayNotStart(t *testing.T) {
	locked := gametest.Request("endless")
	locked.Loadouts = []game.Loadout{{Hull: "bull"}}
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		for want, launch := range map[string]live.Launch{
			"bull is locked":           {Request: locked},
			"no campaign to continue":  {Request: gametest.Request("campaign"), Continue: true},
			"does not have that level": {Request: game.Request{Mode: game.FileMode(), File: "../scores.db"}},
		} {
			_, err := p.StartSolo(launch, nil)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	})
}

func TestProgressIsEarnedOnTheServerAndSentBack(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		r.succeeds(p.AddProgress(progress.Record{Heat: 10, Choice: &progress.Choice{Heat: 10}}))
		me := p.startSolo(gametest.Request("blitz"))
		me.fly(bot.Good, 45*time.Second)
		record, _ := p.LoadProgress()
		if len(me.Gains().Challenges) == 0 || len(record.Challenges) == 0 || record.Heat != 0 || record.Choice != nil {
			t.Errorf("the run has gained %+v, and the record is %+v", me.Gains(), record)
		}
	})
}

func TestEachOfAPlayersPausesCountsHoweverShortTheTimeBetween(t *testing.T) {
	serve(t, func(r *rig) {
		me := r.connect("ada", far).startSolo(gametest.Request("blitz"))
		for range 33 {
			me.SetPaused(false)
			time.Sleep(100 * time.Millisecond)
			me.SetPaused(true)
			time.Sleep(100 * time.Millisecond)
		}
		r.eventually("the move to the assisted board", me.Assisted)
	})
}

func TestASlowedGameRunsAtThatSpeedAtBothEndsAndIsAssisted(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		me := p.startSolo(gametest.Request("blitz"))
		me.SetSpeed(50)
		me.fly(bot.Good, 20*time.Second)
		if tick := me.tick(); tick < 590 || tick > 610 || !me.Assisted() || me.corrections() != (Corrections{}) {
			t.Errorf("it is at tick %d, assisted is %v, and it had %+v", tick, me.Assisted(), me.corrections())
		}
	})
}
