package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/levels"
	"neonbreak/world/arena"
)

func TestResultsNameEveryUnlock(t *testing.T) {
	const level = `format = 2
name = 'x'
ship = {hp = 9, drones = 3, attack = 100}
rules = {time_limit = 60, drops = false}
enemy.warden.hp = 1
enemy.grunt.harmless = true
wave = [{interval = 0.05, spawn = {enemy = 'grunt', count = 110}}, {spawn.enemy = 'warden'},
  {spawn.enemy = 'grunt'}, {spawn.enemy = 'warden'}]`
	launch := modeWithLevel("endless", level)
	launch.Fixed.Resume = &arena.Checkpoint{HP: 9, Upgrades: []string{
		"overclock", "overclock", "deadeye", "plating", "plating", "scavenger",
		"overclock", "deadeye", "fork", "scavenger",
	}}
	play(t, setup{launch: launch, settings: fewFrames}, func(s *session) {
		s.awaits("Retry")
		for _, window := range []termtest.Options{{Cols: 80, Rows: 24}, {Cols: 120, Rows: 40}} {
			s.Resize(window.Cols, window.Rows)
			s.wait(5 * time.Second)
			s.seesWhole("scatter weapon", "bull hull", "rail weapon", "Tinkerer", "Giant killer", "Retry", "Next:")
			s.seesWhole("for campaign and endless")
			s.lacks(" more")
		}
		for _, window := range smallWindows {
			s.Resize(window.Cols, window.Rows)
			s.wait(time.Second)
			s.seesWhole("★ Met:", "Retry", "Next:")
		}
	})
}

func TestResultsLeaveNoHalfWordsOfTheHUD(t *testing.T) {
	play(t, setup{launch: onSwarmsBoard(10, shortRace), settings: fewFrames}, func(s *session) {
		s.awaits("Retry")
		rows := strings.Split(strings.TrimSpace(s.Text()), "\n")
		first, last := strings.Trim(rows[0], " ╭─╮"), strings.Trim(rows[len(rows)-1], " ╰─╯")
		s.expect(first == "" && last == "", "%q and %q are beside the frame", first, last)
	})
}

func TestResultsNameAllOfARivalParty(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, *onSwarmsBoard(100, "time_limit = 8").Fixed, aMinute, false)
	runSQL(t, folders, "UPDATE runs SET score = 987654, player_names = 'Wolfgang1756, Maximiliane2, Bartholomew3'")
	launch := onSwarmsBoard(10, "time_limit = 6\nendless_lives = true")
	with := setup{folders: folders, launch: launch, settings: fewFrames}
	playOnline(t, with, arriveAsMe, func(s *session, _ *server) {
		s.awaits("Wolfgang1756, M…")
		s.awaits("Retry")
		for _, window := range []termtest.Options{{Cols: 80, Rows: 24}, smallWindows[0]} {
			s.Resize(window.Cols, window.Rows)
			s.wait(5 * time.Second)
			s.seesWhole("behind #1 Wolfgang1756,", "Maximiliane2,", "Bartholomew3", "Retry")
		}
	})
}

func TestAPartysFiguresHaveWholeNames(t *testing.T) {
	const longest = "Bartholomew3~"
	playOnline(t, setup{settings: fewFrames}, arriveAsMe, func(s *session, srv *server) {
		srv.me.Create(false)
		s.must(srv.me.Choose(game.Request{Mode: gametest.Mode("classic"), Difficulty: levels.Hard, Party: true}))
		friend := srv.enter(longest)
		s.must(friend.Join(srv.me.Place().Code))
		friend.SetReady(true)
		s.must(srv.me.Start())
		friend.Sit(nil)
		s.awaits("Back to the room")
		for _, window := range []termtest.Options{{Cols: 80, Rows: 24}, {Cols: 46, Rows: 24}} {
			s.Resize(window.Cols, window.Rows)
			s.wait(2 * time.Second)
			s.seesWhole("revives", "│  "+longest+" ")
		}
	})
}

func TestStandingsInTwoColumnsHaveWholeNames(t *testing.T) {
	arrive := func(srv *server) *lobbytest.Member { return srv.enter("Bartholomew3~") }
	with := setup{terminal: smallWindows[1], launch: byBot(party("push", "bots=7", "rounds=1")), settings: fewFrames}
	playOnline(t, with, arrive, func(s *session, _ *server) {
		s.awaits("Watch replay")
		s.wait(3 * time.Second)
		s.seesWhole("Bartholomew3~ (you)")
	})
}
