package term

import (
	"io"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// How long to wait when giving the terminal back.
const (
	// stopTimeout is for output to drain, and for the replies of a terminal that has replied before.
	stopTimeout = 1500 * time.Millisecond
	// shortStopTimeout is for what may never come: a first reply, or the end of a blocked read.
	shortStopTimeout = 100 * time.Millisecond
)

// conn is the tcell.Tty that tcell is given in place of the real one. It keeps input from tcell, which
// would lose key releases. It also buffers output, so that no write blocks and each frame is one write.
type conn struct {
	tty     tcell.Tty
	guard   func(func())
	input   chan Chunk
	resized chan struct{}
	// lost is closed when the terminal has gone.
	lost     chan struct{}
	lostOnce sync.Once

	// Only the screen's goroutine changes the next three fields.

	// pending collects writes until flush.
	pending []byte
	// tcellSize is the size that tcell is told the window has, and so the size of its cell buffer.
	tcellSize tcell.WindowSize
	loops     *loopSignals

	// mu guards the rest.
	mu sync.Mutex
	// queued is flushed output that the write loop has not taken yet.
	queued  []byte
	writing bool
	// unanswered counts the status requests that have had no reply.
	unanswered int
	pacer      pacer
}

// loopSignals is the channels of the read and write loops, from Start to Stop. Resuming makes new ones.
type loopSignals struct {
	// draining is closed when tcell begins to give the terminal back, and stopped when that is done.
	draining, stopped chan struct{}
	// readerDone is closed when the read loop has returned.
	readerDone chan struct{}
	// flushed wakes the write loop, also to stop it.
	flushed chan struct{}
	// progress wakes Stop after each read and write.
	progress chan struct{}
}

func newConn(tty tcell.Tty, guard func(func())) *conn {
	return &conn{
		tty:       tty,
		guard:     guard,
		input:     make(chan Chunk, maxQueuedChunks),
		resized:   make(chan struct{}, 1),
		lost:      make(chan struct{}),
		tcellSize: tcell.WindowSize{Width: idleTcellSize, Height: idleTcellSize},
	}
}

// Start puts the terminal in raw mode, and starts the read and write loops.
func (c *conn) Start() error {
	if err := c.tty.Start(); err != nil {
		return err
	}
	loops := &loopSignals{
		draining:   make(chan struct{}),
		stopped:    make(chan struct{}),
		readerDone: make(chan struct{}),
		flushed:    make(chan struct{}, 1),
		progress:   make(chan struct{}, 1),
	}
	c.loops = loops
	c.tty.NotifyResize(func() { notify(c.resized) })
	go c.guard(func() { c.readLoop(loops) })
	go c.guard(func() { c.writeLoop(loops) })
	return nil
}

// NotifyResize does nothing, which keeps tcell from repainting on a goroutine of its own.
func (c *conn) NotifyResize(func()) {}

// WindowSize reports tcellSize, and not the size of the real window.
func (c *conn) WindowSize() (tcell.WindowSize, error) { return c.tcellSize, nil }

// Read gives tcell no input. It blocks until Drain.
func (c *conn) Read([]byte) (int, error) {
	<-c.loops.draining
	return 0, io.EOF
}

// Write buffers output until the next flush.
func (c *conn) Write(p []byte) (int, error) {
	c.pending = append(c.pending, p...)
	return len(p), nil
}

func (c *conn) writeString(s string) { c.pending = append(c.pending, s...) }

// Drain wakes tcell from Read.
func (c *conn) Drain() error {
	close(c.loops.draining)
	return nil
}

// Stop sends what is pending and takes the terminal out of raw mode. First it waits for the replies
// that are still on their way, and with them any input sent before tcell reset the modes. They would
// land in the shell otherwise.
func (c *conn) Stop() error {
	replyTimeout := shortStopTimeout
	c.mu.Lock()
	if c.pacer.everReplied {
		replyTimeout = stopTimeout
		c.requestStatus()
	}
	c.mu.Unlock()
	c.flush()
	c.waitUntil(stopTimeout, c.idle)
	c.waitUntil(replyTimeout, func() bool { return c.idle() && c.unanswered == 0 })

	close(c.loops.stopped)
	notify(c.loops.flushed)
	c.tty.NotifyResize(nil)
	_ = c.tty.Drain() // This only wakes the read loop, and the wait for that has a timeout.
	select {
	case <-c.loops.readerDone:
	case <-time.After(shortStopTimeout):
	}

	c.mu.Lock()
	c.unanswered = 0
	c.pacer.probes = c.pacer.probes[:0]
	c.mu.Unlock()
	return c.tty.Stop()
}

// Close closes the real terminal.
func (c *conn) Close() error { return c.tty.Close() }

// waitUntil returns when done is true, the terminal is lost or the time is up. It calls done with c.mu held.
func (c *conn) waitUntil(timeout time.Duration, done func() bool) {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for {
		c.mu.Lock()
		finished := done()
		c.mu.Unlock()
		if finished {
			return
		}
		select {
		case <-c.loops.progress:
		case <-c.lost:
			return
		case <-timer.C:
			return
		}
	}
}

// idle reports whether all flushed output has been written. The caller must hold c.mu.
func (c *conn) idle() bool { return !c.writing && len(c.queued) == 0 }

// requestStatus adds a status request to the pending output. The caller must hold c.mu.
func (c *conn) requestStatus() {
	c.writeString(statusRequest)
	c.unanswered++
}

// ready reports whether a frame may be sent now.
func (c *conn) ready(now time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.idle() && c.pacer.ready(now)
}

func (c *conn) latency() Latency {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := &c.pacer
	return Latency{Answers: p.everReplied, RoundTrip: p.roundTrip, Behind: p.strain.delay, Strain: p.strain.level}
}

// beginFrame starts a frame. All that is written until endFrame reaches the terminal in one write,
// together with the status requests that the pacer wants before and after it.
func (c *conn) beginFrame(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	wantsProbe := c.pacer.beginFrame(now)
	if wantsProbe {
		c.requestStatus()
	}
}

// endFrame ends a frame and flushes it.
func (c *conn) endFrame(now time.Time, hasImage bool) {
	c.mu.Lock()
	c.pacer.images = hasImage
	wantsProbe := c.pacer.endFrame(now, len(c.pending))
	if wantsProbe {
		c.requestStatus()
	}
	c.mu.Unlock()
	c.flush()
}

// flush hands the pending output to the write loop, without waiting for it.
func (c *conn) flush() {
	c.mu.Lock()
	if len(c.queued) == 0 {
		c.queued, c.pending = c.pending, c.queued
	} else {
		c.queued = append(c.queued, c.pending...)
	}
	c.mu.Unlock()
	c.pending = c.pending[:0]
	notify(c.loops.flushed)
}

func (c *conn) markLost() { c.lostOnce.Do(func() { close(c.lost) }) }

// notify signals on a channel with a buffer of one. It never blocks, so signals may merge.
func notify(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func isClosed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
