package match

import "neonbreak/world"

// Hold stops a match that was interrupted after some ticks, whoever sits in it, until Release.
// Call it before Run, and before any seat is taken.
func (m *Match) Hold(ticks int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = true
	m.ticks = ticks
}

// Restore makes the world a copy of what it was after the ticks that Hold was given. Call it before Run.
func (m *Match) Restore(w world.World) {
	m.mu.Lock()
	defer m.mu.Unlock()
	w.CopyTo(m.world)
}

// Release ends a hold.
func (m *Match) Release() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = false
	wake(m.resumed)
}

// Held reports whether the match is waiting for Release.
func (m *Match) Held() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.held
}
