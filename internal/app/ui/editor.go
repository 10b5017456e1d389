package ui

import (
	"slices"
	"strings"

	"neonbreak/input"
	"neonbreak/term/plain"
)

// editor is one line of text and a cursor. It moves and erases by grapheme cluster.
type editor struct {
	limit      int
	characters []string
	// cursor is the number of characters before the cursor.
	cursor int
}

func (ed *editor) text() string { return strings.TrimSpace(strings.Join(ed.characters, "")) }

// insert adds as much text at the cursor as there is room for. A mark joins the character before it.
func (ed *editor) insert(text string) {
	after := ed.characters[ed.cursor:]
	before := plain.Characters(strings.Join(ed.characters[:ed.cursor], "")+text, ed.limit-len(after))
	ed.characters = slices.Concat(before, after)
	ed.cursor = len(before)
}

// eraseTo erases what lies between the cursor and another position.
func (ed *editor) eraseTo(position int) {
	start, end := min(ed.cursor, position), max(ed.cursor, position)
	ed.characters = slices.Delete(ed.characters, start, end)
	ed.cursor = start
}

// press obeys a key as a shell's line editor would.
func (ed *editor) press(e input.Event) {
	previous, next := max(0, ed.cursor-1), min(len(ed.characters), ed.cursor+1)
	switch {
	case e.Ctrl && e.Key == input.Left:
		ed.cursor = ed.wordStart()
	case e.Ctrl && e.Key == input.Right:
		ed.cursor = ed.wordEnd()
	case e.Ctrl && e.Key == input.Backspace, e.Control('w'):
		ed.eraseTo(ed.wordStart())
	case e.Ctrl && e.Key == input.Delete:
		ed.eraseTo(ed.wordEnd())
	case e.Key == input.Left, e.Control('b'):
		ed.cursor = previous
	case e.Key == input.Right, e.Control('f'):
		ed.cursor = next
	case e.Key == input.Home, e.Control('a'):
		ed.cursor = 0
	case e.Key == input.End, e.Control('e'):
		ed.cursor = len(ed.characters)
	case e.Key == input.Backspace, e.Control('h'):
		ed.eraseTo(previous)
	case e.Key == input.Delete, e.Control('d'):
		ed.eraseTo(next)
	case e.Control('u'):
		ed.eraseTo(0)
	case e.Control('k'):
		ed.eraseTo(len(ed.characters))
	case !e.Ctrl && e.Character != 0:
		ed.insert(string(e.Character))
	}
}

// wordStart is the start of the word that is at or before the cursor.
func (ed *editor) wordStart() int {
	at := ed.cursor
	for at > 0 && ed.characters[at-1] == " " {
		at--
	}
	for at > 0 && ed.characters[at-1] != " " {
		at--
	}
	return at
}

// wordEnd is the end of the word that is at or after the cursor.
func (ed *editor) wordEnd() int {
	at := ed.cursor
	for at < len(ed.characters) && ed.characters[at] == " " {
		at++
	}
	for at < len(ed.characters) && ed.characters[at] != " " {
		at++
	}
	return at
}

// JoinAltKeys turns the Alt keys that edit by word into the Ctrl keys that do the same. Terminals send one
// as Esc and a key together, and the Esc would close a prompt. On a Mac, Option with an arrow sends them.
func JoinAltKeys(events []input.Event) []input.Event {
	ctrlKeys := map[input.Key]input.Key{
		'b': input.Left, 'f': input.Right, 'd': input.Delete, input.Backspace: input.Backspace,
	}
	var joined []input.Event
	for i, e := range events {
		if key, found := ctrlKeys[e.Key]; found && e.Typed() && i > 0 && Escapes(events[i-1]) {
			joined[len(joined)-1] = input.Event{Kind: input.KeyDown, Key: key, Ctrl: true}
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}
