package view

import (
	"image"
	"math"
	"strconv"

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
	popupTicks    = 42
)

// particle is a speck of light. Speeds are world units a tick.
type particle struct {
	at, velocity point
	life, span   int16
	hue          Hue
	top          Level
}

type markKind uint8

const (
	// A shockwave grows to its radius, and a lamp lights the grid within it.
	shockwave markKind = iota
	lamp
	bolt
	afterimage
	// A wreck shudders ever harder.
	wreck
	popup
	// A fuse waits out its life and then explodes.
	fuse
	// A fireball is as wide as what it destroys.
	fireball
)

// mark is any effect that stays where it is for a while.
type mark struct {
	kind       markKind
	at, to     point
	radius     float64
	life, span int
	hue        Hue
	sprite     *sprite
	// A popup shows text, or else points.
	text   string
	points int
}

func (m *mark) remaining() float64 { return float64(m.life) / float64(m.span) }

// effects is the decoration in one view. When a pool is full, new particles are
// dropped and the oldest marks give way.
type effects struct {
	level     Effects
	rng       world.RNG
	particles world.Pool[particle]
	marks     world.Pool[mark]
}

func newEffects() effects {
	return effects{particles: world.NewPool[particle](mostParticles), marks: world.NewPool[mark](mostMarks)}
}

// random draws from lo to hi.
func (f *effects) random(lo, hi float64) float64 {
	const steps = 1 << 20
	return lo + (hi-lo)*float64(f.rng.Intn(steps))/steps
}

// spray is a burst of particles.
type spray struct {
	count int
	// They fly within spread radians of the direction, at up to speed.
	spread, speed float64
	life          int
	top           Level
}

func (f *effects) spray(s spray, at point, direction float64, hue Hue) {
	const slowest, shortest = 0.25, 0.55
	share := [...]float64{Low: 0.2, Medium: 0.5, High: 1}[f.level]
	for range int(float64(s.count)*share + f.random(0, 1)) {
		life := int16(max(1, float64(s.life)*f.random(shortest, 1)))
		f.particles.Add(particle{
			at: at, velocity: polar(direction+f.random(-s.spread, s.spread), s.speed*f.random(slowest, 1)),
			life: life, span: life, hue: hue, top: s.top,
		})
	}
}

func (f *effects) add(m mark, life int) {
	m.life, m.span = life, life
	f.marks.Force(m)
}

// score shows points, added to any others that they would be written over.
func (f *effects) score(at point, points int) {
	const wide, high = 48, 32
	f.marks.Keep(func(m *mark) bool {
		merged := m.points > 0 && math.Abs(m.at.x-at.x) < wide && math.Abs(m.at.y-at.y) < high
		if merged {
			points += m.points
		}
		return !merged
	})
	f.add(mark{kind: popup, at: at, points: points, hue: Yellow}, popupTicks)
}

// advance moves one tick on, and calls explode for each fuse that has burnt down.
func (f *effects) advance(explode func(mark)) {
	f.particles.Keep(func(p *particle) bool {
		p.at, p.velocity = p.at.plus(p.velocity), p.velocity.times(particleDrag)
		p.life--
		return p.life > 0
	})
	var room [mostMarks]mark
	burnt := room[:0]
	f.marks.Keep(func(m *mark) bool {
		if m.life--; m.life == 0 && m.kind == fuse {
			burnt = append(burnt, *m)
		}
		return m.life > 0
	})
	for _, m := range burnt {
		explode(m)
	}
}

func (f *effects) draw(b brush, cam *camera, grid *floorGrid) {
	for i := range f.marks {
		f.drawMark(b, cam, grid, &f.marks[i])
	}
	for i := range f.particles {
		p := &f.particles[i]
		level, at := fade(p.top, float64(p.life)/float64(p.span)), cam.pixel(p.at)
		glyph := speck(at)
		if level >= Full {
			glyph = '*'
		}
		b.light(at, p.hue.At(level), glyph)
		if f.level == High && level > Dim {
			const tail = -1.5
			behind := cam.pixel(p.at.plus(p.velocity.times(tail)))
			b.light(behind, p.hue.At(level-2), speck(behind))
		}
	}
}

func (f *effects) drawMark(b brush, cam *camera, grid *floorGrid, m *mark) {
	at, left := cam.pixel(m.at), m.remaining()
	switch {
	case m.kind == shockwave:
		radius := m.radius / cam.scale * (1 - left*left)
		level := fade(Soft, left)
		b.ring(at, radius, m.hue.At(level))
		if f.level == High && radius > 2 {
			b.ring(at, radius-1, m.hue.At(level/2))
		}
	case m.kind == lamp && f.level > Low:
		grid.shine(b, at, m.radius/cam.scale, m.hue, fade(Dim, left))
	case m.kind == fireball:
		inks := [...]term.Ink{Red.At(Half), Orange.At(Full), m.hue.At(Full), White.At(Pale)}
		for n := range 1 + int(left*float64(len(inks)-1)+0.3) {
			b.disc(at, m.radius/cam.scale*(1-float64(n)/float64(len(inks)+1))*min(1, 3*left), inks[n], "%#@@"[n])
		}
	case m.kind == afterimage:
		b.ghost(m.sprite, at, m.hue.At(fade(Half, left)))
	case m.kind == wreck:
		shudder := polar(float64(m.life/2)*math.Pi*0.7, 2*(1-left))
		b.sprite(m.sprite, at.Add(image.Pt(round(shudder.x), round(shudder.y))), tint{m.hue, round(2 * (1 - left))})
	case m.kind == bolt:
		const jag = 14
		kink := cam.pixel(m.at.plus(m.to).times(0.5).plus(polar(float64(m.life)*math.Pi*0.7, jag)))
		b.line(at, kink, m.hue.At(fade(Full, left)), 1)
		b.line(kink, cam.pixel(m.to), m.hue.At(fade(Full, left)), 1)
	}
}

func (f *effects) drawPopups(b brush, cam *camera) {
	const rise, bright = 5, 0.35
	for i := range f.marks {
		m := &f.marks[i]
		if m.kind != popup {
			continue
		}
		model := term.Cell{FG: m.hue.At(Full), Bold: true}
		if m.remaining() < bright {
			model = term.Cell{FG: m.hue.At(Half)}
		}
		at := cam.pixel(m.at).Sub(image.Pt(0, 2+int(rise*(1-m.remaining()))))
		if m.text != "" {
			b.text(at, m.text, model)
			continue
		}
		var digits [16]byte
		b.text(at, string(strconv.AppendInt(append(digits[:0], '+'), int64(m.points), 10)), model)
	}
}
