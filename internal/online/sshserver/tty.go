package sshserver

import (
	"errors"
	"io"
	"time"

	"github.com/gdamore/tcell/v2"
)

// resizeGap is the least time between two resizes, each of which repaints everything.
const resizeGap = 100 * time.Millisecond

// tty is a session as a tcell.Tty. It has no modes to set, since the client makes its own terminal raw.
type tty struct {
	*Channel
	// nextRead is when the input so far would have been read at the allowed rate.
	nextRead time.Time
}

func (t *tty) Start() error { return nil }
func (t *tty) Stop() error  { return nil }
func (t *tty) Drain() error { return nil }
func (t *tty) Close() error { return nil }

func (t *tty) Write(p []byte) (int, error) { return t.stream.Write(p) }

// Read holds input to the allowed rate, with bursts of up to a second's worth.
func (t *tty) Read(p []byte) (int, error) {
	n, err := t.stream.Read(p)
	if errors.Is(err, io.EOF) {
		// The client has no more input, but may still be watching.
		<-t.closed
	}
	now := time.Now()
	if earliest := now.Add(-time.Second); t.nextRead.Before(earliest) {
		t.nextRead = earliest
	}
	t.nextRead = t.nextRead.Add(time.Duration(n) * time.Second / time.Duration(t.server.Limits.InputRate))
	if t.nextRead.After(now) {
		select {
		case <-time.After(t.nextRead.Sub(now)):
		case <-t.closed:
			return n, io.EOF
		}
	}
	return n, err
}

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return tcell.WindowSize{Width: t.cols, Height: t.rows}, nil
}

// NotifyResize passes on a burst of resizes as one call, at most every resizeGap.
func (t *tty) NotifyResize(resized func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if resized == nil {
		t.resized = nil
		return
	}
	var next time.Time
	t.resized = func() {
		// Until next, a call is already on its way.
		if now := time.Now(); now.After(next) {
			next = now.Add(resizeGap)
			time.AfterFunc(resizeGap, func() { t.guard(resized) })
		}
	}
}
