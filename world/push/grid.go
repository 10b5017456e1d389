package push

import "neonbreak/world"

// Size is the side of the floor, in cells. The walls are round it.
const Size = 25

// Cell is a place on the floor or a direction, with x right and y down.
type Cell struct{ X, Y int }

// Directions lists the eight, from +x towards +y.
func Directions() [8]Cell {
	return [...]Cell{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
}

// Nearest is the direction that is closest to an angle.
func Nearest(a world.Angle) Cell { return Directions()[(a+world.EighthTurn/2)/world.EighthTurn] }

// Cells visits the whole floor.
func Cells(yield func(Cell) bool) {
	for i := range Size * Size {
		if !yield(Cell{i % Size, i / Size}) {
			return
		}
	}
}

// Add is c + d.
func (c Cell) Add(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y} }

// Heading is the direction as a command's aim.
func (c Cell) Heading() world.Heading { return c.vec().Angle().Heading() }

// Steps is the fewest steps from c to d.
func (c Cell) Steps(d Cell) int { return max(c.X-d.X, d.X-c.X, c.Y-d.Y, d.Y-c.Y) }

// Towards is the direction of a step from c in the direction of d.
func (c Cell) Towards(d Cell) Cell { return Cell{sign(d.X - c.X), sign(d.Y - c.Y)} }

// OnFloor is false for a wall.
func (c Cell) OnFloor() bool { return inRange(c.X) && inRange(c.Y) }

// Fly is where one cell of flight leads, and the course from there, after
// rebounding off any wall in the way.
func (c Cell) Fly(course Cell) (next, onward Cell) {
	if !inRange(c.X + course.X) {
		course.X = -course.X
	}
	if !inRange(c.Y + course.Y) {
		course.Y = -course.Y
	}
	return c.Add(course), course
}

// Landing is where a flight of some cells ends.
func (c Cell) Landing(course Cell, cells int) Cell {
	for range cells {
		c, course = c.Fly(course)
	}
	return c
}

func (c Cell) back() Cell { return Cell{-c.X, -c.Y} }

func (c Cell) vec() world.Vec { return world.V(c.X, c.Y) }

func inRange(n int) bool { return n >= 0 && n < Size }

func sign(n int) int { return max(-1, min(1, n)) }

// spawns are a ring, with each next to the one opposite it in the list, so that
// any number of players start far apart.
var spawns = [Seats]Cell{{4, 12}, {20, 12}, {12, 4}, {12, 20}, {6, 6}, {18, 18}, {18, 6}, {6, 18}}

var centre = Cell{Size / 2, Size / 2}
