package netplay

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A link on which nothing has come for stalledAfter is shown as lost. After longestSilence it is given up.
	stalledAfter   = 1500 * time.Millisecond
	longestSilence = 5 * time.Second
	// A server is read at no more than these rates a second, with bursts of as much.
	serverBytes, serverFrames = 4 << 20, 500
)

// link is one stream to the server.
type link struct {
	ctx    context.Context
	close  context.CancelFunc
	stream io.ReadWriteCloser
	outbox chan []byte
	// waitingSince is when the read that is under way began, in Unix nanoseconds, or zero.
	waitingSince atomic.Int64

	// The rest belongs to the goroutine that reads. With no patience, a read may take any time.
	frames              frameReader
	patience            time.Duration
	watchdog            *time.Timer
	byteRate, frameRate *rate.Limiter
	// seated is set once the link has brought a game.
	welcomed, seated bool
}

func newLink(ctx context.Context, stream io.ReadWriteCloser) *link {
	const mostUnsent = 256
	l := &link{
		stream: stream, outbox: make(chan []byte, mostUnsent),
		byteRate: rate.NewLimiter(serverBytes, serverBytes), frameRate: rate.NewLimiter(serverFrames, serverFrames),
	}
	l.ctx, l.close = context.WithCancel(ctx)
	l.frames = frameReader{in: bufio.NewReader(l), largest: largestFromServer}
	l.watchdog = time.AfterFunc(longestSilence, l.close)
	l.watchdog.Stop()
	return l
}

// Read gives the link up if nothing comes for too long.
func (l *link) Read(into []byte) (int, error) {
	if l.patience > 0 {
		l.watchdog.Reset(l.patience)
	}
	l.waitingSince.Store(time.Now().UnixNano())
	n, err := l.stream.Read(into[:min(len(into), serverBytes)])
	l.waitingSince.Store(0)
	l.watchdog.Stop()
	if err == nil {
		err = l.byteRate.WaitN(l.ctx, n)
	}
	return n, err
}

func (l *link) stalled() bool {
	since := l.waitingSince.Load()
	return since != 0 && time.Since(time.Unix(0, since)) > stalledAfter
}

func (l *link) readPreface() error {
	got := make([]byte, len(preface))
	if _, err := io.ReadFull(l.frames.in, got); err != nil {
		return err
	}
	if string(got) != preface {
		return fmt.Errorf("%w: it is not a neonbreak server", errMalformed)
	}
	return nil
}

func (l *link) next() (kind byte, body []byte, err error) {
	if err := l.frameRate.Wait(l.ctx); err != nil {
		return 0, nil, err
	}
	return l.frames.next()
}

// send gives the link up if the server has long stopped reading.
func (l *link) send(frame []byte) {
	select {
	case l.outbox <- frame:
	default:
		l.close()
	}
}

// keepWriting returns once the link and its stream have been closed.
func (l *link) keepWriting() {
	streamClosed := make(chan struct{})
	context.AfterFunc(l.ctx, func() {
		_ = l.stream.Close() // The reader is told of any failure.
		close(streamClosed)
	})
	for {
		select {
		case <-streamClosed:
			return
		case frame := <-l.outbox:
			// What the server said before it hung up may still be unread, so a failure is left for the reader to find.
			_, _ = l.stream.Write(frame)
		}
	}
}
