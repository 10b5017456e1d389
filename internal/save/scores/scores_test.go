package scores_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

func TestWhichBoardARunGoesOn(t *testing.T) {
	store := openStore(t, t.TempDir())
	var last scores.Entry
	for _, change := range []func(*replay.Header){
		func(h *replay.Header) { h.Bot = "expert" },
		func(h *replay.Header) { h.TakenOver = true },
		func(h *replay.Header) { h.Mode = gametest.Mode("practice") },
		func(h *replay.Header) { h.Difficulty = levels.Hard },
		func(h *replay.Header) {
			h.Mode = gametest.Mode("daily")
			h.Seed = 20270131
		},
		func(h *replay.Header) { h.Mode = gametest.Mode("custom") },
	} {
		h := worth(70)
		change(&h)
		h.Season = h.Mode.Season
		last = save(t, store, h)
	}
	left, w := playOut(t, store, worth(999), 2)
	if entry, err := left.Finish(w, false); err != nil || entry.Rank != 0 || entry.Outcome != "left" {
		t.Errorf("a run that was left is %+v, %v", entry, err)
	}
	var ranks []int
	for _, points := range []int{10, 200, 200} {
		h := worth(points)
		h.Season = h.Mode.Season
		ranks = append(ranks, save(t, store, h).Rank)
	}
	if !slices.Equal(ranks, []int{1, 1, 2}) || !strings.HasPrefix(last.Level, "Robert'); DROP TABLE runs;-- #") {
		t.Errorf("the ranks were %v, and the level file's board is %q", ranks, last.Level)
	}
	const daily = "daily 2027-01-31, normal: 1. 70, 2 stars"
	wantBoards(t, store, "",
		"classic, normal: 1. 200, 3 stars",
		"classic, normal: 2. 200, 3 stars",
		"classic, normal: 3. 10, 1 stars",
		"classic, hard: 1. 70, 2 stars",
		"custom "+last.Level+", normal: 1. 70, 2 stars",
		daily)
	wantBoards(t, store, "daily", daily)
	if stats := statsOf(t, store, ""); stats.Runs != 8 || stats.Wins != 7 || stats.Kills != 7 || stats.Stars != 9 {
		t.Errorf("the totals are %+v", stats)
	}
}

func TestAPastSeasonStaysWholeAfterTheCurrentOnes(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	old := save(t, store, worth(500))
	must(t, store.Close())
	// No game can be of season 0, but it is past whichever season the mode is in.
	execute(t, connect(t, folder), "UPDATE runs SET season = 0")

	store = openStore(t, folder)
	current := worth(10)
	current.Season = current.Mode.Season
	for range 31 {
		save(t, store, current)
	}
	endless := worth(20)
	endless.Mode = gametest.Mode("endless")
	endless.Season = endless.Mode.Season
	save(t, store, endless)

	entries, err := store.Boards("")
	must(t, err)
	var firsts []string
	for _, entry := range entries {
		if entry.Rank == 1 {
			firsts = append(firsts, fmt.Sprintf("%s: %d", entry.Title(), entry.Score))
		}
	}
	want := []string{"classic, normal: 10", "endless, normal: 20", "classic, normal, past season 0: 500"}
	if !slices.Equal(firsts, want) {
		t.Errorf("the boards are %q", firsts)
	}
	if _, err := replay.Open(entries[len(entries)-1].Replay); err != nil || entries[len(entries)-1].ID != old.ID {
		t.Errorf("the past season's replay: %v", err)
	}
	board := scores.BoardOf(&current.Setup, "")
	if best, err := store.Best([]scores.Board{board}); err != nil || best[board].Score != 10 {
		t.Errorf("the best is %+v, %v", best, err)
	}
}

func TestARunKeepsTheSeasonOfItsSetup(t *testing.T) {
	store := openStore(t, t.TempDir())
	save(t, store, worth(500))
	later := worth(10)
	later.Season = 99
	if entry := save(t, store, later); entry.Rank != 1 || entry.Title() != "classic, normal, season 99" {
		t.Errorf("got %+v", entry)
	}
}

func TestAssistedRunsDisplaceNoOthers(t *testing.T) {
	store := openStore(t, t.TempDir())
	unaided := save(t, store, worth(10))
	var assisted scores.Entry
	for n := range scores.BoardSize + 1 {
		assisted = saveWith(t, store, worth(100+n), true)
	}
	best, err := store.Best([]scores.Board{unaided.Board, assisted.Board})
	if err != nil || best[unaided.Board].Score != 10 || best[assisted.Board].Score != 110 {
		t.Errorf("the best are %+v, %v", best, err)
	}
	entries, err := store.Boards("")
	if err != nil || len(entries) != 1+scores.BoardSize || entries[0] != unaided || entries[1] != assisted {
		t.Errorf("the boards are %+v, %v", entries, err)
	}
	if stars := statsOf(t, store, "").Stars; stars != 3 || !strings.Contains(assisted.Title(), "assisted") {
		t.Errorf("there are %d stars, and the board is %q", stars, assisted.Title())
	}
}

func TestReplaysAreKeptWithinTheirBounds(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	best := save(t, store, worth(1000))
	for n := range 45 {
		save(t, store, worth(100-n))
	}
	if kept := replaysIn(t, folder); len(kept) != scores.BoardSize+30 || !slices.Contains(kept, best.Replay) {
		t.Errorf("%d are kept", len(kept))
	}
	info, err := os.Stat(best.Replay)
	must(t, err)
	store.SetReplayBudget(info.Size() * 65 / 2)
	save(t, store, worth(1))
	if kept := replaysIn(t, folder); len(kept) != 32 || !slices.Contains(kept, best.Replay) {
		t.Errorf("%d are kept within a budget", len(kept))
	}
	store.SetReplayBudget(info.Size() * 5 / 2)
	newest := save(t, store, worth(1))
	kept := replaysIn(t, folder)
	// The run that has just ended can still be watched. It goes at the next save.
	if len(kept) != 3 || !slices.Contains(kept, best.Replay) || !slices.Contains(kept, newest.Replay) {
		t.Errorf("the last to be kept are %v", kept)
	}
	if entries, err := store.Boards(""); err != nil || len(entries) != scores.BoardSize {
		t.Errorf("%d are left on the board, %v", len(entries), err)
	}
}

func TestOnePlayersRunsLeaveAnothersAlone(t *testing.T) {
	store := openStore(t, t.TempDir())
	must(t, store.Rename("k1", "one"))
	h := worth(1)
	h.Mode = gametest.Mode("practice")
	h.Players = []replay.Player{{ID: "k1", Name: "one"}, {Name: "~guest"}}
	first := save(t, store, h)
	h.Players = []replay.Player{{ID: "k2", Name: "two"}}
	for range 31 {
		save(t, store, h)
	}
	if _, err := os.Stat(first.Replay); err != nil || first.Player != "one, ~guest" {
		t.Errorf("%+v, %v", first, err)
	}
}

func TestGamesAtOnceAllSave(t *testing.T) {
	folder := t.TempDir()
	var games sync.WaitGroup
	for range 4 {
		store := openStore(t, folder)
		games.Go(func() {
			for range 5 {
				save(t, store, worth(10))
			}
		})
	}
	games.Wait()
	if stats := statsOf(t, openStore(t, folder), ""); stats.Runs != 20 {
		t.Errorf("the totals are %+v", stats)
	}
}
