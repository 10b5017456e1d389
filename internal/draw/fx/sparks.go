package fx

import (
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// A picture has room for few sparks, unless it can show ManyEffects.
const maxSparks, maxManySparks = 600, 6000

// sparkDrag is the share of its speed that a spark keeps each tick.
const sparkDrag, manySparkDrag = 0.92, 0.945

// Emitter describes a burst of sparks.
type Emitter struct {
	count float64
	// Sparks fly within spread radians of the direction, at up to speed, for up to life ticks.
	spread, speed float64
	life          int
	brightness    neon.Level
}

// Thinned returns the emitter with a share of its sparks.
func (e Emitter) Thinned(share float64) Emitter {
	e.count *= share
	return e
}

// Emit adds a burst of sparks that fly in about a direction, in radians. Less detail adds fewer.
func (pool *EffectPool) Emit(e Emitter, at scene.Point, direction float64, hue neon.Hue) {
	const slowest, shortest = 0.25, 0.55
	const moreCount, moreLife, moreSpeed = 3.6, 1.6, 1.3
	share := [...]float64{scene.Low: 0.2, scene.Medium: 0.5, scene.High: 1}[pool.options.Effects]
	room := maxSparks
	if pool.options.Can.ManyEffects {
		share *= moreCount
		e.life = int(float64(e.life) * moreLife)
		e.speed *= moreSpeed
		room = maxManySparks
		pool.sparks = slices.Grow(pool.sparks, room-len(pool.sparks))
	}
	count := int(e.count*share + pool.Random(0, 1))
	for range count {
		life := int16(max(1, float64(e.life)*pool.Random(shortest, 1)))
		heading := direction + pool.Random(-e.spread, e.spread)
		speed := e.speed * pool.Random(slowest, 1)
		if len(pool.sparks) < room {
			pool.sparks = append(pool.sparks, scene.Spark{
				At: at, Velocity: scene.Polar(heading, speed), Life: life, Span: life, Hue: hue, Level: e.brightness,
			})
		}
	}
}

// Swirl draws the sparks within reach of a point round it and in, and puts out those that come within core.
func (pool *EffectPool) Swirl(at scene.Point, core, reach float64) {
	const pull, sideways = 0.9, 0.45
	for i := range pool.sparks {
		spark := &pool.sparks[i]
		toward := at.Minus(spark.At)
		distance := toward.Length()
		if distance <= core {
			spark.Life = 1
		} else if distance < reach {
			force := pull * (1 - distance/reach) / distance
			spark.Velocity = spark.Velocity.Plus(toward.Turned(sideways*force, force))
		}
	}
}

func (pool *EffectPool) moveSparks() {
	drag, gravity := sparkDrag, 0.0
	if pool.options.Can.ManyEffects {
		drag, gravity = manySparkDrag, pool.Gravity
	}
	bounces := pool.options.Can.ManyEffects && pool.Walls != scene.Point{}
	alive := pool.sparks[:0]
	for _, spark := range pool.sparks {
		spark.At = spark.At.Plus(spark.Velocity)
		spark.Velocity = spark.Velocity.Times(drag)
		spark.Velocity.Y += gravity
		spark.Life--
		if bounces {
			bounce(&spark.At.X, &spark.Velocity.X, pool.Walls.X)
			bounce(&spark.At.Y, &spark.Velocity.Y, pool.Walls.Y)
		}
		if spark.Life > 0 {
			alive = append(alive, spark)
		}
	}
	pool.sparks = alive
}

// bounce turns back a spark that has left the range from 0 to size.
func bounce(at, velocity *float64, size float64) {
	if *at < 0 || *at > size {
		*at = max(0, min(size, *at))
		*velocity = -*velocity
	}
}
