package save_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestCampaignSave(t *testing.T) {
	f := save.Folders{Data: t.TempDir()}
	path := filepath.Join(f.Data, "campaign.json")
	sample := read(t, "testdata/campaign-v1.json")
	// An editor on Windows may have saved it.
	write(t, path, "\uFEFF"+strings.ReplaceAll(sample, "\n", "\r\n"))
	saved, err := f.LoadCampaign()
	if err != nil || saved.Seed != 1<<64-1 || saved.Difficulty != levels.Hard {
		t.Fatalf("got %+v, %v", saved, err)
	}
	if saved.Checkpoint.Score != 31500 || len(saved.Checkpoint.Upgrades) != 4 {
		t.Errorf("the checkpoint is %+v", saved.Checkpoint)
	}
	for _, want := range []*save.Campaign{nil, saved} {
		if err := f.ChangeCampaign(savetest.Replace(want)); err != nil {
			t.Fatal(err)
		}
		if got, err := f.LoadCampaign(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
	for _, bad := range []string{
		sample[:50],
		strings.Replace(sample, `"format": 1`, `"format": 4`, 1),
		strings.Replace(sample, "412", "-4", 1),
	} {
		write(t, path, bad)
		err := f.ChangeCampaign(savetest.Replace(saved))
		if err == nil || !strings.Contains(err.Error(), path) || read(t, path) != bad {
			t.Errorf("a bad file gave %v", err)
		}
	}
}

func loadSample(t *testing.T, name string) (save.Folders, *save.Campaign) {
	t.Helper()
	f := save.Folders{Data: t.TempDir()}
	write(t, filepath.Join(f.Data, "campaign.json"), read(t, "testdata/"+name))
	saved, err := f.LoadCampaign()
	if err != nil {
		t.Fatal(err)
	}
	return f, saved
}

func TestACampaignIsSavedAsTheNewestSample(t *testing.T) {
	f, saved := loadSample(t, "campaign-v3.json")
	if err := f.ChangeCampaign(savetest.Replace(saved)); err != nil {
		t.Fatal(err)
	}
	if got := read(t, filepath.Join(f.Data, "campaign.json")); got != read(t, "testdata/campaign-v3.json") {
		t.Errorf("it was saved as %s", got)
	}
}

func TestEverySavedCampaignGoesOnFromWhereItWas(t *testing.T) {
	for sample, want := range map[string]struct {
		stage       string
		next, picks int
	}{
		// The release gave one pick an arena, so its run is owed one for each of the three before the boss.
		"campaign-v1.json": {"Smelter", 5, 4},
		"campaign-v2.json": {"Pinball", 2, 2},
	} {
		_, saved := loadSample(t, sample)
		setup, err := saved.Setup(gametest.Mode("campaign"))
		if err != nil {
			t.Fatal(err)
		}
		played, err := setup.NewWorld(1)
		if err != nil {
			t.Fatal(err)
		}
		w := played.(*arena.World)
		have, had := w.Checkpoint(), saved.Checkpoint
		slices.Sort(have.Upgrades)
		slices.Sort(had.Upgrades)
		have.Routed, have.Bonus = had.Routed, had.Bonus
		if w.Stage().Name != want.stage || !reflect.DeepEqual(have, had) {
			t.Errorf("%s goes on in %s with %+v", sample, w.Stage().Name, have)
		}
		picks := 0
		for ; w.Question == arena.AskUpgrade && picks <= want.picks; picks++ {
			w.Step([]world.Command{{Choice: arena.ChoosePick}})
		}
		route := arena.ChooseRoute + uint8(w.OpenRoutes()[0])
		for _, choice := range []uint8{route, arena.ChooseLeave, arena.ChoosePick} {
			w.Step([]world.Command{{Choice: choice}})
		}
		if picks != want.picks || w.Phase != arena.Playing || w.StageIndex != want.next {
			t.Errorf("%s is %v in %s after %d picks", sample, w.Phase, w.Stage().Name, picks)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
