package settings_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"neonbreak/internal/save/settings"
)

func TestAPictureIsSavedBesideThoseOfOtherTerminals(t *testing.T) {
	const text = "format = 1\n\n[pictures]\nfoot = \"half\" # mine\n"
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	before, err := settings.File(path).Load()
	if err != nil {
		t.Fatal(err)
	}
	after := before
	after.ChoosePicture("tmux-foot", "sextants")
	if err := settings.File(path).Save(before, after); err != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	if string(saved) != text+"tmux-foot = \"sextants\"\n" || before.Pictures.For("foot") != "half" {
		t.Errorf("the file is:\n%s", saved)
	}

	if err := os.WriteFile(path, []byte("[pictures]\nfoot = \"sextant\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := settings.File(path).Load(); err == nil || !strings.Contains(err.Error(), "sextants") {
		t.Errorf("a misspelt picture gives %v", err)
	}
}

func TestOnlySoManyTerminalsAreRemembered(t *testing.T) {
	var s settings.Settings
	remembered := 0
	for i := range 100 {
		if s.ChoosePicture("t"+strconv.Itoa(i), "half") {
			remembered++
		}
	}
	if remembered != 64 || !s.ChoosePicture("t0", "ascii") || s.Pictures.For("t0") != "ascii" {
		t.Errorf("%d are remembered, and the first has %s", remembered, s.Pictures.For("t0"))
	}
}
