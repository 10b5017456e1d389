package arena

import "neonbreak/world"

// Slide is where a body ends up that tries to go from one point to another: it
// stops at walls and slides along them. To a wall, a body is a square.
func (s *Stage) Slide(from, to world.Vec, radius world.Fixed) world.Vec {
	floor := s.Bounds().Grow(-radius)
	to = floor.Clamp(to)
	for i := range s.Walls {
		wall := s.Walls[i].Grow(radius)
		if wall.Contains(from) {
			return floor.Clamp(eject(wall, from))
		}
		if from.Y > wall.Min.Y && from.Y < wall.Max.Y {
			to.X = stopAt(from.X, to.X, wall.Min.X, wall.Max.X)
		}
	}
	for i := range s.Walls {
		if wall := s.Walls[i].Grow(radius); to.X > wall.Min.X && to.X < wall.Max.X {
			to.Y = stopAt(from.Y, to.Y, wall.Min.Y, wall.Max.Y)
		}
	}
	return to
}

// stopAt cuts a move along one axis short at the span from lo to hi.
func stopAt(from, to, lo, hi world.Fixed) world.Fixed {
	switch {
	case from <= lo:
		return min(to, lo)
	case from >= hi:
		return max(to, hi)
	}
	return to
}

// eject is the nearest point to p on the edge of a wall that it is inside.
func eject(wall world.Rect, p world.Vec) world.Vec {
	best := world.Vec{X: wall.Min.X, Y: p.Y}
	for _, exit := range [...]world.Vec{{X: wall.Max.X, Y: p.Y}, {X: p.X, Y: wall.Min.Y}, {X: p.X, Y: wall.Max.Y}} {
		if nearer(p, exit, best) {
			best = exit
		}
	}
	return best
}

// roundCorner turns the step that a wall's corner has stopped into a step round
// it. Without this a large body would catch on corners that its path clears.
func (s *Stage) roundCorner(p, stop world.Vec, radius world.Fixed) world.Vec {
	for _, wall := range s.Walls {
		past := p.Sub(wall.Clamp(p))
		if !wall.Grow(radius+1).Contains(p) || past.X == 0 || past.Y == 0 {
			continue
		}
		aside := world.Vec{X: past.X}.WithLen(stop.Y.Abs()).Add(world.Vec{Y: past.Y}.WithLen(stop.X.Abs()))
		return s.Slide(p, p.Add(aside), radius)
	}
	return p
}

// blocked reports whether a body at p would overlap an inner wall.
func (s *Stage) blocked(p world.Vec, radius world.Fixed) bool {
	for _, wall := range s.Walls {
		if wall.Grow(radius).Contains(p) {
			return true
		}
	}
	return false
}

// InSight reports whether a body could go straight from a to b.
func (w *World) InSight(a, b world.Vec, radius world.Fixed) bool {
	for _, wall := range w.Stage().Walls {
		if wall.Grow(radius).Crosses(a, b) {
			return false
		}
	}
	return true
}
