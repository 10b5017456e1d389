package save_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
)

func TestTheProgressSamplesOpenWhole(t *testing.T) {
	now := time.Date(2027, time.January, 3, 23, 59, 0, 0, time.UTC)
	for name, streak := range map[string]int{"progress-v1.json": 0, "progress-v2.json": 4} {
		f := save.Folders{Data: t.TempDir()}
		path := filepath.Join(f.Data, "progress.json")
		sample := read(t, "testdata/"+name)
		// An editor on Windows saves it like this.
		write(t, path, "\uFEFF"+strings.ReplaceAll(sample, "\n", "\r\n"))
		record, err := f.LoadProgress()
		want := progress.Choice{Loadout: game.Loadout{Hull: "ghost", Weapon: "scatter"}, Heat: 1}
		if err != nil || record.LastChoice() != want || record.Best["magpie"] != 62 {
			t.Fatalf("%s: got %+v, %v", name, record, err)
		}
		if days := record.Streak.Days(now); days != streak {
			t.Errorf("%s: the streak is %d days, want %d", name, days, streak)
		}
		newest := strings.Replace(sample, `"format": 1`, `"format": 2`, 1)
		if err := f.AddProgress(progress.Record{}); err != nil || read(t, path) != newest {
			t.Errorf("%s was written back as %s, %v", name, read(t, path), err)
		}
	}
}

func TestUnreadableProgressIsLeftAsItIs(t *testing.T) {
	f := save.Folders{Data: t.TempDir()}
	path := filepath.Join(f.Data, "progress.json")
	sample := read(t, "testdata/progress-v1.json")
	for bad, cause := range map[string]string{
		"":                             "is damaged",
		sample[:50]:                    "is damaged",
		`{"format": 1, "heat": "hot"}`: "is damaged",
		`{"format": 3, "heat": "hot"}`: "newer neonbreak",
	} {
		write(t, path, bad)
		err := f.AddProgress(progress.Record{Heat: 3})
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", bad, err)
		}
		if read(t, path) != bad {
			t.Errorf("%q was changed", bad)
		}
	}
}

// In a bubble, waiting for the lock takes no time, however busy the machine is.
func TestGamesThatSaveAtOnceLoseNothing(t *testing.T) { synctest.Test(t, saveAtOnce) }

func saveAtOnce(t *testing.T) {
	t.Helper()
	const games = 8
	f := save.Folders{Data: filepath.Join(t.TempDir(), "new")}
	var saves sync.WaitGroup
	for n := range games {
		saves.Go(func() {
			added := progress.Record{Challenges: []string{fmt.Sprint(n)}, Heat: n}
			added.Best = map[string]int64{"x": int64(n)}
			if err := f.AddProgress(added); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
	record, err := f.LoadProgress()
	if err != nil || len(record.Challenges) != games || record.Best["x"] != games-1 || record.Heat != games-1 {
		t.Errorf("got %+v, %v", record, err)
	}
}

// The sample has every challenge of format 1, each met with no more than its goal was then.
func TestHarderGoalsTakeNothingAway(t *testing.T) {
	f := save.Folders{Data: t.TempDir()}
	write(t, filepath.Join(f.Data, "progress.json"), read(t, "testdata/progress-v1-all.json"))
	if err := f.AddProgress(progress.Record{Best: map[string]int64{"magpie": 101}}); err != nil {
		t.Fatal(err)
	}
	record, err := f.LoadProgress()
	if err != nil || len(record.Challenges) != 30 || record.OpenHeat() != 10 {
		t.Fatalf("got %+v, %v", record, err)
	}
	for _, name := range record.Challenges {
		if challenge, found := progress.ChallengeNamed(name); !found || !record.HasMet(challenge) {
			t.Errorf("%s is no longer met", name)
		}
	}
	for name, part := range map[string]string{
		"warm_up": "scatter", "light_feet": "ghost", "magpie": "beam", "big_bang": "mines",
		"tinkerer": "bull", "gatecrasher": "blades", "close_shave": "bastion", "giant_killer": "rail",
	} {
		only := progress.Record{Challenges: []string{name}, Best: record.Best}
		if _, locked := only.Lock(part); locked {
			t.Errorf("%s no longer unlocks %s", name, part)
		}
	}
}
