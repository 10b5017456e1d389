package fx

import (
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
)

// particle is a speck of light. Speeds are world units a tick.
type particle struct {
	at, velocity   scene.Point
	life, fullLife int16
	hue            neon.Hue
	brightness     neon.Level
}

// particleDrag is the share of its speed that a particle keeps each tick.
const particleDrag = 0.92

// Emitter describes a burst of particles.
type Emitter struct {
	count int
	// Particles fly within spread radians of the direction, at up to speed, for up to life ticks.
	spread, speed float64
	life          int
	brightness    neon.Level
}

// Emit adds a burst of particles that fly in about a direction, in radians. Lower Effects settings add fewer.
func (pool *EffectPool) Emit(e Emitter, at scene.Point, direction float64, hue neon.Hue) {
	const slowest, shortest = 0.25, 0.55
	share := [...]float64{Low: 0.2, Medium: 0.5, High: 1}[pool.level]
	count := int(float64(e.count)*share + pool.Random(0, 1))
	for range count {
		life := int16(max(1, float64(e.life)*pool.Random(shortest, 1)))
		heading := direction + pool.Random(-e.spread, e.spread)
		speed := e.speed * pool.Random(slowest, 1)
		pool.particles.Add(particle{
			at: at, velocity: scene.Polar(heading, speed),
			life: life, fullLife: life, hue: hue, brightness: e.brightness,
		})
	}
}

func (pool *EffectPool) drawParticles(b raster.Brush, cam *Camera) {
	for i := range pool.particles {
		p := &pool.particles[i]
		level := neon.Fade(p.brightness, float64(p.life)/float64(p.fullLife))
		at := cam.Pixel(p.at)
		glyph := raster.DotGlyph(at)
		if level >= neon.Full {
			glyph = '*'
		}
		b.Light(at, p.hue.At(level), glyph)
		if pool.level == High && level > neon.Dim {
			const tail = -1.5
			behind := cam.Pixel(p.at.Plus(p.velocity.Times(tail)))
			b.Light(behind, p.hue.At(level-2), raster.DotGlyph(behind))
		}
	}
}
