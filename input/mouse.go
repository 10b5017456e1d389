package input

import (
	"bytes"
	"regexp"
	"strconv"
)

// The parts of a mouse report's button code. The bits for Shift, Alt and Ctrl mean nothing here.
const (
	buttonBits = 0b11
	motionBit  = 1 << 5
	wheelBit   = 1 << 6
	// extraBit marks buttons 8 and up, such as Back and Forward.
	extraBit = 1 << 7
	// leftWindowBit is kitty's, in mode 1016. The rest of such a report is not to be used.
	leftWindowBit = 1 << 8

	wheelUpCode, wheelDownCode = wheelBit, wheelBit + 1
)

// sgrMouse matches a report in mode 1006 or 1016. The library cannot read one with a negative coordinate,
// which a drag past the window's left or top edge has.
var sgrMouse = regexp.MustCompile(`^\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])$`)

// mouseReport is a report's numbers. Its coordinates count from one.
type mouseReport struct {
	code, x, y int
	released   bool
}

// parseMouse reads a sequence in the SGR encoding, or in the oldest one.
func parseMouse(sequence []byte) (report mouseReport, isMouse bool) {
	const oldOffset = 32
	old, isOld := bytes.CutPrefix(sequence, []byte("\x1b[M"))
	if isOld && len(old) == len("bxy") {
		return mouseReport{code: int(old[0] - oldOffset), x: int(old[1]) - oldOffset, y: int(old[2]) - oldOffset}, true
	}
	parts := sgrMouse.FindSubmatch(sequence)
	if parts == nil {
		return mouseReport{}, false
	}
	number := func(digits []byte) int {
		value, _ := strconv.Atoi(string(digits)) // Too many digits give the nearest int.
		return value
	}
	released := parts[4][0] == 'm'
	return mouseReport{code: number(parts[1]), x: number(parts[2]), y: number(parts[3]), released: released}, true
}

// event is false for a report that the game has no use for, such as scrolling sideways.
func (r mouseReport) event() (e Event, useful bool) {
	const maxCoordinate = 10000
	e = Event{Col: max(1, min(r.x, maxCoordinate)) - 1, Row: max(1, min(r.y, maxCoordinate)) - 1, Button: OtherButton}
	button := r.code & (buttonBits | wheelBit | extraBit)
	if button <= buttonBits {
		e.Button = [...]Button{LeftButton, MiddleButton, RightButton, NoButton}[button]
	}
	switch {
	case r.code >= leftWindowBit:
		return Event{}, false
	case r.code&motionBit != 0:
		e.Kind = MouseMove
	case button == wheelUpCode && !r.released:
		e.Kind = WheelUp
	case button == wheelDownCode && !r.released:
		e.Kind = WheelDown
	case e.Button == OtherButton:
		return Event{}, false
	case r.released || e.Button == NoButton:
		e.Kind = MouseUp
	default:
		e.Kind = MouseDown
	}
	return e, true
}

func (d *Decoder) emitMouse(report mouseReport) {
	e, useful := report.event()
	if useful {
		d.emit(e)
	}
}
