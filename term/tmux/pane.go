package tmux

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// firstTimeout is short, since the first frame is waiting. It is long enough that a busy machine gets the same
	// picture as an idle one.
	firstTimeout = 300 * time.Millisecond
	timeout      = 2 * time.Second
	// tmux tells a pane of no change but that of its size, so it has to be asked: often while there is an image
	// to take away, and otherwise seldom.
	shortInterval, longInterval = 200 * time.Millisecond, 2 * time.Second
	// maxFailures is how many polls in a row may fail before the pane's place is no longer trusted.
	maxFailures = 2
)

// Pane is the pane that this process runs in. Follow has a goroutine of its own, and the other methods and the
// senders belong to the one that draws.
type Pane struct {
	id          string
	passthrough passthrough
	// hurried has Follow ask at once.
	hurried chan struct{}

	// removing is held while a leftover is removed, so that Release waits for that. It is taken before mu.
	removing sync.Mutex

	// mu guards the rest.
	mu    sync.Mutex
	state state
	// askedAt is when Follow asked for the state.
	askedAt time.Time
	// wanted is set from a frame until it is hidden, even while the pane is out of sight.
	wanted bool
	// leftover is an image that is yet to be removed, or nil. No other is shown until then.
	leftover *leftover
	// unanswered is set from a question to the terminal until any answer.
	unanswered bool
	repair     repair
}

// leftover is how to remove an image from a terminal.
type leftover struct {
	tty, commands string
	// inCells is set if the image has taken the place of text, so that the screen has to be drawn again.
	inCells bool
}

// Open asks about a pane, such as "%1", and changes nothing. If tmux does not answer, nothing is attached.
// A popup has no id, and gets no images.
func Open(ctx context.Context, id string) *Pane {
	p := &Pane{id: id, hurried: make(chan struct{}, 1)}
	p.state, _ = ask(ctx, firstTimeout, id) // Follow asks again.
	return p
}

func (p *Pane) current() state {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state
}

// Options is as tmux last gave them.
func (p *Pane) Options() Options { return p.current().Options }

// Client is as tmux last described it.
func (p *Pane) Client() Client { return p.current().client }

// Change is what Follow has found. Whatever it says, the frame has to be drawn again.
type Change struct {
	Client Client
	// Replaced is set if the client is another one, so that all that was known of the last is out of date.
	Replaced bool
	// MayAsk is set if a question that could not be asked, or that tmux has dropped, may get through now.
	MayAsk bool
}

// Follow reports each change, until ctx ends.
func (p *Pane) Follow(ctx context.Context, report func(Change)) {
	// A client that has only just attached has not yet told tmux its name.
	timer := time.NewTimer(shortInterval)
	defer timer.Stop()
	known := p.Client()
	var waited patience
	failures := 0
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		case <-p.hurried:
		}
		askedAt := time.Now()
		now, err := ask(ctx, timeout, p.id)
		failures++
		removed := false
		switch {
		case err == nil:
			failures = 0
			removed = p.removeLeftover(ctx, &now)
		case failures < maxFailures:
			timer.Reset(shortInterval)
			continue
		default:
			now = p.current().doubted("tmux does not answer")
		}
		p.mu.Lock()
		change := Change{Client: now.client, Replaced: now.client.attached && now.client != known}
		change.MayAsk = now.listening && (!p.state.listening || waited.isOver(p.unanswered))
		moved := now.place != p.state.place
		damaged := p.wanted && now.place != place{} && p.repair.isDue(now.written)
		p.state, p.askedAt = now, askedAt
		interval := longInterval
		busy := p.wanted && now.client.attached || p.leftover != nil || p.unanswered && !waited.spent()
		if busy && err == nil {
			interval = shortInterval
		}
		p.mu.Unlock()
		timer.Reset(interval)
		if change.Replaced {
			known, waited = now.client, patience{}
		}
		if change.Replaced || change.MayAsk || moved || damaged || removed {
			report(change)
		}
	}
}

func (p *Pane) hurry() {
	select {
	case p.hurried <- struct{}{}:
	default:
	}
}

// removeLeftover writes to the terminal's own device, since tmux passes nothing on from a pane that is out of sight.
// It reports whether an image has gone.
func (p *Pane) removeLeftover(ctx context.Context, now *state) bool {
	const clearScreen = "\x1b[2J"
	p.removing.Lock()
	defer p.removing.Unlock()
	p.mu.Lock()
	left := p.leftover
	p.mu.Unlock()
	if left == nil {
		return false
	}
	// tmux has cleared a terminal that it has let go of, and the screen is now somebody else's.
	if slices.Contains(now.ttys, left.tty) {
		commands := left.commands
		if left.inCells {
			commands += clearScreen
		}
		if !writeWhenIdle(left.tty, commands) {
			return false
		}
		// The write may have cleared the screen, or broken into one of tmux's sequences, and even a game that is
		// ending must not leave it so. This fails only if the client has gone.
		_, _ = run(context.WithoutCancel(ctx), timeout, "refresh-client", "-t", left.tty)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.leftover = nil
	return true
}

// Release removes what is left of an image, and puts the pane's options back. Call it once the senders are
// released and the screen is given back. The next image takes the pane again.
func (p *Pane) Release() {
	p.mu.Lock()
	clean := p.leftover == nil
	p.mu.Unlock()
	if !clean {
		// The game's own context may have ended.
		ctx := context.Background()
		if now, err := ask(ctx, timeout, p.id); err == nil {
			p.removeLeftover(ctx, &now)
		}
	}
	p.passthrough.close()
}

// patience decides when to ask a question again. tmux drops one that comes while it is redrawing.
type patience struct{ polls, retries int }

func (p *patience) spent() bool {
	const maxRetries = 3
	return p.retries >= maxRetries
}

// isOver is told at each poll whether a question is still open.
func (p *patience) isOver(unanswered bool) bool {
	const pollsToWait = 4
	p.polls++
	if !unanswered {
		p.polls = 0
	}
	if p.polls < pollsToWait || p.spent() {
		return false
	}
	p.polls = 0
	p.retries++
	return true
}

// repair decides when a still picture has to be sent again. tmux may have dropped its last frame, or painted over
// it since, and all that shows of that is the count of bytes that it has written.
type repair struct {
	// frames counts those since the last poll.
	frames int
	// asked is set if the last poll asked for one.
	asked bool
	// intactAt is the count at which the picture was last known to be whole, or is empty.
	intactAt string
}

// isDue is told the count at each poll.
func (r *repair) isDue(written string) bool {
	switch {
	case r.asked && r.frames == 1:
		*r = repair{intactAt: written}
	case r.frames > 0:
		*r = repair{}
	default:
		r.asked = written != r.intactAt
	}
	return r.asked
}
