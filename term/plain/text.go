package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// A character here is a grapheme cluster: what a reader takes for one letter or one emoji.
// These bounds hold the longest emoji and real syllables, and cut a pile of marks short.
const (
	maxClusterRunes = 10
	maxClusterWidth = 3
)

// Text drops control, direction and format characters, turns every kind of
// space into a blank, and cuts the rest to at most limit characters.
func Text(s string, limit int) string {
	// Most text is printable ASCII, which needs no cleaning and is slow to split into characters.
	if len(s) <= limit && !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(s)
	}
	return strings.TrimSpace(strings.Join(split(s, limit, func(_ string, _ rune) bool { return true }), ""))
}

// Visible is Text for what one player shows to others. It also drops the characters that
// print as nothing, so its result is either empty or can be seen.
func Visible(s string, limit int) string {
	return strings.TrimSpace(strings.Join(Characters(s, limit), ""))
}

// Characters is Visible one character at a time, with the blanks at either end kept.
func Characters(s string, limit int) []string {
	return split(s, limit, func(cluster string, r rune) bool {
		if cluster == " " {
			return false
		}
		isStrayMark := cluster == "" && (unicode.IsMark(r) || uniseg.StringWidth(string(r)) == 0)
		return !isStrayMark && !printsNothing(r)
	})
}

// Length is the number of characters in s.
func Length(s string) int { return uniseg.GraphemeClusterCount(s) }

// split cleans s and gives its first limit clusters. keep is asked about each code point that is left,
// and is given the cluster that it would extend, or "" if it would begin one.
func split(s string, limit int, keep func(cluster string, r rune) bool) []string {
	var clusters []string
	last := ""
	for _, r := range norm.NFC.String(s) {
		if unicode.IsSpace(r) {
			r = ' '
		}
		longer := last + string(r)
		_, rest, width, _ := uniseg.FirstGraphemeClusterInString(longer, -1)
		if last != "" && rest == "" {
			fits := utf8.RuneCountInString(longer) <= maxClusterRunes && width <= maxClusterWidth
			if fits && (unicode.IsPrint(r) || joins(last, r)) && keep(last, r) {
				last = longer
				clusters[len(clusters)-1] = last
			}
			continue
		}
		if !unicode.IsPrint(r) || !keep("", r) {
			continue
		}
		if len(clusters) >= limit {
			break
		}
		last = string(r)
		clusters = append(clusters, last)
	}
	return clusters
}

// joins reports whether r is a format character that a cluster may need: a joiner
// in an emoji or in a script such as Persian, or a tag in the flag of a region.
func joins(cluster string, r rune) bool {
	const blackFlag, firstTag, lastTag = '🏴', 0xE0020, 0xE007F
	base, _ := utf8.DecodeRuneInString(cluster)
	if r >= firstTag && r <= lastTag {
		return base == blackFlag
	}
	return unicode.Is(unicode.Join_Control, r) && base >= utf8.RuneSelf
}

// printsNothing is true of the letters, marks and symbols that fonts leave blank.
func printsNothing(r rune) bool {
	// These are the empty braille pattern, the object placeholder, two blank hieroglyphs,
	// the Khitan filler and the null notehead.
	const blanks = "\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
	return unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) || strings.ContainsRune(blanks, r)
}
