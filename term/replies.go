package term

import (
	"bytes"
	"strconv"
)

// replyCounter finds status replies in input, however it is split. Windows may send each character
// of a reply as a key of its own in win32-input-mode.
type replyCounter struct {
	// sequence is the control sequence that the input so far ends in the middle of.
	sequence []byte
	// wrapped is how many characters of a reply the win32-input-mode keys so far end with.
	wrapped int
}

// midSequence reports whether the input so far ends inside a sequence.
func (r *replyCounter) midSequence() bool { return len(r.sequence) > 0 }

// count is the number of replies that end in data.
func (r *replyCounter) count(data []byte) int {
	const escape, longestSequence = 0x1b, 64
	replies := 0
	for _, b := range data {
		if b == escape || len(r.sequence) == longestSequence {
			r.sequence = r.sequence[:0]
		}
		if b != escape && !r.midSequence() {
			continue
		}
		r.sequence = append(r.sequence, b)
		if isFinal := b >= '@' && len(r.sequence) > len("\x1b["); !isFinal {
			continue
		}
		if string(r.sequence) == statusReply || r.endsWrappedReply(r.sequence) {
			replies++
		}
		r.sequence = r.sequence[:0]
	}
	return replies
}

// endsWrappedReply takes a whole sequence, and reports whether it carries the last character of a reply.
func (r *replyCounter) endsWrappedReply(sequence []byte) bool {
	character, ok := wrappedCharacter(sequence)
	if !ok {
		return false
	}
	if character != int(statusReply[r.wrapped]) {
		r.wrapped = 0
	}
	if character == int(statusReply[r.wrapped]) {
		r.wrapped++
	}
	if r.wrapped < len(statusReply) {
		return false
	}
	r.wrapped = 0
	return true
}

// wrappedCharacter reads a win32-input-mode report, CSI Vk;Sc;Uc;Kd;Cs;Rc _, of a press with no key code.
func wrappedCharacter(sequence []byte) (character int, ok bool) {
	const virtualKey, unicodeCharacter, keyDown = 0, 2, 3
	parameters, ok := bytes.CutSuffix(sequence[len("\x1b["):], []byte("_"))
	if !ok {
		return 0, false
	}
	var fields [keyDown + 1]int
	for i, text := range bytes.Split(parameters, []byte(";")) {
		if i < len(fields) {
			fields[i], _ = strconv.Atoi(string(text)) // A field that is left out is zero.
		}
	}
	return fields[unicodeCharacter], fields[virtualKey] == 0 && fields[keyDown] != 0
}
