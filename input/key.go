// Package input turns the bytes that a terminal sends into what a player means:
// events, then held keys and a pointer, then actions.
package input

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a lower-case character, or one of the named keys. Zero is no key.
type Key rune

// The keys that are not letters, digits or punctuation.
const (
	Tab       Key = '\t'
	Enter     Key = '\r'
	Escape    Key = 0x1b
	Space     Key = ' '
	Backspace Key = 0x7f
)

// The keys that have no character at all.
const (
	Up Key = unicode.MaxRune + 1 + iota
	Down
	Left
	Right
	Shift
	Home
	End
	PageUp
	PageDown
	Insert
	Delete
	// The mouse's buttons are keys to a player who has bound them. See ButtonKeys.
	MouseLeft
	MouseMiddle
	MouseRight
)

var keyNames = [...]struct {
	key  Key
	name string
}{
	{Tab, "tab"}, {Enter, "enter"}, {Escape, "esc"}, {Space, "space"}, {Backspace, "backspace"},
	{Up, "up"}, {Down, "down"}, {Left, "left"}, {Right, "right"}, {Shift, "shift"},
	{Home, "home"}, {End, "end"}, {PageUp, "pageup"}, {PageDown, "pagedown"},
	{Insert, "insert"}, {Delete, "delete"},
	{MouseLeft, "mouse_left"}, {MouseMiddle, "mouse_middle"}, {MouseRight, "mouse_right"},
}

// String is the key's name in a settings file.
func (k Key) String() string {
	for _, named := range keyNames {
		if named.key == k {
			return named.name
		}
	}
	if !unicode.IsPrint(rune(k)) {
		return "key " + strconv.Itoa(int(k))
	}
	return string(rune(k))
}

// KeyNames lists the keys that go by a word.
func KeyNames() []string {
	names := make([]string, len(keyNames))
	for i, named := range keyNames {
		names[i] = named.name
	}
	return names
}

// ParseKey reads a key's name or character, in any letter case.
func ParseKey(name string) (Key, bool) {
	name = strings.ToLower(name)
	if name == "escape" {
		return Escape, true
	}
	for _, named := range keyNames {
		if named.name == name {
			return named.key, true
		}
	}
	r, size := utf8.DecodeRuneInString(name)
	return Key(r), size == len(name) && r != utf8.RuneError && unicode.IsPrint(r)
}
