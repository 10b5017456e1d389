package term

import "time"

const (
	// ask is answered with answer once the terminal has read all that came before.
	ask    = "\x1b[5n"
	answer = "\x1b[0n"

	// slack is how long a frame may expect to queue and still be sent.
	slack = 40 * time.Millisecond
	// patience is how long answers may be missing before none are expected.
	patience = 3 * time.Second
	// The round trip is measured afresh if no frame has come near it for this long.
	staleAfter = 5 * time.Second
	pingEvery  = time.Second
	// On a link with room to spare, questions are at least easyGap apart.
	// Answering them is much of a server's work.
	easyGap = 60 * time.Millisecond
	// memory is the weight that the link's past keeps against each new answer.
	memory = 0.9

	mostMarks = 256
)

// mark is a question that has not been answered yet.
type mark struct {
	sent time.Time
	// bytes were sent between the last mark and this one.
	bytes int
	// A baseline went down an idle link, so that it times the round trip alone.
	baseline bool
}

// pacer decides when a frame may be sent. Frames end with a question, and
// the answers give the link's round trip and speed. From those it predicts how
// long a new frame would queue: distance alone never holds one back.
type pacer struct {
	marks []mark
	// heard is set by the first answer. deaf is set while none are expected.
	heard, deaf bool
	lastAnswer  time.Time

	roundTrip  time.Duration
	measuredAt time.Time
	// carried and busy are fading sums of bytes, and of the seconds they took.
	carried, busy float64

	// Questions may wait for nextPing and, while deaf, frames for nextFrame.
	nextFrame, nextPing time.Time
	strain              strain
}

// cost is how long the link takes to carry some bytes.
func (p *pacer) cost(bytes int) time.Duration {
	if p.carried == 0 {
		return 0
	}
	return time.Duration(float64(bytes) * p.busy / p.carried * float64(time.Second))
}

// after is when the link can begin to deliver m, given when the one before it was done.
func (p *pacer) after(previous time.Time, m mark) time.Time {
	if earliest := m.sent.Add(p.roundTrip); earliest.After(previous) {
		return earliest
	}
	return previous
}

func (p *pacer) ready(now time.Time) bool {
	p.checkHearing(now)
	switch {
	case p.deaf:
		return !now.Before(p.nextFrame)
	case !p.heard || len(p.marks) == 0:
		return true
	case len(p.marks) >= mostMarks-1:
		return false
	}
	done := p.lastAnswer
	for i, m := range p.marks {
		done = p.after(done, m).Add(p.cost(m.bytes))
		if i == 0 && now.Sub(done) > slack {
			return false
		}
	}
	queue := done.Sub(now) - p.roundTrip
	if p.stale(now) {
		return queue <= -slack
	}
	return queue <= slack
}

func (p *pacer) stale(now time.Time) bool {
	return p.heard && !p.deaf && now.Sub(p.measuredAt) > staleAfter
}

// checkHearing gives up on answers that are long overdue. Once they come again
// it lets the stragglers pass, since they can no longer be told apart.
func (p *pacer) checkHearing(now time.Time) {
	switch {
	case !p.deaf && len(p.marks) > 0 && now.Sub(p.after(p.lastAnswer, p.marks[0])) > patience:
		p.deaf, p.marks, p.lastAnswer = true, p.marks[:0], time.Time{}
	case p.deaf && !p.lastAnswer.IsZero() && now.Sub(p.lastAnswer) > pingEvery:
		p.deaf, p.measuredAt = false, time.Time{}
	}
}

// begin reports whether to ask a question before the next frame.
func (p *pacer) begin(now time.Time) bool {
	if !p.stale(now) && (p.heard || p.deaf || len(p.marks) > 0) {
		return false
	}
	p.measuredAt = now
	p.marks = append(p.marks, mark{sent: now, baseline: true})
	return true
}

// end reports whether to ask a question after a frame of the given size.
func (p *pacer) end(now time.Time, bytes int) bool {
	if !p.deaf {
		if len(p.marks) == mostMarks || p.strain.easy() && now.Before(p.nextPing) {
			return false
		}
		p.nextPing = now.Add(easyGap)
		p.marks = append(p.marks, mark{sent: now, bytes: bytes})
		return true
	}
	// The link may be down, not the terminal mute, so use only a share of it.
	const share = 4
	p.nextFrame = now.Add(min(pingEvery, share*p.cost(bytes)))
	if now.Before(p.nextPing) || !p.lastAnswer.IsZero() {
		return false
	}
	p.nextPing = now.Add(pingEvery)
	return true
}

func (p *pacer) answered(now time.Time) {
	previous := p.lastAnswer
	p.heard, p.lastAnswer = true, now
	if len(p.marks) == 0 {
		return
	}
	m := p.marks[0]
	p.marks = append(p.marks[:0], p.marks[1:]...)
	took := now.Sub(m.sent)
	if m.baseline || took < p.roundTrip {
		p.roundTrip = took
	}
	if took < p.roundTrip+slack/2 {
		p.measuredAt = now
	}
	if !m.baseline {
		p.carried = p.carried*memory + float64(m.bytes)
		p.busy = p.busy*memory + now.Sub(p.after(previous, m)).Seconds()
		p.strain.observe(now, took-p.roundTrip)
	}
}
