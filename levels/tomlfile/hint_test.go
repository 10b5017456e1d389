package tomlfile_test

import (
	"strings"
	"testing"

	"neonbreak/levels/tomlfile"
)

func TestAStrayCharacterIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{"spin = −4", "−, U+2212 minus sign; write - in its place"},
		{"spin = –4 # é", "–, U+2013 en dash; write - in its place"},
		{"width\u200B = 960", "U+200B zero width space; it cannot be seen"},
		{"width = 960\u200E", "U+200E left-to-right mark; it cannot be seen"},
		{"width = 1\u202F200", "U+202F narrow no-break space; it cannot be seen"},
		{"\uFEFF[arena]", "U+FEFF zero width no-break space; it cannot be seen"},
		{"[arena\u00AD]", "U+00AD soft hyphen; it cannot be seen"},
		{"\u3164", "U+3164 hangul filler; it cannot be seen"},
		{"# a\x1b[0m", "U+001B control; it cannot be seen"},
		{"width ＝ 960", "＝, U+FF1D fullwidth equals sign; write = in its place"},
		{"width = ９60", "９, U+FF19 fullwidth digit nine; write 9 in its place"},
		{"spin = 4°", "°, U+00B0 degree sign; only text in quotes"},
		{"w\u0456dth = 960", "\u0456, U+0456 cyrillic small letter byelorussian-ukrainian i; only text in quotes"},
		{"name = Café", `é, U+00E9 latin small letter e with acute; text needs quotes: "Café"`},
		{"name = «x»", "«, U+00AB left-pointing double angle quotation mark; use straight quotes"},
		{`a = {name = "é\"#", spin = −4}`, "−, U+2212"},
	} {
		_, err := tomlfile.Parse("file", []byte("# Café\n"+c.line+"\nlast = 1\n"))
		if err == nil || !strings.HasPrefix(err.Error(), "file:2: unexpected character "+c.want) {
			t.Errorf("%q: got %v", c.line, err)
		}
	}
}

func TestACharacterInQuotesOrACommentIsNotBlamed(t *testing.T) {
	_, err := tomlfile.Parse("file", []byte("speed = 1,5 # −é"))
	if err == nil || err.Error() != "file:1: write numbers like 1200 or 0.5" {
		t.Errorf("got %v", err)
	}
}

func TestAQuotedKeyThatOnlyLooksRightIsExplained(t *testing.T) {
	doc, err := tomlfile.Parse("file", []byte("'width\u200B' = 960"))
	if err != nil {
		t.Fatal(err)
	}
	doc.Root().Has("width")
	const want = "file:1: unknown key width: did you mean width? (it has the character U+200B zero width space)"
	if err := doc.Err(); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
