package input

import "unicode/utf8"

const esc = 0x1b

// sequenceLength is the length of the character or escape sequence that data starts
// with, or zero if more bytes are needed to tell. A sequence that goes wrong
// ends before the byte that broke it, so that Ctrl+C always gets through.
func sequenceLength(data []byte) int {
	if data[0] != esc {
		if !utf8.FullRune(data) {
			return 0
		}
		_, size := utf8.DecodeRune(data)
		return size
	}
	if len(data) == 1 {
		return 0
	}
	switch data[1] {
	case '[', 'O':
		return controlLength(data)
	case 'P', ']', '_':
		return stringLength(data)
	}
	// Alt does nothing in this game, so this is Esc and then another key.
	return 1
}

// controlLength is sequenceLength for a CSI or SS3 sequence.
func controlLength(data []byte) int {
	const oldMouseReport = len("\x1b[Mbxy")
	if len(data) > 2 && data[1] == '[' && data[2] == 'M' {
		if len(data) < oldMouseReport {
			return 0
		}
		return oldMouseReport
	}
	for i := 2; i < len(data); i++ {
		switch b := data[i]; {
		case b < ' ' || b > '~':
			return i
		case b >= '@':
			return i + 1
		}
	}
	return 0
}

// stringLength is sequenceLength for a DCS, OSC or APC string.
func stringLength(data []byte) int {
	const bell = 7
	for i := 2; i < len(data); i++ {
		switch b := data[i]; {
		case b == bell:
			return i + 1
		case b == esc && i+1 == len(data):
			return 0
		case b == esc && data[i+1] == '\\':
			return i + 2
		case b < ' ':
			return i
		}
	}
	return 0
}
