package world

// Pool holds up to a fixed number of values, oldest first, and never allocates
// after NewPool. Range over it to visit them.
type Pool[T any] []T

// NewPool makes an empty pool with room for limit values.
func NewPool[T any](limit int) Pool[T] { return make(Pool[T], 0, limit) }

// Room is the number of values that can still be added.
func (p Pool[T]) Room() int { return cap(p) - len(p) }

// Add stores v, unless the pool is full.
func (p *Pool[T]) Add(v T) bool {
	if p.Room() == 0 {
		return false
	}
	*p = append(*p, v)
	return true
}

// Force stores v, dropping the oldest value if the pool is full.
func (p *Pool[T]) Force(v T) {
	if p.Room() == 0 && len(*p) > 0 {
		*p = append((*p)[:0], (*p)[1:]...)
	}
	p.Add(v)
}

// Keep calls keep on each value in order, and drops those it answers false for.
func (p *Pool[T]) Keep(keep func(*T) bool) {
	values := *p
	kept := 0
	for i := range values {
		if !keep(&values[i]) {
			continue
		}
		if kept != i {
			values[kept] = values[i]
		}
		kept++
	}
	*p = values[:kept]
}

// Clear drops every value.
func (p *Pool[T]) Clear() { *p = (*p)[:0] }

// CopyFrom replaces the contents with those of a pool of the same limit.
func (p *Pool[T]) CopyFrom(src Pool[T]) { *p = append((*p)[:0], src...) }
