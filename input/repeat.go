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
	// minMargin allows for scheduling even on a link with no jitter.
	minMargin = 18 * time.Millisecond
	// These are quantiles.
	median, nearlyAll = 0.5, 0.95
)

// repeatLearner watches the gaps between reports of one key. A long gap and then a
// run of short ones is the delay and then the interval.
type repeatLearner struct {
	Repeat
	// margin is how late a repeat may be before its key is taken as released.
	margin time.Duration

	// key was last reported at lastReport, and repeating is set if that looked like a repeat.
	key        Key
	lastReport time.Time
	repeating  bool
	// run is the key's latest short gaps, and longGap is the gap before them, which may be the delay.
	run     []time.Duration
	longGap time.Duration
	// delays and gaps are the recent samples of the delay and the interval.
	delays, gaps []time.Duration
}

// observe takes a report of a key, and says whether it looks like a repeat.
func (l *repeatLearner) observe(key Key, now time.Time) bool {
	gap := now.Sub(l.lastReport)
	withinInterval := gap <= l.Interval+l.margin
	afterDelay := !l.repeating && (gap-l.Delay).Abs() <= l.margin
	l.repeating = key == l.key && (withinInterval || afterDelay)
	l.lastReport = now
	switch {
	case key != l.key:
		l.key = key
		l.longGap = 0
		l.run = l.run[:0]
	case gap > LongestInterval+l.margin/2:
		l.longGap = gap
		if len(l.run) > 0 {
			// After a run, a long gap is a hiccup or a new press, never the delay.
			l.longGap = 0
		}
		l.run = l.run[:0]
	case len(l.run) < steadyRun:
		l.run = append(l.run, gap)
		if len(l.run) == steadyRun {
			l.learnDelay()
			l.learnGaps(l.run...)
		}
	default:
		l.learnGaps(gap)
	}
	return l.repeating
}

func (l *repeatLearner) learnDelay() {
	if l.longGap >= ShortestDelay && l.longGap <= LongestDelay {
		l.delays = appendRecent(l.delays, delaySamples, l.longGap)
		l.Delay = quantile(l.delays, median)
	}
}

func (l *repeatLearner) learnGaps(gaps ...time.Duration) {
	l.gaps = appendRecent(l.gaps, gapSamples, gaps...)
	l.Interval = max(ShortestInterval, min(LongestInterval, quantile(l.gaps, median)))
	l.margin = minMargin + max(0, quantile(l.gaps, nearlyAll)-l.Interval)
}

// appendRecent appends values, and drops the oldest beyond a limit.
func appendRecent(latest []time.Duration, limit int, values ...time.Duration) []time.Duration {
	latest = append(latest, values...)
	return slices.Delete(latest, 0, max(0, len(latest)-limit))
}

func quantile(values []time.Duration, q float64) time.Duration {
	var buffer [gapSamples]time.Duration
	sorted := append(buffer[:0], values...)
	slices.Sort(sorted)
	return sorted[int(q*float64(len(sorted)))]
}
