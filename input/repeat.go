package input

import (
	"slices"
	"time"
)

// Repeat is a keyboard's auto-repeat: the wait before a held key first repeats,
// and the time between repeats.
type Repeat struct{ Delay, Interval time.Duration }

// DefaultRepeat is the slowest of the common settings, so that a key does not
// stall before the player's own setting has been learned.
func DefaultRepeat() Repeat {
	return Repeat{Delay: 660 * time.Millisecond, Interval: 85 * time.Millisecond}
}

// The range of settings that can be learned.
const (
	ShortestDelay    = 130 * time.Millisecond
	LongestDelay     = 2 * time.Second
	ShortestInterval = 5 * time.Millisecond
	LongestInterval  = 125 * time.Millisecond
)

const (
	// steadyRun is how many quick gaps in a row prove a held key: nobody taps so fast.
	steadyRun = 4
	// The estimates are medians of this many recent samples.
	delaySamples, gapSamples = 5, 31
	// leastMargin allows for scheduling even on a link with no jitter.
	leastMargin = 18 * time.Millisecond
)

// learner watches the gaps between reports of one key. A long gap and then a
// run of short ones is the delay and then the interval.
type learner struct {
	Repeat
	// margin is how late a repeat may be before its key is taken as released.
	margin time.Duration

	key       Key
	repeating bool
	last      time.Time
	lead      time.Duration
	run       []time.Duration
	delays    []time.Duration
	gaps      []time.Duration
}

// observe takes a report of a key, and says whether it looks like a repeat.
func (l *learner) observe(key Key, now time.Time) (repeat bool) {
	gap := now.Sub(l.last)
	repeat = key == l.key && (gap <= l.Interval+l.margin || !l.repeating && (gap-l.Delay).Abs() <= l.margin)
	l.repeating = repeat
	l.last = now
	switch {
	case key != l.key:
		l.key, l.lead, l.run = key, 0, l.run[:0]
	case gap > LongestInterval+l.margin/2:
		// After a run, a long gap is a hiccup or a new press, never the delay.
		if l.lead = gap; len(l.run) > 0 {
			l.lead = 0
		}
		l.run = l.run[:0]
	case len(l.run) < steadyRun:
		if l.run = append(l.run, gap); len(l.run) == steadyRun {
			l.learnDelay()
			l.learnGaps(l.run...)
		}
	default:
		l.learnGaps(gap)
	}
	return repeat
}

func (l *learner) learnDelay() {
	if l.lead >= ShortestDelay && l.lead <= LongestDelay {
		l.delays = remember(l.delays, delaySamples, l.lead)
		l.Delay = quantile(l.delays, 0.5)
	}
}

func (l *learner) learnGaps(gaps ...time.Duration) {
	const nearlyAll = 0.95
	l.gaps = remember(l.gaps, gapSamples, gaps...)
	l.Interval = max(ShortestInterval, min(LongestInterval, quantile(l.gaps, 0.5)))
	l.margin = leastMargin + max(0, quantile(l.gaps, nearlyAll)-l.Interval)
}

// remember appends to a list of the latest few.
func remember(latest []time.Duration, limit int, values ...time.Duration) []time.Duration {
	latest = append(latest, values...)
	return slices.Delete(latest, 0, max(0, len(latest)-limit))
}

func quantile(values []time.Duration, q float64) time.Duration {
	var room [gapSamples]time.Duration
	sorted := append(room[:0], values...)
	slices.Sort(sorted)
	return sorted[int(q*float64(len(sorted)))]
}
