package input

import (
	"bytes"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// The fields of a win32-input-mode report, CSI Vk;Sc;Uc;Kd;Cs;Rc _. The library
// drops the scan code, which is the key's position, so they are read here.
const (
	win32VirtualKey = iota
	win32ScanCode
	win32Character
	win32Down
	win32Modifiers
	win32Fields
)

// scanCodes lists the keys of a US keyboard by scan code. X11's key codes are
// these plus eight.
const scanCodes = "\x00\x1b1234567890-=\x7f\tqwertyuiop[]\r\x00asdfghjkl;'`\x00\\zxcvbnm,./\x00\x00\x00 "

var virtualKeys = [...]Key{
	0x08: Backspace, 0x09: Tab, 0x0D: Enter, 0x10: Shift, 0x1B: Escape, 0x20: Space, 0x21: PageUp, 0x22: PageDown,
	0x23: End, 0x24: Home, 0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down, 0x2D: Insert, 0x2E: Delete,
}

func (d *Decoder) decodeWin32(sequence []byte) {
	const eitherCtrl, rightAlt = 0x0C, 0x01
	var fields [win32Fields]int
	for i, text := range bytes.SplitN(sequence[2:len(sequence)-1], []byte(";"), win32Fields+1) {
		if value, err := strconv.ParseUint(string(text), 10, 16); err == nil && i < win32Fields {
			fields[i] = int(value)
		}
	}
	virtual := fields[win32VirtualKey]
	down := fields[win32Down] != 0
	character, whole := d.joinSurrogates(rune(fields[win32Character]), down)
	if !whole {
		return
	}
	if virtual == 0 {
		d.unwrap(character, down)
		return
	}
	e := Event{Kind: KeyUp, Text: keyOf(character), Character: printable(character), Paired: true}
	if down {
		e.Kind = KeyDown
	}
	// AltGr arrives as Ctrl and the right Alt.
	e.Ctrl = fields[win32Modifiers]&eitherCtrl != 0 && fields[win32Modifiers]&rightAlt == 0
	switch {
	case virtual < len(virtualKeys) && virtualKeys[virtual] != 0:
		e.Key = virtualKeys[virtual]
	case virtual >= 'A' && virtual <= 'Z', virtual >= '0' && virtual <= '9':
		e.Key = Key(unicode.ToLower(rune(virtual)))
	default:
		e.Key = e.Text
	}
	if scan := fields[win32ScanCode]; scan < len(scanCodes) && e.Key < Up {
		e.Position = Key(scanCodes[scan])
	}
	if e.Key != 0 {
		d.win32 = true
		d.emit(e)
	}
}

// joinSurrogates turns UTF-16 code units into characters, since an emoji comes as two keys. The first may be
// released before or after the second is pressed. Half a pair on its own is dropped.
func (d *Decoder) joinSurrogates(unit rune, down bool) (character rune, whole bool) {
	const firstLowSurrogate = 0xDC00
	waiting := &d.releasedSurrogate
	if down {
		waiting = &d.pressedSurrogate
	}
	high := *waiting
	*waiting = 0
	switch {
	case !utf16.IsSurrogate(unit):
		return unit, true
	case unit < firstLowSurrogate:
		*waiting = unit
		return 0, false
	}
	return utf16.DecodeRune(high, unit), high != 0
}

// unwrap reassembles the mouse reports and answers that Windows sends as keys
// with no key code.
func (d *Decoder) unwrap(character rune, down bool) {
	if !down {
		return
	}
	// d.wrapped is emptied first, because consume calls unwrap again if the text is itself such a report.
	wrapped := utf8.AppendRune(d.wrapped, character)
	d.wrapped = nil
	d.wrapped = d.consume(wrapped)
}
