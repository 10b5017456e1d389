package kitty

import "time"

const (
	// mostRefusals is how many times in a row an image may fail again before the terminal is given up.
	mostRefusals = 3
	// The frames that were on their way when an image was dropped all fail too. So a failure counts as a refusal
	// only after this long, which is more than a round trip.
	refusalGap = time.Second
	// recoveryTime without a failure shows that an image has been taken.
	recoveryTime = 2 * time.Second
)

// failures is a run of failures to place one image ID, though it was uploaded again after each.
type failures struct {
	refusals          int
	countedAt, lastAt time.Time
}

func (f *failures) add(now time.Time) {
	switch {
	case now.Sub(f.lastAt) > recoveryTime:
		*f = failures{countedAt: now}
	case now.Sub(f.countedAt) >= refusalGap:
		f.refusals++
		f.countedAt = now
	}
	f.lastAt = now
}

// Refused reports whether the terminal will not keep the images that it is sent. Call it before each Frame.
func (p *Placer) Refused(now time.Time) bool {
	for _, stored := range p.store.lost {
		run := p.store.failures[stored.number]
		run.add(now)
		if p.store.failures == nil {
			p.store.failures = map[int]failures{}
		}
		p.store.failures[stored.number] = run
		if run.refusals >= mostRefusals {
			return true
		}
	}
	return false
}
