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

// Effects is how much decoration is drawn.
type Effects uint8

// The levels of effects.
const (
	Low Effects = iota
	Medium
	High
)

const (
	mostParticles = 600
	mostMarks     = 64
	particleDrag  = 0.92
	PopupTicks    = 42
)

// particle is a speck of light. Speeds are world units a tick.
type particle struct {
	at, velocity scene.Point
	life, span   int16
	hue          neon.Hue
	top          neon.Level
}

type markKind uint8

const (
	// A shockwave grows to its radius, and a lamp lights the grid within it.
	Shockwave markKind = iota
	Lamp
	Bolt
	Afterimage
	// A wreck shudders ever harder.
	Wreck
	Popup
	// A fuse waits out its life and then explodes.
	Fuse
	// A fireball is as wide as what it destroys.
	Fireball
)

// Mark is any effect that stays where it is for a while.
type Mark struct {
	Kind       markKind
	At, To     scene.Point
	Radius     float64
	life, span int
	Hue        neon.Hue
	Sprite     *raster.Sprite
	// A popup shows text, or else points.
	Text   string
	points int
}

func (m *Mark) remaining() float64 { return float64(m.life) / float64(m.span) }

// effects is the decoration in one view. When a pool is full, new particles are
// dropped and the oldest marks give way.
type effects struct {
	level     Effects
	rng       world.RNG
	particles world.Pool[particle]
	marks     world.Pool[Mark]
}

func newEffects() effects {
	return effects{particles: world.NewPool[particle](mostParticles), marks: world.NewPool[Mark](mostMarks)}
}

// Random draws from lo to hi.
func (f *effects) Random(lo, hi float64) float64 {
	const steps = 1 << 20
	return lo + (hi-lo)*float64(f.rng.Intn(steps))/steps
}

// spray is a burst of particles.
type spray struct {
	count int
	// They fly within spread radians of the direction, at up to speed.
	spread, speed float64
	life          int
	top           neon.Level
}

func (f *effects) Spray(s spray, at scene.Point, direction float64, hue neon.Hue) {
	const slowest, shortest = 0.25, 0.55
	share := [...]float64{Low: 0.2, Medium: 0.5, High: 1}[f.level]
	for range int(float64(s.count)*share + f.Random(0, 1)) {
		life := int16(max(1, float64(s.life)*f.Random(shortest, 1)))
		f.particles.Add(particle{
			at: at, velocity: scene.Polar(direction+f.Random(-s.spread, s.spread), s.speed*f.Random(slowest, 1)),
			life: life, span: life, hue: hue, top: s.top,
		})
	}
}

func (f *effects) Add(m Mark, life int) {
	m.life, m.span = life, life
	f.marks.Force(m)
}

// Score shows points, added to any others that they would be written over.
func (f *effects) Score(at scene.Point, points int) {
	const wide, high = 48, 32
	f.marks.Keep(func(m *Mark) bool {
		merged := m.points > 0 && math.Abs(m.At.X-at.X) < wide && math.Abs(m.At.Y-at.Y) < high
		if merged {
			points += m.points
		}
		return !merged
	})
	f.Add(Mark{Kind: Popup, At: at, points: points, Hue: neon.Yellow}, PopupTicks)
}

// Advance moves one tick on, and calls explode for each fuse that has burnt down.
func (f *effects) Advance(explode func(Mark)) {
	f.particles.Keep(func(p *particle) bool {
		p.at, p.velocity = p.at.Plus(p.velocity), p.velocity.Times(particleDrag)
		p.life--
		return p.life > 0
	})
	var room [mostMarks]Mark
	burnt := room[:0]
	f.marks.Keep(func(m *Mark) bool {
		if m.life--; m.life == 0 && m.Kind == Fuse {
			burnt = append(burnt, *m)
		}
		return m.life > 0
	})
	for _, m := range burnt {
		explode(m)
	}
}

func (f *effects) Draw(b raster.Brush, cam *Camera, grid *floorGrid) {
	for i := range f.marks {
		f.drawMark(b, cam, grid, &f.marks[i])
	}
	for i := range f.particles {
		p := &f.particles[i]
		level, at := neon.Fade(p.top, float64(p.life)/float64(p.span)), cam.Pixel(p.at)
		glyph := raster.Speck(at)
		if level >= neon.Full {
			glyph = '*'
		}
		b.Light(at, p.hue.At(level), glyph)
		if f.level == High && level > neon.Dim {
			const tail = -1.5
			behind := cam.Pixel(p.at.Plus(p.velocity.Times(tail)))
			b.Light(behind, p.hue.At(level-2), raster.Speck(behind))
		}
	}
}

func (f *effects) drawMark(b raster.Brush, cam *Camera, grid *floorGrid, m *Mark) {
	at, left := cam.Pixel(m.At), m.remaining()
	switch {
	case m.Kind == Shockwave:
		radius := m.Radius / cam.Scale * (1 - left*left)
		level := neon.Fade(neon.Soft, left)
		b.Ring(at, radius, m.Hue.At(level))
		if f.level == High && radius > 2 {
			b.Ring(at, radius-1, m.Hue.At(level/2))
		}
	case m.Kind == Lamp && f.level > Low:
		grid.Shine(b, at, m.Radius/cam.Scale, m.Hue, neon.Fade(neon.Dim, left))
	case m.Kind == Fireball:
		inks := [...]term.Ink{neon.Red.At(neon.Half), neon.Orange.At(neon.Full), m.Hue.At(neon.Full), neon.White.At(neon.Pale)}
		for n := range 1 + int(left*float64(len(inks)-1)+0.3) {
			b.Disc(at, m.Radius/cam.Scale*(1-float64(n)/float64(len(inks)+1))*min(1, 3*left), inks[n], "%#@@"[n])
		}
	case m.Kind == Afterimage:
		b.Ghost(m.Sprite, at, m.Hue.At(neon.Fade(neon.Half, left)))
	case m.Kind == Wreck:
		shudder := scene.Polar(float64(m.life/2)*math.Pi*0.7, 2*(1-left))
		b.Sprite(m.Sprite, at.Add(image.Pt(raster.Round(shudder.X), raster.Round(shudder.Y))), raster.Tint{Hue: m.Hue, Lift: raster.Round(2 * (1 - left))})
	case m.Kind == Bolt:
		const jag = 14
		kink := cam.Pixel(m.At.Plus(m.To).Times(0.5).Plus(scene.Polar(float64(m.life)*math.Pi*0.7, jag)))
		b.Line(at, kink, m.Hue.At(neon.Fade(neon.Full, left)), 1)
		b.Line(kink, cam.Pixel(m.To), m.Hue.At(neon.Fade(neon.Full, left)), 1)
	}
}

func (f *effects) DrawPopups(b raster.Brush, cam *Camera) {
	const rise, bright = 5, 0.35
	for i := range f.marks {
		m := &f.marks[i]
		if m.Kind != Popup {
			continue
		}
		model := term.Cell{FG: m.Hue.At(neon.Full), Bold: true}
		if m.remaining() < bright {
			model = term.Cell{FG: m.Hue.At(neon.Half)}
		}
		at := cam.Pixel(m.At).Sub(image.Pt(0, 2+int(rise*(1-m.remaining()))))
		if m.Text != "" {
			b.Text(at, m.Text, model)
			continue
		}
		var digits [16]byte
		b.Text(at, string(strconv.AppendInt(append(digits[:0], '+'), int64(m.points), 10)), model)
	}
}
