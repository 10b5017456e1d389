package room

import (
	"slices"
	"strings"
	"unicode"
)

// FindCode picks a room's code out of what was copied with it, such as a whole invitation,
// and gives it in capitals. Text with no code in it is returned as it is.
func FindCode(text string) string {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	found := text
	for i, word := range words {
		if len(word) != codeLength || strings.Trim(word, codeLetters) != "" {
			continue
		}
		// A port number can look like a code, so the word before it settles the matter.
		if i > 0 && slices.Contains([]string{"JOIN", "WATCH", "ROOM", "CODE"}, words[i-1]) {
			return word
		}
		found = word
	}
	return found
}
