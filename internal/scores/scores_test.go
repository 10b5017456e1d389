package scores_test

import (
	"bufio"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"neonbreak/internal/gametest"
	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
	"neonbreak/levels"
	"neonbreak/world"
)

// worth is a game that is won in a moment, whose one enemy is worth some points.
func worth(points int) replay.Header {
	setup := gametest.Setup("classic")
	setup.Level.Text = fmt.Appendf(nil, `name = "Robert'); DROP TABLE runs;--"
rules = {warning = 0.1, lead_in = 0, two_stars = 50, three_stars = 100}
ship = {drones = 6, attack = 100}
arena = {width = 320, height = 320}
enemy.grunt.score = %d
wave.spawn.enemy = "grunt"`, points)
	return replay.Header{Setup: setup, Seats: 1}
}

func playOut(t *testing.T, records *scores.Store, h replay.Header, ticks int) (*scores.Run, world.World) {
	t.Helper()
	w, err := h.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	run, commands := records.Begin(h), make([]world.Command, 1)
	for ; ticks > 0 && w.Status().Outcome == world.Undecided; ticks-- {
		w.Step(commands)
		run.Observe(w, commands)
	}
	return run, w
}

func save(t *testing.T, records *scores.Store, h replay.Header) scores.Entry {
	t.Helper()
	run, w := playOut(t, records, h, 600)
	entry, err := run.Finish(w, h.Seed == 2)
	if err != nil {
		t.Error(err)
	}
	return entry
}

func openScores(t *testing.T, folder string) *scores.Store {
	t.Helper()
	records := scores.New(folder)
	t.Cleanup(func() { _ = records.Close() })
	return records
}

func boards(t *testing.T, records *scores.Store, mode string) (lines []string) {
	t.Helper()
	entries, err := records.Boards(mode)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		lines = append(lines, fmt.Sprintf("%s: %d. %d, %d stars, assisted %v", e.Title(), e.Rank, e.Score, e.Stars, e.Assisted))
	}
	return lines
}

func TestBoards(t *testing.T) {
	records := openScores(t, t.TempDir())
	for _, change := range []func(*replay.Header){
		func(h *replay.Header) { h.Bot = "expert" },
		func(h *replay.Header) { h.TakenOver = true },
		func(h *replay.Header) { h.Mode = gametest.Mode("practice") },
		func(h *replay.Header) { h.Difficulty, h.Seed = levels.Hard, 2 },
		func(h *replay.Header) { h.Mode, h.Seed = gametest.Mode("daily"), 20270131 },
		func(h *replay.Header) { h.Mode = gametest.Mode("custom") },
	} {
		h := worth(70)
		change(&h)
		save(t, records, h)
	}
	left, w := playOut(t, records, worth(999), 2)
	if entry, err := left.Finish(w, false); err != nil || entry.Rank != 0 || entry.Outcome != "left" {
		t.Errorf("a run that was left is %+v, %v", entry, err)
	}
	var ranks []int
	for _, points := range []int{10, 200, 200} {
		ranks = append(ranks, save(t, records, worth(points)).Rank)
	}
	got := boards(t, records, "")
	want := []string{
		"classic, normal: 1. 200, 3 stars, assisted false", "classic, normal: 2. 200, 3 stars, assisted false", "classic, normal: 3. 10, 1 stars, assisted false",
		"classic, hard: 1. 70, 2 stars, assisted true",
		"custom Robert'); DROP TABLE runs;-- #" + got[4][37:43] + ", normal: 1. 70, 2 stars, assisted false",
		"daily 2027-01-31, normal: 1. 70, 2 stars, assisted false",
	}
	if !slices.Equal(got, want) || !slices.Equal(ranks, []int{1, 1, 2}) || len(boards(t, records, "daily")) != 1 {
		t.Errorf("ranks %v, boards:\n%s", ranks, strings.Join(got, "\n"))
	}
	if stats, err := records.Stats(""); err != nil || stats.Runs != 8 || stats.Wins != 7 || stats.Kills != 7 || stats.Stars != 9 {
		t.Errorf("stats %+v, %v", stats, err)
	}
}

func TestReplaysAreKeptWithinTheirBounds(t *testing.T) {
	folder := t.TempDir()
	records := openScores(t, folder)
	kept := func() int {
		files, _ := os.ReadDir(filepath.Join(folder, "replays"))
		return len(files)
	}
	best := save(t, records, worth(1000))
	for n := range 45 {
		save(t, records, worth(100-n))
	}
	if _, err := replay.Open(best.Replay); err != nil || kept() != 10+30 {
		t.Errorf("%d are kept; the best: %v", kept(), err)
	}
	info, _ := os.Stat(best.Replay)
	records.SetReplayBudget(info.Size() * 65 / 2)
	save(t, records, worth(1))
	if _, err := replay.Open(best.Replay); err != nil || kept() != 32 || len(boards(t, records, "")) != 10 {
		t.Errorf("%d are kept within a budget; the best: %v", kept(), err)
	}
}

func TestOnePlayersRunsLeaveAnothersAlone(t *testing.T) {
	records := openScores(t, t.TempDir())
	h := worth(1)
	h.Mode, h.Seats, h.Players = gametest.Mode("practice"), 1, []replay.Player{{ID: "k1", Name: "one"}, {Name: "~guest"}}
	if err := records.Rename("k1", "one"); err != nil {
		t.Fatal(err)
	}
	first := save(t, records, h)
	h.Players = []replay.Player{{ID: "k2", Name: "two"}}
	for range 31 {
		save(t, records, h)
	}
	if _, err := os.Stat(first.Replay); err != nil || first.Player != "one, ~guest" {
		t.Errorf("%+v, %v", first, err)
	}
}

func TestGamesAtOnceAllSave(t *testing.T) {
	folder := t.TempDir()
	var games sync.WaitGroup
	for range 4 {
		records := openScores(t, folder)
		games.Go(func() {
			for range 5 {
				save(t, records, worth(10))
			}
		})
	}
	games.Wait()
	if stats, err := openScores(t, folder).Stats(""); err != nil || stats.Runs != 20 {
		t.Errorf("%+v, %v", stats, err)
	}
}

func TestAScoreIsRecoveredFromItsReplay(t *testing.T) {
	folder := t.TempDir()
	run, w := playOut(t, scores.New(folder), worth(70), 600)
	if err := run.Recorder.Finish(w, true); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if got := boards(t, openScores(t, folder), ""); !slices.Equal(got, []string{"classic, normal: 1. 70, 2 stars, assisted true"}) {
			t.Errorf("got %v", got)
		}
	}
}

// TestSavingForEver is the child of the next test. It says when each game is over.
func TestSavingForEver(t *testing.T) {
	folder := os.Getenv("NEONBREAK_TEST_SCORES")
	if folder == "" {
		t.Skip("run by TestKillLosesNoFinishedRun")
	}
	records := scores.New(folder)
	for range 1000 {
		fmt.Println("playing")
		save(t, records, worth(10))
		fmt.Println("saved")
	}
}

func TestKillLosesNoFinishedRun(t *testing.T) {
	folder, rng, saved := t.TempDir(), rand.New(rand.NewPCG(1, 1)), 0
	for range 25 {
		child := exec.Command(os.Args[0], "-test.run=TestSavingForEver")
		child.Env = append(os.Environ(), "NEONBREAK_TEST_SCORES="+folder)
		out, err := child.StdoutPipe()
		if err != nil || child.Start() != nil {
			t.Fatal(err)
		}
		lines := bufio.NewScanner(out)
		lines.Scan()
		time.Sleep(time.Duration(rng.IntN(40_000)) * time.Microsecond)
		_ = child.Process.Kill()
		for lines.Scan() {
			saved += strings.Count(lines.Text(), "saved")
		}
		_ = child.Wait()

		records := openScores(t, folder)
		stats, err := records.Stats("")
		if err != nil || stats.Wins < saved || stats.Wins > saved+1 {
			t.Fatalf("%d runs were saved, and there are %+v, %v", saved, stats, err)
		}
		saved = stats.Wins
		latest, _ := records.Latest("")
		for _, e := range latest[:min(2, len(latest))] {
			if _, err := replay.Open(e.Replay); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestVersionOneScoresOpenWhole(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "scores.db"), read(t, "testdata/scores-v1.db"))
	records := openScores(t, folder)
	save(t, records, worth(60))
	want := []string{"classic, normal: 1. 200, 3 stars, assisted true", "classic, normal: 2. 60, 2 stars, assisted false", "classic, normal: 3. 10, 1 stars, assisted false"}
	if got := boards(t, records, ""); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestVersionTwoScoresOpenWholeAndFollowARename(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "scores.db"), read(t, "testdata/scores-v2.db"))
	records := openScores(t, folder)
	if name, err := records.NameOf("k1", "other"); name != "ace" || err != nil || records.Rename("k2", "ACE") == nil || records.Rename("k1", "pilot") != nil {
		t.Fatalf("the name is %q, %v", name, err)
	}
	mine, err := records.Latest("k1")
	theirs, _ := records.Stats("k2")
	if err != nil || len(mine) != 1 || mine[0].Player != "pilot" || mine[0].Score != 70 || theirs.Runs != 0 {
		t.Errorf("%+v, %+v, %v", mine, theirs, err)
	}
}

func TestADatabaseThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	sample := read(t, "testdata/scores-v1.db")
	made := func(statement string) string {
		path := filepath.Join(t.TempDir(), "made.db")
		db, _ := sql.Open("sqlite", path)
		if _, err := db.Exec(statement); err != nil || db.Close() != nil {
			t.Fatal(err)
		}
		return read(t, path)
	}
	for content, want := range map[string]string{
		"this is not a database, whatever its name may say":   "is damaged",
		sample[:4096] + strings.Repeat("x", len(sample)-4096): "is damaged",
		made("CREATE TABLE recipes (name)"):                   "not a scores file",
		made("PRAGMA user_version = 99"):                      "newer neonbreak",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "scores.db")
		write(t, path, content)
		run, w := playOut(t, openScores(t, folder), worth(70), 600)
		if _, err := run.Finish(w, false); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) || read(t, path) != content {
			t.Errorf("want %q, got %v", want, err)
		}
		if err := os.Remove(path); err != nil || len(boards(t, openScores(t, folder), "")) != 1 {
			t.Errorf("the run did not come back once the file was moved away: %v", err)
		}
	}
}

func read(t rapid.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t rapid.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
