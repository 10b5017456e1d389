package term

import "time"

const (
	// A terminal sends statusReply once it has read all that came before a statusRequest.
	statusRequest = "\x1b[5n"
	statusReply   = "\x1b[0n"

	// wantedQueueDelay is how long a frame may expect to queue and still be sent.
	wantedQueueDelay = 10 * time.Millisecond
	// A reply that is later than expected by maxQueueDelay is put down to a queue, and not to jitter.
	maxQueueDelay = 40 * time.Millisecond
	// replyTimeout is how long a reply may be overdue before the pacer stops expecting any.
	replyTimeout = 3 * time.Second
	// After a timeout, the terminal is sent a request every retryInterval.
	retryInterval = time.Second
	// The round trip is measured afresh if no reply has confirmed it for roundTripLifetime.
	roundTripLifetime = 5 * time.Second
	// On a link with room to spare, probes are at least relaxedProbeInterval apart,
	// since handling their replies is much of a server's work.
	relaxedProbeInterval = 120 * time.Millisecond
	// speedDecay is the weight that past measurements of speed keep at each new reply.
	speedDecay = 0.9

	maxProbes = 256
)

// probe is a status request whose reply will be timed.
type probe struct {
	sent time.Time
	// bytes is the size of the frame that the probe follows.
	bytes int
	// A baseline probe went down an idle link, so it times the round trip alone.
	baseline bool
	// untried is set for an image that is larger than all that the link's speed was measured with.
	untried bool
}

// pacer decides when a frame may be sent. Frames end with a probe, and the replies give the link's
// round trip and speed. From those it predicts how long a new frame would queue, so a long round trip
// alone never holds a frame back.
type pacer struct {
	// probes are those that await a reply, oldest first.
	probes      []probe
	everReplied bool
	// timedOut is set while no replies are expected.
	timedOut  bool
	lastReply time.Time

	roundTrip  time.Duration
	measuredAt time.Time
	// recentBytes and recentSeconds are decaying sums whose ratio is the link's speed.
	recentBytes, recentSeconds float64

	// nextProbe is the earliest time for a status request that can wait.
	nextProbe time.Time
	// nextFrame is the earliest time for a frame while timedOut is set.
	nextFrame time.Time
	strain    strain
	// images is set while frames have images. Every one is then timed, since a few can fill any link.
	images bool
}

// transferTime is how long the link takes to carry some bytes.
func (p *pacer) transferTime(bytes int) time.Duration {
	if p.recentBytes == 0 {
		return 0
	}
	return time.Duration(float64(bytes) * p.recentSeconds / p.recentBytes * float64(time.Second))
}

// earliestReply is when a probe's reply would come if its frame took no time to transfer:
// after a round trip, and not before the reply ahead of it.
func (p *pacer) earliestReply(sent probe, previousReply time.Time) time.Time {
	afterRoundTrip := sent.sent.Add(p.roundTrip)
	if afterRoundTrip.After(previousReply) {
		return afterRoundTrip
	}
	return previousReply
}

// ready reports whether a frame may be sent now.
func (p *pacer) ready(now time.Time) bool {
	p.updateTimeout(now)
	switch {
	case p.timedOut:
		return !now.Before(p.nextFrame)
	case !p.everReplied || len(p.probes) == 0:
		return true
	case len(p.probes) >= maxProbes-1 || p.probes[len(p.probes)-1].untried:
		return false
	}
	expected := p.lastReply
	for i, sent := range p.probes {
		expected = p.earliestReply(sent, expected).Add(p.transferTime(sent.bytes))
		if i == 0 && now.Sub(expected) > maxQueueDelay {
			// The oldest reply is overdue, so the link is slower than predicted.
			return false
		}
	}
	queueDelay := expected.Sub(now) - p.roundTrip
	if p.roundTripIsStale(now) {
		// The link must fall idle before a baseline probe can be sent.
		return queueDelay <= -maxQueueDelay
	}
	return queueDelay <= wantedQueueDelay
}

func (p *pacer) overdue(now time.Time, limit time.Duration) bool {
	switch {
	case !p.everReplied:
		return false
	case p.timedOut:
		return p.lastReply.IsZero()
	}
	return len(p.probes) > 0 && now.Sub(p.earliestReply(p.probes[0], p.lastReply)) > limit
}

func (p *pacer) roundTripIsStale(now time.Time) bool {
	return p.everReplied && !p.timedOut && now.Sub(p.measuredAt) > roundTripLifetime
}

// updateTimeout gives up on replies that are long overdue. If replies then come again, it waits for a
// pause in them before it times any, since late replies cannot be matched to their probes.
func (p *pacer) updateTimeout(now time.Time) {
	if p.timedOut {
		if !p.lastReply.IsZero() && now.Sub(p.lastReply) > retryInterval {
			p.timedOut = false
			p.measuredAt = time.Time{}
		}
		return
	}
	if len(p.probes) > 0 && now.Sub(p.earliestReply(p.probes[0], p.lastReply)) > replyTimeout {
		p.timedOut = true
		p.probes = p.probes[:0]
		p.lastReply = time.Time{}
	}
}

// beginFrame reports whether the caller must send a status request before the frame.
func (p *pacer) beginFrame(now time.Time) bool {
	firstFrame := !p.everReplied && !p.timedOut && len(p.probes) == 0
	if !firstFrame && !p.roundTripIsStale(now) {
		return false
	}
	p.measuredAt = now
	p.probes = append(p.probes, probe{sent: now, baseline: true})
	return true
}

// endFrame reports whether the caller must send a status request after a frame of the given size.
func (p *pacer) endFrame(now time.Time, bytes int) bool {
	if p.timedOut {
		return p.endUntimedFrame(now, bytes)
	}
	if len(p.probes) == maxProbes || !p.images && p.strain.relaxed() && now.Before(p.nextProbe) {
		return false
	}
	p.nextProbe = now.Add(relaxedProbeInterval)
	p.probes = append(p.probes, probe{sent: now, bytes: bytes, untried: p.images && float64(bytes) > p.recentBytes})
	return true
}

// endUntimedFrame is endFrame after a timeout.
func (p *pacer) endUntimedFrame(now time.Time, bytes int) bool {
	// The silence may mean that the link is stalled, so frames use only a fraction of its last speed.
	const slowdown = 4
	p.nextFrame = now.Add(min(retryInterval, slowdown*p.transferTime(bytes)))
	if now.Before(p.nextProbe) || !p.lastReply.IsZero() {
		return false
	}
	p.nextProbe = now.Add(retryInterval)
	return true
}

// recordReply matches a status reply to the oldest probe, and updates the round trip and speed.
func (p *pacer) recordReply(now time.Time) {
	previousReply := p.lastReply
	p.everReplied = true
	p.lastReply = now
	if len(p.probes) == 0 {
		return
	}
	oldest := p.probes[0]
	p.probes = append(p.probes[:0], p.probes[1:]...)
	elapsed := now.Sub(oldest.sent)
	if oldest.baseline || elapsed < p.roundTrip {
		p.roundTrip = elapsed
	}
	if elapsed < p.roundTrip+maxQueueDelay/2 {
		p.measuredAt = now
	}
	if !oldest.baseline {
		transfer := now.Sub(p.earliestReply(oldest, previousReply))
		p.recentBytes = p.recentBytes*speedDecay + float64(oldest.bytes)
		p.recentSeconds = p.recentSeconds*speedDecay + transfer.Seconds()
		p.strain.observe(now, elapsed-p.roundTrip)
	}
}
