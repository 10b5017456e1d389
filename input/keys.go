package input

import "time"

// Mode is how held keys are found.
type Mode uint8

// The modes.
const (
	// Auto uses true releases where there are any, and Hold elsewhere.
	Auto Mode = iota
	// Hold infers held keys from their repeats.
	Hold
	// Cruise keeps the last direction until it is changed or stopped.
	Cruise
)

// Modes names each Mode, in order.
func Modes() []string { return []string{"auto", "hold", "cruise"} }

// Keyboard can see which keys are really down.
type Keyboard interface {
	// Down reports whether the key with this label, or at this position, is down.
	Down(key, position Key) bool
}

// A terminal repeats only the newest key, so without true releases the older keys can be judged only by
// that one. These times tune the guess.
const (
	// Once a dash or any other key has ended a moving key's repeats, nothing shows whether that is still down.
	// One that has been seen to repeat lasts heldGrace, in which a ship crosses any built-in arena. One that may
	// have been a tap lasts tapGrace.
	heldGrace = 4 * time.Second
	tapGrace  = 1500 * time.Millisecond
	// When the newer key of a diagonal comes up, the player has either turned or stopped. The older key
	// is kept until turnGrace after the newer was last reported, if the diagonal is younger than
	// longestTurn. One that has lasted longer has most likely lost its older key unseen.
	turnGrace   = 335 * time.Millisecond
	longestTurn = 850 * time.Millisecond
	// A key is in doubt once it has gone unreported for sureTime, which is longer than any default repeat interval.
	sureTime = 90 * time.Millisecond
	// Two latched keys within chordWindow make a diagonal.
	chordWindow = 90 * time.Millisecond
	// When stepping, a key that has not begun to repeat is held for only tapTime,
	// which is long enough for another to make a diagonal with it.
	tapTime = 70 * time.Millisecond
	// A repeat can arrive up to lateRepeatWindow after its key was seen to come up.
	lateRepeatWindow = 120 * time.Millisecond
)

// keyTracker knows which movement and aim keys are held, from the best evidence there is for each press.
type keyTracker struct {
	mode      Mode
	stepping  bool
	keyboard  Keyboard
	learner   repeatLearner
	move, aim stick
	// lastUp is the position of the last key that the keyboard showed coming up, at lastUpAt.
	lastUp   Key
	lastUpAt time.Time
	// source is how the latest direction key was tracked.
	source tracking
}

func (k *keyTracker) sticks() [2]*stick { return [2]*stick{&k.move, &k.aim} }

// press must be given every key that is typed, since even an unbound one ends the repeats of the rest.
func (k *keyTracker) press(e Event, action Action, position Key, now time.Time) {
	k.expire(now)
	if e.Key.isButton() {
		k.pressButton(e.Key, action, now)
		return
	}
	// timeout is how long the key counts as held if it is not reported again.
	timeout := k.learner.Delay + k.learner.margin
	repeat := k.learner.observe(position, now)
	if repeat {
		timeout = k.learner.Interval + k.learner.margin
	} else if k.stepping {
		timeout = tapTime
	}
	if e.Paired {
		// Such a terminal marks its repeats, so there is no need to guess.
		repeat = e.Kind == KeyRepeat
	}

	pressed := heldKey{key: e.Key, position: position, since: now, lastReport: now, until: now.Add(timeout)}
	var own *stick
	if action <= AimRight {
		own = k.sticks()[action/directions]
		pressed = k.pressDirection(own, int(action%directions), pressed, e.Paired, repeat)
	}
	if !k.stepping {
		k.outlast(pressed, own, timeout, now)
	}
}

// pressButton takes a mouse button that is bound as a key. It ends no repeats, and its release is always reported.
func (k *keyTracker) pressButton(key Key, action Action, now time.Time) {
	if action > AimRight {
		return
	}
	s, direction := k.sticks()[action/directions], int(action%directions)
	s.releaseReplaced(direction, now)
	*s.slot(direction, key) = heldKey{tracking: reported, key: key, position: key, since: now}
}

// outlast sets how long the other inferred keys last, now that a newer one has ended their repeats.
// own is the newer key's stick, if it has one, and timeout is how long that key lasts.
func (k *keyTracker) outlast(newer heldKey, own *stick, timeout time.Duration, now time.Time) {
	// The aim keys all expire together, so that the aim stays where they left it.
	k.aim.each(func(_ int, held *heldKey) {
		if held.tracking == inferred {
			held.until = now.Add(timeout)
		}
	})
	if own != &k.move {
		k.silence(now)
		return
	}
	if now.Sub(newer.since) < longestTurn {
		timeout = max(timeout, turnGrace)
	}
	k.move.each(func(_ int, held *heldKey) {
		if held.tracking != inferred || held.position == newer.position {
			return
		}
		held.until = now.Add(timeout)
		held.silenced = false
		if held.repeated && !newer.repeated {
			// A tap beside a key that is being held is a sidestep, after which the ship flies on.
			held.until = now.Add(heldGrace)
		}
	})
}

// silence keeps the ship flying when a key of another kind ends the repeats of the moving keys.
func (k *keyTracker) silence(now time.Time) {
	grace := tapGrace
	k.move.each(func(_ int, held *heldKey) {
		if held.repeated {
			grace = heldGrace
		}
	})
	k.move.each(func(_ int, held *heldKey) {
		if held.tracking == inferred && !held.silenced {
			held.until = now.Add(grace)
			held.silenced = true
		}
	})
}

// pressDirection records a direction key on its stick, and returns the key as it is now held.
func (k *keyTracker) pressDirection(s *stick, direction int, pressed heldKey, paired, repeat bool) heldKey {
	now := pressed.since
	slot := s.slot(direction, pressed.position)
	alreadyHeld := slot.tracking != released && slot.position == pressed.position
	pressed.tracking = k.trackingFor(s, pressed, paired)

	// If the keyboard denies a key that it has been showing, this is a repeat sent before the key came up.
	denied := pressed.tracking == inferred && k.mode != Hold && k.keyboard != nil
	wasWatched := alreadyHeld && slot.tracking == watched
	justCameUp := k.lastUp == pressed.position && now.Sub(k.lastUpAt) < lateRepeatWindow
	if denied && (wasWatched || justCameUp) {
		return pressed
	}

	k.source = pressed.tracking
	if alreadyHeld && repeat {
		pressed.since = slot.since
		pressed.repeated = true
	} else {
		s.releaseReplaced(direction, now)
		if alreadyHeld && s == &k.aim {
			// A second tap of an aim key aims along it alone.
			s.releaseGuesses(now, chordWindow)
		}
	}
	*slot = pressed
	return pressed
}

// trackingFor chooses how the release of a key will be found.
func (k *keyTracker) trackingFor(s *stick, pressed heldKey, paired bool) tracking {
	switch {
	case k.mode == Cruise && s == &k.move && !k.stepping:
		return latched
	case k.mode == Hold:
		return inferred
	case paired:
		return reported
	case k.keyboard != nil && k.keyboard.Down(pressed.key, pressed.position):
		return watched
	}
	return inferred
}

// release takes the terminal's report that a key came up. Its label counts as well as its position, because
// the detected layout may have changed while it was down.
func (k *keyTracker) release(key, position Key) {
	for _, s := range k.sticks() {
		s.each(func(_ int, held *heldKey) {
			obeysReports := held.tracking == reported || held.tracking == inferred && k.mode != Hold
			if (held.position == position || held.key == key) && obeysReports {
				*held = heldKey{}
			}
		})
	}
}

// steering reports whether a finger is on any movement or aim key.
func (k *keyTracker) steering() bool {
	steering := false
	for _, s := range k.sticks() {
		s.each(func(_ int, held *heldKey) {
			if held.tracking != latched {
				steering = true
			}
		})
	}
	return steering
}

func (k *keyTracker) releaseAll() {
	k.move = stick{}
	k.aim = stick{}
}

// poll asks the keyboard about the keys being watched, and no others.
func (k *keyTracker) poll(now time.Time) {
	for _, s := range k.sticks() {
		s.each(func(_ int, held *heldKey) {
			if held.tracking == watched && (k.keyboard == nil || !k.keyboard.Down(held.key, held.position)) {
				k.lastUp = held.position
				k.lastUpAt = now
				*held = heldKey{}
			}
		})
	}
}

// expire releases the inferred keys whose next repeat is overdue.
func (k *keyTracker) expire(now time.Time) {
	for _, s := range k.sticks() {
		s.each(func(_ int, held *heldKey) {
			if held.tracking == inferred && now.After(held.until) {
				*held = heldKey{}
			}
		})
	}
}
