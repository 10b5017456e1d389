package scene

import "math"

// Rotation says what decides the direction that a shape faces.
type Rotation uint8

// A shape stays upright, faces where its owner is heading, or spins as time passes.
const (
	NoRotation Rotation = iota
	FacesHeading
	Spins
)

// Shape is how one kind of thing looks. It is drawn from pixel art where it is only a few pixels wide, from
// polygons where it is larger, and from characters on an ASCII screen.
type Shape struct {
	Rotation Rotation
	// Art has pixel art in order of size, the smallest first.
	Art []Drawing
	// Parts are drawn in order, so a later one covers an earlier one.
	Parts []Part
	// Text has a small form and perhaps a large one. Each form has a frame for every eighth of a turn from
	// east, and repeats if it has fewer. A frame is rows of characters.
	Text [][][]string
}

// Drawing is square pixel art, as rows of the Art characters. The other six directions are quarter turns of
// these two. SouthEast may be nil, and East then stands in for it.
type Drawing struct{ East, SouthEast []string }

// ArtFor returns the smallest drawing that is at least size pixels wide, or nil if there is none.
func (s *Shape) ArtFor(size int) *Drawing {
	for i := range s.Art {
		if len(s.Art[i].East) >= size {
			return &s.Art[i]
		}
	}
	return nil
}

// TextFor returns the frames of the text form that suits a width in columns. The shape must have Text.
func (s *Shape) TextFor(size int) [][]string {
	if large := s.Text[len(s.Text)-1]; len(large[0][0]) <= size+1 {
		return large
	}
	return s.Text[0]
}

// Part is a polygon whose coordinates run from about -1 to 1, facing east.
type Part struct {
	Corners []Point
	// Edge and Fill are Art characters.
	Edge, Fill byte
	// Backwards parts turn against the rest.
	Backwards bool
}

// Contains reports whether a point is inside the part once that is turned to face direction, in radians.
func (p *Part) Contains(at Point, direction float64) bool {
	if p.Backwards {
		direction = -direction
	}
	sin, cos := math.Sincos(direction)
	at = Point{at.X*cos + at.Y*sin, at.Y*cos - at.X*sin}
	// A ray from an inside point crosses the outline an odd number of times.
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

// Hollow returns a part with a bright outline and a dark fill.
func Hollow(corners ...Point) Part { return Part{Corners: corners, Edge: ArtBody, Fill: ArtFill} }

// Solid returns a part that is drawn all in one of the Art characters.
func Solid(art byte, corners ...Point) Part { return Part{Corners: corners, Edge: art, Fill: art} }

// Reversed returns a copy of the part that turns against the rest of its shape.
func (p Part) Reversed() Part {
	p.Backwards = true
	return p
}

// The characters of pixel art, from the darkest to the brightest. ArtCore is white whatever the hue.
const (
	ArtEmpty     = '.'
	ArtFill      = '+'
	ArtShade     = '='
	ArtBody      = '#'
	ArtHighlight = 'o'
	ArtCore      = '@'
)
