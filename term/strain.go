package term

import "time"

// MaxStrain is the highest value of Latency.Strain.
const MaxStrain = 2

const (
	// A delay above highDelay raises the strain.
	highDelay = maxQueueDelay * 2 / 3
	// A delay below lowDelay lets the strain fall.
	lowDelay = maxQueueDelay / 3
	// riseAfter is how long the delay must stay high for the strain to rise.
	riseAfter = 400 * time.Millisecond
	// These bound how long the delay must stay low for the strain to fall. Each rise doubles that time,
	// so that the picture does not keep changing on a link that is only just too slow.
	minFallAfter, maxFallAfter = 2 * time.Second, 60 * time.Second
)

// strain is a level that rises while frames keep arriving late, and falls once they have long been on time.
type strain struct {
	level int
	// delay is a moving average of how much longer than a round trip frames take.
	delay time.Duration
	// highSince and lowSince are when delay last became high and low, or the level last moved that way.
	highSince, lowSince time.Time
	fallAfter           time.Duration
}

// relaxed reports whether the link has plenty of room to spare.
func (s *strain) relaxed() bool { return s.level == 0 && s.delay < lowDelay/2 }

// observe takes the delay of one frame.
func (s *strain) observe(now time.Time, delay time.Duration) {
	const smoothing = 8
	s.delay += (min(delay, 2*maxQueueDelay) - s.delay) / smoothing
	if s.delay < highDelay || s.highSince.IsZero() {
		s.highSince = now
	}
	if s.delay > lowDelay {
		s.lowSince = now
	}
	switch {
	case s.level < MaxStrain && now.Sub(s.highSince) > riseAfter:
		s.level++
		s.highSince = now
		s.fallAfter = max(minFallAfter, min(maxFallAfter, 2*s.fallAfter))
	case s.level > 0 && now.Sub(s.lowSince) > s.fallAfter:
		s.level--
		s.lowSince = now
	}
}
