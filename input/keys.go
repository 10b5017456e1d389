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

const (
	// Only the newest key repeats, so an older one can be judged only by it. A
	// key that moves the ship outlives one that does not, such as a dash, by
	// actionGrace.
	actionGrace = 1200 * time.Millisecond
	// When the newer key of a diagonal comes up, the player has either turned
	// or stopped. The older key is kept until turnGrace after the newer was
	// last heard, if the diagonal is younger than longestTurn; one that has
	// lasted longer has most likely lost its older key unseen.
	turnGrace   = 335 * time.Millisecond
	longestTurn = 850 * time.Millisecond
	// Two cruise keys within chordWindow make a diagonal.
	chordWindow = 90 * time.Millisecond
	// When stepping, a key that has not begun to repeat is held for only tapTime,
	// which is long enough for another to make a diagonal with it.
	tapTime = 70 * time.Millisecond
	// A repeat can arrive up to echoWindow after its key was seen to come up.
	echoWindow = 120 * time.Millisecond
)

// keys tracks the two sticks from the best evidence there is for each press.
type keys struct {
	mode      Mode
	stepping  bool
	keyboard  Keyboard
	learner   learner
	move, aim stick
	// lifted is the last key that the keyboard showed coming up.
	lifted   Key
	liftedAt time.Time
	// source is how the latest direction key was tracked.
	source certainty
}

func (k *keys) sticks() [2]*stick { return [2]*stick{&k.move, &k.aim} }

// press takes any key that was typed, since even an unbound one ends the
// repeats of the rest.
func (k *keys) press(e Event, action Action, position Key, now time.Time) {
	k.expire(now)
	next := hold{key: e.Key, position: position, since: now}
	wait := k.learner.Delay + k.learner.margin
	repeat := k.learner.observe(position, now)
	if repeat {
		wait = k.learner.Interval + k.learner.margin
	} else if k.stepping {
		wait = tapTime
	}
	if next.until = now.Add(wait); e.Paired {
		repeat = e.Kind == KeyRepeat
	}

	var own *stick
	if action <= AimRight {
		own = k.sticks()[action/directions]
		next = k.steer(own, int(action%directions), next, e.Paired, repeat)
	}
	if k.stepping {
		return
	}
	for _, s := range k.sticks() {
		lasts := wait
		if s == own && now.Sub(next.since) < longestTurn {
			lasts = max(wait, turnGrace)
		} else if s != own && s == &k.move {
			lasts += actionGrace
		}
		s.each(func(_ int, h *hold) {
			if h.certainty == inferred && h.position != position {
				h.until = now.Add(lasts)
			}
		})
	}
}

// steer holds a direction's key, and returns it as it is now held.
func (k *keys) steer(s *stick, direction int, next hold, paired, repeat bool) hold {
	h, now := s.slot(direction, next.position), next.since
	again := h.certainty != released && h.position == next.position
	next.certainty = inferred
	switch {
	case k.mode == Cruise && s == &k.move && !k.stepping:
		next.certainty = latched
	case k.mode == Hold:
	case paired:
		next.certainty = reported
	case k.keyboard == nil:
	case k.keyboard.Down(next.key, next.position):
		next.certainty = watched
	case again && h.certainty == watched, k.lifted == next.position && now.Sub(k.liftedAt) < echoWindow:
		return next
	}
	if k.source = next.certainty; again && repeat {
		next.since = h.since
	} else {
		s.each(func(other int, old *hold) {
			cancelled := other == opposite(direction) && (old.certainty == inferred || old.certainty == latched)
			if cancelled || old.certainty == latched && now.Sub(old.since) > chordWindow {
				*old = hold{}
			}
		})
	}
	*h = next
	return next
}

func (k *keys) release(position Key) {
	for _, s := range k.sticks() {
		s.each(func(_ int, h *hold) {
			if h.position == position && (h.certainty == reported || h.certainty == inferred && k.mode != Hold) {
				*h = hold{}
			}
		})
	}
}

// poll asks the keyboard about the keys being watched, and no others.
func (k *keys) poll(now time.Time) {
	for _, s := range k.sticks() {
		s.each(func(_ int, h *hold) {
			if h.certainty == watched && (k.keyboard == nil || !k.keyboard.Down(h.key, h.position)) {
				k.lifted, k.liftedAt = h.position, now
				*h = hold{}
			}
		})
	}
}

func (k *keys) expire(now time.Time) {
	for _, s := range k.sticks() {
		s.each(func(_ int, h *hold) {
			if h.certainty == inferred && now.After(h.until) {
				*h = hold{}
			}
		})
	}
}
