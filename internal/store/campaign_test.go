package store_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"neonbreak/internal/store"
	"neonbreak/levels"
)

func TestCampaignSave(t *testing.T) {
	f := store.Folders{Data: t.TempDir()}
	path := filepath.Join(f.Data, "campaign.json")
	sample := read(t, "testdata/campaign-v1.json")
	write(t, path, sample)
	saved, err := f.LoadCampaign()
	if err != nil || saved.Seed != 1<<64-1 || saved.Difficulty != levels.Hard {
		t.Fatalf("got %+v, %v", saved, err)
	}
	if saved.Checkpoint.Score != 31500 || len(saved.Checkpoint.Upgrades) != 4 {
		t.Errorf("the checkpoint is %+v", saved.Checkpoint)
	}
	for _, want := range []*store.Campaign{nil, saved} {
		if err := f.SaveCampaign(want); err != nil {
			t.Fatal(err)
		}
		if got, err := f.LoadCampaign(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
	for _, bad := range []string{
		sample[:50],
		strings.Replace(sample, `"format": 1`, `"format": 2`, 1),
		strings.Replace(sample, "412", "-4", 1),
	} {
		write(t, path, bad)
		if err := f.SaveCampaign(saved); err == nil || !strings.Contains(err.Error(), path) || read(t, path) != bad {
			t.Errorf("a bad file gave %v", err)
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
