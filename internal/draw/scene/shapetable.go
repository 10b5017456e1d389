package scene

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"neonbreak/levels"
)

// ShapeTable has every shape, by name. It must not be changed.
type ShapeTable struct{ Ships, Enemies, Items map[string]*Shape }

var shapeTable = sync.OnceValue(func() *ShapeTable {
	table, err := ParseShapes(levels.ShapeTable())
	if err != nil {
		panic(err) // The file is compiled in, and tested.
	}
	return table
})

// Shapes is the built-in shapes.
func Shapes() *ShapeTable { return shapeTable() }

// shapeRow and figureRow are as levels/data/shapes.toml has them.
type shapeRow struct {
	Turns          string
	IdleSpin       float64 `toml:"idle_spin"`
	Pulse          float64
	Outline, Parts []figureRow
	Art, Octants   [][]string
	Small          [][]string
	Mark           string
	Sextants, Text [][]string
}

type figureRow struct {
	Path, Mirror    [][2]float64
	Box             *[4]float64
	Sides, Copies   int
	Radius, Inner   float64
	At              [2]float64
	Open, Backwards bool
	Edge, Fill      string
}

// ParseShapes reads a table of shapes.
func ParseShapes(text []byte) (*ShapeTable, error) {
	var file struct{ Ship, Enemy, Item map[string]shapeRow }
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return nil, fmt.Errorf("shapes: %w", err)
	}
	var faults []error
	build := func(rows map[string]shapeRow) map[string]*Shape {
		shapes := map[string]*Shape{}
		for name, row := range rows {
			shape, err := row.build()
			if err != nil {
				faults = append(faults, fmt.Errorf("shape %s: %w", name, err))
			}
			shapes[name] = shape
		}
		return shapes
	}
	table := &ShapeTable{Ships: build(file.Ship), Enemies: build(file.Enemy), Items: build(file.Item)}
	return table, errors.Join(faults...)
}

func (r shapeRow) build() (*Shape, error) {
	rotation, known := map[string]Rotation{"": NoRotation, "heading": FacesHeading, "time": Spins}[r.Turns]
	if !known {
		return nil, errors.New(`turns must be "heading" or "time"`)
	}
	shape := &Shape{Rotation: rotation, IdleSpin: r.IdleSpin, Pulse: r.Pulse, Outline: figuresOf(r.Outline)}
	shape.Parts = figuresOf(r.Parts)
	tooFewCorners := func(f Figure) bool { return len(f.Corners) < 2 }
	if len(shape.Outline) == 0 || slices.ContainsFunc(slices.Concat(shape.Outline, shape.Parts), tooFewCorners) {
		return nil, errors.New("it needs an outline, and each figure a path, a mirror, a box or sides")
	}
	for _, figure := range shape.Outline {
		for _, corner := range figure.Corners {
			shape.Reach = max(shape.Reach, corner.Length())
		}
		if r.Parts == nil && !figure.Open {
			shape.Parts = append(shape.Parts, figure)
		}
	}
	if err := r.addDrawings(shape); err != nil {
		return nil, err
	}
	if r.Mark != "" {
		shape.Mark = []rune(r.Mark)[0]
	}
	for _, form := range r.Text {
		var frames [][]string
		for _, frame := range form {
			frames = append(frames, strings.Split(frame, "\n"))
		}
		shape.Text = append(shape.Text, frames)
	}
	return shape, nil
}

func (r shapeRow) addDrawings(shape *Shape) (err error) {
	shape.Art, err = squareDrawingsOf(r.Art)
	if err != nil {
		return fmt.Errorf("art: %w", err)
	}
	shape.Small, err = squareDrawingsOf(r.Small)
	if err != nil {
		return fmt.Errorf("small: %w", err)
	}
	shape.Octants, err = squareDrawingsOf(r.Octants)
	if err != nil {
		return fmt.Errorf("octants: %w", err)
	}
	if r.Octants == nil {
		shape.Octants = shape.Art
	}
	for _, drawing := range r.Sextants {
		frames, err := framesOf(drawing)
		if err != nil {
			return fmt.Errorf("sextants: %w", err)
		}
		shape.Sextants = append(shape.Sextants, frames)
	}
	return nil
}

func squareDrawingsOf(drawings [][]string) ([]Drawing, error) {
	var all []Drawing
	for _, facings := range drawings {
		frames, err := framesOf(facings)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(frames, func(rows []string) bool { return len(rows) != len(rows[0]) }) {
			return nil, fmt.Errorf("the drawing %q must be square", facings)
		}
		drawing := Drawing{East: frames[0]}
		if len(frames) > 1 {
			drawing.SouthEast = frames[1]
		}
		all = append(all, drawing)
	}
	return all, nil
}

// framesOf splits each frame of a drawing into its rows.
func framesOf(drawing []string) ([][]string, error) {
	if len(drawing) == 0 {
		return nil, errors.New("a drawing needs a frame")
	}
	var frames [][]string
	for _, frame := range drawing {
		rows := strings.Fields(frame)
		if len(rows) == 0 || slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }) {
			return nil, fmt.Errorf("the frame %q needs rows of one length", frame)
		}
		frames = append(frames, rows)
	}
	return frames, nil
}

func figuresOf(rows []figureRow) []Figure {
	var figures []Figure
	for _, row := range rows {
		copies := max(1, row.Copies)
		for n := range copies {
			sin, cos := math.Sincos(2 * math.Pi * float64(n) / float64(copies))
			corners := row.corners()
			for i, corner := range corners {
				corners[i] = corner.Plus(Pt(row.At[0], row.At[1])).Turned(sin, cos)
			}
			figures = append(figures, Figure{
				Corners: corners, Open: row.Open, Backwards: row.Backwards,
				Edge: cmp.Or(row.Edge, string(ArtBody))[0], Fill: cmp.Or(row.Fill, string(ArtFill))[0],
			})
		}
	}
	return figures
}

func (r figureRow) corners() []Point {
	var corners []Point
	for _, corner := range slices.Concat(r.Path, r.Mirror) {
		corners = append(corners, Pt(corner[0], corner[1]))
	}
	for _, corner := range slices.Backward(r.Mirror) {
		if corner[1] != 0 {
			corners = append(corners, Pt(corner[0], -corner[1]))
		}
	}
	if r.Box != nil {
		left, top, right, bottom := r.Box[0], r.Box[1], r.Box[2], r.Box[3]
		corners = append(corners, Pt(left, top), Pt(right, top), Pt(right, bottom), Pt(left, bottom))
	}
	for n := range r.Sides {
		step := math.Pi / float64(r.Sides)
		corners = append(corners, Polar(float64(2*n)*step, r.Radius))
		if r.Inner > 0 {
			corners = append(corners, Polar(float64(2*n+1)*step, r.Inner))
		}
	}
	return corners
}
