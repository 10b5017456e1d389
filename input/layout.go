package input

import "unicode"

// Layout is a keyboard layout. It is needed only where the terminal does not
// say which position a key has.
type Layout uint8

// The layouts.
const (
	QWERTY Layout = iota
	AZERTY
	Dvorak
)

// Layouts names each Layout, in order.
func Layouts() []string { return []string{"qwerty", "azerty", "dvorak"} }

// Each table lists the three rows of letter keys in the same order, so an index is a position.
var (
	layoutKeys = [...][]rune{
		QWERTY: []rune("qwertyuiop[]asdfghjkl;'zxcvbnm,./"),
		AZERTY: []rune("azertyuiop^$qsdfghjklmùwxcvbn,;:!"),
		Dvorak: []rune("',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"),
	}
	dvorakShifted = []rune(`"<>pyfgcrl?+aoeuidhtns_:qjkxbmwvz`)
	russianKeys   = []rune("йцукенгшщзхъфывапролджэячсмитьбю")
	ukrainianKeys = []rune("йцукенгшщзхїфівапролджєячсмитьбю")
)

// position is the US key at the place of the event's key.
func (l Layout) position(e Event) Key {
	if e.Position != 0 {
		return e.Position
	}
	tables := [...][]rune{layoutKeys[l], russianKeys, ukrainianKeys, nil}
	if l == Dvorak {
		tables[len(tables)-1] = dvorakShifted
	}
	for _, table := range tables {
		for place, r := range table {
			if Key(r) == e.Key {
				return Key(layoutKeys[QWERTY][place])
			}
		}
	}
	return e.Key
}

// label is what the key at a US key's place is called on this layout.
func (l Layout) label(position Key) Key {
	for place, r := range layoutKeys[QWERTY] {
		if Key(r) == position {
			return Key(layoutKeys[l][place])
		}
	}
	return position
}

func isLatin(k Key) bool { return !unicode.IsLetter(rune(k)) || unicode.Is(unicode.Latin, rune(k)) }
