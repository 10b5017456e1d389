package input

import "unicode"

// LayoutDetector works out a player's keyboard layout from the keys that they type. The zero value is ready to use.
type LayoutDetector struct {
	// latin is the keymap that the terminal's reports of positions point to, and nonLatin the one that
	// the latest letters point to. Each is empty until there is a sign of it.
	latin, nonLatin keymap
	// labels is the key that was last reported at each position, for layouts that have no keymap.
	labels [len(qwerty)]Key
}

// Observe learns from an event. It returns the event, with a Position if it had none and the detected
// layout has one for it.
func (d *LayoutDetector) Observe(e Event, b *Bindings) Event {
	if e.Key == 0 {
		return e
	}
	if isLatin(e.Key) && (e.Position != 0 || e.Paired) {
		d.learnLabel(e.Key, b.Layout.position(e))
	}
	if e.Position != 0 || e.Ctrl {
		return e
	}
	d.learnScript(e, b)
	switch {
	case d.nonLatin.has(e.Key):
		e.Position = d.nonLatin.position(e.Key)
	case d.latin.has(e.Key) && !e.Paired:
		// Outside play a terminal sends letters as plain text, with no position.
		e.Position = d.latin.position(e.Key)
	}
	return e
}

// Label is Bindings.Label on the detected layout.
func (d *LayoutDetector) Label(b *Bindings, action Action, slot int) Key {
	position := b.Keys[action][slot]
	if !action.Positional() || !qwerty.has(position) {
		return b.Label(action, slot)
	}
	if label := d.labels[qwerty.index(position)]; label != 0 {
		return label
	}
	if d.latin != "" {
		return d.latin.label(position)
	}
	return b.Label(action, slot)
}

// learnLabel takes a key that acts as the one at a position.
func (d *LayoutDetector) learnLabel(key, position Key) {
	if !qwerty.has(position) {
		return
	}
	if d.latin == "" || d.latin.label(position) != key {
		d.chooseLatin(key, position)
	}
	d.labels[qwerty.index(position)] = key
}

// chooseLatin changes to the first keymap that has a key at a position, if any does.
func (d *LayoutDetector) chooseLatin(key, position Key) {
	// A key in its US place is no sign of any layout, though it does disprove one.
	if d.latin == "" && key == position {
		return
	}
	for _, keys := range latinKeymaps {
		if keys.label(position) == key {
			d.latin = keys
			clear(d.labels[:])
			return
		}
	}
}

// learnScript keeps to one keymap for as long as it has the letters that are typed. It leaves alone the
// player who has chosen a layout for those letters, or has bound keys by them.
func (d *LayoutDetector) learnScript(e Event, b *Bindings) {
	if isLatin(e.Key) {
		// Only a small letter shows a change of layout, since Shift types Latin capitals on a Hebrew one.
		if unicode.IsLower(e.Character) {
			d.nonLatin = ""
		}
		return
	}
	_, chosen := typing(layoutKeymaps[b.Layout], e.Key)
	if chosen || b.hasNonLatinKey() {
		d.nonLatin = ""
	} else if !d.nonLatin.has(e.Key) {
		d.nonLatin, _ = typing(nonLatinKeymaps[:], e.Key)
	}
}
