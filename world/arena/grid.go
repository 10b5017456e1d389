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
	needs      terms
	body, cell int32
}

// terms are three numbers in one word, so that one subtraction compares them all. A search finds an entry only if
// it offers at least what the entry needs of each.
type terms int64

func termsOf(column, row, index int) terms { return terms(column)<<32 + terms(row)<<16 + terms(index) }

// unmet is zero if an offer is enough.
func (t terms) unmet(offer terms) int64 {
	const signOfEach = -1<<63 | 1<<31 | 1<<15
	return int64(offer-t) & signOfEach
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

func (g *grid) reset(size world.Vec, bodies int) {
	g.lattice = latticeOver(size)
	if bodies == 1 {
		// A lone ship is the commonest target, and needs no sorting.
		g.lattice = lattice{columns: 1, rows: 1}
	}
	g.starts = zeroed(g.starts, g.cells()+1)
	g.unsorted = g.unsorted[:0]
	g.bodies = slices.Grow(g.bodies[:0], bodies)[:bodies]
	// matching writes one past what it keeps.
	g.found = slices.Grow(g.found[:0], bodies+1)[:bodies+1]
}

func (g *grid) insert(index int, body *Body) {
	g.bodies[index] = body
	area := body.swept(0)
	left, top := g.locate(area.Min)
	right, bottom := g.locate(area.Max)
	corners := boxOf(area)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			// Past its first column or row, the body is only for searches that begin there.
			// The others will have found it in an earlier cell.
			needs := termsOf(column*bit(column > left), row*bit(row > top), index)
			cell := row*g.columns + column
			g.unsorted = append(g.unsorted, gridEntry{corners, needs, int32(index), int32(cell)})
			g.starts[cell]++
		}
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

// near yields the bodies whose areas overlap this one, of those before a place in their pool. Each comes once:
// from the first cell that the two share. Replays depend on that order.
func (g *grid) near(area world.Rect, before int) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, top := g.locate(area.Min)
		right, bottom := g.locate(area.Max)
		offer := termsOf(left, top, before-1)
		for row := top; row <= bottom; row++ {
			for _, body := range g.matching(row*g.columns+left, row*g.columns+right, boxOf(area), offer) {
				if !yield(int(body)) {
					return
				}
			}
		}
	}
}

// matching lists the bodies in a run of cells that overlap an area and whose needs are met. It compiles to no
// branch, since which of them pass cannot be predicted.
func (g *grid) matching(first, last int, area box, offer terms) []int32 {
	entries, found := g.sorted[g.starts[first]:g.starts[last+1]], g.found
	kept := 0
	for i := range entries {
		e := &entries[i]
		found[kept] = e.body
		kept += bit(e.area.apart(area)|e.needs.unmet(offer) == 0)
	}
	return found[:kept]
}

// zeroed is n zeros, in the memory of s if that is large enough.
func zeroed(s []int32, n int) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
