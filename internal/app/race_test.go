package app_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/racetest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
)

const shortRace = "time_limit = 6\nendless_lives = true"

func withBots(config *app.Config) { config.Ladders = race.NewLadders("") }

// asServed gives the player the scores as a server would.
func asServed(config *app.Config) {
	config.Online.Boards = scores.View{Store: config.Scores, PlayerID: "me", Owner: "me"}
}

func TestARaceChangesNoRuleAndItsGapFollowsTheGhostThroughAPause(t *testing.T) {
	played := gametest.Level(fmt.Sprintf(arcadeLevel, 100, shortRace))
	ghost := racetest.Ghost(replay.Header{Setup: played}, aMinute)
	launch := live.Against(ghost)
	// The ghost is this very bot's run, so the two stay level unless either is disturbed.
	launch.Bot = new(bot.Good)
	play(t, setup{launch: &launch}, func(s *session) {
		s.sees("The faint ship is the ghost")
		s.wait(3 * time.Second)
		s.press("p")
		s.expect(s.stands(), "the game has not paused")
		s.press("p")
		s.wait(time.Second)
		s.expect(s.world().Score > 0, "nothing has been scored")
		s.sees("  level with the ghost")
		s.awaits("You tied with the ghost")
	})
}

func TestAnEntryIsRacedFromItsBoardAndAgainOnARetry(t *testing.T) {
	folders := newFolders(t)
	played := *onSwarmsBoard(100, shortRace).Fixed
	played.Seed = 31
	best := storeRun(t, folders, played, aMinute, false)
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Scores")
		s.press(down)
		s.sees("G races")
		s.press("g")
		s.sees("this ghost's level is not the one")
		for range 2 {
			s.awaits("behind your ghost")
			s.awaits("You lost to your ghost by " + format.Count(best.Score-s.finalScore()))
			s.sees("unranked")
			s.lacks("G race")
			s.press("r")
		}
	})
	store := scores.New(folders.Data)
	defer store.Close()
	latest, _ := store.Latest("")
	for _, entry := range latest {
		if entry.Seed != "31" || entry.Rank > 0 != (entry.ID == best.ID) {
			t.Errorf("there is the run %+v", entry)
		}
	}
}

func TestResultsRaceTheNextScoreToBeatOrElseTheRunItself(t *testing.T) {
	for _, c := range []struct {
		name      string
		worth     int
		configure func(*app.Config)
		race      func(*session)
		ghost     string
	}{
		{"a bot", 0, withBots, func(s *session) { s.press("g") }, "Rookie bot"},
		{"the best", 1, nil, func(s *session) { s.click("G race") }, "your ghost"},
		{"a new best", 1000, nil, func(s *session) { s.press("g") }, "your ghost"},
	} {
		t.Run(c.name, func(t *testing.T) {
			with := setup{folders: newFolders(t), configure: c.configure, settings: fewFrames, launch: mode("swarm")}
			var best scores.Entry
			if c.worth > 0 {
				best = storeRun(t, with.folders, *onSwarmsBoard(100, shortRace).Fixed, aMinute, false)
				with.launch = onSwarmsBoard(c.worth, shortRace)
			}
			play(t, with, func(s *session) {
				toBeat := max(s.finalScore(), best.Score)
				s.wait(3 * time.Second)
				c.race(s)
				s.awaits("The faint ship is " + c.ghost)
				if c.worth > 0 {
					s.sees("beat " + format.Count(toBeat))
				}
			})
		})
	}
}

func (s *session) finalScore() int64 {
	s.awaits("Retry")
	return s.world().Score
}

func TestBotsAreOnAnEmptyBoardAreTheScoreToBeatAndCanBeRaced(t *testing.T) {
	swarm := gametest.Setup("swarm")
	rookie := race.NewLadders("").Of(&swarm)[0]
	play(t, setup{configure: withBots, launch: mode("swarm")}, func(s *session) {
		s.sees("BEAT " + format.Count(rookie.Score) + " Rookie bot")
	})
	play(t, setup{configure: withBots}, func(s *session) {
		s.open("Scores")
		s.sees("SWARM, NORMAL", "Legend bot")
		s.click("Rookie bot")
		s.sees("level with Rookie bot")
	})
}

// dropFromARace returns a player who has come back after losing their connection.
func dropFromARace(srv *server, ghost *race.Ghost) *lobbytest.Member {
	before := srv.enter("me")
	session, _ := before.StartSolo(live.Against(ghost), make(chan struct{}, 1))
	time.Sleep(3 * time.Second)
	session.Leave()
	before.Exit(true)
	return srv.enter("me")
}

func TestAPlayerWhoLogsInAgainStillHasTheGhostOfTheirFile(t *testing.T) {
	ghost := racetest.Ghost(replay.Header{Setup: gametest.Level(fmt.Sprintf(arcadeLevel, 100, shortRace))}, aMinute)
	withFile := func(config *app.Config) { config.Ghost = ghost }
	dropped := func(srv *server) *lobbytest.Member { return dropFromARace(srv, ghost) }
	playOnline(t, setup{configure: withFile}, dropped, func(s *session, _ *server) {
		s.awaits("Resume")
		s.press(enter)
		s.awaits("behind the ghost")
	})
}

// slowBoards takes a second to open a replay, and counts those that were asked for.
type slowBoards struct {
	*scores.Store
	opened *atomic.Int32
}

func (b slowBoards) OpenReplay(entry scores.Entry) (*replay.Replay, error) {
	b.opened.Add(1)
	time.Sleep(time.Second)
	return b.Store.OpenReplay(entry)
}

func TestAHeldKeyLoadsOneReplay(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(100, shortRace).Fixed, aMinute, false)
	for _, c := range []struct{ key, outcome string }{{"c", "Save the replay"}, {"g", "The faint ship"}} {
		var opened atomic.Int32
		slow := func(config *app.Config) { config.Online.Boards = slowBoards{config.Scores, &opened} }
		playOnline(t, setup{folders: folders, configure: slow}, arriveAsMe, func(s *session, _ *server) {
			s.open("Scores")
			s.press(down)
			s.press(strings.Repeat(c.key, 20))
			s.awaits(c.outcome)
			s.expect(opened.Load() == 1, "%s has loaded %d replays", c.key, opened.Load())
		})
	}
}

func TestAPlayerWhoComesBackToARaceFindsItsGhostAgain(t *testing.T) {
	folders := newFolders(t)
	played := gametest.Level(fmt.Sprintf(arcadeLevel, 100, shortRace))
	best := storeRun(t, folders, played, aMinute, false)
	droppedFromARace := func(srv *server) *lobbytest.Member {
		recording, _ := srv.Scores.OpenReplay(best)
		ghost, _ := race.OfEntry(recording, replay.Opponent{Entry: best.ID, Score: best.Score})
		return dropFromARace(srv, ghost)
	}
	playOnline(t, setup{folders: folders, configure: asServed}, droppedFromARace, func(s *session, _ *server) {
		s.awaits("Resume")
		s.sees("a ghost's seed is known")
		s.press(enter)
		s.awaits(" the ghost")
		s.awaits("You beat the ghost")
		s.wait(time.Second)
		s.press("r")
		s.awaits("level with the ghost")
	})
}

func TestOneKeyRacesWhoeverHasPassedThePlayer(t *testing.T) {
	passedByAnn := func(srv *server) *lobbytest.Member {
		for n, name := range []string{"me", "ann"} {
			member := srv.enter(name)
			session, _ := member.StartSolo(*onSwarmsBoard(10+90*n, shortRace), make(chan struct{}, 1))
			<-session.Done()
			member.Exit(false)
		}
		return srv.enter("me")
	}
	playOnline(t, setup{configure: asServed}, passedByAnn, func(s *session, _ *server) {
		s.press("x")
		s.sees("ann passed you in swarm", "unranked")
		s.press("g")
		s.awaits("level with ann")
	})
}
