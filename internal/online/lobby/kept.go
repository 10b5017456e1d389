package lobby

import (
	"slices"
	"time"

	"neonbreak/internal/game/live"
)

// keptSeat is a seat that waits for a dropped player, and where it is.
type keptSeat struct {
	*seat
	room *room
}

// keepSeat holds the member's place for their next connection.
func (l *Lobby) keepSeat(m *Member, r *room, s *seat) {
	if index := m.seatIndex(); index != live.Spectator && r.game != nil {
		r.game.Drop(index)
	}
	m.room = nil
	s.member = nil
	s.name = m.player.Name
	s.owner = m.owner
	s.ownerArrival = m.arrival
	l.keepFor(r, s, SeatKept)
}

// keepFor holds a seat for its owner for some time.
func (l *Lobby) keepFor(r *room, s *seat, length time.Duration) {
	s.droppedAt = time.Now()
	l.expireAfter(keptSeat{seat: s, room: r}, length)
}

// expireAfter gives up a kept seat after a wait. A host who holds nobody up is given longer.
func (l *Lobby) expireAfter(kept keptSeat, wait time.Duration) {
	var expiry *time.Timer
	expiry = l.after(wait, func() {
		r := kept.room
		alone := r.game == nil && !kept.quit && len(r.everyone()) == 1
		switch {
		// The seat may have been taken back, and even dropped again, while this waited for the lock.
		case kept.expiry != expiry || kept.owner == "":
		case alone && time.Since(kept.droppedAt) < RoomKept:
			l.expireAfter(kept, SeatKept)
		default:
			l.giveUp(kept)
		}
	})
	kept.expiry = expiry
}

// giveUp stops keeping a seat. If nobody else is in its game, the game ends and is saved.
func (l *Lobby) giveUp(kept keptSeat) {
	kept.room.remove(kept.seat)
	kept.room.report(kept.name + " has left")
	l.settle(kept.room)
}

func (l *Lobby) keptSeats() []keptSeat {
	var kept []keptSeat
	for _, r := range l.rooms {
		for _, s := range r.everyone() {
			if s.member == nil {
				kept = append(kept, keptSeat{seat: s, room: r})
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

func (l *Lobby) reclaim(m *Member, kept keptSeat) {
	r := kept.room
	kept.stopKeeping()
	kept.member = m
	m.room = r
	if m.player.ID == "" {
		// Nothing else remembers the name that a guest has chosen.
		m.player.Name = kept.name
	}
	if r.game != nil {
		r.game.SetFiles(m.seatIndex(), m.files)
	}
	r.report(m.player.Name + " is back")
	l.settle(r)
}
