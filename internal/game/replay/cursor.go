package replay

import (
	"context"
	"fmt"
	"sync"

	"neonbreak/world"
)

// Cursor is a place in a replay, and the world as it was there.
type Cursor struct {
	replay *Replay
	// World stays the same value as the cursor moves.
	World world.World
	// Tick is the number of ticks played.
	Tick int
	// Err is set once the game has differed from the recording. It plays no further.
	Err error
	// Indexed, if it is set, is shown the world after each tick that Index plays, on Index's goroutine.
	Indexed func(w world.World)

	// keyframes are copies of the world, one every stride ticks from the start.
	mu        sync.Mutex
	keyframes []world.World
	stride    int
}

// Start is a cursor at the beginning.
func (r *Replay) Start() *Cursor {
	const closestKeyframes, mostKeyframes = 20 * world.TickRate, 40
	return &Cursor{
		replay: r, World: r.start.CopyTo(nil),
		keyframes: []world.World{r.start}, stride: max(closestKeyframes, r.Ticks()/mostKeyframes),
	}
}

// Step plays one tick, and reports whether there was one to play.
func (c *Cursor) Step() bool {
	r := c.replay
	if c.Tick == r.Ticks() || c.Err != nil {
		return false
	}
	over := c.World.Status().Over()
	c.World.Step(r.commandsAt(c.Tick))
	second := c.Tick / world.TickRate
	c.Tick++
	hashed := c.Tick%world.TickRate == 0 || c.Tick == r.Ticks()
	if over || hashed && c.World.Hash() != r.hashes[second] {
		c.Err = fmt.Errorf("the game diverges from the recording at second %d", second+1)
	}
	return true
}

// Commands is those of the tick that was played last, by seat.
func (c *Cursor) Commands() []world.Command { return c.replay.commandsAt(c.Tick - 1) }

// Seek moves to a tick, however long that takes.
func (c *Cursor) Seek(tick int) { c.Approach(tick, c.replay.Ticks()) }

// Approach moves towards a tick, from the nearest keyframe before it, and plays at
// most limit ticks. It reports whether the cursor has come as near as it can.
func (c *Cursor) Approach(tick, limit int) (arrived bool) {
	tick = max(0, min(tick, c.replay.Ticks()))
	c.jumpToKeyframe(tick)
	for range limit {
		if c.Tick == tick || c.Err != nil {
			break
		}
		c.Step()
	}
	return c.Tick == tick || c.Err != nil
}

// jumpToKeyframe does nothing if playing on is the shorter way to the tick.
func (c *Cursor) jumpToKeyframe(tick int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	nearest := min(tick/c.stride, len(c.keyframes)-1)
	if tick < c.Tick || nearest*c.stride > c.Tick {
		c.keyframes[nearest].CopyTo(c.World)
		c.Tick = nearest * c.stride
		c.Err = nil
	}
}

// Index plays through the replay to make keyframes, which make seeking quick.
// It may run on another goroutine while the cursor is in use.
func (c *Cursor) Index(ctx context.Context) {
	ahead := c.replay.Start()
	for ahead.Tick < c.replay.Ticks() && ctx.Err() == nil {
		ahead.Step()
		if ahead.Err != nil {
			return
		}
		if c.Indexed != nil {
			c.Indexed(ahead.World)
		}
		if ahead.Tick%c.stride == 0 {
			keyframe := ahead.World.CopyTo(nil)
			c.mu.Lock()
			c.keyframes = append(c.keyframes, keyframe)
			c.mu.Unlock()
		}
	}
}

// Verify plays the whole replay and returns the world at its end.
func (r *Replay) Verify() (world.World, error) {
	c := r.Start()
	c.Seek(r.Ticks())
	return c.World, c.Err
}
