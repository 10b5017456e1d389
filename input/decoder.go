package input

import (
	"bytes"
	"time"
)

const (
	// A lone Esc is the key if nothing follows within escapeWait. The rest of
	// a longer sequence may be held up by the network for much longer.
	escapeWait   = 40 * time.Millisecond
	sequenceWait = 500 * time.Millisecond
	// A paste whose end is lost ends after this long with no text.
	pasteWait = time.Second

	maxSequenceLength = 256

	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	// statusReply acknowledges a frame, and is no event.
	statusReply = "\x1b[0n"
)

// Decoder turns bytes into events, however they are split, in bounded memory.
// A paste gives one Paste event and no keys. The zero value is ready to use.
type Decoder struct {
	// partial is the start of a sequence whose end has not come, and partialSince is when it began.
	partial      []byte
	partialSince time.Time
	// now is when the bytes being decoded arrived.
	now time.Time
	// pasting is set inside a bracketed paste, and lastPasted is when its text last came.
	pasting    bool
	lastPasted time.Time
	pasted     []byte
	events     []Event

	// kittyReleases is set while the terminal is known to report key releases in the kitty protocol.
	kittyReleases bool
	// hasKitty is set for good once the terminal has shown that it knows that protocol.
	hasKitty bool
	// win32 is set once the terminal has sent a key in win32-input-mode.
	win32 bool
	// wrapped holds the start of a sequence that win32-input-mode is delivering
	// one character at a time.
	wrapped []byte
	// pressedSurrogate and releasedSurrogate are first halves of characters that win32-input-mode sends in two.
	pressedSurrogate, releasedSurrogate rune
}

// ReportsReleases says which protocol for key releases the terminal has used:
// "kitty", "win32" or "".
func (d *Decoder) ReportsReleases() string {
	switch {
	case d.win32:
		return "win32"
	case d.kittyReleases:
		return "kitty"
	}
	return ""
}

// CanReportReleases reports whether the terminal has a protocol for key releases, even if it is switched off
// just now, as it is in menus.
func (d *Decoder) CanReportReleases() bool { return d.win32 || d.hasKitty || d.kittyReleases }

// Feed decodes the bytes that arrived at a moment. The next call reuses the slice.
func (d *Decoder) Feed(data []byte, now time.Time) []Event {
	d.Expire(now)
	d.now = now
	if now.Sub(d.lastPasted) > pasteWait {
		d.pasting = false
	}
	if len(d.partial) == 0 {
		d.partialSince = now
	}
	d.partial = d.consume(append(d.partial, data...))
	return d.events
}

// consume decodes the whole sequences in data, and returns the rest.
func (d *Decoder) consume(data []byte) []byte {
	rest := data
	for len(rest) > 0 {
		size := sequenceLength(rest)
		if size == 0 {
			break
		}
		d.decode(rest[:size])
		rest = rest[size:]
		d.partialSince = d.now
	}
	if len(rest) > maxSequenceLength {
		// The sequence is too long to keep. Its first two bytes and its last are enough to find its end,
		// so that the rest of it is not taken for keys.
		return append(data[:0], rest[0], rest[1], '0', rest[len(rest)-1])
	}
	return append(data[:0], rest...)
}

// Deadline is when Expire should next be called, if it need be.
func (d *Decoder) Deadline() (time.Time, bool) {
	if len(d.partial) == 1 && d.partial[0] == esc && !d.pasting {
		return d.partialSince.Add(escapeWait), true
	}
	return d.partialSince.Add(sequenceWait), len(d.partial) > 0
}

// Expire gives up waiting for the rest of a sequence if its time has passed.
// The next call reuses the slice.
func (d *Decoder) Expire(now time.Time) []Event {
	d.events = d.events[:0]
	if deadline, waiting := d.Deadline(); waiting && !now.Before(deadline) {
		if d.partial[0] == esc && len(d.partial) == 1 {
			d.decode(d.partial)
		}
		d.partial = d.partial[:0]
	}
	return d.events
}

func (d *Decoder) decode(sequence []byte) {
	if len(sequence) > maxSequenceLength || string(sequence) == statusReply {
		return
	}
	switch {
	case bytes.HasSuffix(sequence, []byte("_")) && bytes.HasPrefix(sequence, []byte("\x1b[")):
		d.decodeWin32(sequence)
	case string(sequence) == pasteStart || string(sequence) == pasteEnd:
		d.markPaste(string(sequence) == pasteStart)
	case isBareText(sequence, d.pasting):
		d.addText(sequence)
	case string(sequence) == "\b":
		d.emit(Event{Kind: KeyDown, Key: Backspace, Text: Backspace})
	default:
		d.translate(sequence)
	}
}

// emit adds an event to the result, unless it is part of a paste.
func (d *Decoder) emit(e Event) {
	if d.pasting && e.Kind == KeyDown {
		d.pasteKey(e)
	}
	// A release must get through, or its key would stick.
	if !d.pasting || e.Kind == KeyUp || e.Control('c') {
		d.events = append(d.events, e)
	}
}
