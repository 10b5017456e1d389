package input

// Kind is the sort of an Event.
type Kind uint8

// The kinds of event.
const (
	KeyDown Kind = iota
	// KeyRepeat is a press that the terminal has marked as a repeat. Most do not.
	KeyRepeat
	KeyUp
	MouseMove
	MouseDown
	MouseUp
	WheelUp
	WheelDown
	FocusLost
	FocusGained
	// ReleasesEnd means that keys which are down will not be reported coming up.
	ReleasesEnd
	// Answer is the terminal answering a question.
	Answer
	// Paste is text that belongs to no key: a bracketed paste, or a joiner that was typed.
	Paste
)

// Button is a mouse button.
type Button uint8

// The mouse buttons.
const (
	NoButton Button = iota
	LeftButton
	RightButton
	// OtherButton is the wheel, or a button beyond the first three. It does nothing in a game.
	OtherButton
	MiddleButton
)

// Event is one thing that a terminal reported.
type Event struct {
	Kind Kind

	// Key is what the key is labelled, and Text what it typed, which Shift can change.
	Key, Text Key
	// Character is what the key would type, in its letter case, or zero.
	Character rune
	// Position is the key at that place on a US keyboard, if the terminal or a LayoutDetector said.
	Position Key
	Ctrl     bool
	// Paired is set on a press whose release will be reported.
	Paired bool

	// Col and Row count from zero. In a MouseMove, Button is one that is held.
	Col, Row int
	Button   Button
	// OffsetX and OffsetY are how far the pointer is from the middle of that cell, in cells.
	// A Decoder leaves them zero.
	OffsetX, OffsetY float64

	// Sequence is the text of an Answer or a Paste.
	Sequence string
}

// Typed reports whether the event is a key going down or repeating.
func (e Event) Typed() bool { return e.Kind == KeyDown || e.Kind == KeyRepeat }

// Is reports whether the key is a letter, or in that letter's place on a layout
// that has no Latin letters.
func (e Event) Is(letter Key) bool {
	return e.Key == letter || !isLatin(e.Key) && QWERTY.position(e) == letter
}

// Control reports whether the event is Ctrl and the given letter.
func (e Event) Control(letter Key) bool { return e.Typed() && e.Ctrl && e.Is(letter) }
