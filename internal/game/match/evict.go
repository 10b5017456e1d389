package match

import "slices"

// Evict takes a seat away from whoever sits in it, though their connection may linger. They can only watch.
func (m *Match) Evict(index int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, s := range m.seats {
		if s.index == index {
			s.index = -1
		}
	}
	m.remotes = slices.DeleteFunc(m.remotes, func(r *Remote) bool { return r.index == index })
	wake(m.resumed)
}
