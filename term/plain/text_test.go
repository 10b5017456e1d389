package plain_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"neonbreak/term"
	"neonbreak/term/plain"
)

func TestVisibleKeepsWholeCharactersThatCanBeSeen(t *testing.T) {
	const family, wales = "👨\u200d👩\u200d👧", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
	for text, want := range map[string]string{
		"สวัสดีครับ":                         "สวัสดี",
		"\u1112\u1161\u11ab":                 "한",
		family + "🇹🇭❤\ufe0f" + wales + "cut": family + "🇹🇭❤\ufe0f" + wales,
		"می\u200cخو":                         "می\u200cخو",
		"a\u200d\u202e\x1bb\U000e0067\tc":    "ab c",
		"q" + strings.Repeat("\u0301", 99):   "q" + strings.Repeat("\u0301", 9),
		"\u3164\u115f\u1160\uffa0\u2800":     "",
		"\ufe0f\u034f \u0301\u200d\u17b4":    "",
	} {
		if got := plain.Visible(text, 4); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAnyTextIsCutWithinItsBounds(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		strings.Repeat("\u0301", 12), "\u200d", "\ufe0f", "\u0d4e", "\x9b", "\u202e", "ााा", "क", "🇹", "👩", "\u1112",
		"\u3164", " ",
	}))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		limit := rapid.IntRange(0, 12).Draw(t, "limit")
		for _, clean := range []func(string, int) string{plain.Text, plain.Visible} {
			cut := clean(text, limit)
			if plain.Length(cut) > limit || !strings.HasPrefix(clean(text, limit+1), cut) {
				t.Fatalf("it is cut to %q", cut)
			}
			if strings.ContainsFunc(cut, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
				t.Fatalf("%q has a control character", cut)
			}
			for clusters := uniseg.NewGraphemes(cut); clusters.Next(); {
				if utf8.RuneCountInString(clusters.Str()) > 10 || term.Width(clusters.Str()) > 3 {
					t.Fatalf("%q is too large a cluster", clusters.Str())
				}
			}
		}
		if shown := plain.Visible(text, limit); shown != "" && term.Width(shown) == 0 {
			t.Fatalf("%q cannot be seen", shown)
		}
	})
}
