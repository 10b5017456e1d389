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
	// Only the newest key repeats, so an older one can be judged only by it. It
	// outlives that key by turnGrace, or by actionGrace if it moves the ship and
	// the newer key, such as a dash, does not.
	turnGrace   = 160 * time.Millisecond
	actionGrace = 1200 * time.Millisecond
	// Two cruise keys within chordWindow make a diagonal.
	chordWindow = 90 * time.Millisecond
	// A repeat can arrive up to echoWindow after its key was seen to come up.
	echoWindow = 120 * time.Millisecond
)

// keys tracks the two sticks from the best evidence there is for each press.
type keys struct {
	mode      Mode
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
	repeating := k.learner.key == position && now.Sub(k.learner.last) <= k.learner.Delay+k.learner.margin
	k.learner.observe(position, now)
	wait := k.learner.Delay + k.learner.margin

	var own *stick
	if action <= AimRight {
		own = k.sticks()[action/directions]
		h := own.slot(int(action%directions), position)
		// A second report well before the delay is over is a second tap.
		inTime := now.Sub(h.since) >= k.learner.Delay-2*k.learner.margin
		if repeating && h.certainty == inferred && h.position == position && inTime {
			wait = k.learner.Interval + k.learner.margin
		}
		k.steer(own, int(action%directions), e, position, now, now.Add(wait))
	}
	for _, s := range k.sticks() {
		grace := turnGrace
		if s == &k.move && s != own {
			grace = actionGrace
		}
		s.each(func(_ int, h *hold) {
			if h.certainty == inferred && h.position != position {
				h.silenced, h.until = true, now.Add(wait+grace)
			}
		})
	}
}

func (k *keys) steer(s *stick, direction int, e Event, position Key, now, until time.Time) {
	h := s.slot(direction, position)
	again := h.certainty != released && h.position == position
	certainty := inferred
	switch {
	case k.mode == Cruise && s == &k.move:
		certainty = latched
	case k.mode == Hold:
	case e.Paired:
		certainty = reported
	case k.keyboard == nil:
	case k.keyboard.Down(e.Key, position):
		certainty = watched
	case again && h.certainty == watched, k.lifted == position && now.Sub(k.liftedAt) < echoWindow:
		return
	}
	k.source = certainty
	if certainty == latched && again && k.isRepeat(e) {
		return
	}
	since := now
	if again && !h.silenced && certainty != latched {
		since = h.since
	}
	s.each(func(other int, old *hold) {
		cancelled := other == opposite(direction) && (old.certainty == inferred || old.certainty == latched)
		if cancelled || old.certainty == latched && now.Sub(old.since) > chordWindow {
			*old = hold{}
		}
	})
	*h = hold{certainty: certainty, key: e.Key, position: position, since: since, until: until}
}

// isRepeat guesses, for cruise, whether a key is still held from its last press.
func (k *keys) isRepeat(e Event) bool {
	if e.Paired {
		return e.Kind == KeyRepeat
	}
	l := &k.learner
	return len(l.run) > 0 || (l.lead-l.Delay).Abs() <= 2*l.margin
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
