package scores_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
)

// killedWhileSaving leaves a whole replay that has not been scored.
func killedWhileSaving(t *testing.T, store *scores.Store, h replay.Header) {
	t.Helper()
	run, w := playOut(t, store, h, wholeGame)
	must(t, run.Recorder.Finish(w, true))
	run.Abandon()
}

// ageReplays makes it look as if no replay had grown for an hour.
func ageReplays(t *testing.T, folder string) {
	t.Helper()
	for _, path := range replaysIn(t, folder) {
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}
}

func TestRecoveryReportsProgressStopsAndGoesOn(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	for range 3 {
		killedWhileSaving(t, store, worth(70))
	}
	wantBoards(t, store, "")

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := store.Recover(ctx, func(p scores.Progress) {
		if p == (scores.Progress{Done: 1, Total: 3}) {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantBoards(t, store, "", "classic, normal, assisted: 1. 70, 2 stars")

	if got := recoverAll(t, store); !slices.Equal(got, []scores.Progress{{Done: 0, Total: 2}, {Done: 1, Total: 2}}) {
		t.Errorf("the progress was %v", got)
	}
	if again := recoverAll(t, store); len(again) > 0 || statsOf(t, store, "").Runs != 3 {
		t.Errorf("then it was %v, with %+v", again, statsOf(t, store, ""))
	}
}

func TestAGameThatIsPausedOrBeingSavedIsNoOrphan(t *testing.T) {
	folder := t.TempDir()
	paused, _ := playOut(t, openStore(t, folder), worth(70), 2)
	defer paused.Abandon()
	saving, w := playOut(t, openStore(t, folder), worth(70), wholeGame)
	defer saving.Abandon()
	must(t, saving.Recorder.Finish(w, false))
	ageReplays(t, folder)
	if got := recoverAll(t, openStore(t, folder)); len(got) > 0 {
		t.Errorf("recovery took %v", got)
	}
}

func TestARunThatWasRecoveredEarlyCountsOnce(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	killedWhileSaving(t, store, playedBy(70, "k1"))
	path := replaysIn(t, folder)[0]
	whole := read(t, path)
	const lastRecords = 20
	write(t, path, whole[:len(whole)-lastRecords])
	if got := recoverAll(t, store); len(got) > 0 {
		t.Errorf("a replay that may still be growing was recovered: %v", got)
	}
	ageReplays(t, folder)
	recoverAll(t, store)
	early := latestOf(t, store, "k1")

	write(t, path, whole)
	recoverAll(t, store)
	late := latestOf(t, store, "k1")
	if len(early) != 1 || early[0].Outcome != "left" || len(late) != 1 || late[0].ID != early[0].ID {
		t.Errorf("it was %+v, and is %+v", early, late)
	}
	if stats := statsOf(t, store, "k1"); stats.Runs != 1 || stats.Wins != 1 || stats.Stars != 2 {
		t.Errorf("the totals are %+v", stats)
	}
}

func TestRecoveryRemovesOnlyEmptyFiles(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "replays"), 0o700))
	unreadable := filepath.Join(folder, "replays", "newer.replay")
	write(t, unreadable, "NEONBREAK REPLAY\x63")
	write(t, filepath.Join(folder, "replays", "empty.replay"), "")
	ageReplays(t, folder)
	recoverAll(t, openStore(t, folder))
	if left := replaysIn(t, folder); !slices.Equal(left, []string{unreadable}) {
		t.Errorf("the folder has %v", left)
	}
}

// TestSavingForEver is the child of the next test. It says when each game is over.
func TestSavingForEver(t *testing.T) {
	folder := os.Getenv("NEONBREAK_TEST_SCORES")
	if folder == "" {
		t.Skip("run by TestKillLosesNoFinishedRun")
	}
	store := scores.New(folder)
	for range 1000 {
		fmt.Println("playing")
		save(t, store, worth(10))
		fmt.Println("saved")
	}
}

// killWhileSaving runs games in a child process for a time, and counts those that it said were saved.
func killWhileSaving(t *testing.T, folder string, after time.Duration) (saved int) {
	t.Helper()
	child := exec.Command(os.Args[0], "-test.run=TestSavingForEver")
	child.Env = append(os.Environ(), "NEONBREAK_TEST_SCORES="+folder)
	out, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	lines := bufio.NewScanner(out)
	lines.Scan()
	time.Sleep(after)
	_ = child.Process.Kill()
	for lines.Scan() {
		saved += strings.Count(lines.Text(), "saved")
	}
	_ = child.Wait()
	return saved
}

func TestKillLosesNoFinishedRun(t *testing.T) {
	folder := t.TempDir()
	rng := rand.New(rand.NewPCG(1, 1))
	saved := 0
	for range 25 {
		saved += killWhileSaving(t, folder, time.Duration(rng.IntN(40_000))*time.Microsecond)
		store := openStore(t, folder)
		recoverAll(t, store)
		wins := statsOf(t, store, "").Wins
		if wins < saved || wins > saved+1 {
			t.Fatalf("%d runs were saved, and there are %d", saved, wins)
		}
		saved = wins
		latest := latestOf(t, store, "")
		for _, entry := range latest[:min(2, len(latest))] {
			if _, err := replay.Open(entry.Replay); err != nil {
				t.Error(err)
			}
		}
	}
}
