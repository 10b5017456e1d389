package scene

import (
	"image"
	"math"
	"slices"
)

// Rotation says what decides the direction that a shape faces.
type Rotation uint8

// A shape stays upright, faces where its owner is heading, or spins as time passes.
const (
	NoRotation Rotation = iota
	FacesHeading
	Spins
)

// Shape is how one kind of thing looks. levels/data/shapes.toml has them all, and says what
// each picture draws them from.
type Shape struct {
	Rotation Rotation
	// IdleSpin, in radians a tick, and Pulse, a share of the size, keep a shape moving where the
	// picture is fine enough to show it.
	IdleSpin, Pulse float64
	// Outline is drawn as thin lines, and Reach is how far from the middle it goes.
	Outline []Figure
	Reach   float64
	// Art has pixel art in order of size, the smallest first.
	Art []Drawing
	// Small has the same for coarse half blocks, where a Mark, if there is one, stands for a harmless thing.
	Small []Drawing
	Mark  rune
	// Octants has the same as Art for octants, and is Art unless the shape has its own.
	Octants []Drawing
	// Sextants has the same for dots that are not square. Each drawing is frames, and a frame is rows of the
	// Art characters. A shape that faces its heading has frames for east, south-east and south.
	Sextants [][][]string
	// Parts are filled in order, so a later one covers an earlier one.
	Parts []Figure
	// Text has forms in order of size. Each form has a frame for every eighth of a turn from
	// east, and repeats if it has fewer. A frame is rows of characters.
	Text [][][]string
}

// Drawing is square pixel art, as rows of the Art characters. The other six directions are quarter turns of
// these two. SouthEast may be nil, and East then stands in for it.
type Drawing struct{ East, SouthEast []string }

// EachDot visits the dots of the drawing once it is turned some eighths of a turn from east.
func (d *Drawing) EachDot(eighths int, visit func(dot image.Point, art byte)) {
	rows := d.East
	if eighths%2 == 1 && d.SouthEast != nil {
		rows = d.SouthEast
	}
	for n := range len(rows) * len(rows) {
		dot := image.Pt(n%len(rows), n/len(rows))
		art := rows[dot.Y][dot.X]
		for range eighths / 2 {
			dot = image.Pt(len(rows)-1-dot.Y, dot.X)
		}
		visit(dot, art)
	}
}

// ArtFor returns the smallest drawing that is at least size pixels wide, or nil if there is none.
func (s *Shape) ArtFor(size int) *Drawing {
	for i := range s.Art {
		if len(s.Art[i].East) >= size {
			return &s.Art[i]
		}
	}
	return nil
}

// SmallFor is like ArtFor, but tries the Small drawings first.
func (s *Shape) SmallFor(size int) *Drawing {
	for i := range s.Small {
		if len(s.Small[i].East) >= size {
			return &s.Small[i]
		}
	}
	return s.ArtFor(size)
}

// TextFor returns the frames of the largest text form within some columns, or else of the smallest.
// The shape must have Text.
func (s *Shape) TextFor(size int) [][]string {
	for _, form := range slices.Backward(s.Text) {
		if len(form[0][0]) <= size {
			return form
		}
	}
	return s.Text[0]
}

// Figure is a polygon whose coordinates run from about -1 to 1, facing east.
type Figure struct {
	Corners []Point
	// Edge and Fill are Art characters.
	Edge, Fill byte
	// Backwards figures turn against the rest, and Open ones do not join their last corner to their first.
	Backwards, Open bool
}

// AppendPlaced appends the corners, scaled by a radius, turned by an angle and moved to a centre.
// The first corner of a closed figure comes again at the end.
func (f *Figure) AppendPlaced(to []Point, centre Point, radius, angle float64) []Point {
	if f.Backwards {
		angle = -angle
	}
	sin, cos := math.Sincos(angle)
	first := len(to)
	for _, corner := range f.Corners {
		to = append(to, centre.Plus(corner.Turned(sin*radius, cos*radius)))
	}
	if !f.Open {
		to = append(to, to[first])
	}
	return to
}

// Contains reports whether a point is inside the figure once that is turned to face direction, in radians.
func (f *Figure) Contains(at Point, direction float64) bool {
	if f.Backwards {
		direction = -direction
	}
	sin, cos := math.Sincos(direction)
	at = Point{at.X*cos + at.Y*sin, at.Y*cos - at.X*sin}
	// A ray from an inside point crosses the outline an odd number of times.
	inside := false
	previous := f.Corners[len(f.Corners)-1]
	for _, c := range f.Corners {
		if (c.Y > at.Y) != (previous.Y > at.Y) && at.X < c.X+(previous.X-c.X)*(at.Y-c.Y)/(previous.Y-c.Y) {
			inside = !inside
		}
		previous = c
	}
	return inside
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
