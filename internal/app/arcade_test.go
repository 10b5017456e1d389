package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/world/arena"
)

// arcadeLevel is a directed level whose drones score by themselves. It takes the worth of a kill, and more rules.
const arcadeLevel = `format = 2
name = "x"
ship = {hp = 3, bombs = 3, drones = 3, attack = 100, critical = 0}
enemy.grunt.score = %d
director.crowd = [{enemy = "grunt", count = 3}]
[rules]
drops = false
shard_life = 3
%s`

// onSwarmsBoard is a game of arcadeLevel that is ranked as swarm.
func onSwarmsBoard(worth int, rules string) *live.Launch {
	launch := mode("swarm")
	launch.Fixed.Level.Text = fmt.Appendf(nil, arcadeLevel, worth, rules)
	return launch
}

func (s *session) topRow() string {
	row, _, _ := strings.Cut(s.Text(), "\n")
	return row
}

func TestPlayStartsSwarmAndClassicIsAmongTheModes(t *testing.T) {
	for item, level := range map[string]string{"Play": "Swarm", "Classic": "Classic"} {
		play(t, setup{}, func(s *session) {
			s.open(item)
			s.expect(s.world().Spec.Name == level, "%s started %s", item, s.world().Spec.Name)
		})
	}
}

func TestEachVariantStatesItsRuleAndHasItsOwnHelp(t *testing.T) {
	for _, variant := range []struct{ item, opening, tip string }{
		{"Blitz", "TIME 3:00", "Lives are endless"},
		{"Pacifist", "No gun: fly through gates", "You have no gun"},
		{"Zones", "only inside the circles", "works only in a zone"},
	} {
		play(t, setup{}, func(s *session) {
			s.press("x")
			s.click("More modes")
			s.click(variant.item)
			s.sees(variant.opening)
			s.lacks("WAVE")
			s.press("?")
			s.sees(variant.tip, "shards")
		})
	}
}

func TestOnlyThePlayersBestRunIsAScoreToBeat(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(1, "time_limit = 8").Fixed, aMinute, false)
	high := storeRun(t, folders, *onSwarmsBoard(100_000, "time_limit = 30").Fixed, aMinute, false)
	storeRun(t, folders, *onSwarmsBoard(2, "time_limit = 8").Fixed, aMinute, true)
	launch := onSwarmsBoard(100, "time_limit = 14\nendless_lives = true")
	play(t, setup{folders: folders, launch: launch}, func(s *session) {
		best := "BEAT " + format.Count(high.Score) + " your best"
		s.sees(best)
		s.awaits("Retry")
		s.wait(2 * time.Second)
		s.sees("TIME UP", "#2  ", "behind your best", "score ", "crowd ")
		s.expect(s.world().Score < high.Score, "the best was beaten")
		s.press("r")
		s.sees(best)
	})
}

func TestOnAServerTheScoreToBeatIsAnothersUntilItIsBeaten(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(1, "time_limit = 8").Fixed, aMinute, false)
	runSQL(t, folders, "UPDATE runs SET player_names = 'alice'")
	launch := onSwarmsBoard(100, "time_limit = 8\nendless_lives = true")
	playOnline(t, setup{folders: folders, launch: launch}, arriveAsMe, func(s *session, _ *server) {
		s.sees("#1 alice")
		s.awaits("NEW BEST")
		s.awaits("ahead of alice")
	})
}

func TestAScoreThatIsPassedIsFollowedByTheNext(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(1, "time_limit = 8").Fixed, aMinute, false)
	storeRun(t, folders, *onSwarmsBoard(100_000, "time_limit = 30").Fixed, aMinute, false)
	runSQL(t, folders, "UPDATE runs SET player_names = 'alice'")
	launch := onSwarmsBoard(100, "time_limit = 14\nendless_lives = true")
	playOnline(t, setup{folders: folders, launch: launch}, arriveAsMe, func(s *session, _ *server) {
		s.sees("#2 alice")
		s.awaits("PASSED #2 alice")
		s.awaits("#1 alice")
	})
}

func TestTheArcadeHUDFitsEveryWidthWithLongScores(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(100_000, "time_limit = 8").Fixed, aMinute, false)
	runSQL(t, folders, "UPDATE runs SET score = 98765432100")
	launch := onSwarmsBoard(10, "first_life = 900_000_000\nfirst_bomb = 800_000_000\nmilestone_growth = 5")
	launch.Fixed.Resume = &arena.Checkpoint{HP: 3, Score: 123_456_789}
	// The first game with such a score meets challenges, whose news takes the bottom row.
	play(t, setup{folders: folders, launch: launch}, func(s *session) { s.awaits("★") })
	for cols, texts := range map[int][]string{
		46:  {"▲▲▲ ●●●", "123,456,789 ×1", "▸98.7B you"},
		80:  {"LIVES ▲ ▲ ▲  BOMBS ● ● ●", "123,456,789 ×1", "BEAT 98,765,432,100 your best", "LIFE ─", "e bomb"},
		120: {"BEAT 98,765,432,100 your best", "LIFE ━─────── 900M", "BOMB ━─────── 800M", "e bomb"},
		160: {"BEAT 98,765,432,100 your best", "900M", "space dash"},
	} {
		play(t, setup{folders: folders, launch: launch, terminal: termtest.Options{Cols: cols, Rows: 24}},
			func(s *session) { s.sees(texts...) })
	}
	play(t, setup{folders: folders, launch: launch, settings: asciiOnly}, func(s *session) {
		s.sees("LIVES ^ ^ ^  BOMBS * * *")
	})
	play(t, setup{folders: folders, terminal: termtest.Options{Cols: 46, Rows: 19}}, func(s *session) {
		s.press("x")
		s.seesWhole("▸ Play", "98,765,432,100")
		s.open("Scores")
		s.seesWhole("SWARM, NORMAL", "98,765,432,100")
	})
}

func TestANewRoomPlaysSwarmAndShowsThePartnersLives(t *testing.T) {
	inARoom := func(srv *server) *lobbytest.Member {
		me := srv.enter("me")
		me.Create(false)
		return me
	}
	playOnline(t, setup{}, inARoom, func(s *session, srv *server) {
		friend := srv.enter("friend")
		s.must(friend.Join(srv.me.Place().Code))
		friend.SetReady(true)
		s.must(srv.me.Start())
		friend.Sit(nil)
		s.awaits("LIVES ▲ ▲ ▲")
		s.sees("friend 3")
		s.Resize(46, 19)
		s.settle()
		s.sees("▲ ▲ ▲", "● ● ●", "friend 3")
	})
}

func TestMilestonesAreCuedInTheTopRow(t *testing.T) {
	for rule, cue := range map[string]string{"first_life = 10": "EXTRA LIFE", "first_bomb = 10": "EXTRA BOMB"} {
		play(t, setup{launch: onSwarmsBoard(10, rule+"\nmilestone_growth = 100")}, func(s *session) {
			s.awaits(cue)
			s.expect(strings.Contains(s.topRow(), cue), "the top row is %q", s.topRow())
			s.wait(3 * time.Second)
			s.lacks(cue)
		})
	}
}

func TestAHeldOrMashedRDoesNotSkipTheEnd(t *testing.T) {
	for _, beat := range []time.Duration{30 * ms, 200 * ms} {
		play(t, setup{launch: custom(quickDeath)}, func(s *session) {
			for range 10 * time.Second / beat {
				s.Type("r")
				s.wait(beat)
			}
			s.sees("KILLED BY SPRINTER")
			s.wait(time.Second)
			s.press("r")
			s.expect(!s.world().Over(), "R did not work after a pause")
		})
	}
}

func TestScreensOfAnArcadeGame(t *testing.T) {
	const level = `format = 2
name = "x"
ship = {hp = 3, bombs = 3, drones = 1, attack = 4, mercy = 3}
rules = {drops = false, shard_life = 3, hurt_blast = 100, first_bomb = 5000, milestone_growth = 5}
director.crowd = [{enemy = "seeker", count = 8}]`
	play(t, setup{launch: custom(level)}, func(s *session) {
		s.settle()
		s.matches("play-arcade")
		s.wait(3 * time.Second)
		s.press("e")
		s.awaits("Retry")
		s.wait(3 * time.Second)
		s.sees("KILLED BY SEEKER", "× hit", "● bomb")
		s.matches("results-arcade")
		s.Resize(120, 40)
		s.settle()
		s.matches("results-arcade-large")
	})
}

func TestResultsFitEveryWindowWithALongScoreAndARival(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(100, "time_limit = 8").Fixed, aMinute, false)
	runSQL(t, folders, "UPDATE runs SET score = 98765432100")
	launch := onSwarmsBoard(10, "time_limit = 6\nendless_lives = true")
	launch.Fixed.Resume = &arena.Checkpoint{HP: 3, Score: 123_456_789, Kills: 12_345, BestCombo: 4321}
	play(t, setup{folders: folders, launch: launch, settings: fewFrames}, func(s *session) {
		s.awaits("Retry")
		s.wait(10 * time.Second)
		for _, window := range append(smallWindows[:], termtest.Options{Cols: 80, Rows: 23}) {
			s.Resize(window.Cols, window.Rows)
			s.wait(2 * time.Second)
			s.seesWhole("TIME UP", "123,456,", "×4,321", "behind your best", "Retry", "Menu")
		}
		s.sees("crowd")
		s.Resize(120, 40)
		s.wait(2 * time.Second)
		s.matches("results-long-score")
	})
}

func TestTheLastSecondsAreCued(t *testing.T) {
	play(t, setup{launch: onSwarmsBoard(10, "time_limit = 11\nendless_lives = true")}, func(s *session) {
		s.sees("TIME 0:11")
		s.lacks("LIVES")
		s.awaits("10 SECONDS")
		s.sees("TIME 0:10")
	})
}

func TestANewcomerIsToldToFetchTheShards(t *testing.T) {
	play(t, setup{launch: onSwarmsBoard(10, "endless_lives = true")}, func(s *session) {
		s.press("a")
		s.awaits("Fetch the shards")
	})
}
