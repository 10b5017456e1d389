package scores_test

import (
	"testing"

	"neonbreak/internal/save/scores"
)

func wantName(t *testing.T, store *scores.Store, id, preferred, want string) {
	t.Helper()
	if got, err := store.NameOf(id, preferred); got != want || err != nil {
		t.Errorf("%s is called %q, %v; want %q", id, got, err, want)
	}
}

func TestAMergeMovesNameRunsAndTotals(t *testing.T) {
	store := openStore(t, t.TempDir())
	wantName(t, store, "old", "ace", "ace")
	save(t, store, playedBy(200, "old"))
	save(t, store, playedBy(10, "old", "friend"))
	before := statsOf(t, store, "old")
	for range 2 {
		must(t, store.MergePlayer("old", "new"))
		wantName(t, store, "new", "other", "ace")
		if got := statsOf(t, store, "new"); got != before || got.Runs != 2 {
			t.Errorf("the totals are %+v, want %+v", got, before)
		}
	}
	if latest := latestOf(t, store, "new"); len(latest) != 2 || latest[1].Player != "ace" {
		t.Errorf("the runs are %+v", latest)
	}
	if statsOf(t, store, "old") != (scores.Stats{}) || len(latestOf(t, store, "old")) != 0 {
		t.Error("the old ID still has runs")
	}
	if friend := statsOf(t, store, "friend"); friend.Runs != 1 {
		t.Errorf("the friend has %+v", friend)
	}
}

func TestAMergeIntoAKnownPlayerKeepsTheirNameAndCountsEachRunOnce(t *testing.T) {
	store := openStore(t, t.TempDir())
	wantName(t, store, "old", "ace", "ace")
	wantName(t, store, "new", "ace", "ace2")
	save(t, store, playedBy(200, "old"))
	save(t, store, playedBy(70, "new"))
	save(t, store, playedBy(10, "old", "new"))
	must(t, store.MergePlayer("old", "new"))
	wantName(t, store, "new", "other", "ace2")
	wantName(t, store, "third", "ace", "ace")
	if stats := statsOf(t, store, "new"); stats.Runs != 3 || stats.Stars != 3 {
		t.Errorf("the totals are %+v", stats)
	}
	if store.MergePlayer("", "new") == nil || store.MergePlayer("new", "") == nil {
		t.Error("the guests were merged with a player")
	}
}
