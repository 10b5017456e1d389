package scores_test

import (
	"fmt"
	"slices"
	"testing"

	"neonbreak/internal/save/scores"
)

func placesOf(t *testing.T, store *scores.Store) []string {
	t.Helper()
	entries, err := store.Boards("")
	must(t, err)
	var places []string
	for _, entry := range entries {
		places = append(places, fmt.Sprintf("%d. %s %d", entry.Rank, entry.Player, entry.Score))
	}
	return places
}

func TestAServersBoardHasEachPlayersBestAndLosesNoScore(t *testing.T) {
	store := openStore(t, t.TempDir())
	save(t, store, playedBy(10, "b"))
	save(t, store, playedBy(5, ""))
	save(t, store, playedBy(4, ""))
	var best scores.Entry
	for n := range 12 {
		best = save(t, store, playedBy(20+n, "a"))
	}
	want := func(places ...string) {
		t.Helper()
		if got := placesOf(t, store); !slices.Equal(got, places) {
			t.Errorf("the board is %q, want %q", got, places)
		}
	}
	want("1. was a 31", "2. was b 10", "3. was  5")
	if stats := statsOf(t, store, "a"); stats.Runs != 12 {
		t.Errorf("the totals are %+v", stats)
	}
	_, err := store.Erase(best.ID)
	must(t, err)
	want("1. was a 30", "2. was b 10", "3. was  5")
	must(t, store.MergePlayer("b", "a"))
	want("1. was a 30", "2. was  5")
}

func TestARecordOutlastsAnotherPlayersAbandonedGame(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	record := save(t, store, playedBy(1000, "a"))
	abandon := func(id string) {
		run, w := playOut(t, store, playedBy(1, id), 1)
		_, err := run.Finish(w, false)
		must(t, err)
	}
	abandon("a")
	abandon("b")
	store.SetReplayBudget(int64(len(read(t, record.Replay))) * 5 / 2)
	abandon("c")
	if kept := replaysIn(t, folder); len(kept) != 2 || !slices.Contains(kept, record.Replay) {
		t.Errorf("%v are kept, and the record is %s", kept, record.Replay)
	}
}

func TestAReplayWhoseHeaderCannotBeReadIsNotServed(t *testing.T) {
	store := openStore(t, t.TempDir())
	entry := save(t, store, playedBy(10, "a"))
	damaged := []byte(read(t, entry.Replay))
	damaged[100]++
	write(t, entry.Replay, string(damaged))
	if _, err := (scores.View{Store: store}).ServeReplay(entry.ID, 0); err == nil {
		t.Error("it was served as it is, with its players' IDs")
	}
}
