package input

import (
	"unicode"
	"unicode/utf8"
)

// maxPasteBytes is how much of a paste is kept. It is far more than any prompt takes.
const maxPasteBytes = 4096

// markPaste begins or ends a bracketed paste.
func (d *Decoder) markPaste(begins bool) {
	if d.pasting && !begins && len(d.pasted) > 0 {
		d.events = append(d.events, Event{Kind: Paste, Sequence: string(d.pasted)})
	}
	d.pasting = begins
	d.pasted = d.pasted[:0]
	d.lastPasted = d.now
}

// isBareText reports whether a sequence is a character that is text and no key. Outside a paste those are
// the invisible ones that hold emoji and some scripts together.
func isBareText(sequence []byte, pasting bool) bool {
	const firstTag, lastTag = 0xE0020, 0xE007F
	r, _ := utf8.DecodeRune(sequence)
	if pasting {
		return r != utf8.RuneError && (!unicode.IsControl(r) || unicode.IsSpace(r))
	}
	return unicode.Is(unicode.Join_Control, r) || r >= firstTag && r <= lastTag
}

// addText adds one character to the paste, or else reports it alone.
func (d *Decoder) addText(character []byte) {
	if !d.pasting {
		d.events = append(d.events, Event{Kind: Paste, Sequence: string(character)})
		return
	}
	d.lastPasted = d.now
	if len(d.pasted) < maxPasteBytes {
		d.pasted = append(d.pasted, character...)
	}
}

// pasteKey adds what a key types to the paste, since win32-input-mode sends pasted text as keys.
func (d *Decoder) pasteKey(e Event) {
	d.lastPasted = d.now
	character := e.Character
	if e.Key == Enter || e.Key == Tab {
		character = rune(e.Key)
	}
	if character != 0 {
		d.addText([]byte(string(character)))
	}
}
