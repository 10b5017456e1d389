package scene

import "math"

// turning is what makes a shape point where it does.
type turning uint8

const (
	Fixed turning = iota
	WithHeading
	WithTime
)

// Shape is one look, drawn three ways: by hand where it is a few pixels wide,
// from outlines where it is larger, and in characters for ASCII.
type Shape struct {
	Turns turning
	// Art is in order of size.
	Art   []Drawing
	Parts []Part
	// Text has a small and perhaps a large form, each with a frame for every
	// eighth of a turn from east, repeating if there are fewer.
	Text [][][]string
}

// Drawing is square pixel art. southEast may be nil.
type Drawing struct{ East, SouthEast []string }

// ArtFor is the smallest drawing that is not smaller than size, or nil.
func (s *Shape) ArtFor(size int) *Drawing {
	for i := range s.Art {
		if len(s.Art[i].East) >= size {
			return &s.Art[i]
		}
	}
	return nil
}

func (s *Shape) TextFor(size int) [][]string {
	if large := s.Text[len(s.Text)-1]; len(large[0][0]) <= size+1 {
		return large
	}
	return s.Text[0]
}

// Part is a polygon within the unit square, facing east.
type Part struct {
	Corners    []Point
	Edge, Fill byte
	// Backwards parts turn against the rest.
	Backwards bool
}

func (p *Part) Contains(at Point, direction float64) bool {
	if p.Backwards {
		direction = -direction
	}
	sin, cos := math.Sincos(direction)
	at = Point{at.X*cos + at.Y*sin, at.Y*cos - at.X*sin}
	inside := false
	previous := p.Corners[len(p.Corners)-1]
	for _, c := range p.Corners {
		if (c.Y > at.Y) != (previous.Y > at.Y) && at.X < c.X+(previous.X-c.X)*(at.Y-c.Y)/(previous.Y-c.Y) {
			inside = !inside
		}
		previous = c
	}
	return inside
}

// Hollow is a bright outline round a dark fill.
func Hollow(corners ...Point) Part { return Part{Corners: corners, Edge: ArtBody, Fill: ArtFill} }

func Solid(art byte, corners ...Point) Part { return Part{Corners: corners, Edge: art, Fill: art} }

func (p Part) Reversed() Part {
	p.Backwards = true
	return p
}

// Star has its points on the outer radius, the first of them east.
func Star(points int, outer, inner float64) []Point {
	corners := make([]Point, 0, 2*points)
	for i := range points {
		step := math.Pi / float64(points)
		corners = append(corners, Polar(float64(2*i)*step, outer), Polar(float64(2*i+1)*step, inner))
	}
	return corners
}

func Polygon(sides int, radius float64) []Point {
	return Star(sides, radius, radius*math.Cos(math.Pi/float64(sides)))
}

func Circle(radius float64) []Point {
	const smooth = 24
	return Polygon(smooth, radius)
}

func Box(left, top, right, bottom float64) []Point {
	return []Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// Mirrored completes a shape of which the half below the axis is given.
func Mirrored(half ...Point) []Point {
	for i := len(half) - 1; i >= 0; i-- {
		half = append(half, Point{half[i].X, -half[i].Y})
	}
	return half
}

// The characters that pixel art is drawn in.
const (
	ArtEmpty = '.'
	ArtFill  = '+'
	ArtShade = '='
	ArtBody  = '#'
	ArtShine = 'o'
	ArtCore  = '@'
)
