package app_test

import (
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

// firstDay is where fake time begins.
var firstDay = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func TestTheTitleHasTodaysRivalTheStreakAndTheTimeLeft(t *testing.T) {
	folders := newFolders(t)
	daily, err := game.Request{Mode: gametest.Mode("daily"), Difficulty: levels.Normal}.Setup(0, firstDay)
	if err != nil {
		t.Fatal(err)
	}
	// Only a run that has ended is ranked, and this level ends in a moment.
	daily.Level.Text = classicWorth(70).Level.Text
	storeRun(t, folders, daily, aMinute, false)
	yesterday := progress.DayOf(firstDay) - 1
	streak := progress.Streak{First: yesterday - 11, Last: yesterday}
	if err := folders.AddProgress(progress.Record{Streak: streak}); err != nil {
		t.Fatal(err)
	}
	with := setup{folders: folders, configure: withFriends, settings: fewFrames}
	play(t, with, func(s *session) {
		s.press("x")
		s.wait(90 * time.Second)
		s.press("x")
		s.settle()
		s.sees("keep your 12-day streak · 23h 59m left", "Daily: you lead with", "G race")
		s.Resize(smallestWindow.Cols, smallestWindow.Rows)
		s.wait(2 * time.Second)
		s.seesWhole("NEON BREAK", "▸ Play", "Options", "12-day streak · 23h 59m left", "G race", "esc quit")
		s.press("g")
		s.settle()
		s.expect(s.snapshot() != nil, "G did not start the daily:\n%s", s.Text())
	})
	play(t, with, func(s *session) {
		s.wait(25 * time.Hour)
		s.press("x")
		s.settle()
		s.sees("23h 00m left")
		s.lacks("streak")
		s.lacks("you lead")
	})
}

func TestTheTimeLeftRunsOnWhileTheTitleRests(t *testing.T) {
	play(t, setup{settings: fewFrames}, func(s *session) {
		s.press("x")
		s.wait(3 * time.Minute)
		s.sees("23h 57m left")
	})
}

// boardsWithNews has one pass to tell of.
type boardsWithNews struct {
	*scores.Store
	passes []scores.Pass
}

func (b boardsWithNews) TakePasses(string) ([]scores.Pass, error) { return b.passes, nil }

func TestAServersTitleSaysWhoHasPassedYouAndOneKeyRacesThem(t *testing.T) {
	folders := newFolders(t)
	entry := storeRun(t, folders, gametest.Setup("blitz"), aMinute/6, false)
	entry.Player = "ann"
	tell := func(config *app.Config) {
		config.Online.Boards = boardsWithNews{config.Scores, []scores.Pass{{Entry: entry}}}
	}
	for _, c := range []struct {
		window termtest.Options
		race   func(*session)
	}{
		{smallestWindow, func(s *session) { s.press("g") }},
		{termtest.Options{}, func(s *session) { s.click("passed you") }},
	} {
		with := setup{folders: folders, configure: tell, terminal: c.window}
		playOnline(t, with, arriveAsMe, func(s *session, _ *server) {
			s.press("x")
			s.seesWhole("ann passed you in blitz", "G races them", "▸ Play", "Options", "esc quit")
			c.race(s)
			s.expect(s.snapshot() != nil && s.world().Spec.Name == "Blitz", "no race has begun:\n%s", s.Text())
		})
	}
}
