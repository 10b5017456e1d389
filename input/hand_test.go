package input_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"neonbreak/input"
)

const ms = time.Millisecond

var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// hand plays on a keyboard whose terminal sends no releases and repeats only
// the newest key, over a link with jitter.
type hand struct {
	rng    *rand.Rand
	repeat input.Repeat
	jitter time.Duration

	// facing is an eighth of a turn from east, or -1 at rest.
	facing             int
	held               []input.Key
	repeating          input.Key
	nextRepeat, change time.Duration
	inFlight           []keystroke
}

type keystroke struct {
	key     input.Key
	arrives time.Duration
}

var keysFacing = [8][]input.Key{{'d'}, {'d', 's'}, {'s'}, {'s', 'a'}, {'a'}, {'a', 'w'}, {'w'}, {'w', 'd'}}

func (h *hand) send(key input.Key, now time.Duration) {
	arrives := now + time.Duration(h.rng.Float64()*float64(h.jitter))
	if n := len(h.inFlight); n > 0 {
		arrives = max(arrives, h.inFlight[n-1].arrives)
	}
	h.inFlight = append(h.inFlight, keystroke{key, arrives})
}

// act makes a 45° turn seven times in ten, and otherwise a sharp turn or a
// stop, every 0.15 to 1 s.
func (h *hand) act(now time.Duration) {
	if h.repeating != 0 && now >= h.nextRepeat {
		h.send(h.repeating, now)
		h.nextRepeat += h.repeat.Interval
	}
	if now < h.change {
		return
	}
	h.change = now + 150*ms + time.Duration(h.rng.Float64()*float64(850*ms))
	roll := h.rng.Float64()
	switch {
	case h.facing < 0:
		h.facing = h.rng.IntN(8)
	case roll < 0.7:
		h.facing = (h.facing + 7 + 2*h.rng.IntN(2)) % 8
	case roll < 0.85:
		h.facing = (h.facing + 2 + h.rng.IntN(5)) % 8
	default:
		h.facing = -1
	}
	var want []input.Key
	if h.facing >= 0 {
		want = keysFacing[h.facing]
	}
	if !slices.Contains(want, h.repeating) {
		h.repeating = 0
	}
	for _, key := range want {
		if !slices.Contains(h.held, key) {
			h.send(key, now)
			h.repeating = key
			h.nextRepeat = now + h.repeat.Delay
		}
	}
	h.held = want
}

// play is the percentage of the time with a key down that the ship is within 45°
// of the intent and that it is stalled, and of the time with none that it drifts.
func (h *hand) play(controls *input.Controls, length time.Duration) (within, stalled, drifting float64) {
	var moving, resting float64
	for now := time.Duration(0); now < length; now += ms {
		h.act(now)
		for len(h.inFlight) > 0 && h.inFlight[0].arrives <= now {
			controls.Handle(input.Event{Key: h.inFlight[0].key}, epoch.Add(now))
			h.inFlight = h.inFlight[1:]
		}
		if now%(16*ms) != 0 {
			continue
		}
		intent := controls.Intent(epoch.Add(now))
		still := intent.MoveX == 0 && intent.MoveY == 0
		heading := math.Atan2(float64(intent.MoveY), float64(intent.MoveX))
		off := math.Remainder(heading-float64(h.facing)*math.Pi/4, 2*math.Pi)
		switch {
		case h.facing < 0 && still:
			resting++
		case h.facing < 0:
			resting++
			drifting++
		case still:
			moving++
			stalled++
		case math.Abs(off) < math.Pi/4+0.01:
			moving++
			within++
		default:
			moving++
		}
	}
	return 100 * within / moving, 100 * stalled / moving, 100 * drifting / resting
}

func TestHoldFollowsASimulatedHand(t *testing.T) {
	repeats := []input.Repeat{{660 * ms, 40 * ms}, {500 * ms, 30 * ms}, {500 * ms, 83 * ms}, {250 * ms, 33 * ms}}
	for _, repeat := range repeats {
		for _, jitter := range []time.Duration{0, 20 * ms} {
			t.Run(fmt.Sprintf("%v,%v,jitter=%v", repeat.Delay, repeat.Interval, jitter), func(t *testing.T) {
				h := hand{rng: rand.New(rand.NewPCG(1, 2)), repeat: repeat, jitter: jitter, facing: -1}
				controls := input.NewControls(input.DefaultRepeat())
				within, stalled, drifting := h.play(controls, 30*time.Minute)
				t.Logf("within 45° %.1f%%, stalled %.1f%%, drifting %.1f%%", within, stalled, drifting)
				if within < 88 || stalled > 12 || drifting > 42 {
					t.Error("want at least 88%, at most 12% and at most 42%")
				}
				got := controls.Repeat()
				if (got.Delay-repeat.Delay).Abs() > 20*ms || (got.Interval-repeat.Interval).Abs() > 8*ms {
					t.Errorf("learned %v", got)
				}
			})
		}
	}
}
