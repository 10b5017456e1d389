package arena

import (
	"iter"
	"slices"

	"neonbreak/world"
)

const gridCell = 32 * world.One

// lattice divides a stage into square cells, numbered row by row.
type lattice struct{ columns, rows int }

func latticeOver(size world.Vec) lattice {
	return lattice{int((size.X + gridCell - 1) / gridCell), int((size.Y + gridCell - 1) / gridCell)}
}

func (l lattice) cells() int { return l.columns * l.rows }

// locate is the cell that holds p, or the nearest one.
func (l lattice) locate(p world.Vec) (column, row int) {
	return max(0, min(l.columns-1, int(p.X/gridCell))), max(0, min(l.rows-1, int(p.Y/gridCell)))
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
}

// gridEntry is one body in one of the cells that it overlaps.
type gridEntry struct {
	area       world.Rect
	body, cell int32
	// after says whether the body is also in the column before, or the row.
	after int32
}

// laterCell has one bit for a column past the first and one for a row.
func laterCell(columns, rows int) int32 { return int32(min(1, columns) | min(1, rows)<<1) }

func (g *grid) reset(size world.Vec) {
	g.lattice = latticeOver(size)
	g.starts, g.unsorted = zeroed(g.starts, g.cells()+1), g.unsorted[:0]
}

func (g *grid) insert(body int, area world.Rect) {
	left, top := g.locate(area.Min)
	right, bottom := g.locate(area.Max)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			cell := row*g.columns + column
			g.unsorted = append(g.unsorted, gridEntry{area, int32(body), int32(cell), laterCell(column-left, row-top)})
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

// near yields the bodies whose areas overlap this one. Each comes once: from
// the first cell that the two share.
func (g *grid) near(area world.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, top := g.locate(area.Min)
		right, bottom := g.locate(area.Max)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				cell, after := row*g.columns+column, laterCell(column-left, row-top)
				entries := g.sorted[g.starts[cell]:g.starts[cell+1]]
				for i := range entries {
					other := &entries[i].area
					// One test of all the signs is quicker than a branch for each.
					gaps := (other.Max.X - area.Min.X) | (area.Max.X - other.Min.X) | (other.Max.Y - area.Min.Y) | (area.Max.Y - other.Min.Y)
					if int32(gaps)|-(entries[i].after&after) >= 0 && !yield(int(entries[i].body)) {
						return
					}
				}
			}
		}
	}
}

// zeroed is n zeros, in the memory of s if that is large enough.
func zeroed(s []int32, n int) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
