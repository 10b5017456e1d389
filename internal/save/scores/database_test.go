package scores_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/save/scores"
)

func TestVersionOneScoresOpenWhole(t *testing.T) {
	store := openStore(t, folderWithSample(t, "scores-v1.db"))
	save(t, store, worth(60))
	wantBoards(t, store, "",
		"classic, normal: 1. 60, 2 stars",
		"classic, normal: 2. 10, 1 stars",
		"classic, normal, assisted: 1. 200, 3 stars")
	if stats := statsOf(t, store, ""); stats.Runs != 3 || stats.Stars != 3 || len(latestOf(t, store, "")) != 3 {
		t.Errorf("the totals are %+v", stats)
	}
}

func TestVersionTwoScoresOpenWholeAndFollowARename(t *testing.T) {
	store := openStore(t, folderWithSample(t, "scores-v2.db"))
	wantName(t, store, "k1", "other", "ace")
	if store.Rename("k2", "ACE") == nil {
		t.Error("two players have one name")
	}
	must(t, store.Rename("k1", "pilot"))
	latest := latestOf(t, store, "k1")
	if len(latest) != 1 || latest[0].Player != "pilot" || latest[0].Score != 70 || latest[0].Season != 1 {
		t.Errorf("the runs are %+v", latest)
	}
	if statsOf(t, store, "k1").Runs != 1 || statsOf(t, store, "k2").Runs != 0 {
		t.Error("the run counts for the wrong player")
	}
}

func TestVersionSixScoresOpenWhole(t *testing.T) {
	store := openStore(t, folderWithSample(t, "scores-v6-seasons.db"))
	wantName(t, store, "k1", "other", "ace")
	var got []string
	for _, e := range latestOf(t, store, "k1") {
		got = append(got, fmt.Sprintf("%s: %d, #%d, season %d, %v", e.Player, e.Score, e.Rank, e.Season, e.Assisted))
	}
	want := []string{
		"ace: 10, #1, season 2, false",
		"ace: 200, #1, season 1, true",
		"ace: 70, #1, season 1, false",
	}
	if stats := statsOf(t, store, "k1"); !slices.Equal(got, want) || stats.Runs != 3 || stats.Stars != 4 {
		t.Errorf("got %q, %+v", got, stats)
	}
}

func TestVersionSixScoresKeepTheirHeat(t *testing.T) {
	latest := latestOf(t, openStore(t, folderWithSample(t, "scores-v6-heat.db")), "k1")
	if len(latest) != 3 || latest[0].Heat != 3 || latest[1].Heat != 0 {
		t.Errorf("the runs are %+v", latest)
	}
}

// summary is all that a store shows, but for what depends on its folder.
func summary(t *testing.T, store *scores.Store, playerIDs []string) string {
	t.Helper()
	entries, err := store.Boards("")
	must(t, err)
	var text strings.Builder
	for _, id := range playerIDs {
		fmt.Fprintf(&text, "%q: %+v\n", id, statsOf(t, store, id))
		entries = append(entries, latestOf(t, store, id)...)
	}
	for _, entry := range entries {
		entry.Replay = filepath.Base(entry.Replay)
		fmt.Fprintf(&text, "%+v\n", entry)
	}
	return text.String()
}

func TestAMigrationWorksOutWhatSavingKeepsUp(t *testing.T) {
	folder := t.TempDir()
	saved := openStore(t, folder)
	parties := [][]string{nil, {"a"}, {"a"}, {""}, {"a", "b"}, {"", `q"`}, {"a"}}
	for n := range 84 {
		h := playedBy(n*37%120, parties[n%len(parties)]...)
		h.TakenOver = n%11 == 0
		saveWith(t, saved, h, n%3 == 0)
	}

	oldFolder := folderWithSample(t, "scores-v2.db")
	old := connect(t, oldFolder)
	execute(t, old, "ATTACH ? AS saved", filepath.Join(folder, "scores.db"))
	execute(t, old, `DELETE FROM main.runs; INSERT INTO main.runs
		SELECT id, name, ended, mode, difficulty, level, seed, outcome, score, stars, wave, combo, kills, ticks,
			by_person, ranked, assisted, replay_size, player_ids, player_names FROM saved.runs`)
	ids := []string{"", "a", "b", `q"`}
	if got, want := summary(t, openStore(t, oldFolder), ids), summary(t, saved, ids); got != want {
		t.Errorf("migrated:\n%s\nsaved:\n%s", got, want)
	}
	var differences int
	// Only a migration sets these.
	execute(t, old, "UPDATE main.runs SET was_ranked = 0, audience = NULL")
	must(t, old.QueryRow(`SELECT count(*) FROM (SELECT * FROM main.runs EXCEPT SELECT * FROM saved.runs
		UNION ALL SELECT * FROM main.runs
		WHERE (SELECT total FROM main.replay_bytes) != (SELECT total FROM saved.replay_bytes))`).Scan(&differences))
	if differences > 0 {
		t.Errorf("%d rows differ", differences)
	}
}

func TestADatabaseThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	madeWith := func(statement string) string {
		folder := t.TempDir()
		execute(t, connect(t, folder), statement)
		return read(t, filepath.Join(folder, "scores.db"))
	}
	damaged := func(sampleName string) string {
		const pageSize = 4096
		sample := read(t, filepath.Join("testdata", sampleName))
		return sample[:len(sample)-pageSize] + strings.Repeat("x", pageSize)
	}
	for content, want := range map[string]string{
		"this is not a database, whatever its name may say": "is damaged",

		damaged("scores-v1.db"):                 "is damaged",
		damaged("scores-v6-seasons.db"):         "is damaged",
		madeWith("CREATE TABLE recipes (name)"): "not a scores file",
		madeWith("PRAGMA user_version = 99"):    "newer neonbreak",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "scores.db")
		write(t, path, content)
		run, w := playOut(t, openStore(t, folder), worth(70), wholeGame)
		_, err := run.Finish(w, false)
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		if read(t, path) != content {
			t.Errorf("the file that %s was changed", want)
		}
		must(t, os.Remove(path))
		afresh := openStore(t, folder)
		recoverAll(t, afresh)
		wantBoards(t, afresh, "", "classic, normal: 1. 70, 2 stars")
	}
}

func TestALockedDatabaseHoldsUpNoLogin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := folderWithSample(t, "scores-v6-seasons.db")
		store := openStore(t, folder)
		must(t, store.Prepare())
		execute(t, connect(t, folder), "BEGIN EXCLUSIVE")
		began := time.Now()
		must(t, openStore(t, folder).Prepare())
		for id, want := range map[string]string{"k1": "ace", "newcomer": "Ace2"} {
			if name, err := store.NameOf(id, "Ace"); name != want || err == nil {
				t.Errorf("%s is called %q, %v", id, name, err)
			}
		}
		if store.MergePlayer("k1", "k2") == nil || time.Since(began) > time.Second {
			t.Errorf("it all took %v", time.Since(began))
		}
	})
}

func TestASaveOutwaitsALockAndClosingEndsTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := folderWithSample(t, "scores-v6-seasons.db")
		store := openStore(t, folder)
		other := connect(t, folder)
		execute(t, other, "BEGIN EXCLUSIVE")
		time.AfterFunc(5*time.Second, func() { _, _ = other.Exec("COMMIT") })
		if entry := save(t, store, worth(80)); entry.Rank != 1 {
			t.Errorf("got %+v", entry)
		}

		execute(t, other, "BEGIN EXCLUSIVE")
		began := time.Now()
		time.AfterFunc(time.Second, func() { _ = store.Close() })
		if _, err := store.Boards(""); err == nil || time.Since(began) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}

func TestVersionSixScoresKeepWhoWonAPartyGame(t *testing.T) {
	const winner, loser = "112a0fa8f17b52de12fe1306af08d490", "f4d33cfae5501a20e04b7235e19d44de"
	store := openStore(t, folderWithSample(t, "scores-v6.db"))
	must(t, store.MergePlayer(winner, "k1"))
	if won, lost := statsOf(t, store, "k1"), statsOf(t, store, loser); won.TanksWins != 1 || lost.Wins != 0 {
		t.Errorf("the winner has %+v, and the loser %+v", won, lost)
	}
}

func TestVersionSevenScoresKeepEachPlayersPartAndWhoMayWatch(t *testing.T) {
	store := openStore(t, folderWithSample(t, "scores-v7.db"))
	// A merge works the totals out afresh.
	must(t, store.MergePlayer("b", "k"))
	if stats := statsOf(t, store, "k"); stats.Kills != 4 || stats.Seconds != 2 {
		t.Errorf("the totals are %+v", stats)
	}
	wantBoards(t, store, "", "classic, normal: 1. 20, 1 stars")
	for owner, want := range map[string]bool{"c": true, "d": false} {
		latest, err := scores.View{Store: store, Owner: owner}.Latest("k")
		if err != nil || (latest[0].Replay != "") != want {
			t.Errorf("%s sees %+v: %v", owner, latest, err)
		}
	}
}
