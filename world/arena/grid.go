package arena

import (
	"iter"
	"slices"

	"neonbreak/world"
)

const (
	cellBits = 5
	gridCell = world.One << cellBits
)

// lattice divides a stage into square cells, numbered row by row.
type lattice struct{ columns, rows int }

func latticeOver(size world.Vec) lattice {
	return lattice{int((size.X + gridCell - 1) / gridCell), int((size.Y + gridCell - 1) / gridCell)}
}

func (l lattice) cells() int { return l.columns * l.rows }

// locate is the cell that holds p, or the nearest one.
func (l lattice) locate(p world.Vec) (column, row int) {
	return max(0, min(l.columns-1, p.X.Floor()>>cellBits)), max(0, min(l.rows-1, p.Y.Floor()>>cellBits))
}

func (l lattice) index(p world.Vec) int {
	column, row := l.locate(p)
	return row*l.columns + column
}

func (l lattice) centre(index int) world.Vec {
	return world.Vec{
		X: world.Fixed(index%l.columns)*gridCell + gridCell/2,
		Y: world.Fixed(index/l.columns)*gridCell + gridCell/2,
	}
}

// grid finds the bodies near a place without looking at the others. Fill it with
// reset, insert and sort.
type grid struct {
	lattice
	unsorted []gridEntry
	// The entries of cell n are sorted[starts[n]:starts[n+1]].
	sorted []gridEntry
	starts []int32
	found  []int32
	// bodies has each body at its place in its pool.
	bodies []*Body
}

// gridEntry is one body in one of the cells that it overlaps.
type gridEntry struct {
	area       box
	body, cell int32
	// after says whether the body is also in the column before, or the row.
	after int64
}

// box is a rectangle with each corner in one word, so that one subtraction compares both axes.
type box struct{ min, max int64 }

func boxOf(r world.Rect) box {
	return box{int64(r.Min.X)<<32 + int64(r.Min.Y), int64(r.Max.X)<<32 + int64(r.Max.Y)}
}

// apart is zero if two boxes overlap.
func (a box) apart(b box) int64 {
	const signOfEachAxis = -1<<63 | 1<<31
	return ((a.max - b.min) | (b.max - a.min)) & signOfEachAxis
}

// The bits of a gridEntry's after.
const (
	laterColumn = 1 << iota
	laterRow
)

func (g *grid) reset(size world.Vec, bodies int) {
	g.lattice = latticeOver(size)
	g.starts = zeroed(g.starts, g.cells()+1)
	g.unsorted = g.unsorted[:0]
	g.bodies = slices.Grow(g.bodies[:0], bodies)[:bodies]
	g.found = slices.Grow(g.found[:0], bodies)[:bodies]
}

func (g *grid) insert(index int, body *Body) {
	g.bodies[index] = body
	area := body.swept(0)
	left, top := g.locate(area.Min)
	right, bottom := g.locate(area.Max)
	entry := gridEntry{area: boxOf(area), body: int32(index)}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			entry.cell = int32(row*g.columns + column)
			g.unsorted = append(g.unsorted, entry)
			g.starts[entry.cell]++
			entry.after |= laterColumn
		}
		entry.after = laterRow
	}
}

func (g *grid) sort() {
	var total int32
	for cell, count := range g.starts {
		total += count
		g.starts[cell] = total
	}
	g.sorted = slices.Grow(g.sorted[:0], len(g.unsorted))[:len(g.unsorted)]
	for _, entry := range g.unsorted {
		g.starts[entry.cell]--
		g.sorted[g.starts[entry.cell]] = entry
	}
}

// near yields the bodies whose areas overlap this one. Each comes once: from
// the first cell that the two share.
func (g *grid) near(area world.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, top := g.locate(area.Min)
		right, bottom := g.locate(area.Max)
		var after int64
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				for _, body := range g.overlapping(row*g.columns+column, after, boxOf(area)) {
					if !yield(int(body)) {
						return
					}
				}
				after |= laterColumn
			}
			after = laterRow
		}
	}
}

// overlapping lists the bodies in a cell that overlap an area, but for those that the area has met in an
// earlier cell. It compiles to no branch, since which of them pass cannot be predicted.
func (g *grid) overlapping(cell int, after int64, area box) []int32 {
	entries, found := g.sorted[g.starts[cell]:g.starts[cell+1]], g.found
	kept := 0
	for i := range entries {
		e := &entries[i]
		found[kept] = e.body
		kept += bit(e.area.apart(area)|e.after&after == 0)
	}
	return found[:kept]
}

// zeroed is n zeros, in the memory of s if that is large enough.
func zeroed(s []int32, n int) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
