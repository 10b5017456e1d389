package arena

import (
	"math"
	"slices"

	"neonbreak/world"
)

const (
	unreached = math.MaxInt32 - 1
	walled    = math.MaxInt32
)

// paths holds every cell's distance from the nearest player, so that all
// enemies can find their way round walls for the price of one search. It is a
// cache: it depends only on the stage and on the cells the players are in.
type paths struct {
	lattice
	stage    *Stage
	sources  []int32
	distance []int32
	queue    []int32
	// farthest is the cell that the search reached last.
	farthest int
}

// wayTo is the direction in which to set off for a goal near a player.
func (w *World) wayTo(from, goal world.Vec, radius world.Fixed) world.Vec {
	// A ship can hug a wall closer than its pursuer, which must still see it.
	if w.InSight(from, goal, min(radius, w.Spec.Ship.Radius)) {
		return goal.Sub(from)
	}
	w.updatePaths()
	if next, found := w.paths.downhill(w.paths.index(from)); found {
		return w.paths.centre(next).Sub(from)
	}
	return goal.Sub(from)
}

// reachable reports whether something at p could find its way to a player.
func (w *World) reachable(p world.Vec) bool {
	if len(w.Stage().Walls) == 0 {
		return true
	}
	w.updatePaths()
	return w.paths.distance[w.paths.index(p)] < unreached
}

// updatePaths brings the paths up to date.
func (w *World) updatePaths() {
	p := &w.paths
	moved := p.stage != w.Stage()
	if moved {
		p.mapStage(w.Stage())
	}
	p.queue = p.queue[:0]
	for i := range w.Players {
		if player := &w.Players[i]; player.InPlay() {
			p.queue = append(p.queue, int32(p.index(player.Pos)))
		}
	}
	if moved || !slices.Equal(p.queue, p.sources) {
		p.sources = append(p.sources[:0], p.queue...)
		p.flood()
	}
}

func (p *paths) mapStage(stage *Stage) {
	p.stage = stage
	p.lattice = latticeOver(stage.Size)
	p.distance = zeroed(p.distance, p.cells())
	p.queue = zeroed(p.queue, p.cells())
	for cell := range p.distance {
		if stage.blocked(p.centre(cell), gridCell/2) {
			p.distance[cell] = walled
		}
	}
}

// flood searches outwards from the cells in the queue.
func (p *paths) flood() {
	for cell, distance := range p.distance {
		p.distance[cell] = max(distance, unreached)
	}
	for _, cell := range p.queue {
		if p.distance[cell] != walled {
			p.distance[cell] = 0
		}
	}
	for next := 0; next < len(p.queue); next++ {
		cell := int(p.queue[next])
		p.farthest = cell
		// A player who hugs a wall can be in a walled cell.
		further := p.distance[cell]%walled + 1
		for _, step := range compass[:4] {
			if to, inside := p.step(cell, step); inside && p.distance[to] == unreached {
				p.distance[to] = further
				p.queue = append(p.queue, int32(to))
			}
		}
	}
}

// compass lists the straight steps, then the diagonal ones.
var compass = [8][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (p *paths) step(cell int, by [2]int) (to int, inside bool) {
	column, row := cell%p.columns+by[0], cell/p.columns+by[1]
	return row*p.columns + column, column >= 0 && column < p.columns && row >= 0 && row < p.rows
}

// downhill is the neighbouring cell nearest to a player, cutting no corner.
func (p *paths) downhill(cell int) (best int, found bool) {
	least := min(p.distance[cell], unreached)
	for _, step := range compass {
		to, inside := p.step(cell, step)
		if !inside || p.distance[to] >= least {
			continue
		}
		diagonal := step[0] != 0 && step[1] != 0
		if !diagonal || p.distance[cell+step[0]] != walled && p.distance[to-step[0]] != walled {
			best, least = to, p.distance[to]
			found = true
		}
	}
	return best, found
}

// OpenToEdge reports whether enemies can find a way from the stage's edge to
// its middle, where the players start.
func (s *Stage) OpenToEdge() bool {
	if len(s.Walls) == 0 {
		return true
	}
	var p paths
	p.mapStage(s)
	p.queue = append(p.queue[:0], int32(p.index(s.Bounds().Centre())))
	p.flood()
	return slices.ContainsFunc(p.queue, func(cell int32) bool {
		return !s.Bounds().Grow(-gridCell).Contains(p.centre(int(cell)))
	})
}
