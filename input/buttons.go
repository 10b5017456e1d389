package input

// Key is the key that a button can be bound as, or zero.
func (b Button) Key() Key {
	return [...]Key{LeftButton: MouseLeft, MiddleButton: MouseMiddle, RightButton: MouseRight}[b]
}

func (k Key) isButton() bool { return k >= MouseLeft && k <= MouseRight }

// ButtonKeys turns the mouse buttons that are bound into keys. The zero value is ready to use.
type ButtonKeys struct {
	// down has the buttons that have gone down as keys, and not yet come up.
	down [MiddleButton + 1]bool
}

// Translate returns the events that take the place of one of the mouse's. bound says whether a press of
// its button is a key. If so, the pointer still moves, but with a button that does nothing else.
func (b *ButtonKeys) Translate(e Event, bound bool) []Event {
	events := []Event{e}
	for button, down := range b.down {
		// A report of motion with no button stands for a release that tmux has dropped.
		if down && (e.Button == NoButton || e.Button == Button(button) && e.Kind != MouseMove) {
			b.down[button] = false
			events = append(events, Event{Kind: KeyUp, Key: Button(button).Key()})
		}
	}
	if bound && e.Kind == MouseDown {
		b.down[e.Button] = true
		events = append(events, Event{Kind: KeyDown, Key: e.Button.Key(), Paired: true})
	}
	if bound {
		events[0].Kind = MouseMove
		events[0].Button = OtherButton
	}
	return events
}
