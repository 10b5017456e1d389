package save_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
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

func TestGamesThatSaveAtOnceLoseNothing(t *testing.T) {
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
