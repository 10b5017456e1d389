package cards

import (
	_ "embed"
	"math"
	"strings"
	"sync"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

// outlineSheet has a line for each drawing of icons.txt: its name, and its strokes between commas. A stroke is
// corners of two digits each, across and down from 0 to 8. Before them, + makes it dim and ~ rounds every corner
// that is not given twice. After o come the centre and the radius of a circle.
//
//go:embed outlines.txt
var outlineSheet string

// stroke is one line of an outline. Its corners run from -1 to 1.
type stroke struct {
	corners []scene.Point
	dim     bool
}

// outline is a drawing for a picture that has neon signs.
type outline []stroke

var outlines = sync.OnceValue(func() map[string]outline {
	named := map[string]outline{}
	for line := range strings.Lines(outlineSheet) {
		name, strokes, found := strings.Cut(line, " ")
		if !found {
			continue
		}
		for text := range strings.SplitSeq(strokes, ",") {
			named[name] = append(named[name], parseStroke(text))
		}
	}
	return named
})

func parseStroke(text string) stroke {
	const middle = 4
	s := stroke{dim: strings.Contains(text, "+")}
	for word := range strings.FieldsSeq(strings.TrimLeft(text, " +~o")) {
		first := float64(word[0] - '0')
		if len(word) == 1 {
			s.corners = circle(s.corners[0], first/middle)
		} else {
			s.corners = append(s.corners, scene.Pt(first/middle-1, float64(word[1]-'0')/middle-1))
		}
	}
	if strings.Contains(text, "~") {
		s.corners = rounded(rounded(rounded(s.corners)))
	}
	return s
}

func circle(centre scene.Point, radius float64) []scene.Point {
	const sides = 24
	corners := make([]scene.Point, sides, sides+1)
	for n := range corners {
		corners[n] = centre.Plus(scene.Polar(2*math.Pi*float64(n)/sides, radius))
	}
	return append(corners, corners[0])
}

// rounded cuts off each corner, by Chaikin's rule. The ends stay where they are.
func rounded(corners []scene.Point) []scene.Point {
	const cut = 0.25
	smooth := []scene.Point{corners[0]}
	for n := 1; n < len(corners); n++ {
		side := corners[n].Minus(corners[n-1]).Times(cut)
		smooth = append(smooth, corners[n-1].Plus(side), corners[n].Minus(side))
	}
	return append(smooth, corners[len(corners)-1])
}

// appendTubes places an outline in the window. Its radius is in columns and rows.
func (o outline) appendTubes(tubes []painter.Tube, centre, radius scene.Point, hue neon.Hue) []painter.Tube {
	for _, s := range o {
		closed := s.corners[0] == s.corners[len(s.corners)-1]
		tube := painter.Tube{Ink: hue.At(neon.Full), Filled: closed && !s.dim}
		if s.dim {
			tube.Ink = hue.At(neon.Half)
		}
		for _, corner := range s.corners {
			tube.Corners = append(tube.Corners, centre.Plus(scene.Pt(corner.X*radius.X, corner.Y*radius.Y)))
		}
		tubes = append(tubes, tube)
	}
	return tubes
}
