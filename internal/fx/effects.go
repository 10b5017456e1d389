package fx

import (
	"image"
	"math"
	"strconv"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
)

const (
	maxParticles = 600
	maxEffects   = 64
)

// EffectKind says how an Effect is drawn.
type EffectKind uint8

const (
	// Shockwave is a ring that grows to Radius.
	Shockwave EffectKind = iota
	// FloorLight lights the floor grid within Radius.
	FloorLight
	// Lightning is a jagged line from At to To.
	Lightning
	// Afterimage is a fading silhouette of Sprite.
	Afterimage
	// Wreck is Sprite, shaking and brightening until it ends.
	Wreck
	// Popup is rising Text.
	Popup
	// DelayedBlast is invisible. When it ends, it is passed to the callback of EffectPool.Advance.
	DelayedBlast
	// Fireball is a disc of Radius that cools and shrinks.
	Fireball
)

// Effect is a decoration that stays in one place for a while. Its Kind says which fields matter.
type Effect struct {
	Kind   EffectKind
	At, To scene.Point
	Radius float64
	Hue    neon.Hue
	Sprite *raster.Sprite
	Text   string

	// points is shown by a popup that has no text.
	points int
	// life counts the ticks left, down from fullLife.
	life, fullLife int
}

// remaining returns the fraction of the effect's life that is left.
func (e *Effect) remaining() float64 { return float64(e.life) / float64(e.fullLife) }

// EffectPool holds the particles and effects of one view, in a fixed amount of memory. When it is full, new
// particles are dropped and new effects replace the oldest.
type EffectPool struct {
	level     Effects
	rng       world.RNG
	particles world.Pool[particle]
	effects   world.Pool[Effect]
}

func newEffectPool() EffectPool {
	return EffectPool{particles: world.NewPool[particle](maxParticles), effects: world.NewPool[Effect](maxEffects)}
}

// Random returns a number from lo up to hi. It does not touch the world's random numbers.
func (pool *EffectPool) Random(lo, hi float64) float64 { return random(&pool.rng, lo, hi) }

// Add starts an effect that lasts for life ticks.
func (pool *EffectPool) Add(e Effect, life int) {
	e.life = life
	e.fullLife = life
	pool.effects.Force(e)
}

// Score shows a popup of points. It absorbs the score popups that it would overlap.
func (pool *EffectPool) Score(at scene.Point, points int) {
	const wide, high = 48, 32
	pool.effects.Keep(func(e *Effect) bool {
		merged := e.points > 0 && math.Abs(e.At.X-at.X) < wide && math.Abs(e.At.Y-at.Y) < high
		if merged {
			points += e.points
		}
		return !merged
	})
	pool.Add(Effect{Kind: Popup, At: at, points: points, Hue: neon.Yellow}, PopupLife)
}

// Advance moves one tick on, and calls explode for each DelayedBlast that is due. A view that adds none may pass nil.
func (pool *EffectPool) Advance(explode func(Effect)) {
	pool.particles.Keep(func(p *particle) bool {
		p.at = p.at.Plus(p.velocity)
		p.velocity = p.velocity.Times(particleDrag)
		p.life--
		return p.life > 0
	})
	var buffer [maxEffects]Effect
	due := buffer[:0]
	pool.effects.Keep(func(e *Effect) bool {
		e.life--
		if e.life == 0 && e.Kind == DelayedBlast {
			due = append(due, *e)
		}
		return e.life > 0
	})
	for _, e := range due {
		explode(e)
	}
}

// Draw draws the particles, and all effects but popups.
func (pool *EffectPool) Draw(b raster.Brush, cam *Camera, grid *FloorGrid) {
	for i := range pool.effects {
		pool.drawEffect(b, cam, grid, &pool.effects[i])
	}
	pool.drawParticles(b, cam)
}

func (pool *EffectPool) drawEffect(b raster.Brush, cam *Camera, grid *FloorGrid, e *Effect) {
	at := cam.Pixel(e.At)
	left := e.remaining()
	switch {
	case e.Kind == Shockwave:
		radius := e.Radius / cam.Scale * (1 - left*left)
		level := neon.Fade(neon.Soft, left)
		b.Ring(at, radius, e.Hue.At(level))
		if pool.level == High && radius > 2 {
			b.Ring(at, radius-1, e.Hue.At(level/2))
		}
	case e.Kind == FloorLight && pool.level > Low:
		grid.Illuminate(b, at, e.Radius/cam.Scale, e.Hue, neon.Fade(neon.Dim, left))
	case e.Kind == Fireball:
		// The discs go from the outermost in, and the hottest are the first to vanish.
		inks := [...]term.Ink{
			neon.Red.At(neon.Half), neon.Orange.At(neon.Full), e.Hue.At(neon.Full), neon.White.At(neon.Pale),
		}
		for n := range 1 + int(left*float64(len(inks)-1)+0.3) {
			radius := e.Radius / cam.Scale * (1 - float64(n)/float64(len(inks)+1)) * min(1, 3*left)
			b.Disc(at, radius, inks[n], "%#@@"[n])
		}
	case e.Kind == Afterimage:
		b.Silhouette(e.Sprite, at, e.Hue.At(neon.Fade(neon.Half, left)))
	case e.Kind == Wreck:
		shudder := scene.Polar(float64(e.life/2)*math.Pi*0.7, 2*(1-left))
		at = at.Add(image.Pt(raster.Round(shudder.X), raster.Round(shudder.Y)))
		b.Sprite(e.Sprite, at, raster.Tint{Hue: e.Hue, Brighten: raster.Round(2 * (1 - left))})
	case e.Kind == Lightning:
		const jag = 14
		kink := cam.Pixel(e.At.Plus(e.To).Times(0.5).Plus(scene.Polar(float64(e.life)*math.Pi*0.7, jag)))
		b.Line(at, kink, e.Hue.At(neon.Fade(neon.Full, left)), 1)
		b.Line(kink, cam.Pixel(e.To), e.Hue.At(neon.Fade(neon.Full, left)), 1)
	}
}

// DrawPopups draws the popups. They are apart from Draw so that a view can put them in a higher layer.
func (pool *EffectPool) DrawPopups(b raster.Brush, cam *Camera) {
	const rise, bright = 5, 0.35
	for i := range pool.effects {
		e := &pool.effects[i]
		if e.Kind != Popup {
			continue
		}
		style := term.Cell{FG: e.Hue.At(neon.Full), Bold: true}
		if e.remaining() < bright {
			style = term.Cell{FG: e.Hue.At(neon.Half)}
		}
		at := cam.Pixel(e.At).Sub(image.Pt(0, 2+int(rise*(1-e.remaining()))))
		if e.Text != "" {
			b.Text(at, e.Text, style)
			continue
		}
		var digits [16]byte
		b.Text(at, string(strconv.AppendInt(append(digits[:0], '+'), int64(e.points), 10)), style)
	}
}
