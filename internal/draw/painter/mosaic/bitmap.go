package mosaic

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/scene"
)

// bitmap has a scene.Art character for each dot.
type bitmap struct {
	size image.Point
	art  []byte
}

// easel makes bitmaps, each in the memory of the last.
type easel struct {
	art     []byte
	figures []*scene.Figure
	corners []scene.Point
}

func (e *easel) blank(size image.Point) bitmap {
	e.art = e.art[:0]
	for range size.X * size.Y {
		e.art = append(e.art, scene.ArtEmpty)
	}
	return bitmap{size: size, art: e.art}
}

func (b bitmap) at(dot image.Point) byte {
	if !dot.In(image.Rectangle{Max: b.size}) {
		return scene.ArtEmpty
	}
	return b.art[dot.Y*b.size.X+dot.X]
}

func (b bitmap) set(dot image.Point, art byte) {
	if dot.In(image.Rectangle{Max: b.size}) {
		b.art[dot.Y*b.size.X+dot.X] = art
	}
}

func (b bitmap) each(visit func(dot image.Point)) {
	for n := range b.art {
		visit(image.Pt(n%b.size.X, n/b.size.X))
	}
}

// ballOf is a solid ellipse.
func (e *easel) ballOf(size image.Point) bitmap {
	// A limit a little under one takes the corners off a ball of three dots each way.
	const within = 0.85
	b := e.blank(size)
	b.each(func(dot image.Point) {
		x := float64(2*dot.X+1)/float64(size.X) - 1
		y := float64(2*dot.Y+1)/float64(size.Y) - 1
		if x*x+y*y < within {
			b.set(dot, scene.ArtBody)
		}
	})
	return b
}

// turnDrawing returns a drawing in square dots at some eighths of a turn from east.
func (e *easel) turnDrawing(drawing *scene.Drawing, eighths int) bitmap {
	b := e.blank(image.Pt(len(drawing.East), len(drawing.East)))
	drawing.EachDot(eighths, b.set)
	return b
}

// mirrorDrawing returns a drawing at some eighths of a turn from east. A dot that is not square cannot be turned,
// so a shape that faces its heading mirrors its frames for east, south-east and south.
func (e *easel) mirrorDrawing(frames [][]string, rotation scene.Rotation, eighths int) bitmap {
	const south, west, north = 2, 4, 6
	rows := frames[eighths%len(frames)]
	var mirrorX, mirrorY bool
	if rotation == scene.FacesHeading {
		rows = frames[min(eighths%west, west-eighths%west)%len(frames)]
		mirrorX = eighths > south && eighths < north
		mirrorY = eighths > west
	}
	b := e.blank(image.Pt(len(rows[0]), len(rows)))
	b.each(func(dot image.Point) {
		art := rows[dot.Y][dot.X]
		if mirrorX {
			dot.X = b.size.X - 1 - dot.X
		}
		if mirrorY {
			dot.Y = b.size.Y - 1 - dot.Y
		}
		b.set(dot, art)
	})
	return b
}

// tracer draws outlines whose coordinates are in dots from the middle of a bitmap.
type tracer struct {
	bitmap
	middle image.Point
}

// trace draws a shape's outline one dot thick. Its circle of radius one is width dots across.
func (e *easel) trace(kind Kind, shape *scene.Shape, width int, angle float64, solid bool) bitmap {
	// Figures with more corners than this are curves.
	const mostCorners = 12
	radii := scene.Pt(float64(width/2), float64(nearestOdd(float64(width)/kind.aspect())/2))
	middle := image.Pt(round(radii.X*shape.Reach), round(radii.Y*shape.Reach))
	t := tracer{bitmap: e.blank(middle.Mul(2).Add(image.Pt(1, 1))), middle: middle}
	e.figures = appendFigures(e.figures[:0], shape, width)
	for _, figure := range e.figures {
		e.corners = figure.AppendPlaced(e.corners[:0], scene.Point{}, 1, angle)
		corners := e.corners
		for n, corner := range corners {
			corners[n] = scene.Pt(corner.X*radii.X, corner.Y*radii.Y)
			// Straight edges are cleanest between the middles of dots.
			if len(corners) <= mostCorners {
				corners[n] = scene.Pt(float64(roundOut(corners[n].X)), float64(roundOut(corners[n].Y)))
			}
		}
		if solid && !figure.Open {
			t.fill(corners, figure.Edge)
		} else if !figure.Open {
			t.fill(corners, scene.ArtFill)
		}
		for n := 1; n < len(corners); n++ {
			t.edge(corners[n-1], corners[n], figure.Edge)
		}
	}
	return t.bitmap
}

// appendFigures leaves out the figures that would only clog an outline of some width in dots. Those are the shaded
// ones, and the details that lie within the first. A white detail is a sign, such as an icon has, and goes last.
func appendFigures(figures []*scene.Figure, shape *scene.Shape, width int) []*scene.Figure {
	const forSigns, forOneDetail, forAllDetails, forShade = 9, 13, 25, 33
	const inset = 0.95
	figures = append(figures, &shape.Outline[0])
	outside := func(corner scene.Point) bool { return !shape.Outline[0].Contains(corner.Times(inset), 0) }
	hasDetail := false
	for i := 1; i < len(shape.Outline); i++ {
		figure := &shape.Outline[i]
		var needed int
		switch {
		case figure.Edge == scene.ArtShade:
			needed = forShade
		case slices.ContainsFunc(figure.Corners, outside):
			needed = 0
		case hasDetail:
			needed = forAllDetails
		case figure.Edge == scene.ArtCore:
			needed = forSigns
		default:
			needed = forOneDetail
			hasDetail = true
		}
		if width >= needed {
			figures = append(figures, figure)
		}
	}
	return figures
}

// roundOut rounds alike on both sides of zero, even where a sine or cosine has left a half slightly short.
func roundOut(f float64) int {
	const nudge = 1 + 1e-9
	return int(math.Round(f * nudge))
}

// edge sets one dot for each column that a flat edge crosses, or for each row that a steep one does.
func (t tracer) edge(from, to scene.Point, art byte) {
	way := to.Minus(from)
	steep := math.Abs(way.Y) > math.Abs(way.X)
	start, end := from.X, to.X
	if steep {
		start, end = from.Y, to.Y
	}
	const slack = 1e-6
	for along := math.Ceil(min(start, end) - slack); along <= max(start, end)+slack; along++ {
		at := from
		if start != end {
			at = from.Plus(way.Times((along - start) / (end - start)))
		}
		t.set(t.middle.Add(image.Pt(roundOut(at.X), roundOut(at.Y))), art)
	}
}

// fill sets the empty dots within a closed outline.
func (t tracer) fill(corners []scene.Point, art byte) {
	outline := scene.Figure{Corners: corners}
	t.each(func(dot image.Point) {
		if t.at(dot) == scene.ArtEmpty && outline.Contains(scene.PointAt(dot.Sub(t.middle)), 0) {
			t.set(dot, art)
		}
	})
}
