package lobby

import (
	"errors"
	"slices"

	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
)

// everyone lists those who are in the room or coming back to it: the seated, and then the line.
func (r *room) everyone() []*seat {
	return slices.DeleteFunc(slices.Concat(r.seats, r.line), (*seat).free)
}

// find returns the first in the room who matches, or nil.
func (r *room) find(matches func(*seat) bool) *seat {
	all := r.everyone()
	if index := slices.IndexFunc(all, matches); index >= 0 {
		return all[index]
	}
	return nil
}

// ownSeat is the member's seat or their place in the line. It is nil outside a room.
func (m *Member) ownSeat() *seat {
	if m.room == nil {
		return nil
	}
	return m.room.find(func(s *seat) bool { return s.member == m })
}

// contends reports whether someone in the line would take a seat now.
func (s *seat) contends() bool { return s.member != nil && !s.watching }

func (s *seat) currentName() string {
	if s.member != nil {
		return s.member.player.Name
	}
	return s.name
}

func (s *seat) currentOwner() string {
	if s.member != nil {
		return s.member.owner
	}
	return s.owner
}

// identity tells one person from another, though they have several windows. Guests at one address go by name.
func (m *Member) identity() string {
	if m.player.ID == "" {
		return m.owner + " " + m.player.Name
	}
	return m.owner
}

// checkDoor says why a member may not come into the room.
func (r *room) checkDoor(m *Member) error {
	switch {
	case slices.Contains(r.barred, m.owner):
		return errors.New("the host has kicked you out of that room")
	case r.locked:
		return errors.New("that room is locked")
	case len(r.line) >= wire.MostInLine:
		return errors.New("that room is full")
	}
	return nil
}

// enterRoom puts the member at the end of a room's line, from which they get a seat as soon as there is one.
func (l *Lobby) enterRoom(m *Member, r *room, watching bool) {
	l.leaveRoom(m, false)
	if watching {
		r.report(m.player.Name + " is watching")
	} else if len(r.everyone()) > 0 {
		r.report(m.player.Name + " has joined")
	}
	r.line = append(r.line, &seat{member: m, watching: watching, identity: m.identity()})
	m.room = r
	l.settle(r)
}

// remove takes someone out of the room for good. A seat in a game stays where it is, free.
func (r *room) remove(s *seat) {
	s.name = s.currentName()
	s.stopKeeping()
	s.host = false
	if s.member != nil {
		s.member.room = nil
		s.member = nil
	}
	if index := slices.Index(r.seats, s); index >= 0 && r.game != nil {
		r.game.Vacate(index)
	}
}

// settle puts a room in order after any change, and closes it if nobody is left to play in it.
func (l *Lobby) settle(r *room) {
	l.announce()
	r.line = slices.DeleteFunc(r.line, (*seat).free)
	if r.game == nil {
		r.seats = slices.DeleteFunc(r.seats, (*seat).free)
		for len(r.seats) > r.request.Mode.Facts().MaxPlayers {
			last := len(r.seats) - 1
			r.line = slices.Insert(r.line, 0, r.seats[last])
			r.seats = r.seats[:last]
		}
	}
	if r.game != nil && r.people() == 0 {
		r.game.Stop()
	} else {
		r.fillSeats()
	}
	for _, s := range r.everyone() {
		if s.id == 0 {
			r.numbered++
			s.id = r.numbered
		}
	}
	r.noteVisitors()
	r.keepHost()
	if r.host() == nil {
		l.closeRoom(r, "Everyone has left that room")
	}
}

// noteVisitors tells the room's game who may have its replay if the room is private.
func (r *room) noteVisitors() {
	if r.game == nil {
		return
	}
	var owners []string
	for _, s := range r.everyone() {
		owners = append(owners, s.currentOwner())
	}
	r.game.NoteVisitors(owners, r.private || r.locked)
}

// fillSeats seats those at the head of the line, as far as there is space.
func (r *room) fillSeats() {
	for r.hasSpace() {
		next := slices.IndexFunc(r.line, (*seat).contends)
		if next < 0 {
			return
		}
		s := r.line[next]
		r.line = slices.Delete(r.line, next, next+1)
		index := slices.IndexFunc(r.seats, (*seat).free)
		if index < 0 {
			index = len(r.seats)
			r.seats = append(r.seats, nil)
		}
		r.seats[index] = s
		if r.game != nil {
			r.game.SeatLatecomer(index, s.member.player)
		}
	}
}

func (r *room) host() *seat { return r.find(func(s *seat) bool { return s.host }) }

// keepHost gives a room that has lost its host the first who plays in it, and prefers one who is there.
func (r *room) keepHost() {
	if r.host() != nil {
		return
	}
	heir := r.find((*seat).contends)
	if heir == nil {
		heir = r.find(func(s *seat) bool { return !s.watching })
	}
	if heir == nil {
		return
	}
	heir.host = true
	if len(r.everyone()) > 1 {
		r.report(heir.currentName() + " is the host")
	}
}

// closeRoom sends everyone to the lobby. The audience of a solo game stays until the game has stopped.
func (l *Lobby) closeRoom(r *room, why string) {
	if r.idleCheck != nil {
		r.idleCheck.Stop()
	}
	if slices.Contains(l.rooms, r) {
		l.Monitor.roomClosed(r)
	}
	l.rooms = slices.DeleteFunc(l.rooms, func(other *room) bool { return other == r })
	if r.solo && r.game != nil {
		return
	}
	for _, s := range r.everyone() {
		if s.member != nil && !r.solo {
			s.member.tell(why)
		}
		r.remove(s)
	}
}

// sitOut has the member only watch, or else wait for a seat again.
func (l *Lobby) sitOut(m *Member, a wire.Action) error {
	r, s := m.room, m.ownSeat()
	index := m.seatIndex()
	switch {
	case s == nil || r.solo:
		return errors.New("there is no seat to be had here")
	case s.watching == a.On:
		return nil
	case index != live.Spectator && r.game != nil:
		return errors.New("you are in the middle of a game")
	case index != live.Spectator:
		r.seats = slices.Delete(r.seats, index, index+1)
	}
	s.watching = a.On
	r.line = append(slices.DeleteFunc(r.line, func(other *seat) bool { return other == s }), s)
	l.settle(r)
	return nil
}

func (l *Lobby) leaveRoom(m *Member, keepSeat bool) {
	r, s := m.room, m.ownSeat()
	if s == nil {
		return
	}
	// Whoever watches a solo game has no place to lose.
	if keepSeat && (!r.solo || s.host) {
		l.keepSeat(m, r, s)
		r.report(s.name + " is away")
	} else {
		r.remove(s)
		r.report(s.name + " has left")
	}
	l.settle(r)
}
