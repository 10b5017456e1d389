package settings_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/input"
	"neonbreak/internal/save/settings"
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

// keyless lists the actions that no key does. Restart only needs to have a key, which it may share.
func keyless(b input.Bindings) (actions []input.Action) {
	for action := range input.ActionCount {
		works := func(slot int) bool {
			key := b.Label(action, slot)
			return key != 0 && (action == input.Restart || b.Action(input.Event{Key: key, Text: key}) == action)
		}
		if !works(0) && !works(1) {
			actions = append(actions, action)
		}
	}
	return actions
}

func TestNoFileLeavesAnActionWithoutAKey(t *testing.T) {
	pairs := [][2]string{{"e", "u"}, {"w", "up"}, {"p", "esc"}, {"v", "m"}, {"f", "x"}, {"r", "?"}, {"space", "shift"}}
	for _, layout := range input.Layouts() {
		for action := range input.ActionCount {
			for _, keys := range pairs {
				text := fmt.Sprintf("layout = %q\nbindings.%v = [%q, %q]", layout, action, keys[0], keys[1])
				loaded, err := withConfig(t, text).Load()
				if left := keyless(loaded.KeyBindings()); err != nil || len(left) > 0 {
					t.Errorf("%q leaves %v with no key: %v", text, left, err)
				}
			}
		}
	}
}

func TestTheStandardKeysNeedNoSpareOnAnyLayout(t *testing.T) {
	s := settings.Default()
	for layout, name := range input.Layouts() {
		s.Layout = input.Layout(layout)
		if got := s.KeyBindings().Keys; got != s.Bindings {
			t.Errorf("%s has %v", name, got)
		}
	}
}

func TestAnEmptyListSwitchesAnActionOff(t *testing.T) {
	loaded, err := withConfig(t, "bindings.mute = []").Load()
	if left := keyless(loaded.KeyBindings()); err != nil || !slices.Equal(left, []input.Action{input.Mute}) {
		t.Errorf("%v have no key: %v", left, err)
	}
}

func TestNoEditLeavesAnActionWithoutAKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := input.DefaultBindings()
		for range 20 {
			action := input.Action(rapid.IntRange(0, int(input.ActionCount)-1).Draw(t, "action"))
			slot := rapid.IntRange(0, 1).Draw(t, "slot")
			key := input.Key(rapid.IntRange('a', 'z').Draw(t, "key"))
			if rapid.Bool().Draw(t, "clear") {
				b.Unbind(action, slot)
			} else {
				b.Bind(action, slot, input.Event{Key: key, Text: key})
			}
			if left := keyless(b); len(left) > 0 {
				t.Fatalf("%v have no key in %v", left, b.Keys)
			}
		}
	})
}
