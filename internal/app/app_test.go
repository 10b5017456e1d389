package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app"
	"neonbreak/internal/settings"
	"neonbreak/internal/store"
	"neonbreak/internal/termtest"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	quickDeath = "name = 'x'\nship.hp = 1\nwave = {speed = 3, spawn.enemy = 'sprinter'}"
	quickWin   = "name = 'x'\nrules = {two_stars = 5, three_stars = 10}\nwave.spawn.enemy = 'grunt'"
)

func TestFromTheOpeningToAGameAndBack(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.sees("any key skips")
		s.press("x")
		s.sees("▸ Play", "Campaign")
		s.expect(s.KeyFlags() != 15, "full key reports are on in a menu")
		s.press(enter)
		s.sees("HP ■ ■ ■ ■ ■", "WAVE 1/3", "HOSTILES 24", "DASH", "×1")
		s.expect(s.KeyFlags() == 15, "full key reports are off in play")
		s.press("?")
		s.sees("HOW TO PLAY")
		s.expect(s.stands(), "help did not pause")
		s.press(esc, "p")
		s.sees("PAUSED")
		s.expect(s.KeyFlags() != 15, "full key reports are on in the pause")
		s.press("p")
		s.expect(!s.stands(), "P did not resume")
		s.press(esc)
		s.click("Quit to title")
		s.press(esc)
		s.click("Quit")
		<-s.done
	})
}

func TestTheWholeTitleMenuFitsUnderTmuxsStatusLine(t *testing.T) {
	play(t, setup{terminal: termtest.Options{Cols: 80, Rows: 23}}, func(s *session) {
		s.press("x")
		s.sees("▸ Play", "Quit")
	})
}

func TestNoKeyTakesBackCtrlC(t *testing.T) {
	for _, after := range []string{"q", "\x7f", enter} {
		play(t, setup{}, func(s *session) {
			s.press("x", "\x03"+after)
			<-s.done
		})
	}
}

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
		play(t, setup{launch: mode("practice"), terminal: termtest.Options{Cols: 80, Rows: 24, Kitty: kitty}}, func(s *session) {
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

func TestOpeningEndsByItselfAndTheBotPlaysBehindTheTitle(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.wait(2 * time.Second)
		s.sees("▸ Play")
		before := s.Text()
		s.wait(500 * ms)
		s.expect(s.Text() != before, "nothing moves")
	})
}

func TestTheTitleRestsWhenLeftAloneAndBehindAMenu(t *testing.T) {
	play(t, setup{}, func(s *session) {
		framesInASecond := func() int {
			before := len(s.Writes())
			s.wait(time.Second)
			return len(s.Writes()) - before
		}
		s.wait(21 * time.Second)
		s.expect(framesInASecond() == 0, "it never rests")
		s.press("\x1b[O")
		s.expect(framesInASecond() == 0, "losing focus woke it")
		s.press("x")
		frames := framesInASecond()
		s.expect(frames > 20 && frames <= 31, "%d frames after a key", frames)
		s.click("Options")
		s.expect(framesInASecond() == 0, "it moves behind the options")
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

func TestKeysAndMouseReachTheShip(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Cols: 120, Rows: 36, Kitty: true}}, func(s *session) {
		s.sees("1/5")
		s.press("\x1b[119u\x1b[100u")
		s.wait(time.Second)
		s.moves(1, -1)
		s.press("\x1b[119;1:3u\x1b[100;1:3u")
		s.moves(0, 0)
		s.sees("2/5")

		col := s.me().Pos.X.Floor() / 8
		s.press(fmt.Sprintf("\x1b[<0;%d;34M", col+1))
		s.wait(time.Second)
		s.expect(s.me().Shots == 10 && max(s.me().Aim.To(world.QuarterTurn), world.QuarterTurn.To(s.me().Aim)) < 200, "%d shots at %d", s.me().Shots, s.me().Aim)
		s.press("\x1b[<0;1;1m\x1b[106u")
		s.expect(s.me().Aim == world.HalfTurn, "J aims at %d", s.me().Aim)
		for _, dash := range []string{"\x1b[32u", "\x1b[57441;2u", "\x1b[<2;1;1M"} {
			s.press(dash)
			s.expect(s.me().Dash > 0, "%q did not dash", dash)
			s.wait(1300 * ms)
		}
		s.press("\x1b[106;1:3u", "\x1b[102u", "\x1b[109u")
		s.sees("AUTO", "MUTED")
		s.expect(s.me().Command.Buttons == world.Fire, "autofire is not firing")
	})
}

func TestLosingFocusPausesAndPasteIsNotPlay(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Kitty: true}}, func(s *session) {
		s.press("\x1b[200~wwwp f\x1b[201~")
		s.expect(s.me().Pos == world.V(480, 270) && s.me().Shots == 0, "a paste moved or fired")
		s.press("\x1b[O\x1b[I")
		s.expect(!s.stands(), "a flicker of focus paused it")
		s.press("\x1b[119u\x1b[<0;5;5M", "\x1b[O")
		s.sees("PAUSED")
		s.press(enter)
		s.expect(s.me().Command.MoveY == 0 && s.me().Command.Buttons == 0, "still held: %+v", s.me().Command)
	})
}

func TestResizing(t *testing.T) {
	play(t, setup{launch: mode("classic")}, func(s *session) {
		s.Resize(140, 40)
		s.wait(100 * ms)
		col, _, _ := s.Find("HOSTILES")
		s.expect(col > 120, "HOSTILES is at column %d", col)
		for _, size := range [][2]int{{1, 1}, {59, 16}, {60, 15}} {
			s.Resize(size[0], size[1])
			s.wait(100 * ms)
			s.expect(s.stands(), "it plays on at %v", size)
		}
		s.sees("Needs 60×16", "is 60×15")
		s.Resize(60, 16)
		s.wait(100 * ms)
		s.click("Resume")
		s.sees("HP ■ ■ ■ ■ ■", "HOSTILES 24", "DASH")
	})
}

func TestHangUpEndsTheApp(t *testing.T) {
	play(t, setup{launch: mode("classic")}, func(s *session) {
		s.Unplug()
		<-s.done
		s.expect(errors.Is(s.err, app.ErrHungUp), "got %v", s.err)
	})
}

func TestOptionsAndKeysAreAppliedAndSaved(t *testing.T) {
	folders := newFolders(t)
	play(t, setup{launch: mode("practice"), folders: folders, terminal: termtest.Options{Cols: 60, Rows: 16}}, func(s *session) {
		s.press("p")
		s.click("Options")
		s.press(right)
		s.sees("90%", "▼ more")
		s.click("Change keys")
		s.press(enter)
		s.sees("press a key")
		s.press("e")
		s.sees("[E]")
		s.press(esc, esc, esc, "e")
		s.moves(0, -1)
	})
	saved, err := settings.File(folders.ConfigFile()).Load()
	if err != nil || saved.Volume != 90 || saved.Bindings[input.MoveUp][0] != 'e' {
		t.Errorf("saved %+v, %v", saved, err)
	}
}

func TestKeyRepeatIsRemembered(t *testing.T) {
	folders := newFolders(t)
	play(t, setup{launch: mode("practice"), folders: folders}, func(s *session) {
		s.Type("d")
		s.wait(250*ms - 33*ms)
		for range 10 {
			s.wait(33 * ms)
			s.Type("d")
		}
		s.wait(100 * ms)
		s.moves(0, 0)
	})
	if saved, _ := settings.File(folders.ConfigFile()).Load(); saved.RepeatDelay != 250 || saved.RepeatInterval != 33 {
		t.Errorf("remembered %d/%d", saved.RepeatDelay, saved.RepeatInterval)
	}
}

func TestTouchControls(t *testing.T) {
	touch := func(s *settings.Settings) { s.PointerOnly = settings.On }
	play(t, setup{launch: mode("practice"), settings: touch, terminal: termtest.Options{Cols: 120, Rows: 36}}, func(s *session) {
		s.tap(90, 10)
		s.wait(3 * time.Second)
		s.expect(s.me().Pos.Sub(world.V(724, 152)).Within(world.Int(10)), "the ship is at %v", s.me().Pos)
		s.moves(0, 0)
		s.expect(s.world().Kills > 0, "it has not aimed and fired by itself")
		s.click("DASH  │")
		s.expect(s.me().Dash > 0, "the button did not dash")
		s.click("PAUSE")
		s.sees("PAUSED")
	})
	play(t, setup{launch: custom(quickDeath + "\nship.attack = 0"), settings: touch}, func(s *session) {
		s.awaits("Retry")
		s.wait(time.Second)
		s.tap(1, 1)
		s.expect(s.world().Tick < 10, "a tap did not restart")
	})
}

func TestAimAssistTakesTheNearestEnemy(t *testing.T) {
	play(t, setup{launch: custom(quickWin), settings: func(s *settings.Settings) { s.AimAssist, s.Autofire = settings.AssistNearest, settings.On }}, func(s *session) {
		s.awaits("ARENA CLEARED")
	})
}

func TestASCIIIsSevenBitInEveryScene(t *testing.T) {
	folders := newFolders(t)
	writeLevel(t, folders, "é.toml", strings.Replace(quickDeath, "'x'", "'Café 漢'", 1))
	play(t, setup{folders: folders, settings: func(s *settings.Settings) { s.ASCII = settings.On }}, func(s *session) {
		s.wait(2 * time.Second)
		s.press("?", esc)
		s.click("Options")
		s.press(esc)
		s.click("Your levels")
		s.click("Cafe ?")
		s.awaits("Retry")
		s.wait(2 * time.Second)
		for _, w := range s.Writes() {
			if at := slices.IndexFunc(w.Data, func(b byte) bool { return b > '~' }); at >= 0 {
				t.Fatalf("it wrote %q", w.Data[max(0, at-20):])
			}
		}
	})
}

func TestEachDepthSendsOnlyItsOwnColours(t *testing.T) {
	for color, forbidden := range map[int][]string{2: {"8;2;"}, 3: {"8;2;", "8;5;"}, 4: {"8;2;", "8;5;", "[40m", "96m", "106m"}} {
		play(t, setup{launch: byBot(mode("classic")), settings: func(s *settings.Settings) { s.Color = color }}, func(s *session) {
			s.wait(3 * time.Second)
			s.sees("WAVE 1/3")
			for _, w := range s.Writes() {
				for _, sequence := range forbidden {
					s.expect(!bytes.Contains(w.Data, []byte(sequence)), "--color %s sent %s", settings.ColorChoices()[color], sequence)
				}
			}
		})
	}
}

func TestNoSettingOrWindowChangesAGame(t *testing.T) {
	var hashes []uint64
	for _, with := range []setup{
		{terminal: termtest.Options{Cols: 160, Rows: 45, Blind: true}},
		{terminal: termtest.Options{Cols: 60, Rows: 16, Blind: true, BitsASecond: 64000}, settings: func(s *settings.Settings) { s.Effects, s.FPS, s.ASCII = 0, 7, settings.On }},
	} {
		with.launch = byBot(mode("classic"))
		play(t, with, func(s *session) {
			s.wait(3 * time.Minute)
			s.expect(s.world().Phase == arena.Won, "the game is %v", s.world().Phase)
			hashes = append(hashes, s.world().Hash())
		})
	}
	if hashes[0] != hashes[1] {
		t.Errorf("hashes %x", hashes)
	}
}

func writeLevel(t *testing.T, folders store.Folders, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(folders.LevelFolder(), 0o700), os.WriteFile(filepath.Join(folders.LevelFolder(), name), []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestABrokenLevelInTheMenuSaysWhy(t *testing.T) {
	folders := newFolders(t)
	writeLevel(t, folders, "bad.toml", "name = 'x'\nwave.spawn.enemy = 'gruntt'")
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.click("Your levels")
		s.click("broken")
		s.sees("CANNOT PLAY THAT", "grunt?")
	})
}

func TestTheEndOfALongRunIsAVictoryWithItsTallyOnOneLine(t *testing.T) {
	launch := byBot(custom("name = 'x'\n" + strings.Repeat("[[stage]]\nname = 's'\nwave.spawn.enemy = 'grunt'\n", 12)))
	launch.Resume = &arena.Checkpoint{Stage: 11, HP: 5, Kills: 11752, BestCombo: 10, Ticks: 70 * 60 * world.TickRate}
	play(t, setup{launch: launch}, func(s *session) {
		s.awaits("Retry")
		s.sees("VICTORY", "arena 12/12  kills 11,753  combo ×10  1:10:")
	})
}

func TestACampaignIsLeftAndContinued(t *testing.T) {
	folders := newFolders(t)
	saved := &store.Campaign{Seed: 3, Difficulty: levels.Hard, Checkpoint: arena.Checkpoint{Stage: 2, Cleared: true, HP: 1, Scrap: 500, Score: 4321}}
	if err := folders.SaveCampaign(saved); err != nil {
		t.Fatal(err)
	}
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
		s.click("Heal")
		s.sees("HP 2/4")
		s.press("2")
		s.awaits("WARDEN ■")
	})
	if saved, _ := folders.LoadCampaign(); saved.Checkpoint.Stage != 3 || len(saved.Checkpoint.Upgrades) != 1 || saved.Checkpoint.HP < 2 {
		t.Fatalf("saved %+v", saved)
	}
	play(t, setup{folders: folders}, func(s *session) {
		resume(s)
		s.awaits("Retry")
	})
	if saved, _ := folders.LoadCampaign(); saved != nil {
		t.Errorf("a lost run is still saved: %+v", saved)
	}
}

// The arrow is pressed and let go before the terminal has been asked for releases again.
func TestNoKeySticksAcrossAPauseOnASlowLink(t *testing.T) {
	play(t, setup{launch: mode("practice"), terminal: termtest.Options{Kitty: true, RoundTrip: 300 * ms}}, func(s *session) {
		s.wait(time.Second)
		s.press("\x1b[112u")
		s.wait(time.Second)
		s.press("p", right)
		s.wait(2 * time.Second)
		s.moves(0, 0)
	})
}
