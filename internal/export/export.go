// Package export turns a replay into an animation, a terminal recording or a sound file.
package export

import (
	"context"
	"io"
	"strings"

	"neonbreak/internal/front/fronts"
	"neonbreak/internal/fx"
	"neonbreak/internal/replay"
	"neonbreak/term"
	"neonbreak/world"
)

// Job is one export.
type Job struct {
	Replay *replay.Replay
	// From and To are ticks. To may be past the end.
	From, To        int
	Cols, Rows, FPS int
	// Progress is told the fraction done.
	Progress func(done float64)

	noEmoji bool
}

// Format writes a job in one kind of file.
type Format func(ctx context.Context, job Job, out io.WriteSeeker) error

// Extensions lists the kinds of file that FormatOf knows.
func Extensions() []string { return []string{".gif", ".cast", ".wav"} }

// FormatOf is nil for an extension that it does not know.
func FormatOf(extension string) Format {
	return map[string]Format{".gif": writeGIF, ".cast": writeCast, ".wav": writeWAV}[strings.ToLower(extension)]
}

// reel plays a job's ticks.
type reel struct {
	Job
	ctx    context.Context
	cursor *replay.Cursor
	world  world.World
	// tick goes on past the replay's end while the ending plays out.
	tick int
}

// newReel starts a little early, so that effects under way are there from the first frame.
func newReel(ctx context.Context, job Job) *reel {
	const runUp = 2 * world.TickRate
	r := &reel{Job: job, ctx: ctx, cursor: job.Replay.Start(), tick: max(0, job.From-runUp)}
	r.world = r.cursor.World
	r.To = min(r.To, job.Replay.Ticks()+fx.EndingTicks)
	r.cursor.Seek(r.tick)
	return r
}

// next plays a tick, and reports whether there was one.
func (r *reel) next() (events []world.Event, more bool) {
	if r.tick >= r.To || r.err() != nil {
		return nil, false
	}
	if r.cursor.Step() {
		events = r.world.Events()
	} else if !r.world.Status().Over() {
		return nil, false
	}
	r.tick++
	r.Progress(max(0, float64(r.tick-r.From)/float64(r.To-r.From)))
	return events, true
}

func (r *reel) err() error {
	if r.cursor.Err != nil {
		return r.cursor.Err
	}
	return r.ctx.Err()
}

// eachFrame draws the job, and gives each frame with its number.
func eachFrame(ctx context.Context, job Job, take func(frame int, c *term.Canvas) error) error {
	r := newReel(ctx, job)
	v := fronts.Of(job.Replay.Game()).NewView(r.world, 0)
	v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: fx.High, Shake: 100, Flashes: true, NoEmoji: job.noEmoji}
	v.Viewer().Names = job.Replay.Names()
	var canvas term.Canvas
	canvas.Resize(job.Cols, job.Rows)
	frame := 0
	for events, more := r.next(); more; events, more = r.next() {
		v.Advance(events, 1)
		if (r.tick-1-job.From)*job.FPS < frame*world.TickRate {
			continue
		}
		v.Draw(&canvas, &fx.Overlay{})
		if err := take(frame, &canvas); err != nil {
			return err
		}
		frame++
	}
	return r.err()
}
