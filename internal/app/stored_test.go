package app_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// classicWorth is a game on classic's board that is won in a moment, with some points.
func classicWorth(points int) game.Setup {
	setup := gametest.Setup("classic")
	setup.Level.Text = fmt.Appendf(nil, `name = "x"
ship = {drones = 6, attack = 100}
enemy.grunt.score = %d
wave.spawn.enemy = "grunt"`, points)
	return setup
}

// storeRun saves a game in which a bot stood in for the player.
func storeRun(t *testing.T, folders save.Folders, played game.Setup, ticks int, assisted bool) scores.Entry {
	t.Helper()
	scoreStore := scores.New(folders.Data)
	defer scoreStore.Close()
	w, err := played.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	run := scoreStore.Begin(replay.Header{Setup: played, Seats: 1})
	match.Simulate(w, []match.Bot{bot.New(bot.Expert, 0, 1)}, ticks, run.Observe)
	entry, err := run.Finish(w, assisted)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

const aMinute = 60 * world.TickRate

// runSQL works on the scores as another program would, until the returned database is closed.
func runSQL(t *testing.T, folders save.Folders, statement string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folders.Data, "scores.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
	return db
}

func TestTheTitlesBestIsUnassistedAndOfThisSeason(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, classicWorth(900), aMinute, false)
	runSQL(t, folders, "UPDATE runs SET season = 0")
	storeRun(t, folders, classicWorth(500), aMinute, true)
	storeRun(t, folders, classicWorth(70), aMinute, false)
	play(t, setup{folders: folders}, func(s *session) {
		s.open("More modes")
		s.sees("best 70 ")
		s.press(esc)
		s.open("Scores")
		s.sees("CLASSIC, NORMAL", "1/4", " 70 ")
		s.press(right)
		s.sees("SCORES · ASSISTED", " 500 ")
		s.press(right)
		s.sees("SCORES · PAST SEASON 0", " 900 ")
		s.click(" 900 ")
		s.awaits("END")
	})
}

func TestATakeOverKeepsItsReplaysRulesAndSeason(t *testing.T) {
	folders := newFolders(t)
	original := gametest.Setup("classic")
	original.Season += 4
	watched := storeRun(t, folders, original, aMinute/6, false)
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Scores")
		s.click("left")
		s.press("t", "w")
		s.wait(time.Second)
	})
	paths, _ := filepath.Glob(filepath.Join(folders.Data, "replays", "*"))
	if len(paths) != 2 {
		t.Fatalf("the replays are %v", paths)
	}
	for _, path := range paths {
		r, err := replay.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		isTakeOver := path != watched.Replay
		if r.Season != original.Season || r.RulesVersion != original.RulesVersion || r.TakenOver != isTakeOver {
			t.Errorf("%s has season %d and rules %d; taken over: %v", path, r.Season, r.RulesVersion, r.TakenOver)
		}
	}
}

func TestNobodyWaitsForALockedDatabase(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, classicWorth(70), aMinute, false)
	other := runSQL(t, folders, "BEGIN EXCLUSIVE")
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Scores")
		s.sees("Loading the scores")
		s.press(esc)
		s.open("Scores")
		s.must(other.Close())
		s.wait(100 * ms)
		s.sees("CLASSIC, NORMAL")
		s.press(esc)
		s.open("More modes")
		s.sees("best 70 ")
	})
	runSQL(t, folders, "BEGIN EXCLUSIVE")
	play(t, setup{folders: folders}, func(s *session) {
		s.press("x")
		s.click("Play")
		s.press("w")
		s.moves(0, -1)
		s.Type("\x03")
		quit := time.Now()
		<-s.done
		s.expect(time.Since(quit) < 2*time.Second, "quitting took %v", time.Since(quit))
	})
}

func TestScoresAreRecoveredBehindTheTitle(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, classicWorth(70), aMinute, false)
	storeRun(t, folders, classicWorth(80), aMinute, false)
	if err := os.Remove(filepath.Join(folders.Data, "scores.db")); err != nil {
		t.Fatal(err)
	}
	storeRun(t, folders, classicWorth(10), aMinute, false)
	// This lets others read but not write, which holds the recovery at its first replay.
	other := runSQL(t, folders, "BEGIN IMMEDIATE")
	play(t, setup{folders: folders}, func(s *session) {
		s.open("More modes")
		s.sees("Recovering scores from replays: 1 of 2", "best 10 ")
		s.must(other.Close())
		s.wait(time.Second)
		s.sees("best 80 ")
		s.expect(!strings.Contains(s.Text(), "Recovering"), "the progress is still shown")
	})
}

func TestKeysWorkDuringALongSeek(t *testing.T) {
	folders := newFolders(t)
	// In a replay this long, a step back from a keyframe is too far for one frame.
	storeRun(t, folders, gametest.Setup("practice"), 50*aMinute, false)
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Scores")
		s.click("left")
		s.press(" ")
		s.wait(time.Second)
		s.Type("9,")
		s.wait(ms)
		s.sees("SEEKING", "44:59 / 50:00")
		s.press(right)
		s.sees("PAUSED", "45:04 / 50:00")
	})
}

func TestAServersTitleDoesNotCallItsRecordTheNewcomersBest(t *testing.T) {
	folders := newFolders(t)
	storeRun(t, folders, classicWorth(70), aMinute, false)
	playOnline(t, setup{folders: folders}, arriveAsMe, func(s *session, _ *server) {
		s.open("More modes")
		s.sees("record 70 ")
	})
}
