// Package export turns a replay into a still, an animation, a film, a terminal recording or a sound file.
package export

import (
	"context"
	"image"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
	"neonbreak/world"
)

// Job is one export.
type Job struct {
	Replay *replay.Replay
	// From and To are ticks. To may be past the end.
	From, To        int
	Cols, Rows, FPS int
	Picture         raster.Picture
	// FFmpeg is the path of that program.
	FFmpeg string
	// Progress is told the fraction done.
	Progress func(done float64)

	// stillFloor is set by a format in which a floor that moves would take most of the bytes.
	stillFloor bool
}

// stage returns the job for one of several passes, which covers a part of the progress.
func (j Job) stage(start, end float64) Job {
	report := j.Progress
	j.Progress = func(done float64) { report(start + done*(end-start)) }
	return j
}

// lastTick is the tick at which the job stops, at the latest.
func (j Job) lastTick() int { return min(j.To, j.Replay.Ticks()+fx.EndingTicks) }

// Length is the ticks that can be exported from a replay: those recorded and then, if the game was played to its
// end, those in which the ending is shown. It plays the whole replay to find out.
func Length(r *replay.Replay) int {
	cursor := r.Start()
	cursor.Seek(r.Ticks())
	if cursor.World.Status().Over() {
		return r.Ticks() + fx.EndingTicks
	}
	return r.Ticks()
}

// playback steps through the part of a replay that a job asks for. It is used like a bufio.Scanner: call step until
// it returns false, then check err.
type playback struct {
	job    Job
	ctx    context.Context
	cursor *replay.Cursor
	world  world.World
	// tick counts on past the replay's last one while the ending is shown, and stops at end.
	tick, end int
	// events are those of the latest tick.
	events []world.Event
}

// newPlayback starts a little before job.From, so that effects under way are there from the first frame.
// The ending's effects begin with the last tick, so that tick is always played.
func newPlayback(ctx context.Context, job Job) *playback {
	const leadIn = 2 * world.TickRate
	cursor := job.Replay.Start()
	p := &playback{
		job:    job,
		ctx:    ctx,
		cursor: cursor,
		world:  cursor.World,
		tick:   max(0, min(job.From, job.Replay.Ticks())-leadIn),
		end:    job.lastTick(),
	}
	// Seeking hours into a game takes a while, so it is done in steps that can be interrupted.
	const seekStep = 10 * world.TickRate
	for arrived := false; !arrived && ctx.Err() == nil; {
		arrived = cursor.Approach(p.tick, seekStep)
	}
	return p
}

// step plays a tick, and reports whether there was one.
func (p *playback) step() bool {
	if p.tick >= p.end || p.err() != nil {
		return false
	}
	p.events = nil
	stepped := p.cursor.Step()
	if stepped {
		p.events = p.world.Events()
	} else if !p.world.Status().Over() {
		// The player left in mid-game, so there is no ending to show.
		return false
	}
	p.tick++
	p.job.Progress(max(0, float64(p.tick-p.job.From)/float64(p.end-p.job.From)))
	return true
}

// err is the reason that playback stopped early, if it did.
func (p *playback) err() error {
	if p.cursor.Err != nil {
		return p.cursor.Err
	}
	return p.ctx.Err()
}

// eachFrame draws the job's frames, and passes each to write with its number. The surface is reused.
// The size is that of the image that a frame will become, and is zero if it stays text.
func eachFrame(ctx context.Context, job Job, size image.Point, write func(int, *raster.Surface) error) error {
	p := newPlayback(ctx, job)
	var canvas term.Canvas
	canvas.Resize(job.Cols, job.Rows)
	surface := raster.NewSurface(&canvas)
	surface.SetPicture(job.Picture)
	surface.SetImageSize(size)
	view := fronts.Of(job.Replay.Game()).NewView(p.world, 0)
	view.Viewer().Options = fx.Options{
		Depth:   term.TrueColor,
		Effects: scene.High,
		Shake:   100,
		Flashes: true,
		// The fonts of images have no emoji.
		NoEmoji: size != image.Point{},
		Can:     surface.Capabilities(),
	}
	if job.stillFloor && surface.Capabilities().BendingFloor {
		view.Viewer().Options.Shake = 0
		view.Viewer().Options.StillFloor = true
	}
	view.Viewer().Names = job.Replay.Names()
	frame := 0
	for p.step() {
		view.Advance(p.events, 1)
		elapsed := p.tick - 1 - job.From
		due := elapsed*job.FPS >= frame*world.TickRate
		if !due {
			continue
		}
		surface.Begin()
		view.Draw(surface, &fx.Overlay{})
		if err := write(frame, surface); err != nil {
			return err
		}
		frame++
	}
	return p.err()
}
