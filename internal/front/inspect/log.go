// Package inspect writes a live game's state as JSON, one line for each tick.
package inspect

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"math"
	"sync/atomic"

	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

// Log writes each line with one Write. It stops at the first that fails.
type Log struct {
	out io.WriteCloser
	// failed is the error that stopped the log.
	failed atomic.Pointer[error]

	// hasViews says that each line ends with the fields in view, which is nil until a frame has been drawn.
	hasViews bool
	view     atomic.Pointer[string]
	// early has the lines that wait for that frame. Only Add uses it.
	early [][]byte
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

// AddViews makes every line say what was in view. It must come before the first Add. The function that it returns
// is to be called after each frame, from any goroutine.
func (l *Log) AddViews() func(view, arena scene.Rect) {
	l.hasViews = true
	return func(view, arena scene.Rect) {
		l.view.Store(new(`,"view":` + boxOf(view) + `,"arena":` + boxOf(arena) + "}"))
	}
}

// boxOf is a rectangle as JSON: its left, top, width and height.
func boxOf(r scene.Rect) string {
	size := r.Max.Minus(r.Min)
	return fmt.Sprintf("[%v,%v,%v,%v]", Round(r.Min.X), Round(r.Min.Y), Round(size.X), Round(size.Y))
}

// Add writes a tick's state, which is a JSON object. If err is set the state could not be made, and the log stops
// with that error.
func (l *Log) Add(state []byte, err error) {
	// A window that is too small draws no frame, and its lines go without a view after this many.
	const mostEarly = 2 * world.TickRate
	if err != nil {
		l.failed.CompareAndSwap(nil, &err)
		return
	}
	view := l.view.Load()
	l.early = append(l.early, state)
	if l.hasViews && view == nil && len(l.early) < mostEarly {
		return
	}
	for _, line := range l.early {
		if view != nil {
			line = append(bytes.TrimSuffix(line, []byte("}")), *view...)
		}
		l.write(append(line, '\n'))
	}
	l.early = l.early[:0]
}

func (l *Log) write(line []byte) {
	if l.failed.Load() != nil {
		return
	}
	if _, err := l.out.Write(line); err != nil {
		l.failed.CompareAndSwap(nil, &err)
	}
}

// Units converts a length to the number of world units that the log shows.
func Units(f world.Fixed) float64 { return Round(float64(f) / float64(world.One)) }

// Round keeps two decimal places, which keeps the lines short.
func Round(f float64) float64 { return math.Round(f*100) / 100 }
