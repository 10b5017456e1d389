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
	found  []int32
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
	g.starts = zeroed(g.starts, g.cells()+1)
	g.unsorted = g.unsorted[:0]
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
	g.found = slices.Grow(g.found[:0], len(g.unsorted))[:len(g.unsorted)]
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
				for _, body := range g.overlapping(row*g.columns+column, laterCell(column-left, row-top), area) {
					if !yield(int(body)) {
						return
					}
				}
			}
		}
	}
}

// overlapping filters one cell's entries. It does so with no branch, since
// which of them pass cannot be predicted.
func (g *grid) overlapping(cell int, after int32, area world.Rect) []int32 {
	const signBit = 31
	entries := g.sorted[g.starts[cell]:g.starts[cell+1]]
	kept := 0
	for i := range entries {
		e := &entries[i]
		gaps := (e.area.Max.X - area.Min.X) | (area.Max.X - e.area.Min.X) |
			(e.area.Max.Y - area.Min.Y) | (area.Max.Y - e.area.Min.Y)
		g.found[kept] = e.body
		// The sign bit is set if the areas are apart, or if they met in an earlier cell.
		kept += 1 + int((int32(gaps)|-(e.after&after))>>signBit)
	}
	return g.found[:kept]
}

// zeroed is n zeros, in the memory of s if that is large enough.
func zeroed(s []int32, n int) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
