// Package inspect writes a live game's state as JSON, one line for each tick.
package inspect

import (
	"io"
	"io/fs"
	"math"
	"sync/atomic"

	"neonbreak/world"
)

// Log writes each line with one Write. It stops at the first that fails.
type Log struct {
	out io.WriteCloser
	// failed is the error that stopped the log.
	failed atomic.Pointer[error]
}

// New makes a log that writes to out.
func New(out io.WriteCloser) *Log { return &Log{out: out} }

// Close returns the error that stopped the log, if any did. A tick that is
// still under way is not waited for, and not written.
func (l *Log) Close() error {
	failed := l.failed.Swap(new(fs.ErrClosed))
	closeErr := l.out.Close()
	if failed != nil {
		return *failed
	}
	return closeErr
}

// Add writes a tick's state. If err is set the state could not be made, and the log stops with that error.
func (l *Log) Add(state []byte, err error) {
	if err == nil && l.failed.Load() == nil {
		_, err = l.out.Write(append(state, '\n'))
	}
	if err != nil {
		l.failed.CompareAndSwap(nil, &err)
	}
}

// Units converts a length to the number of world units that the log shows.
func Units(f world.Fixed) float64 { return Round(float64(f) / float64(world.One)) }

// Round keeps two decimal places, which keeps the lines short.
func Round(f float64) float64 { return math.Round(f*100) / 100 }
