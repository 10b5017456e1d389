package arena

import (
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

// grid finds the bodies near a place without looking at the others. Each cell
// heads a linked list of the bodies that overlap it.
type grid struct {
	lattice
	// heads and next count from one, so that zero ends a list.
	heads []int32
	links []gridLink
	// seen marks the bodies that the current query has returned.
	seen  []uint32
	query uint32
	found []int32
}

type gridLink struct{ body, next int32 }

func (g *grid) reset(size world.Vec, bodies int) {
	g.lattice = latticeOver(size)
	g.heads = zeroed(g.heads, g.cells())
	g.seen = zeroed(g.seen, bodies)
	g.links, g.query = g.links[:0], 0
}

func (g *grid) insert(body int, area world.Rect) {
	left, top := g.locate(area.Min)
	right, bottom := g.locate(area.Max)
	for row := top; row <= bottom; row++ {
		for cell := row*g.columns + left; cell <= row*g.columns+right; cell++ {
			g.links = append(g.links, gridLink{int32(body), g.heads[cell]})
			g.heads[cell] = int32(len(g.links))
		}
	}
}

// near lists, once each, the bodies in the cells that area overlaps. The next
// call reuses the slice.
func (g *grid) near(area world.Rect) []int32 {
	g.query++
	g.found = g.found[:0]
	left, top := g.locate(area.Min)
	right, bottom := g.locate(area.Max)
	for row := top; row <= bottom; row++ {
		for _, at := range g.heads[row*g.columns+left : row*g.columns+right+1] {
			for at != 0 {
				link := g.links[at-1]
				if g.seen[link.body] != g.query {
					g.seen[link.body] = g.query
					g.found = append(g.found, link.body)
				}
				at = link.next
			}
		}
	}
	return g.found
}

// zeroed is n zeros, in the memory of s if that is large enough.
func zeroed[T int32 | uint32](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
