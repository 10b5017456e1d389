package fx

import (
	"math"

	"neonbreak/internal/draw/scene"
)

const (
	// meshStep is about how far apart the crossings are, in world units.
	meshStep = 20
	// maxMeshLines bounds the work for a huge arena, which gets a wider grid.
	maxMeshLines = 96

	// Each tick, a crossing is pulled towards its neighbours by meshTension and towards its
	// own place by meshAnchor, and keeps meshDamping of its speed.
	meshTension, meshAnchor, meshDamping = 0.085, 0.007, 0.94
	// maxMeshSpeed keeps many blasts at once from tearing the grid, in world units a tick.
	maxMeshSpeed = 11
)

// Mesh is the floor's grid as a net of springs. Until Fit is called it has no crossings, and costs nothing.
type Mesh struct {
	grid       scene.Mesh
	size       scene.Point
	velocities []scene.Point
}

// Fit spreads the mesh over an arena. It stays as it is if the size has not changed.
func (m *Mesh) Fit(size scene.Point) {
	if size == m.size {
		return
	}
	// The squares come in fours, so that every fourth line can be brighter and still fall on the walls.
	const group = 4
	squares := func(length float64) int {
		return min(maxMeshLines, max(1, int(math.Round(length/meshStep/group)))*group)
	}
	across, down := squares(size.X), squares(size.Y)
	crossings := (across + 1) * (down + 1)
	m.size = size
	m.velocities = make([]scene.Point, crossings)
	m.grid = scene.Mesh{
		Cols: across + 1, Rows: down + 1, Offsets: make([]scene.Point, crossings),
		Step: scene.Pt(size.X/float64(across), size.Y/float64(down)),
	}
}

// Grid is the mesh as a scene takes it.
func (m *Mesh) Grid() *scene.Mesh { return &m.grid }

// Push throws the crossings within a radius away from a point, at up to a speed. A negative speed pulls them in.
func (m *Mesh) Push(at scene.Point, radius, speed float64) { m.PushRing(at, 0, radius, speed) }

// PushRing is like Push, but is strongest on a circle, and reaches a width to either side of it.
func (m *Mesh) PushRing(at scene.Point, circle, width, speed float64) {
	g := &m.grid
	radius := circle + width
	if g.Cols == 0 {
		return
	}
	// The outermost crossings are fixed to the walls.
	lastCol := min(g.Cols-2, int((at.X+radius)/g.Step.X))
	lastRow := min(g.Rows-2, int((at.Y+radius)/g.Step.Y))
	for row := max(1, int((at.Y-radius)/g.Step.Y)); row <= lastRow; row++ {
		for col := max(1, int((at.X-radius)/g.Step.X)); col <= lastCol; col++ {
			i := row*g.Cols + col
			away := scene.Pt(float64(col)*g.Step.X, float64(row)*g.Step.Y).Plus(g.Offsets[i]).Minus(at)
			distance := away.Length()
			if off := math.Abs(distance - circle); off < width {
				// The force is soft at the very middle, where a pull would otherwise fold the grid over.
				force := speed * (1 - off/width) / (distance + meshStep)
				m.velocities[i] = m.velocities[i].Plus(away.Times(force))
			}
		}
	}
}

func (m *Mesh) advance() {
	const neighbours = 4
	g := &m.grid
	for row := 1; row < g.Rows-1; row++ {
		for i := row*g.Cols + 1; i < (row+1)*g.Cols-1; i++ {
			around := g.Offsets[i-1].Plus(g.Offsets[i+1]).Plus(g.Offsets[i-g.Cols]).Plus(g.Offsets[i+g.Cols])
			pull := around.Times(meshTension).Minus(g.Offsets[i].Times(neighbours*meshTension + meshAnchor))
			m.velocities[i] = limitSpeed(m.velocities[i].Plus(pull).Times(meshDamping))
		}
	}
	for i, velocity := range m.velocities {
		g.Offsets[i] = g.Offsets[i].Plus(velocity)
	}
}

func limitSpeed(velocity scene.Point) scene.Point {
	// Numbers that are very nearly zero are many times slower to work with.
	const still = 1e-12
	squared := velocity.X*velocity.X + velocity.Y*velocity.Y
	if squared < still {
		return scene.Point{}
	}
	if squared > maxMeshSpeed*maxMeshSpeed {
		return velocity.Times(maxMeshSpeed / math.Sqrt(squared))
	}
	return velocity
}

func (m *Mesh) flatten() {
	clear(m.velocities)
	clear(m.grid.Offsets)
}
