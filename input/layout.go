package input

import (
	"slices"
	"unicode"
)

// Layout is a keyboard layout. It is needed only where the terminal does not
// say which position a key has.
type Layout uint8

// The layouts. Most that have no Latin letters are recognised by their own, and so are not listed.
const (
	QWERTY Layout = iota
	AZERTY
	Dvorak
	colemakLayout
	hebrewLayout
	bulgarianLayout
	serbianLayout
	mongolianLayout
	phoneticLayout
)

// Layouts names each Layout, in order.
func Layouts() []string {
	return []string{"qwerty", "azerty", "dvorak", "colemak", "hebrew", "bulgarian", "serbian", "mongolian", "phonetic"}
}

// position is the US key at the place of the event's key.
func (l Layout) position(e Event) Key {
	if e.Position != 0 {
		return e.Position
	}
	keys, found := typing(layoutKeymaps[l], e.Key)
	if !found && !isLatin(e.Key) {
		keys, found = typing(nonLatinKeymaps[:], e.Key)
	}
	if !found {
		return e.Key
	}
	return keys.position(e.Key)
}

// label is what the key at a US key's place is called on this layout. Keyboards for other scripts have
// the US letters printed on them too.
func (l Layout) label(position Key) Key {
	keys := layoutKeymaps[l][0]
	if !slices.Contains(latinKeymaps[:], keys) {
		return position
	}
	return keys.label(position)
}

// typing is the first of some keymaps that has a key.
func typing(keymaps []keymap, key Key) (keys keymap, found bool) {
	for _, keys := range keymaps {
		if keys.has(key) {
			return keys, true
		}
	}
	return "", false
}

// index is a key's place in the keymap, or -1.
func (k keymap) index(key Key) int {
	place := 0
	for _, r := range k {
		if Key(r) == key && key != Space {
			return place
		}
		place++
	}
	return -1
}

func (k keymap) has(key Key) bool { return k.index(key) >= 0 }

// position is the US key at the place of a key that the keymap has.
func (k keymap) position(key Key) Key { return Key(qwerty[k.index(key)]) }

// label is the key at a US key's place.
func (k keymap) label(position Key) Key {
	if !qwerty.has(position) {
		return position
	}
	return Key([]rune(k)[qwerty.index(position)])
}

// isLatin is false only for a letter of another script. Thai and the scripts of India have marks for letters.
func isLatin(k Key) bool {
	r := rune(k)
	return !unicode.IsLetter(r) && !unicode.IsMark(r) || unicode.Is(unicode.Latin, r)
}
