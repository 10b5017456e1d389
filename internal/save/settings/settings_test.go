package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/input"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
)

func read(t rapid.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t rapid.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func withConfig(t *testing.T, text string) settings.File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	write(t, path, text)
	return settings.File(path)
}

func TestVersionOneSettingsOpenWholeHoweverTheyAreSaved(t *testing.T) {
	want := settings.Settings{
		Volume: 40, AimAssist: settings.AssistStrong, Autofire: true, Keys: input.Cruise,
		Layout: input.AZERTY, PointerOnly: true, Shake: 25, Effects: settings.EffectsMedium,
		FPS: 30, ColorBlind: true, Speed: 100, DeadZone: 20,
		Color: settings.Color256, Difficulty: levels.Hard, RepeatDelay: 250, RepeatInterval: 33,
		Bindings: input.DefaultBindings().Keys,
	}
	want.Bindings[input.Dash] = [2]input.Key{'e', input.Tab}
	want.Bindings[input.Bomb] = [2]input.Key{'u'}
	sample := read(t, "testdata/config-v1.toml")
	for _, text := range []string{
		sample,
		"\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		strings.ToUpper(sample),
		strings.Replace(sample, `"256"`, "256", 1),
	} {
		if got, err := withConfig(t, text).Load(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestSavingKeepsCommentsAndTouchesOnlyWhatChanged(t *testing.T) {
	f := withConfig(t, "# mine\r\nVolume = 40 # quiet\r\n\r\n[bindings]\r\nstop = 'c'")
	before, _ := f.Load()
	before.FPS = 10 // As a flag would.
	after := before
	after.Volume = 50
	after.Flashes = false
	after.Bindings[input.Mute][0] = '"'
	if err := f.Save(before, after); err != nil {
		t.Fatal(err)
	}
	want := "# mine\r\nVolume = 50 # quiet\r\nflashes = false\r\n\r\n[bindings]\r\nstop = 'c'\r\nmute = [\"\\\"\"]\r\n"
	if got := read(t, string(f)); got != want {
		t.Errorf("the file is %q", got)
	}
	if entries, _ := os.ReadDir(filepath.Dir(string(f))); len(entries) != 2 {
		t.Errorf("the folder holds more than the file and its lock: %v", entries)
	}
}

func TestWhatIsSavedComesBack(t *testing.T) {
	f := withConfig(t, "")
	rapid.Check(t, func(t *rapid.T) {
		write(t, string(f), rapid.SampledFrom([]string{
			"", "fps = 20", "[bindings]", "bindings = {}", "bindings = {stop = 'x'}\n",
			"# \xe9\r", "\xff\xfe#\x00", "\uFEFF", "bindings.stop = ['x']", "[bindings]\nstop = [\n'x',\n] # end",
		}).Draw(t, "file"))
		before, err := f.Load()
		if err != nil {
			t.Fatal(err)
		}
		after := before
		for _, option := range after.Options() {
			if option.Choices != nil {
				option.Max = len(option.Choices) - 1
			}
			option.Set(rapid.IntRange(option.Min, option.Max).Draw(t, option.Key))
		}
		bindings := after.KeyBindings()
		for range rapid.IntRange(0, 4).Draw(t, "rebinds") {
			keys := []input.Key{'w', 'z', 'p', 'm', '\\', '"', 'é', 'ц', '𐐨', input.Shift, input.Up, input.MouseRight}
			key := rapid.SampledFrom(keys).Draw(t, "key")
			action := input.Action(rapid.IntRange(0, int(input.Help)).Draw(t, "action"))
			bindings.Bind(action, rapid.IntRange(0, 1).Draw(t, "slot"), input.Event{Key: key, Text: key})
		}
		after.Bindings = bindings.Keys
		if err := f.Save(before, after); err != nil {
			t.Fatal(err)
		}
		if got, err := f.Load(); err != nil || !reflect.DeepEqual(got, after) {
			t.Fatalf("got %+v, %v\nwant %+v\nfrom %s", got, err, after, read(t, string(f)))
		}
	})
}

func TestBrokenSettingsAreNamedAndNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		"fps = 30\nvolum = 3":        "config.toml:2: unknown key volum: did you mean volume?",
		"\n\nkeys = hold":            `config.toml:3: `,
		"keys = ''":                  `config.toml:1: keys cannot be "": use one of`,
		"volume = 400":               "config.toml:1: volume is 400, but must be from 0 to 100",
		"[bindings]\ndash = 'spaec'": ":2: a key is one character or a name; unknown key spaec: did you mean space?",

		"[bindings]\ndash = 'e'\nstop = ['e']": "config.toml:3: e is already the key for dash",
		"format = 2\nsomething = 1":            "from a newer neonbreak",
	} {
		f := withConfig(t, text)
		defaults, err := f.Load()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
		changed := defaults
		changed.Volume = 10
		if f.Save(defaults, changed) == nil || read(t, string(f)) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}
