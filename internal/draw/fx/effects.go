package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

// A picture has room for few effects, unless it can show ManyEffects.
const maxEffects, maxManyEffects = 64, 256

// EffectKind says how an Effect is drawn.
type EffectKind uint8

const (
	// Shockwave is a ring that grows to Radius.
	Shockwave EffectKind = iota
	// FloorLight lights the floor grid within Radius.
	FloorLight
	// Lightning is a jagged line from At to To.
	Lightning
	// Afterimage is a fading silhouette of Shape.
	Afterimage
	// Wreck is Shape, shaking and brightening until it ends.
	Wreck
	// Popup is rising Text.
	Popup
	// DelayedBlast is invisible. When it ends, it is passed to the callback of EffectPool.Advance.
	DelayedBlast
	// Fireball is a disc of Radius that cools and shrinks.
	Fireball
	// Shatter is the outline of Shape flying apart, side by side.
	Shatter
	// Rays are lines that shoot out to Radius.
	Rays
	// Implosion is a ring that closes from Radius.
	Implosion
	// Tracer is the line from At to To that a shot leaves, inside a coil that spreads to Radius.
	Tracer
	// Spear is a line from At to To, down which arrowheads of Radius fly.
	Spear
	// Cone is a few rays that shoot out to Radius, about the Angle.
	Cone
	// Slash is two strokes that cross.
	Slash
	// Snowflake has six branched arms that grow to Radius.
	Snowflake
)

// Effect is a decoration that stays in one place for a while. Its Kind says which fields matter.
type Effect struct {
	Kind   EffectKind
	At, To scene.Point
	Radius float64
	Hue    neon.Hue
	Shape  *scene.Shape
	Angle  float64
	Text   string

	// points is shown by a popup that has no text.
	points int
	// life counts the ticks left, down from fullLife.
	life, fullLife int
}

// remaining returns the fraction of the effect's life that is left.
func (e *Effect) remaining() float64 { return float64(e.life) / float64(e.fullLife) }

// EffectPool holds the sparks and effects of one view, in a fixed amount of memory. When it is full, new
// sparks are dropped and new effects replace the oldest.
type EffectPool struct {
	// Walls, if it is set, is the size of an arena whose edges sparks bounce off.
	Walls scene.Point
	// Gravity pulls sparks down where there are ManyEffects, in world units a tick each tick.
	Gravity float64

	options Options
	rng     world.RNG
	sparks  []scene.Spark
	effects world.Pool[Effect]
	// due is kept only for its memory.
	due []Effect
}

func newEffectPool() EffectPool {
	return EffectPool{effects: world.NewPool[Effect](maxEffects)}
}

// Random returns a number from lo up to hi. It does not touch the world's random numbers.
func (pool *EffectPool) Random(lo, hi float64) float64 { return scene.Random(&pool.rng, lo, hi) }

// Add starts an effect that lasts for life ticks.
func (pool *EffectPool) Add(e Effect, life int) {
	if pool.options.Can.ManyEffects && cap(pool.effects) < maxManyEffects {
		pool.effects = append(world.NewPool[Effect](maxManyEffects), pool.effects...)
	}
	e.life = life
	e.fullLife = life
	pool.effects.Force(e)
}

// AddRound starts an effect that has only a place, a radius and a hue.
func (pool *EffectPool) AddRound(kind EffectKind, at scene.Point, radius float64, hue neon.Hue, life int) {
	pool.Add(Effect{Kind: kind, At: at, Radius: radius, Hue: hue}, life)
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

// Tally is Score for when points come too fast to read. They are added to a fresh popup nearby, which stays where
// it is, and there are never more than a few popups.
func (pool *EffectPool) Tally(at scene.Point, points int) {
	const nearby, fresh, mostPopups = 190, 0.35, 4
	var nearest *Effect
	popups := 0
	for i := range pool.effects {
		e := &pool.effects[i]
		if e.points == 0 || e.remaining() < fresh {
			continue
		}
		popups++
		if nearest == nil || e.At.Minus(at).Length() < nearest.At.Minus(at).Length() {
			nearest = e
		}
	}
	if popups >= mostPopups || nearest != nil && nearest.At.Minus(at).Length() < nearby {
		nearest.points += points
		return
	}
	pool.Score(at, points)
}

// Advance moves one tick on, and calls explode for each DelayedBlast that is due. A view that adds none may pass nil.
func (pool *EffectPool) Advance(explode func(Effect)) {
	pool.moveSparks()
	pool.due = pool.due[:0]
	pool.effects.Keep(func(e *Effect) bool {
		e.life--
		if e.life == 0 && e.Kind == DelayedBlast {
			pool.due = append(pool.due, *e)
		}
		return e.life > 0
	})
	for _, e := range pool.due {
		explode(e)
	}
}

// describe adds the sparks and the effects to a scene, and the popups too if they are wanted.
func (pool *EffectPool) describe(s *scene.Scene, popups bool) {
	s.Sparks = pool.sparks
	for i := range pool.effects {
		e := &pool.effects[i]
		if e.Kind != Popup {
			e.describe(s, pool.options.Can)
		} else if popups {
			s.AddLabel(e.label(pool.options.Can))
		}
	}
}

func (e *Effect) describe(s *scene.Scene, can painter.Capabilities) {
	item := scene.Item{At: e.At, Radius: e.Radius, Hue: e.Hue, Shape: e.Shape, Angle: e.Angle, Remaining: e.remaining()}
	switch e.Kind {
	case Shockwave:
		item.Kind, item.Level, item.Bold = scene.Ring, neon.Soft, true
		// It starts fast and slows down.
		item.Radius *= 1 - item.Remaining*item.Remaining
	case FloorLight:
		item.Kind, item.Level = scene.Light, neon.Dim
	case Afterimage:
		item.Kind, item.Level = scene.Ghost, neon.Half
	case Fireball:
		item.Kind, item.Level = scene.Fireball, neon.Pale
	case Implosion:
		item.Kind, item.Level = scene.Ring, neon.Soft
		item.Radius *= item.Remaining
		item.Remaining = 0
	case Wreck:
		const widestShudder, mostBrighter = 14, 2
		spent := 1 - e.remaining()
		item.At = e.At.Plus(scene.Polar(jitter(e.life/2), widestShudder*spent))
		item.Brighten = int8(math.Round(mostBrighter * spent))
	default:
		e.describeStrokes(s, can)
		return
	}
	s.Add(scene.Effects, item)
}

// jitter is an angle that jumps about as step counts.
func jitter(step int) float64 { return float64(step) * math.Pi * 0.7 }

// label is a popup, which rises and then dims.
func (e *Effect) label(can painter.Capabilities) scene.Label {
	const firstRise, lastRise, dimBelow = 1, 3.5, 0.35
	label := scene.Label{
		At: e.At, Rise: firstRise + (lastRise-firstRise)*(1-e.remaining()),
		Text: e.Text, Points: e.points, Hue: e.Hue, Level: neon.Half,
	}
	switch {
	case e.remaining() < dimBelow:
	case can.LargeDots && e.Text == "":
		// Points must not outshine a threat.
		label.Level = neon.Soft
	default:
		label.Level = neon.Full
		label.Bold = true
	}
	return label
}
