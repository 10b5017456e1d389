package sshserver

import (
	"bytes"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

// logQueue is a writer that never makes its caller wait, so that a log which nobody reads stops no game.
// Each Write must be one whole line.
type logQueue struct {
	lines chan []byte
	// dropped counts the lines that found the queue full.
	dropped atomic.Int64
}

// NewLog logs to out through a queue. The caller must call flush before the process ends.
func NewLog(out io.Writer, asJSON bool) (log *slog.Logger, flush func()) {
	const mostLines, longestFlush = 4096, time.Second
	newLogger := func(to io.Writer) *slog.Logger {
		if asJSON {
			return slog.New(slog.NewJSONHandler(to, nil))
		}
		return slog.New(slog.NewTextHandler(to, nil))
	}
	queue := &logQueue{lines: make(chan []byte, mostLines)}
	closing, drained := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(drained)
		queue.drain(out, newLogger(out), closing)
	}()
	return newLogger(queue), func() {
		close(closing)
		select {
		case <-drained:
		case <-time.After(longestFlush):
		}
	}
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Add(1)
	}
	return len(line), nil
}

// drain writes lines until closing is closed and none is left.
func (q *logQueue) drain(out io.Writer, direct *slog.Logger, closing <-chan struct{}) {
	for {
		select {
		case line := <-q.lines:
			_, _ = out.Write(line) // There is nowhere else to report it.
		case <-closing:
			if len(q.lines) == 0 {
				return
			}
		}
		if len(q.lines) == 0 && q.dropped.Load() > 0 {
			direct.Warn("the log was not being read", "dropped", q.dropped.Swap(0))
		}
	}
}
