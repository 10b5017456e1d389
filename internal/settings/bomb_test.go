package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"neonbreak/input"
	"neonbreak/internal/settings"
)

func TestAStoredBindingKeepsTheBombsKey(t *testing.T) {
	for _, action := range []input.Action{input.Dash, input.Restart} {
		path := filepath.Join(t.TempDir(), "config.toml")
		if err := os.WriteFile(path, []byte("[bindings]\n"+action.String()+` = ["e"]`), 0o600); err != nil {
			t.Fatal(err)
		}
		loaded, err := settings.File(path).Load()
		if err != nil {
			t.Fatal(err)
		}
		bindings := loaded.KeyBindings()
		got := bindings.Action(input.Event{Key: 'e'})
		if got != action || bindings.Keys[input.Bomb] != [input.KeysPerAction]input.Key{'u'} {
			t.Errorf("with E for %v, it does %v, and the bomb has %v", action, got, bindings.Keys[input.Bomb])
		}
	}
}
