package app

import (
	"time"

	"neonbreak/internal/app/ui"
)

// frameClock spaces frames out to a frame rate. Frames can only fall on ticks, so
// it allows half a tick either way.
type frameClock struct {
	start, next time.Time
}

func (f *frameClock) due(now time.Time) bool { return !now.Before(f.next.Add(-ui.TickTime / 2)) }

// drawn notes a frame. One that was late does not make the next ones hurry.
func (f *frameClock) drawn(now time.Time, fps int) {
	if earliest := now.Add(-ui.TickTime / 2); f.next.Before(earliest) {
		f.next = earliest
	}
	f.next = f.next.Add(time.Second / time.Duration(fps))
}

// nextBeat is when an animation next moves. The beat is fixed, so that lateness does not add up.
func (f *frameClock) nextBeat(now time.Time) time.Time {
	return now.Add(ui.TickTime - now.Sub(f.start)%ui.TickTime)
}
