package term

import "time"

// MaxStrain is the highest value of Link.Strain.
const MaxStrain = 2

const (
	// Frames later than strainedBy raise the strain, before any is held back.
	strainedBy = slack * 2 / 3
	calmBelow  = slack / 3
	riseAfter  = 400 * time.Millisecond
	// Each rise doubles the calm needed for a fall, so that the picture does
	// not keep changing on a link that is only just too slow.
	shortestCalm, longestCalm = 2 * time.Second, 60 * time.Second
)

// strain rises while frames keep arriving late, and falls after a long calm.
type strain struct {
	level int
	// lateSince and calmSince are when the last frame that was not so arrived.
	lateSince, calmSince time.Time
	calmNeeded           time.Duration
	late                 time.Duration
}

func (s *strain) easy() bool { return s.level == 0 && s.late < calmBelow/2 }

func (s *strain) observe(now time.Time, late time.Duration) {
	const smoothing = 8
	s.late += (min(late, 2*slack) - s.late) / smoothing
	if s.late < strainedBy || s.lateSince.IsZero() {
		s.lateSince = now
	}
	if s.late > calmBelow {
		s.calmSince = now
	}
	switch {
	case s.level < MaxStrain && now.Sub(s.lateSince) > riseAfter:
		s.level, s.lateSince = s.level+1, now
		s.calmNeeded = max(shortestCalm, min(longestCalm, 2*s.calmNeeded))
	case s.level > 0 && now.Sub(s.calmSince) > s.calmNeeded:
		s.level, s.calmSince = s.level-1, now
	}
}
