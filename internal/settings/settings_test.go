package settings_test

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/input"
	"neonbreak/internal/settings"
	"neonbreak/internal/store"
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

func withConfig(t *testing.T, text string) store.Folders {
	t.Helper()
	f := store.Folders{Config: t.TempDir(), Data: t.TempDir()}
	write(t, f.ConfigFile(), text)
	return f
}

func TestVersionOneSettingsOpenWholeHoweverTheyAreSaved(t *testing.T) {
	want := settings.Settings{
		Volume: 40, AimAssist: settings.AssistStrong, Autofire: settings.On, Keys: int(input.Cruise), Layout: int(input.AZERTY), PointerOnly: settings.On,
		Shake: 25, Effects: 1, FPS: 30, ColorBlind: settings.On, Color: 2, Difficulty: int(levels.Hard), RepeatDelay: 250, RepeatInterval: 33,
		Bindings: input.DefaultBindings().Keys,
	}
	want.Bindings[input.Dash] = [2]input.Key{'e', input.Tab}
	sample := read(t, "testdata/config-v1.toml")
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), strings.ToUpper(sample), strings.Replace(sample, `"256"`, "256", 1)} {
		if got, err := settings.File(withConfig(t, text).ConfigFile()).Load(); err != nil || got != want {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestSavingKeepsCommentsAndTouchesOnlyWhatChanged(t *testing.T) {
	f := withConfig(t, "# mine\r\nVolume = 40 # quiet\r\n\r\n[bindings]\r\nstop = 'c'")
	before, _ := settings.File(f.ConfigFile()).Load()
	before.FPS = 10 // As a flag would.
	after := before
	after.Volume, after.Flashes, after.Bindings[input.Mute][0] = 50, settings.Off, '"'
	if err := settings.File(f.ConfigFile()).Save(before, after); err != nil {
		t.Fatal(err)
	}
	want := "# mine\r\nVolume = 50 # quiet\r\nflashes = false\r\n\r\n[bindings]\r\nstop = 'c'\r\nmute = [\"\\\"\"]\r\n"
	if got := read(t, f.ConfigFile()); got != want {
		t.Errorf("the file is %q", got)
	}
	if entries, _ := os.ReadDir(f.Config); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWhatIsSavedComesBack(t *testing.T) {
	f := store.Folders{Config: t.TempDir()}
	rapid.Check(t, func(t *rapid.T) {
		write(t, f.ConfigFile(), rapid.SampledFrom([]string{
			"", "fps = 20", "[bindings]", "bindings = {}", "bindings = {stop = 'x'}\n", "bindings.stop = ['x']", "[bindings]\nstop = [\n'x',\n] # end",
		}).Draw(t, "file"))
		before, err := settings.File(f.ConfigFile()).Load()
		if err != nil {
			t.Fatal(err)
		}
		after := before
		for _, option := range settings.Options() {
			if option.Choices != nil {
				option.Max = len(option.Choices) - 1
			}
			*option.Field(&after) = rapid.IntRange(option.Min, option.Max).Draw(t, option.Key)
		}
		bindings := after.KeyBindings()
		for range rapid.IntRange(0, 4).Draw(t, "rebinds") {
			key := rapid.SampledFrom([]input.Key{'w', 'z', 'p', 'm', '\\', '"', 'ц', input.Shift, input.Up}).Draw(t, "key")
			bindings.Bind(input.Action(rapid.IntRange(0, int(input.Help)).Draw(t, "action")), rapid.IntRange(0, 1).Draw(t, "slot"), input.Event{Key: key, Text: key})
		}
		after.Bindings = bindings.Keys
		if err := settings.File(f.ConfigFile()).Save(before, after); err != nil {
			t.Fatal(err)
		}
		if got, err := settings.File(f.ConfigFile()).Load(); err != nil || got != after {
			t.Fatalf("got %+v, %v\nwant %+v\nfrom %s", got, err, after, read(t, f.ConfigFile()))
		}
	})
}

func TestBrokenSettingsAreNamedAndNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		"fps = 30\nvolum = 3":                  "config.toml:2: unknown key volum: did you mean volume?",
		"\n\nkeys = hold":                      `config.toml:3: `,
		"volume = 400":                         "config.toml:1: volume is 400, but must be from 0 to 100",
		"[bindings]\ndash = 'spaec'":           "config.toml:2: a key is one character or a name; unknown key spaec: did you mean space?",
		"[bindings]\ndash = 'e'\nstop = ['e']": "config.toml:3: e is already the key for dash",
		"format = 2\nsomething = 1":            "from a newer neonbreak",
	} {
		f := withConfig(t, text)
		defaults, err := settings.File(f.ConfigFile()).Load()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
		changed := defaults
		changed.Volume = 10
		if settings.File(f.ConfigFile()).Save(defaults, changed) == nil || read(t, f.ConfigFile()) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}
