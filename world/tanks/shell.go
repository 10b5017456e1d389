package tanks

import "neonbreak/world"

// Weapon is a kind of shell.
type Weapon uint8

// The weapons.
const (
	Plain Weapon = iota
	Heavy
	Cluster
	Bouncing
	Digger
	WeaponCount
)

// originalWeapons is the number of weapons in the first release. Crates and the
// hash use it in place of WeaponCount, so that a new weapon changes no old replay.
const originalWeapons = Digger + 1

func (w Weapon) String() string {
	return [...]string{"shell", "heavy", "cluster", "bouncing", "digger"}[w]
}

// MostBomblets is the most that a shell can split into.
const MostBomblets = 9

// WeaponSpec is what a weapon does.
type WeaponSpec struct {
	Radius world.Fixed
	// Stock is how many a tank has for a match, with the arsenal on.
	Stock int
	// At the top of its flight it splits into Bomblets, whose speeds differ by Scatter m/s.
	Bomblets int
	Scatter  world.Fixed
	// It bounces off the ground Bounces times, keeping the fraction Spring of its speed.
	Bounces int
	Spring  world.Fixed
	// It goes through Dig metres of earth.
	Dig world.Fixed
}

// Shell is one in flight. Its Velocity is in m/s.
type Shell struct {
	Pos, Velocity world.Vec
	Weapon        Weapon

	age, bounces int
	dug          world.Fixed
	// clear is set once it has left the tank that fired it.
	clear, split, traced bool
}

const (
	dotTicks = 6
	// A shell this far past either side is lost.
	lostBeyond = 30 * world.One
	// digSpeed is in m/s.
	digSpeed = 16 * world.One
)

func (w *World) flyShells() {
	for i := range w.Shells {
		w.splitAtTop(&w.Shells[i])
	}
	w.Shells.Keep(func(s *Shell) bool {
		flying := w.fly(s)
		if s.traced {
			t := &w.Tanks[w.Turn]
			if s.bounces == 0 && s.dug == 0 {
				t.Landed = s.Pos
			}
			if s.age%dotTicks == 0 && t.Trace.Count < len(t.Trace.Dots) {
				t.Trace.Dots[t.Trace.Count] = s.Pos
				t.Trace.Count++
			}
		}
		return flying
	})
}

func (w *World) splitAtTop(s *Shell) {
	weapon := &w.Spec.Weapons[s.Weapon]
	if weapon.Bomblets < 2 || s.split || !s.clear || s.Velocity.Y > 0 {
		return
	}
	s.split = true
	w.emit(EventSplit, w.Turn, s.Pos, 0)
	for n := 1; n < weapon.Bomblets; n++ {
		bomblet := *s
		// They go alternately ahead and behind.
		bomblet.Velocity.X += weapon.Scatter * world.Fixed((n+1)/2*(n%2*2-1))
		bomblet.traced = false
		w.Shells.Add(bomblet)
	}
}

// fly moves a shell on by a tick, and reports whether it is still there.
func (w *World) fly(s *Shell) bool {
	// At full speed this checks every third of a metre, so nothing is passed through.
	const checks = 3
	s.age++
	before := s.Velocity
	s.Velocity = s.Velocity.Add(world.Vec{X: w.Wind / world.TickRate, Y: -w.Spec.Gravity / world.TickRate})
	mean := before.Add(s.Velocity)
	step := world.Vec{X: mean.X / (2 * checks * world.TickRate), Y: mean.Y / (2 * checks * world.TickRate)}
	bounces := s.bounces
	for range checks {
		s.Pos = s.Pos.Add(step)
		if s.Pos.X < 0 || s.Pos.X > Width {
			if s.Pos.Y < 0 || s.Pos.X < -lostBeyond || s.Pos.X > Width+lostBeyond {
				return false
			}
			continue
		}
		bursts := w.strikes(s)
		if !bursts && s.Pos.Y <= w.HeightAt(s.Pos.X) {
			bursts = !w.survivesGround(s, step)
		}
		if bursts {
			w.explode(s.Pos, w.Spec.Weapons[s.Weapon].Radius)
			return false
		}
		if s.bounces > bounces {
			return true
		}
	}
	return true
}

// strikes reports whether the shell is in a tank or a crate. It also notes when
// the shell has left the tank that fired it, which it cannot hit until then.
func (w *World) strikes(s *Shell) bool {
	for i := range w.Tanks {
		inside := touches(w.Tanks[i].box(), s.Pos, 0)
		if i == w.Turn && !s.clear {
			s.clear = !inside
		} else if inside {
			return true
		}
	}
	for i := range w.Crates {
		if touches(w.Crates[i].box(), s.Pos, 0) {
			return true
		}
	}
	return false
}

// survivesGround makes the shell dig or bounce, and reports whether it could.
func (w *World) survivesGround(s *Shell, step world.Vec) bool {
	weapon := &w.Spec.Weapons[s.Weapon]
	switch {
	case s.dug < weapon.Dig && s.Pos.Y > 0:
		if s.dug == 0 {
			w.emit(EventDig, w.Turn, s.Pos, 0)
		}
		s.dug += step.Len() + 1
		// Earth turns it level, so that it can go under a wall or a tank.
		const levelling = world.One * 19 / 20
		s.Velocity.Y = s.Velocity.Y.Mul(levelling)
		s.Velocity = s.Velocity.WithLen(digSpeed)
		w.carve(s.Pos, world.One/2)
		return true
	case s.bounces < weapon.Bounces:
		const span = world.One
		normal := world.Vec{X: w.HeightAt(s.Pos.X-span) - w.HeightAt(s.Pos.X+span), Y: 2 * span}.WithLen(world.One)
		into := min(0, s.Velocity.X.Mul(normal.X)+s.Velocity.Y.Mul(normal.Y))
		s.Pos = s.Pos.Sub(step)
		s.Velocity = s.Velocity.Sub(normal.Scale(2 * into)).Scale(weapon.Spring)
		s.bounces++
		w.emit(EventBounce, w.Turn, s.Pos, 0)
		return true
	}
	return false
}

func (w *World) explode(at world.Vec, radius world.Fixed) {
	w.emit(EventBlast, w.Turn, at, int(radius))
	for i := range w.Tanks {
		if t := &w.Tanks[i]; !t.Destroyed && touches(t.box(), at, radius) {
			t.Destroyed = true
			w.emit(EventDestroyed, i, t.Turret(), 0)
		}
	}
	w.winCrates(at, radius)
	w.carve(at, radius)
}
