package lobby_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/racetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
	"neonbreak/world/push"
)

func TestASoloGameOutlastsRestartsAndIsRanked(t *testing.T) {
	eachEnding(t, func(p *process, end func(*process) string) {
		session := p.playAlone("me", gametest.Setup("classic"))
		session.MarkAssisted()
		session.SetAutofire(true)
		id := session.Info().GameID
		for range 3 {
			session.Send(world.Command{MoveX: 1, Buttons: world.Fire})
			p.wait(1700 * time.Millisecond)
			before := statusOf(session).Tick
			p = boot(p.T, end(p))
			p.succeeds(p.Scores.Recover(p.T.Context(), func(scores.Progress) { p.Error("the game was recovered") }))
			p.wait(lobby.KeptAfterRestart - time.Second)
			_, session = p.comeBack("me")
			autofire, _ := session.Autofire()
			lost := before - statusOf(session).Tick
			if lost < 0 || lost >= world.TickRate || session.Info().GameID != id || !autofire {
				p.Fatalf("%d ticks were lost, autofire is %v, and game %d is now %d",
					lost, autofire, id, session.Info().GameID)
			}
		}
		<-session.Done()
		if entry, _ := p.onlyRun("me"); entry.Rank != 1 || !entry.Assisted {
			p.Errorf("the run is %+v", entry)
		}
	})
}

func TestARaceOutlastsARestartAndIsStillUnranked(t *testing.T) {
	lentHeat := gametest.Setup("campaign")
	lentHeat.Heat = 3
	tomorrow := gametest.Setup("daily")
	tomorrow.Seed = 20000102
	for _, setup := range []game.Setup{
		gametest.Setup("classic"), gametest.Level("name = 'x'\nwave.spawn.enemy = 'grunt'"), tomorrow, lentHeat,
	} {
		launch := live.Against(racetest.Ghost(replay.Header{Setup: setup}, 1))
		// A client may ask for both.
		launch.Continue = true
		withRestarts(t, func(p *process) {
			_, err := p.enter("me").StartSolo(launch, nil)
			p.succeeds(err)
			p.wait(2 * time.Second)
			p = boot(p.T, p.kill())
			_, session := p.comeBack("me")
			for !statusOf(session).Over() {
				session.Send(world.Command{Choice: 1})
				p.wait(time.Second)
			}
			<-session.Done()
			entry, played := p.onlyRun("me")
			if entry.Rank != 0 || played.Seed != setup.Seed || played.Unranked() == "" {
				p.Errorf("the run is %+v, of the race %+v", entry, played.Race)
			}
			record, err := p.files("me").LoadProgress()
			p.succeeds(err)
			if played.Borrowed() && len(record.Enemies) > 0 {
				p.Errorf("a lent ship has earned %+v", record)
			}
		})
	}
}

func TestAPartyIsHeldUntilAllAreBack(t *testing.T) {
	for _, mode := range []string{"classic", "push", "tanks"} {
		eachEnding(t, func(p *process, end func(*process) string) {
			code, _ := p.playTogether(mode, "host", "friend")
			p.wait(5 * time.Second)
			p = boot(p.T, end(p))
			p.reclaims(p.enter("stranger"), false)
			friend, session := p.comeBack("friend")
			heldAt := statusOf(session).Tick
			p.wait(30 * time.Second)
			place := friend.Place()
			if place.Code != code || !place.Private || place.Seat != 1 || place.Hold.Seconds != 30 ||
				!slices.Equal(place.Hold.Awaited, []string{"host"}) {
				p.Errorf("%s: the friend is at %+v", mode, place)
			}
			host, _ := p.comeBack("host")
			p.wait(2 * time.Second)
			if tick := statusOf(session).Tick; tick != heldAt || tick < 4*world.TickRate {
				p.Errorf("%s: it was held at tick %d, and is at %d", mode, heldAt, tick)
			}
			p.wait(3 * time.Second)
			if tick := statusOf(session).Tick; tick < heldAt+world.TickRate || host.Place().Hold.Seconds != 0 {
				p.Errorf("%s: it is at tick %d, with %+v", mode, tick, host.Place().Hold)
			}
			host.Leave()
			friend.Leave()
			p.onlyRun("friend")
		})
	}
}

func TestAPartyGoesOnWithoutThoseWhoAreLateAndKeepsTheirSeats(t *testing.T) {
	withRestarts(t, func(p *process) {
		p.playTogether("blitz", "host", "friend")
		p.wait(2 * time.Second)
		p = boot(p.T, p.terminate())
		// The countdown begins only when someone is back.
		p.wait(2 * time.Minute)
		_, session := p.comeBack("host")
		heldAt := statusOf(session).Tick
		p.wait(59 * time.Second)
		if statusOf(session).Tick != heldAt {
			p.Error("it went on early")
		}
		p.wait(3 * time.Second)
		if statusOf(session).Tick == heldAt {
			p.Error("it did not go on")
		}
		p.comeBack("friend")
	})
}

func TestNobodyIsExpectedInASeatThatWasLeft(t *testing.T) {
	withRestarts(t, func(p *process) {
		code, _ := p.playTogether("push", "host", "friend")
		late := p.enter("late")
		p.succeeds(late.Join(code))
		lateSession := late.Sit(nil)
		p.wait(time.Second)
		lateSession.Send(world.Command{Choice: push.ChooseSkin})
		p.wait(time.Second)
		lateSession.Leave()
		late.Leave()
		p.wait(time.Second)
		p = boot(p.T, p.kill())
		p.reclaims(p.enter("late"), false)
		host, _ := p.comeBack("host")
		friend, _ := p.comeBack("friend")
		p.wait(10 * time.Second)
		host.Leave()
		friend.Leave()
		// A latecomer is still credited with the game.
		_, recording := p.onlyRun("late")
		tape := replay.NewTape(recording.Seats)
		tape.Copy(recording, recording.Ticks())
		reader := replay.NewTapeReader(recording.Seats)
		reader.Feed(tape.Bytes())
		var last replay.Tick
		for range recording.Ticks() {
			last, _, _ = reader.Next()
		}
		if c := last.Commands()[2]; c.Buttons&world.Expected != 0 {
			p.Errorf("someone is expected in the third seat: %+v", c)
		}
	})
}

func TestStandInsPlayAsIfThereHadBeenNoRestart(t *testing.T) {
	for _, mode := range []string{"push", "tanks"} {
		var hashes []uint64
		for _, restart := range []bool{false, true} {
			withRestarts(t, func(p *process) {
				p.playAlone("me", gametest.Setup(mode))
				p.wait(20 * time.Second)
				if restart {
					p = boot(p.T, p.kill())
					p.comeBack("me")
				}
				p.wait(40 * time.Second)
				p.stop()
				recording, err := replay.Open(p.replays()[0])
				p.succeeds(err)
				cursor := recording.Start()
				cursor.Seek(55 * world.TickRate)
				hashes = append(hashes, cursor.World.Hash())
			})
		}
		if hashes[0] != hashes[1] {
			t.Errorf("%s came out differently", mode)
		}
	}
}

func TestAWaitingRoomKeepsItsCodeAndItsHost(t *testing.T) {
	eachEnding(t, func(p *process, end func(*process) string) {
		host := p.enter("host")
		host.Create(true)
		code := host.Place().Code
		p.succeeds(p.enter("friend").Join(code))
		p.wait(time.Second)
		p = boot(p.T, end(p))
		friend, host := p.enter("friend"), p.enter("host")
		p.reclaims(friend, true)
		p.reclaims(host, true)
		friend.SetReady(true)
		p.succeeds(host.Start())
		if place := friend.Place(); place.Code != code || !place.Private || place.GameID == 0 {
			p.Errorf("the friend is at %+v", place)
		}
	})
}

func TestARoomKeepsItsHostItsLockItsLineAndItsTally(t *testing.T) {
	withRestarts(t, func(p *process) {
		code, sessions := p.playTogether("classic", "first", "second")
		<-sessions[0].Done()
		p.wait(time.Second)
		p = boot(p.T, p.terminate())
		first, second, watcher, rude := p.enter("first"), p.enter("second"), p.enter("watcher"), p.enter("rude")
		p.reclaims(first, true)
		p.reclaims(second, true)
		p.succeeds(errors.Join(watcher.Watch(code), rude.Join(code)))
		p.succeeds(errors.Join(first.Kick(rude.Place().ID), first.Lock(true), first.MakeHost(second.Place().ID)))
		p.wait(time.Second)

		p = boot(p.T, p.kill())
		watcher, second = p.enter("watcher"), p.enter("second")
		p.reclaims(watcher, true)
		p.reclaims(second, true)
		seen := watcher.Overview()
		if !seen.Locked || !seen.Self().Watching || !seen.Seats[1].Host ||
			len(seen.Tally) != 2 || seen.Tally[0].Games != 1 {
			p.Errorf("the room is %+v", seen)
		}
		p.succeeds(second.Lock(false))
		p.fails(p.enter("rude").Join(code), "kicked you out")
	})
}

func TestAGameThatNobodyComesBackToIsSavedAsLeft(t *testing.T) {
	eachEnding(t, func(p *process, end func(*process) string) {
		code, _ := p.playTogether("classic", "host", "friend")
		p.wait(3 * time.Second)
		p = boot(p.T, end(p))
		p.wait(lobby.KeptAfterRestart + time.Second)
		if entry, _ := p.onlyRun("host"); entry.Outcome != "left" || entry.Rank != 0 {
			p.Errorf("the run is %+v", entry)
		}
		p.fails(p.enter("host").Join(code), "no room")
		if saved := p.read(p.roomsFile()); strings.Contains(saved, code) {
			p.Error(saved)
		}
	})
}

func TestAGameThatEndedAsTheServerWasKilledIsRankedOnce(t *testing.T) {
	for _, scored := range []bool{false, true} {
		withRestarts(t, func(p *process) {
			session := p.playAlone("me", gametest.Setup("classic"))
			p.wait(time.Second)
			rooms := p.read(p.roomsFile())
			<-session.Done()
			folder := p.kill()
			p.write(filepath.Join(folder, "rooms.json"), rooms)
			if !scored {
				p.succeeds(os.Remove(filepath.Join(folder, "scores.db")))
			}
			p = boot(p.T, folder)
			if entry, _ := p.onlyRun("me"); entry.Rank != 1 {
				p.Errorf("the run is %+v", entry)
			}
			p.reclaims(p.enter("me"), false)
		})
	}
}

func TestChallengesCountTheWholeRun(t *testing.T) {
	eachEnding(t, func(p *process, end func(*process) string) {
		session := p.playAlone("me", gametest.Setup("blitz"))
		// Each part by itself has too few dashes for light_feet.
		for parts := 1; !slices.Contains(session.Gains().Challenges, "light_feet"); parts++ {
			if parts > 8 {
				p.Fatalf("the gains are %+v", session.Gains())
			}
			for range 30 {
				session.Send(world.Command{Buttons: world.Dash})
				p.wait(100 * time.Millisecond)
			}
			p.wait(time.Second)
			// The gain is looked for only after a restart, by when it is in the player's record.
			p = boot(p.T, end(p))
			_, session = p.comeBack("me")
		}
		if record := p.load(p.files("me")); !slices.Contains(record.Challenges, "light_feet") {
			p.Errorf("the record is %+v", record)
		}
	})
}

func TestAResumedCampaignIsStillSaved(t *testing.T) {
	withRestarts(t, func(p *process) {
		setup := gametest.Setup("campaign")
		p.playAlone("me", setup)
		p.wait(2 * time.Second)
		p = boot(p.T, p.kill())
		_, session := p.comeBack("me")
		pilot := setup.Game().NewBot(bot.Expert, 0, setup.Seed)
		for !session.CampaignSaved() && !statusOf(session).Over() {
			w, _ := session.Read()
			session.Send(pilot.Command(w))
			p.wait(time.Second / world.TickRate)
		}
		p.wait(time.Second)
		p = boot(p.T, p.kill())
		_, session = p.comeBack("me")
		if saved, err := p.files("me").LoadCampaign(); saved == nil || !session.CampaignSaved() {
			p.Errorf("the campaign is %+v: %v", saved, err)
		}
	})
}

func TestAPlayerWhoComesEarlyIsToldThatTheGameIsBeingRebuilt(t *testing.T) {
	withRestarts(t, func(p *process) {
		p.playAlone("me", gametest.Setup("classic"))
		p.wait(2 * time.Second)
		p = boot(p.T, p.terminate())
		me := p.enter("me")
		p.reclaims(me, true)
		if !me.Place().Hold.Rebuilding || me.Sit(nil) != nil {
			p.Errorf("the player is at %+v", me.Place())
		}
		// A server that is stopped at once passes the game on.
		p = boot(p.T, p.terminate())
		if _, session := p.comeBack("me"); statusOf(session).Tick < world.TickRate {
			p.Errorf("the game is at %+v", statusOf(session))
		}
	})
}

func TestARoomThatIsAskedForComesFirstAndTheRestAreNotForgotten(t *testing.T) {
	withRestarts(t, func(p *process) {
		p.playAlone("early", gametest.Setup("blitz"))
		p.playAlone("late", gametest.Setup("blitz"))
		code, _ := p.playTogether("push", "host", "friend")
		p.wait(2 * time.Second)
		p = justStarted(p.T, p.kill())
		p.comeBack("early")
		p.succeeds(p.enter("newcomer").Join(code))
		p.wait(time.Second)
		boot(p.T, p.kill()).comeBack("late")
	})
}
