package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/input/gamepad"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/levels"
)

// veteranRecord has the ghost, the scatter gun and heat 1.
func veteranRecord() progress.Record {
	return progress.Record{
		Challenges: []string{"warm_up", "light_feet", "champion"}, Best: map[string]int64{"tinkerer": 4},
		Heat: 1, Enemies: []string{"brute"},
	}
}

func veteran(t *testing.T) save.Folders {
	t.Helper()
	folders := newFolders(t)
	if err := folders.AddProgress(veteranRecord()); err != nil {
		t.Fatal(err)
	}
	return folders
}

// modeWithLevel is a built-in mode with another level in place of its own.
func modeWithLevel(name, text string) *live.Launch {
	launch := mode(name)
	launch.Fixed.Level = levels.FromText("x.toml", []byte(text))
	return launch
}

func (s *session) record() progress.Record {
	s.Helper()
	record, err := s.folders.LoadProgress()
	s.must(err)
	return record
}

// flies checks the hull, the weapon and any hardships of the first ship.
func (s *session) flies(kit ...string) {
	s.Helper()
	s.wait(100 * ms)
	got := s.world().Spec.Kits[0]
	s.expect(slices.Equal(got, kit), "the ship has %v, want %v", got, kit)
}

func TestAChallengeIsAnnouncedSavedAndLeadsToItsPrize(t *testing.T) {
	const safeWhile = "format = 2\nname = 'x'\nrules.time_limit = 17\nwave.spawn.enemy = 'target'"
	play(t, setup{launch: modeWithLevel("swarm", safeWhile)}, func(s *session) {
		for range 10 {
			s.wait(1400 * ms)
			s.lacks("Light feet")
			s.press(" ")
		}
		_, row, found := s.Find("Light feet: ghost hull unlocked for campaign and endless")
		s.expect(found && row == 23, "the news is not in the bottom row:\n%s", s.Text())
		s.expect(slices.Contains(s.record().Challenges, "light_feet"), "it is not saved at once: %+v", s.record())
		s.awaits("Met: Light feet")
		s.wait(time.Second)
		s.sees("Blinks far")
		s.click("Next: new ghost hull in campaign")
		s.sees("CAMPAIGN", "‹ ghost ›")
		s.press(enter)
		s.flies("ghost", "blaster")
	})
}

func TestAWinOpensTheNextHeat(t *testing.T) {
	launch := modeWithLevel("campaign", quickWin)
	launch.Fixed.Heat = 1
	play(t, setup{launch: launch, folders: veteran(t), settings: assisted}, func(s *session) {
		s.awaits("Heat 2 is open")
		s.awaits("Next: heat 2")
		s.wait(time.Second)
		s.click("Next: heat 2")
		s.click("Start")
		s.flies("needle", "blaster", "haste", "inflation")
		s.press("p")
		s.click("Quit to")
		s.open("Scores")
		s.awaits("won  H1")
	})
}

func TestTheLoadoutShowsLocksAndIsRememberedAndKeptForARetry(t *testing.T) {
	folders := veteran(t)
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.click("Campaign")
		s.press("s", "d", "d")
		s.sees("bull (locked)", "To unlock: Take 10 upgrades in one run (4/10)")
		s.click("Start")
		s.sees("▸ Hull")
		s.press("a", "s", "d", "s", "d", "d")
		s.sees("2 (locked)", "Win the campaign at heat 1", "INFLATION")
		s.press("a")
		s.click("Start")
		s.flies("ghost", "scatter", "haste")
		s.press("p")
		s.click("Restart")
		s.flies("ghost", "scatter", "haste")
	})
	play(t, setup{folders: folders, terminal: termtest.Options{Cols: 46, Rows: 16}}, func(s *session) {
		s.open("Endless")
		s.seesWhole("ENDLESS", "‹ ghost ›", "‹ scatter ›", "‹ 1 ›")
	})
}

func TestANewcomerHasNoLoadoutToChoose(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.press("x")
		s.click("Campaign")
		s.flies("needle", "blaster")
	})
}

func TestAContinuedCampaignKeepsItsOwnShip(t *testing.T) {
	folders := newFolders(t)
	checkpoint := game.Checkpoint{Stage: 1, HP: 3, Routed: true, Upgrades: []string{"bull", "rail", "haste"}}
	if err := folders.ChangeCampaign(savetest.Replace(&save.Campaign{Checkpoint: checkpoint})); err != nil {
		t.Fatal(err)
	}
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.sees("continue at arena 2")
		s.click("Campaign")
		s.sees("Saved: bull hull · rail · heat 1")
		s.click("Continue")
		s.press("w")
		got := s.world().Checkpoint().Upgrades
		s.expect(len(got) == 3 && slices.Contains(got, "rail"), "the ship has %v", got)
	})
}

func TestTheDailysLineNamesWhatItIsFlownWith(t *testing.T) {
	play(t, setup{folders: veteran(t)}, func(s *session) {
		s.press("x")
		s.moveTo("Daily", func() { s.press(down) })
		menu := s.Text()
		s.press(enter)
		kit := s.world().Spec.Kits[0]
		line := "Today: " + format.Words(strings.Join(kit, ", "))
		s.expect(len(kit) == 4 && strings.Contains(menu, line), "%q is not in:\n%s", line, menu)
	})
}

func TestTheCatalogByMouseAndKeys(t *testing.T) {
	play(t, setup{folders: veteran(t)}, func(s *session) {
		s.open("Catalog")
		s.sees("CATALOG · 3 of 30", "■ Warm-up", "□ Tinkerer", "4/10", "unlocks the scatter weapon")
		s.click("Enemies")
		s.sees("■ brute", "Slow and tough")
		s.press("s")
		s.sees("▸ □ ???", "Found in classic")
		s.lacks("grunt")
		s.click("Weapons")
		s.press("s", "s")
		s.sees("▸ □ beam", "To unlock: Fetch shards")
		s.press("a", "a")
		s.click("Gatecrasher")
		s.wait(100 * ms)
		s.expect(s.world().Spec.Rules.Unarmed, "the challenge led to %s", s.world().Spec.Name)
	})
}

func TestEveryPageOfTheCatalogFitsEveryWindow(t *testing.T) {
	for _, size := range []termtest.Options{{Cols: 46, Rows: 16}, {Cols: 80, Rows: 24}, {Cols: 160, Rows: 45}} {
		play(t, setup{terminal: size}, func(s *session) {
			s.open("Catalog")
			for _, section := range (progress.Record{}).Catalog().Sections() {
				s.press("w")
				last := section.Entries[len(section.Entries)-1]
				s.seesWhole(fmt.Sprintf(" of %d", len(section.Entries)), "▸ □ "+last.Label, "esc back")
				s.press("d")
			}
		})
	}
}

func TestAPadWorksTheCatalogAndTheLoadout(t *testing.T) {
	playWithPad(t, nil, func(s padSession) {
		s.must(s.folders.AddProgress(veteranRecord()))
		s.push(gamepad.A)
		for _, label := range []string{"Scores and catalog", "Catalog"} {
			s.moveTo(label, func() { s.push(gamepad.Down) })
			s.push(gamepad.A)
		}
		s.push(gamepad.Right)
		s.sees("■ ghost")
		s.push(gamepad.Left, gamepad.Down, gamepad.Down, gamepad.Down, gamepad.Down, gamepad.A)
		s.push(gamepad.Down, gamepad.Right, gamepad.Up, gamepad.A)
		s.flies("ghost", "blaster")
	})
}

func TestDamagedProgressIsLeftAloneAndPlayGoesOn(t *testing.T) {
	folders := newFolders(t)
	path := filepath.Join(folders.Data, "progress.json")
	if err := os.WriteFile(path, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	play(t, setup{folders: folders, launch: modeWithLevel("classic", quickWin), settings: assisted}, func(s *session) {
		s.awaits("challenges are not being saved")
		s.awaits("Next: ")
		s.lacks("Met:")
	})
	if text, err := os.ReadFile(path); err != nil || string(text) != "{" {
		t.Errorf("the file now has %q, %v", text, err)
	}
}

func TestInARoomEachPlayerPicksAShipAndTheHostTheHeat(t *testing.T) {
	folders := veteran(t)
	arrive := func(srv *server) *lobbytest.Member {
		me := lobbytest.Enter(&srv.Lobby, replay.Player{ID: "me", Name: "me"}, "me", folders)
		me.Create(false)
		if err := me.Choose(game.Request{Mode: gametest.Mode("endless")}); err != nil {
			t.Error(err)
		}
		return me
	}
	playOnline(t, setup{folders: folders}, arrive, func(s *session, srv *server) {
		friend := srv.enter("friend")
		friend.QuickJoin()
		friend.SetReady(true)
		s.click("Heat")
		s.click("Your hull")
		s.click("Your weapon")
		s.seesWhole("ghost/scatter  needle/blaster", "‹ 1 ›", "Say something")
		s.click("Start")
		info := friend.Sit(nil).Info()
		s.expect(info.Heat == 1 && info.Loadouts[0].Hull == "ghost", "the game has %v, %d", info.Loadouts, info.Heat)
		s.wait(time.Second)
		s.expect(s.record().LastChoice().Weapon == "scatter", "the ship is not remembered: %+v", s.record().Choice)
	})
}
