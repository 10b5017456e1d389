package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"neonbreak/term/plain"
)

const useStraightQuotes = `use straight quotes, "like these"`

// hint explains the syntax errors that people make most, given the line that has
// one. It is empty if it has nothing to add to the parser's message.
func hint(line string) string {
	stray, found := strayCharacter(line)
	if !found {
		return hintForValue(line)
	}
	return "unexpected character " + describeCharacter(stray) + "; " + adviceFor(stray, line)
}

func hintForValue(line string) string {
	written, _, _ := strings.Cut(line, "#")
	key, value, assigns := strings.Cut(written, "=")
	value = strings.TrimSpace(value)
	switch {
	case strings.ContainsAny(written, "“”‘’"):
		return useStraightQuotes
	case assigns && value == "":
		return "the value is missing"
	case !assigns || strings.ContainsAny(value, `"'[{`) || len(strings.Fields(key)) != 1:
		return ""
	case strings.Trim(value, "0123456789,.-") == "":
		return "write numbers like 1200 or 0.5"
	}
	return `text needs quotes: "` + value + `"`
}

// strayCharacter finds the first character of a line that TOML does not allow where
// it is: a control character anywhere, or any that is not ASCII outside quotes and comments.
func strayCharacter(line string) (stray rune, found bool) {
	// within is the character that opened the present quotes or comment, or zero.
	var within rune
	escaped := false
	for _, r := range line {
		if r <= unicode.MaxASCII && unicode.IsControl(r) && r != '\t' || r > unicode.MaxASCII && within == 0 {
			return r, true
		}
		switch {
		case escaped:
			escaped = false
		case within == '"' && r == '\\':
			escaped = true
		case within == 0 && strings.ContainsRune(`"'#`, r):
			within = r
		case within == r && r != '#':
			within = 0
		}
	}
	return 0, false
}

func adviceFor(stray rune, line string) string {
	key, _, _ := strings.Cut(line, "=")
	plainForm := norm.NFKC.String(string(stray))
	switch {
	case !isVisible(stray):
		return "it cannot be seen, so delete it or type the line again"
	case unicode.Is(unicode.Dash, stray):
		return "write - in its place"
	case unicode.Is(unicode.Quotation_Mark, stray):
		return useStraightQuotes
	case len(plainForm) == 1:
		return "write " + plainForm + " in its place"
	case unicode.IsLetter(stray) && !strings.ContainsRune(key, stray) && hintForValue(line) != "":
		return hintForValue(line)
	}
	return "only text in quotes and comments may have it"
}

func isVisible(r rune) bool {
	return unicode.IsPrint(r) && !unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// describeCharacter is, for example, "−, U+2212 minus sign".
func describeCharacter(r rune) string {
	name := strings.ToLower(strings.Trim(runenames.Name(r), "<>"))
	described := strings.TrimSpace(fmt.Sprintf("%U %s", r, name))
	if !isVisible(r) || unicode.IsMark(r) {
		return described
	}
	return fmt.Sprintf("%c, %s", r, described)
}

// Unknown says that a word is not among the known ones, and what to write instead. It
// names any character that could make the word look like one of them when it is not.
func Unknown(word string, known []string) string {
	message := plain.Unknown(word, known)
	if word == "" {
		return `""` + message
	}
	for _, r := range word {
		hasIt := func(name string) bool { return strings.ContainsRune(name, r) }
		if r > unicode.MaxASCII && !slices.ContainsFunc(known, hasIt) {
			return message + " (it has the character " + describeCharacter(r) + ")"
		}
	}
	return message
}
