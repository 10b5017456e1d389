package front

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
)

const (
	// reactionTime is how long a player may go on fighting before they see that the
	// fight has stopped. A pause of this length shows that they have seen it.
	reactionTime = 500 * time.Millisecond
	// glanceTime is too short for anyone to have read what they are confirming.
	glanceTime = 250 * time.Millisecond
	// slowestRhythm is the longest time between presses that still counts as tapping.
	// It is a little longer than the wait between dashes.
	slowestRhythm = 1500 * time.Millisecond
	// repeatSlack allows for a held key's first repeat coming late.
	repeatSlack = 100 * time.Millisecond
)

// Reflexes keeps the keys and clicks of a fight from acting on a screen that
// interrupts it. Such a key is held back for as long as the player keeps tapping or
// holding it, and works again after a pause. Other keys work at once.
type Reflexes struct {
	window *ui.Window
	// used has the controls that the player has fought with.
	used map[control]*presses
	// interruptedAt is when the latest screen opened, and keyBlockedAt when a key was last held back.
	interruptedAt, keyBlockedAt time.Time
}

// control is a key, the mouse's buttons or its wheel.
type control struct {
	device device
	key    input.Key
}

type device int

const (
	keyboard device = iota
	buttons
	wheel
)

// presses is the recent use of one control.
type presses struct {
	last time.Time
	// rhythm is the time between the last two, or zero if they were far apart.
	rhythm time.Duration
	// deliberate is set once the control has been meant for the screen that is open.
	deliberate bool
}

// NewReflexes starts with no control in use.
func NewReflexes(window *ui.Window) *Reflexes {
	return &Reflexes{window: window, used: map[control]*presses{}}
}

// controlOf reports false for an event that presses nothing.
func controlOf(e input.Event) (control, bool) {
	switch e.Kind {
	case input.KeyDown, input.KeyRepeat:
		return control{device: keyboard, key: e.Key}, true
	case input.MouseDown:
		return control{device: buttons}, true
	case input.WheelUp, input.WheelDown:
		return control{device: wheel}, true
	}
	return control{}, false
}

// Record notes an event that was meant for the fight.
func (r *Reflexes) Record(e input.Event, at time.Time) {
	if c, pressed := controlOf(e); pressed {
		r.pressesOf(c).add(at)
	}
}

func (r *Reflexes) pressesOf(c control) *presses {
	if r.used[c] == nil {
		r.used[c] = &presses{}
	}
	return r.used[c]
}

func (p *presses) add(at time.Time) {
	p.rhythm = at.Sub(p.last)
	if p.rhythm > slowestRhythm {
		p.rhythm = 0
	}
	p.last = at
}

// Interrupt is called as a screen opens that the player did not ask for.
func (r *Reflexes) Interrupt() {
	r.interruptedAt = r.window.Now
	for _, p := range r.used {
		p.deliberate = false
	}
}

// Blocks reports whether the screen should ignore an event. It must be given every
// event that the screen gets, since it follows the player's rhythm.
func (r *Reflexes) Blocks(e input.Event, at time.Time) bool {
	sinceInterrupt := at.Sub(r.interruptedAt)
	if e.Kind == input.MouseMove {
		// Aiming must not move a menu's cursor.
		return sinceInterrupt < reactionTime || e.Button != input.NoButton
	}
	c, pressed := controlOf(e)
	if !pressed {
		return false
	}
	// The restart key is the fight's only while it is being held or tapped.
	restarts := e.Typed() && r.window.Keys.Action(e) == input.Restart
	if restarts && at.Sub(r.pressesOf(c).last) >= r.window.Controls.Repeat().Delay+repeatSlack {
		delete(r.used, c)
	}
	// A click or a dash would choose something, so even the game's first one counts.
	ofTheFight := r.used[c] != nil || c.device == buttons || e.Typed() && r.window.Keys.Action(e) == input.Dash
	if !ofTheFight {
		return ui.Confirms(e) && sinceInterrupt < glanceTime
	}
	p := r.pressesOf(c)
	if sinceInterrupt >= reactionTime && r.hasPaused(c, at) {
		p.deliberate = true
	}
	p.add(at)
	if !p.deliberate && c.device == keyboard {
		r.keyBlockedAt = at
	}
	return !p.deliberate
}

// hasPaused reports whether a press of a control comes too late to go on from the fight.
func (r *Reflexes) hasPaused(c control, at time.Time) bool {
	p := r.used[c]
	// Nobody taps evenly, so a beat may come half as late again.
	pause := max(reactionTime, p.rhythm+p.rhythm/2)
	if c.device != keyboard {
		return at.Sub(p.last) >= pause
	}
	pause = max(pause, r.window.Controls.Repeat().Delay+repeatSlack)
	// A hand that is still steering goes from key to key.
	return at.Sub(p.last) >= pause && at.Sub(r.keyBlockedAt) >= reactionTime
}
