package tanks

import "neonbreak/world"

// Land is a generator of ground.
type Land uint8

// The lands.
const (
	AnyLand Land = iota
	Hills
	Peaks
	Mesas
	LandCount
)

// originalLands is the LandCount of the first release. AnyLand draws from these
// alone, so that a new land changes no old replay.
const originalLands = Mesas + 1

func (l Land) String() string { return [...]string{"any", "hills", "peaks", "mesas"}[l] }

const lowest = 5 * world.One

type profile [Columns]world.Fixed

var generators = [LandCount]func(*world.RNG) profile{Hills: hills, Peaks: peaks, Mesas: mesas}

// hills is three waves, each shorter and lower than the last.
func hills(rng *world.RNG) (p profile) {
	const mean, tallest = 18 * world.One, 9 * world.One
	for i := range p {
		p[i] = mean
	}
	for octave := range 3 {
		waves := rng.Between(world.One, 2*world.One) << octave
		phase := rng.Angle()
		for i := range p {
			p[i] += (phase + world.Angle(int(waves)*i/Columns)).Sin().Mul(tallest >> octave)
		}
	}
	return p
}

// peaks is a mountain in the middle, roughened by moving the midpoints of its sides.
func peaks(rng *world.RNG) (p profile) {
	var roughen func(lo, hi int)
	roughen = func(lo, hi int) {
		const roughness = world.One / 9
		if mid := (lo + hi) / 2; mid > lo {
			reach := roughness * world.Fixed(hi-lo)
			p[mid] = (p[lo]+p[hi])/2 + rng.Between(-reach, reach)
			roughen(lo, mid)
			roughen(mid, hi)
		}
	}
	summit := Columns*2/5 + rng.Intn(Columns/5)
	knots := [...]int{0, Columns / 4, summit, Columns * 3 / 4, Columns - 1}
	for _, knot := range knots {
		p[knot] = rng.Between(lowest+4*world.One, highest/2)
	}
	p[summit] = rng.Between(highest*3/4, highest)
	for i := range len(knots) - 1 {
		roughen(knots[i], knots[i+1])
	}
	return p
}

// mesas is flat steps with cliffs between.
func mesas(rng *world.RNG) (p profile) {
	const narrowest, step, levels, steepest = 20, 5 * world.One, 6, 2 * world.One
	level := rng.Intn(levels)
	left := 0
	for i := range p {
		left--
		if left < 0 {
			level = (level + 1 + rng.Intn(levels-1)) % levels
			left = narrowest + rng.Intn(narrowest)
		}
		p[i] = lowest + step*world.Fixed(level)
		if i > 0 {
			p[i] = p[i].Clamp(p[i-1]-steepest, p[i-1]+steepest)
		}
	}
	return p
}

// makeLand generates the ground and sets a tank on each side of it.
func (w *World) makeLand() {
	if w.Spec.Land != AnyLand {
		w.Land = w.Spec.Land
	} else {
		previous := w.Land
		for w.Land == previous {
			w.Land = Hills + Land(w.rng.Intn(int(originalLands-Hills)))
		}
	}
	heights := generators[w.Land](&w.rng)
	for i, height := range heights {
		w.Ground[i] = Column{Height: height.Clamp(lowest, highest)}
	}
	const nearest, farthest = Width / 16, Width / 5
	left := w.rng.Between(nearest, farthest)
	right := Width - w.rng.Between(nearest, farthest)
	for i, x := range [...]world.Fixed{left, right} {
		w.Tanks[i].Pos = world.Vec{X: x, Y: w.HeightAt(x)}
		w.levelUnder(w.Tanks[i].Pos)
	}
}

// levelUnder makes a flat place for a tank, with banks gentle enough to fire over.
func (w *World) levelUnder(base world.Vec) {
	for i := range w.Ground {
		c := &w.Ground[i]
		beyond := max(0, (middleOf(i)-base.X).Abs()-TankWidth*2/3)
		c.Height = c.Height.Clamp(base.Y-2*beyond, base.Y+beyond)
	}
}
