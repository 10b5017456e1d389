package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestNothingCoversALesson(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Cols: 60, Rows: 16}}, func(s *session) {
		for range 20 {
			s.sees("1/5  Move with WASD or the arrows")
			s.wait(200 * ms)
		}
	})
}

func TestHelpOffersShiftOnlyWhereItIsReported(t *testing.T) {
	for _, kitty := range []bool{false, true} {
		with := setup{launch: mode("practice"), terminal: termtest.Options{Cols: 80, Rows: 24, Kitty: kitty}}
		play(t, with, func(s *session) {
			s.press("?")
			s.sees("HOW TO PLAY")
			s.expect(strings.Contains(s.Text(), "Shift") == kitty, "with the kitty protocol %v", kitty)
		})
	}
}

func TestALevelThatRepeatsIsNoTutorial(t *testing.T) {
	play(t, setup{launch: custom("name = 'x'\nrules.repeat = true\nwave.spawn.enemy = 'grunt'")}, func(s *session) {
		s.sees("WASD move · mouse or IJKL fire")
	})
}

func TestDyingAndPressingR(t *testing.T) {
	play(t, setup{launch: custom(quickDeath)}, func(s *session) {
		s.press("r")
		s.expect(s.world().Tick > 5, "R restarted a game in progress")
		s.awaits("R to play again")
		s.press("r")
		s.expect(s.world().Tick < 10 && s.me().HP == 1, "R did not restart")
		s.awaits("Retry")
		s.sees("YOU DIED", "Menu")
		s.wait(time.Second)
		s.click("Retry")
		s.expect(s.world().Tick < 10, "Retry did not restart")
	})
}

func TestWinningCountsUpToThreeStarsAndThenRests(t *testing.T) {
	play(t, setup{launch: byBot(custom(quickWin)), terminal: termtest.Options{Cols: 60, Rows: 16}}, func(s *session) {
		s.awaits("Retry")
		s.sees("ARENA CLEARED", "☆ ☆ ☆")
		s.awaits("10   ★ ★ ★")
		s.wait(2 * time.Second)
		before := s.Text()
		s.wait(time.Second)
		s.expect(s.Text() != before, "no confetti is falling")
		s.wait(10 * time.Second)
		writes := len(s.Writes())
		s.wait(time.Minute)
		s.expect(len(s.Writes()) == writes, "a still screen is being written to")
	})
}

func TestTheEndOfALongRunIsAVictoryWithItsTallyOnOneLine(t *testing.T) {
	const stage = "[[stage]]\nname = 's'\nwave.spawn.enemy = 'grunt'\n"
	launch := byBot(custom("name = 'x'\n" + strings.Repeat(stage, 12)))
	launch.Fixed.Resume = &arena.Checkpoint{
		Stage: 11, HP: 5, Kills: 11752, BestCombo: 10, Ticks: 70 * 60 * world.TickRate,
	}
	play(t, setup{launch: launch}, func(s *session) {
		s.awaits("Retry")
		s.sees("VICTORY", "arena 12/12  kills 11,753  peak ×10  1:10:")
	})
}

func TestACampaignIsLeftAndContinued(t *testing.T) {
	folders := newFolders(t)
	saveCampaign(t, folders)
	resume := func(s *session) {
		s.press("x")
		s.click("Campaign")
		s.sees("Arena 4 on hard, with 4,321 points")
		s.press(enter)
	}
	play(t, setup{folders: folders, terminal: termtest.Options{Cols: 60, Rows: 16}}, func(s *session) {
		resume(s)
		s.sees("CHOOSE AN UPGRADE", "HP 1/4")
		s.press(" ")
		s.sees("CHOOSE AN UPGRADE")
		s.wait(time.Second)
		// A run that was saved before there were routes is owed the picks that it missed.
		for s.world().Question == arena.AskUpgrade {
			s.press("2")
			s.wait(300 * ms)
		}
		s.click("REPAIR")
		s.wait(time.Second)
		s.expect(s.world().StageIndex == 3, "the boss did not follow the repair")
	})
	saved, err := folders.LoadCampaign()
	if err != nil {
		t.Fatal(err)
	}
	if saved.Checkpoint.Stage != 3 || len(saved.Checkpoint.Upgrades) < 2 || saved.Checkpoint.HP < 2 {
		t.Fatalf("saved %+v", saved)
	}
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.click("Campaign")
		s.press(enter)
		s.sees("Move or click to go on")
		s.press("w")
		s.awaits("Retry")
	})
	saved, err = folders.LoadCampaign()
	if err != nil || saved != nil {
		t.Errorf("a lost run is still saved: %+v, %v", saved, err)
	}
}

func TestABannerDoesNotShowRoundAMenu(t *testing.T) {
	play(t, setup{launch: mode("campaign")}, func(s *session) {
		// This is the line under the first wave's banner, which is above the pause menu in a tall window.
		const subtitle = "· 1 of "
		s.Resize(120, 60)
		s.awaits(subtitle)
		s.press("p")
		s.sees("PAUSED")
		s.expect(!strings.Contains(s.Text(), subtitle), "the banner is still there:\n%s", s.Text())
		s.press("p")
		s.sees(subtitle)
	})
}
