package scores_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
)

func wantPasses(t *testing.T, store *scores.Store, playerID string, want ...string) {
	t.Helper()
	passes, err := store.TakePasses(playerID)
	must(t, err)
	var got []string
	for _, pass := range passes {
		got = append(got, fmt.Sprintf("%s %d over %d", pass.Entry.Player, pass.Entry.Score, pass.OwnScore))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s is told %q, want %q", playerID, got, want)
	}
}

func TestAPlayerIsToldOnceOfThoseWhoPassedThemAndAreStillAhead(t *testing.T) {
	store := openStore(t, t.TempDir())
	save(t, store, playedBy(90, "top"))
	save(t, store, playedBy(20, "me"))
	save(t, store, playedBy(20, "tie"))
	save(t, store, playedBy(30, "retaken"))
	save(t, store, playedBy(50, "ann"))
	save(t, store, playedBy(40, "me"))
	save(t, store, playedBy(60, "ann"))
	save(t, store, playedBy(95, "top"))
	wantPasses(t, store, "me", "was ann 60 over 40")
	wantPasses(t, store, "me")
	wantPasses(t, store, "top")
	save(t, store, playedBy(70, "ann"))
	wantPasses(t, store, "me")
}

func TestAnUnrankedRacePassesNobodyAndTakesNoPlace(t *testing.T) {
	store := openStore(t, t.TempDir())
	save(t, store, playedBy(20, "me"))
	raced := playedBy(50, "ann")
	raced.Race = &replay.Race{Unranked: replay.KnownSeed}
	entry := save(t, store, raced)
	wantPasses(t, store, "me")

	// Recovery has only the replay to go by.
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "replays"), os.DirFS(filepath.Dir(entry.Replay))))
	recovered := openStore(t, folder)
	recoverAll(t, recovered)
	if again := latestOf(t, recovered, "ann")[0]; entry.Rank != 0 || again.Rank != 0 {
		t.Errorf("it is ranked %d, and %d once recovered", entry.Rank, again.Rank)
	}
}

func TestAPrivateRoomsReplayCannotBeOpenedForARaceByItsID(t *testing.T) {
	store := openStore(t, t.TempDir())
	run, w := playOut(t, store, playedBy(20, "ann"), 1)
	run.Room = &scores.Room{Private: true}
	entry, err := run.Finish(w, false)
	must(t, err)
	if _, err := (scores.View{Store: store, PlayerID: "bo", Owner: "bo"}).OpenReplay(entry); err == nil {
		t.Error("a stranger has opened it")
	}
	recording, err := scores.View{Store: store, PlayerID: "ann", Owner: "ann"}.OpenReplay(scores.Entry{ID: entry.ID})
	must(t, err)
	if id := recording.Players[0].ID; id != "" {
		t.Errorf("it has the ID %q", id)
	}
}
