package world

// Rect is an upright rectangle.
type Rect struct{ Min, Max Vec }

// Grow moves every side outwards by margin, or inwards if it is negative.
func (r Rect) Grow(margin Fixed) Rect {
	by := Vec{margin, margin}
	return Rect{r.Min.Sub(by), r.Max.Add(by)}
}

// Contains reports whether p is inside r and not on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X > r.Min.X && p.X < r.Max.X && p.Y > r.Min.Y && p.Y < r.Max.Y
}

// Clamp is the point of r nearest to p.
func (r Rect) Clamp(p Vec) Vec {
	return Vec{p.X.Clamp(r.Min.X, r.Max.X), p.Y.Clamp(r.Min.Y, r.Max.Y)}
}

// Centre is the middle of r.
func (r Rect) Centre() Vec { return r.Min.Lerp(r.Max, One/2) }

// Crosses reports whether the segment from a to b passes through r.
func (r Rect) Crosses(a, b Vec) bool {
	if max(a.X, b.X) <= r.Min.X || min(a.X, b.X) >= r.Max.X ||
		max(a.Y, b.Y) <= r.Min.Y || min(a.Y, b.Y) >= r.Max.Y {
		return false
	}
	normal := b.Sub(a).Perp()
	half := r.Max.Sub(r.Centre())
	reach := half.Dot(Vec{normal.X.Abs(), normal.Y.Abs()})
	offset := normal.Dot(r.Centre().Sub(a))
	return max(offset, -offset) <= reach
}
