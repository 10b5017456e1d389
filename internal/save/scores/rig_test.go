package scores_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// wholeGame is more ticks than any game here lasts.
const wholeGame = 600

// worth is a game of season 1 that is won in a moment, whose one enemy is worth some points.
func worth(points int) replay.Header {
	setup := gametest.Setup("classic")
	setup.Season = 1
	setup.Level.Text = fmt.Appendf(nil, `name = "Robert'); DROP TABLE runs;--"
rules = {warning = 0.1, lead_in = 0, two_stars = 50, three_stars = 100}
ship = {drones = 6, attack = 100}
arena = {width = 320, height = 320}
enemy.grunt.score = %d
wave.spawn.enemy = "grunt"`, points)
	return replay.Header{Setup: setup, Seats: 1}
}

// playedBy is worth on a server. An empty ID is a guest.
func playedBy(points int, ids ...string) replay.Header {
	h := worth(points)
	for _, id := range ids {
		h.Players = append(h.Players, replay.Player{ID: id, Name: "was " + id})
	}
	return h
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func playOut(t testing.TB, store *scores.Store, h replay.Header, ticks int) (*scores.Run, world.World) {
	t.Helper()
	w, err := h.NewWorld(1)
	must(t, err)
	run := store.Begin(h)
	commands := make([]world.Command, 1)
	for ; ticks > 0 && !w.Status().Over(); ticks-- {
		w.Step(commands)
		run.Observe(w, commands)
	}
	return run, w
}

func saveWith(t testing.TB, store *scores.Store, h replay.Header, assisted bool) scores.Entry {
	t.Helper()
	run, w := playOut(t, store, h, wholeGame)
	entry, err := run.Finish(w, assisted)
	if err != nil {
		t.Error(err)
	}
	return entry
}

func save(t testing.TB, store *scores.Store, h replay.Header) scores.Entry {
	t.Helper()
	return saveWith(t, store, h, false)
}

func openStore(t testing.TB, folder string) *scores.Store {
	t.Helper()
	store := scores.New(folder)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

// folderWithSample is a data folder whose database is a copy of one in testdata.
func folderWithSample(t testing.TB, name string) string {
	t.Helper()
	folder := t.TempDir()
	write(t, filepath.Join(folder, "scores.db"), read(t, filepath.Join("testdata", name)))
	return folder
}

// connect opens a folder's database as another program would.
func connect(t testing.TB, folder string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, "scores.db"))
	must(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func execute(t testing.TB, db *sql.DB, statement string, args ...any) {
	t.Helper()
	_, err := db.Exec(statement, args...)
	must(t, err)
}

// recoverAll returns the progress that was reported.
func recoverAll(t testing.TB, store *scores.Store) []scores.Progress {
	t.Helper()
	var reports []scores.Progress
	must(t, store.Recover(t.Context(), func(p scores.Progress) { reports = append(reports, p) }))
	return reports
}

// wantBoards compares every entry, leaving out its board's season.
func wantBoards(t testing.TB, store *scores.Store, mode string, want ...string) {
	t.Helper()
	entries, err := store.Boards(mode)
	must(t, err)
	var got []string
	for _, e := range entries {
		name := e.Name()
		if e.Assisted {
			name += ", assisted"
		}
		got = append(got, fmt.Sprintf("%s: %d. %d, %d stars", name, e.Rank, e.Score, e.Stars))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the boards are:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func statsOf(t testing.TB, store *scores.Store, playerID string) scores.Stats {
	t.Helper()
	stats, err := store.Stats(playerID)
	must(t, err)
	return stats
}

func latestOf(t testing.TB, store *scores.Store, playerID string) []scores.Entry {
	t.Helper()
	latest, err := store.Latest(playerID)
	must(t, err)
	return latest
}

func replaysIn(t testing.TB, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "replays", "*"))
	must(t, err)
	return paths
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o600))
}
