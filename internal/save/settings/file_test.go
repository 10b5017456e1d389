package settings_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"golang.org/x/text/encoding/unicode"

	"neonbreak/input"
	"neonbreak/internal/save/settings"
)

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
	return encoded
}

// change saves a change to a file, checks that it comes back, and returns the file's bytes.
func change(t *testing.T, text string, apply func(*settings.Settings)) string {
	t.Helper()
	f := withConfig(t, text)
	before, err := f.Load()
	if err != nil {
		t.Fatal(err)
	}
	after := before
	apply(&after)
	if err := f.Save(before, after); err != nil {
		t.Fatal(err)
	}
	if got, err := f.Load(); err != nil || !reflect.DeepEqual(got, after) {
		t.Errorf("%q came back as %+v, %v", text, got, err)
	}
	return read(t, string(f))
}

func TestSavingLeavesEveryOtherByteAlone(t *testing.T) {
	little := func(text string) string { return utf16(unicode.LittleEndian, text) }
	big := func(text string) string { return utf16(unicode.BigEndian, text) }
	const loneSurrogate = "\x00\xd8"
	// The value of volume goes between the two parts.
	for name, parts := range map[string][2]string{
		"Windows-1251":       {"# \xcf\xf0\xe8\xe2\xe5\xf2 \x81\x98\xa0\nvolume = ", " # \xff\n"},
		"a stray byte":       {"# Café \xe9\nvolume = ", "\n# Café\n"},
		"BOM and CRLF":       {"\uFEFF# Café\r\nvolume = ", "\r\n"},
		"mixed line ends":    {"# a\r\n# b\r# c\nvolume = ", "\n\r\n"},
		"no last line end":   {"volume = ", ""},
		"no-break spaces":    {"# a\u00A0b\nvolume\u00A0=\u00A0", "\u00A0# c\n"},
		"capitals":           {"Flashes = TRUE\nVOLUME = ", "\nautofire = False"},
		"UTF-16":             {little("\uFEFF# 🚀 Привет\r\nvolume = "), little("\r\n")},
		"UTF-16 big, no BOM": {big("# 🚀\nvolume = "), big(" # é")},
		"broken UTF-16":      {little("# ") + loneSurrogate + little("\nvolume = "), little("\n#") + "x"},
	} {
		encode := func(text string) string { return text }
		if strings.Contains(name, "UTF-16 big") {
			encode = big
		} else if strings.Contains(name, "UTF-16") {
			encode = little
		}
		got := change(t, parts[0]+encode("40")+parts[1], func(s *settings.Settings) { s.Volume = 100 })
		if want := parts[0] + encode("100") + parts[1]; got != want {
			t.Errorf("%s: the file is %q, want %q", name, got, want)
		}
	}
}

func TestWhatIsAddedSuitsTheFile(t *testing.T) {
	big := func(text string) string { return utf16(unicode.BigEndian, text) }
	for text, want := range map[string]string{
		"\uFEFF# a\r\n":   "\uFEFFfps = 30\r\n# a\r\n\r\n[bindings]\r\nmute = [\"ц\"]\r\n",
		"# \xf6\rshake=0": "# \xf6\rshake=0\rfps = 30\r\r[bindings]\rmute = [\"\\u0446\"]\r",
		big("\uFEFF# a"):  big("\uFEFFfps = 30\n# a\n\n[bindings]\nmute = [\"ц\"]\n"),
	} {
		got := change(t, text, func(s *settings.Settings) {
			s.FPS = 30
			s.Bindings[input.Mute][0] = 'ц'
		})
		if got != want {
			t.Errorf("the file is %q, want %q", got, want)
		}
	}
}

func TestGamesThatSaveAtOnceAllKeepTheirChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := withConfig(t, "")
		want := settings.Default()
		var games sync.WaitGroup
		for i, option := range want.Options()[:8] {
			after := settings.Default()
			after.Options()[i].Adjust(1)
			option.Adjust(1)
			games.Go(func() {
				if err := f.Save(settings.Default(), after); err != nil {
					t.Error(err)
				}
			})
		}
		games.Wait()
		if got, err := f.Load(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the file is:\n%s\n%v", read(t, string(f)), err)
		}
	})
}

func TestACharacterThatMisleadsIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"volume\u200B = 4":             "character U+200B zero width space; it cannot be seen",
		"volume = −4":                  "character −, U+2212 minus sign; write - in its place",
		"keys = 'hold\u200B'":          "did you mean hold? (it has the character U+200B zero width space)",
		"bindings.dash = 'sp\u0430ce'": "did you mean space? (it has the character \u0430, U+0430 cyrillic small",
	} {
		if _, err := withConfig(t, text).Load(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
