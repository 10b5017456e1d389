package view

import "math"

// turning is what makes a shape point where it does.
type turning uint8

const (
	fixed turning = iota
	withHeading
	withTime
)

// shape is one look, drawn three ways: by hand where it is a few pixels wide,
// from outlines where it is larger, and in characters for ASCII.
type shape struct {
	turns turning
	// art is in order of size.
	art   []drawing
	parts []part
	// text has a small and perhaps a large form, each with a frame for every
	// eighth of a turn from east, repeating if there are fewer.
	text [][][]string
}

// drawing is square pixel art. southEast may be nil.
type drawing struct{ east, southEast []string }

// artFor is the smallest drawing that is not smaller than size, or nil.
func (s *shape) artFor(size int) *drawing {
	for i := range s.art {
		if len(s.art[i].east) >= size {
			return &s.art[i]
		}
	}
	return nil
}

func (s *shape) textFor(size int) [][]string {
	if large := s.text[len(s.text)-1]; len(large[0][0]) <= size+1 {
		return large
	}
	return s.text[0]
}

// part is a polygon within the unit square, facing east.
type part struct {
	corners    []point
	edge, fill byte
	// backwards parts turn against the rest.
	backwards bool
}

func (p *part) contains(at point, direction float64) bool {
	if p.backwards {
		direction = -direction
	}
	sin, cos := math.Sincos(direction)
	at = point{at.x*cos + at.y*sin, at.y*cos - at.x*sin}
	inside := false
	previous := p.corners[len(p.corners)-1]
	for _, c := range p.corners {
		if (c.y > at.y) != (previous.y > at.y) && at.x < c.x+(previous.x-c.x)*(at.y-c.y)/(previous.y-c.y) {
			inside = !inside
		}
		previous = c
	}
	return inside
}

// hollow is a bright outline round a dark fill.
func hollow(corners ...point) part { return part{corners: corners, edge: artBody, fill: artFill} }

func solid(art byte, corners ...point) part { return part{corners: corners, edge: art, fill: art} }

func (p part) reversed() part {
	p.backwards = true
	return p
}

// star has its points on the outer radius, the first of them east.
func star(points int, outer, inner float64) []point {
	corners := make([]point, 0, 2*points)
	for i := range points {
		step := math.Pi / float64(points)
		corners = append(corners, polar(float64(2*i)*step, outer), polar(float64(2*i+1)*step, inner))
	}
	return corners
}

func polygon(sides int, radius float64) []point {
	return star(sides, radius, radius*math.Cos(math.Pi/float64(sides)))
}

func circle(radius float64) []point {
	const smooth = 24
	return polygon(smooth, radius)
}

func box(left, top, right, bottom float64) []point {
	return []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// mirrored completes a shape of which the half below the axis is given.
func mirrored(half ...point) []point {
	for i := len(half) - 1; i >= 0; i-- {
		half = append(half, point{half[i].x, -half[i].y})
	}
	return half
}
