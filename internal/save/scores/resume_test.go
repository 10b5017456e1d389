package scores_test

import (
	"path/filepath"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// playOn finishes an interrupted game, and checks that it has left one replay, which verifies.
func playOn(t *testing.T, store *scores.Store, interrupted *scores.Interrupted) scores.Entry {
	t.Helper()
	w, err := interrupted.Verify()
	must(t, err)
	run := interrupted.Resume()
	must(t, run.Err())
	commands := make([]world.Command, 1)
	for !w.Status().Over() {
		w.Step(commands)
		run.Observe(w, commands)
	}
	entry, err := run.Finish(w, false)
	must(t, err)
	recording, err := store.OpenReplay(entry)
	must(t, err)
	end, err := recording.Verify()
	must(t, err)
	if !recording.Whole || end.Hash() != w.Hash() || entry.Rank != 1 {
		t.Errorf("the replay ends at tick %d of %d, with the rank %d", recording.Ticks(), w.Status().Tick, entry.Rank)
	}
	if files := replaysIn(t, filepath.Dir(filepath.Dir(entry.Replay))); len(files) != 1 {
		t.Errorf("the replays are %v", files)
	}
	return entry
}

func TestAResumedRunTakesThePlaceOfItsSavedPart(t *testing.T) {
	store := openStore(t, t.TempDir())
	run, w := playOut(t, store, replay.Header{Setup: gametest.Setup("classic"), Seats: 1}, 150)
	left, err := run.Finish(w, false)
	must(t, err)
	interrupted, err := store.Reopen(run.Name(), nil)
	must(t, err)
	if entry := playOn(t, store, interrupted); entry.ID != left.ID || statsOf(t, store, "").Runs != 1 {
		t.Errorf("%+v became %+v", left, entry)
	}
}

func TestAReplayIsNotPrunedWhileItsGameIsBeingBroughtBack(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	run, w := playOut(t, store, replay.Header{Setup: gametest.Setup("classic"), Seats: 1}, 150)
	left, err := run.Finish(w, false)
	must(t, err)
	interrupted, err := store.Reopen(run.Name(), nil)
	must(t, err)
	store.SetReplayBudget(0)
	save(t, store, worth(1))
	if !slices.Contains(replaysIn(t, folder), left.Replay) {
		t.Error("the replay has gone")
	}
	interrupted.Release()
	save(t, store, worth(1))
	if slices.Contains(replaysIn(t, folder), left.Replay) {
		t.Error("the replay has stayed after its release")
	}
}

func TestAKilledRunIsResumedFromItsLastWholeSecondAndNotRecovered(t *testing.T) {
	for _, cut := range []int{1, 20} {
		folder := t.TempDir()
		store := openStore(t, folder)
		run, _ := playOut(t, store, replay.Header{Setup: gametest.Setup("classic"), Seats: 1}, 3*world.TickRate)
		run.Abandon()
		path := replaysIn(t, folder)[0]
		whole := read(t, path)
		write(t, path, whole[:len(whole)-cut])
		ageReplays(t, folder)
		write(t, filepath.Join(folder, "replays", "."+run.Name()+".123"), "a draft")

		interrupted, err := store.Reopen(run.Name(), nil)
		must(t, err)
		if recovered := recoverAll(t, store); len(recovered) > 0 || interrupted.Ticks() != 2*world.TickRate {
			t.Errorf("%d were recovered, and it has %d ticks", len(recovered), interrupted.Ticks())
		}
		playOn(t, store, interrupted)
	}
}
