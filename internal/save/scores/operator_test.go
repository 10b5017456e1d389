package scores_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
)

func served(t *testing.T, store *scores.Store, id, offset int64) []byte {
	t.Helper()
	file, err := scores.View{Store: store}.ServeReplay(id, offset)
	must(t, err)
	defer file.Close()
	data, err := io.ReadAll(file)
	must(t, err)
	return data
}

func TestARenameReachesBoardsAndServedReplays(t *testing.T) {
	store := openStore(t, t.TempDir())
	solo := save(t, store, playedBy(10, "a"))
	guest := save(t, store, playedBy(20, ""))
	save(t, store, playedBy(30, "", "a", "", "b"))
	must(t, store.Rename("a", "ann"))
	must(t, store.RenameGuest("WAS ", "~first"))
	must(t, store.RenameGuest("~first", "~second"))

	entries, err := store.Boards("")
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Player)
	}
	if want := []string{"~second, ann, ~second, was b", "~second", "ann"}; !slices.Equal(names, want) {
		t.Errorf("the boards have %q, want %q", names, want)
	}
	for id, want := range map[int64]string{solo.ID: "ann", guest.ID: "~second"} {
		whole := served(t, store, id, 0)
		recording, err := replay.Read(bytes.NewReader(whole))
		must(t, err)
		_, err = recording.Verify()
		if err != nil || !recording.Whole || recording.Players[0] != (replay.Player{Name: want}) {
			t.Errorf("the replay of %s has %v: %v", want, recording.Players, err)
		}
		for offset := 0; offset <= len(whole); offset += 97 {
			if !bytes.Equal(served(t, store, id, int64(offset)), whole[offset:]) {
				t.Fatalf("the replay differs from offset %d", offset)
			}
		}
	}
	watched, err := store.OpenReplay(entries[2])
	if err != nil || watched.Players[0].Name != "ann" {
		t.Errorf("the replay to watch is not ann's: %v", err)
	}
}

func TestAGuestCanBeGivenTheirNameBack(t *testing.T) {
	store := openStore(t, t.TempDir())
	must(t, store.RenameGuest("~a", "~b"))
	must(t, store.RenameGuest("~b", "~a"))
	for _, asked := range []string{"~a", "~b"} {
		if name, err := store.GuestName(asked); name != "~a" || err != nil {
			t.Errorf("%s is called %s: %v", asked, name, err)
		}
	}
}

func TestAnErasedRunIsGoneForGood(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	var best scores.Entry
	for points := 1; points <= scores.BoardSize+1; points++ {
		best = save(t, store, playedBy(points, "a", strconv.Itoa(points)))
	}
	backup := read(t, best.Replay)
	resumed, err := store.Reopen(best.Replay, nil)
	must(t, err)
	if _, err := store.Erase(best.ID); err == nil || !strings.Contains(err.Error(), "still being played") {
		t.Errorf("erasing a run that is being played on gave %v", err)
	}
	resumed.Release()
	_, err = store.Erase(best.ID)
	must(t, err)
	if _, err := os.Stat(best.Replay); err == nil {
		t.Error("the replay is still there")
	}

	write(t, best.Replay, backup)
	store = openStore(t, folder)
	recoverAll(t, store)
	board, err := store.Ranking(best.Board)
	must(t, err)
	if len(board) != scores.BoardSize || board[0].ID != best.ID-1 || board[0].Rank != 1 || board[9].ID != 1 {
		t.Errorf("the board is %+v", board)
	}
	if stats := statsOf(t, store, "a"); stats.Runs != scores.BoardSize {
		t.Errorf("the totals are %+v", stats)
	}
	save(t, store, playedBy(1, "b"))
	if _, err := (scores.View{Store: store}).ServeReplay(best.ID, 0); err == nil {
		t.Error("the ID has a replay again")
	}
	if _, err := store.Erase(best.ID); err == nil || !strings.Contains(err.Error(), "no score 11") {
		t.Errorf("erasing it again gave %v", err)
	}
}

func TestGuestsAreRememberedForAMonth(t *testing.T) {
	store := openStore(t, t.TempDir())
	for i, network := range []string{"old", "recent", "new"} {
		when := time.Date(2030, 1, 1+20*i, 0, 0, 0, 0, time.UTC)
		must(t, store.NoteVisitor(scores.Visitor{Name: "~Pilot", Network: network}, when))
	}
	found, err := store.VisitorsNamed("~pilot")
	if err != nil || len(found) != 2 || found[0].Network != "new" || found[1].Network != "recent" {
		t.Errorf("the guests are %v: %v", found, err)
	}
}

func TestVersionSixScoresKeepWhatAnOperatorDid(t *testing.T) {
	store := openStore(t, folderWithSample(t, "scores-v6-operator.db"))
	entries, err := store.Boards("")
	if err != nil || len(entries) != 1 || entries[0].Player != "ann, ~polite" {
		t.Errorf("the boards are %+v: %v", entries, err)
	}
	for name, want := range map[string]scores.Visitor{
		"ann":     {ID: "k1", Name: "ann", Key: "SHA256:k1"},
		"~polite": {Name: "~polite", Network: "192.0.2.7/32"},
	} {
		if found, err := store.VisitorsNamed(name); !slices.Equal(found, []scores.Visitor{want}) {
			t.Errorf("%s is %v: %v", name, found, err)
		}
	}
	if next := save(t, store, worth(1)); next.ID != 3 {
		t.Errorf("the run after the erased one is %d", next.ID)
	}
}
