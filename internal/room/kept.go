package room

import (
	"slices"
	"time"
)

// keptSeat is a seat that waits for a dropped player, and where it is.
type keptSeat struct {
	*seat
	room  *room
	index int
}

// keepSeat holds a seat for the member's next connection, for SeatKept.
func (m *Member) keepSeat(r *room, index int) {
	s := r.seats[index]
	s.owner = m.owner
	s.ownerArrival = m.arrival
	m.lobby.keepFor(r, index, SeatKept)
}

// keepFor holds a seat for its owner for some time.
func (l *Lobby) keepFor(r *room, index int, length time.Duration) {
	s := r.seats[index]
	var expiry *time.Timer
	expiry = time.AfterFunc(length, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		// The seat may have been taken back, and even dropped again, while this waited for the lock.
		if s.expiry == expiry && s.owner != "" {
			l.giveUp(keptSeat{seat: s, room: r, index: slices.Index(r.seats, s)})
		}
	})
	s.droppedAt = time.Now()
	s.expiry = expiry
}

// giveUp stops keeping a seat. If nobody else is in its game, the game ends and is saved.
func (l *Lobby) giveUp(kept keptSeat) {
	kept.stopKeeping()
	kept.room.vacate(kept.index)
	if kept.room.game == nil {
		kept.room.seats = slices.DeleteFunc(kept.room.seats, (*seat).free)
	}
	l.closeIfEmpty(kept.room)
}

func (l *Lobby) keptSeats() []keptSeat {
	var kept []keptSeat
	for _, r := range l.rooms {
		for index, s := range r.seats {
			if s.member == nil && s.owner != "" {
				kept = append(kept, keptSeat{seat: s, room: r, index: index})
			}
		}
	}
	return kept
}

// trimKeptSeats gives up the seats that have been kept longest, until MaxPlayers holds.
func (l *Lobby) trimKeptSeats() {
	if l.MaxPlayers == 0 {
		return
	}
	kept := l.keptSeats()
	// A player who is back, and about to take their seat, counts only once.
	for _, m := range l.members {
		if index := slices.IndexFunc(kept, m.mayReclaim); index >= 0 {
			kept = slices.Delete(kept, index, index+1)
		}
	}
	slices.SortStableFunc(kept, func(a, b keptSeat) int { return a.droppedAt.Compare(b.droppedAt) })
	for len(kept) > 0 && len(l.members)+len(kept) > l.MaxPlayers {
		l.giveUp(kept[0])
		kept = kept[1:]
	}
}

// mayReclaim reports whether a seat is kept for the member. A connection older than the dropped one is another window
// of the same player, and does not get it. The caller must hold the lobby's lock.
func (m *Member) mayReclaim(kept keptSeat) bool {
	return m.room == nil && kept.owner == m.owner && kept.ownerArrival < m.arrival
}

// Reclaim takes back a seat that is being kept, and reports whether there was one.
func (m *Member) Reclaim() bool {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	for _, kept := range m.lobby.keptSeats() {
		if m.mayReclaim(kept) {
			kept.stopKeeping()
			kept.member = m
			m.room = kept.room
			if e := kept.room.game.earnerOf(kept.index); e != nil {
				e.moveTo(m.progress)
			}
			m.lobby.announce()
			return true
		}
	}
	return false
}
