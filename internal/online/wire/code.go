package wire

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
)

// CodeLength is that of a room's code.
const CodeLength = 5

const codeLetters = "BCDFGHJKMNPQRSTVWXZ23456789"

// FindCode picks a room's code out of what was copied with it, such as a whole invitation,
// and gives it in capitals. Text with no code in it is returned as it is.
func FindCode(text string) string {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	found := text
	for i, word := range words {
		if !IsCode(word) {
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

// NewCode makes a random code that is easy to read out. It has no vowels, so that it spells no words.
func NewCode(length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code) // It never fails.
	return CodeFrom(code)
}

// CodeFrom makes a code with a letter for each of some random bytes.
func CodeFrom(random []byte) string {
	code := make([]byte, len(random))
	for i, b := range random {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return string(code)
}

// IsCode reports whether some text, in capitals, could be a room's code.
func IsCode(text string) bool {
	return len(text) == CodeLength && strings.Trim(text, codeLetters) == ""
}
