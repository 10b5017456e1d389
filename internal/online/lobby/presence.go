package room

import "time"

// Person is someone on the server, however many connections they have.
type Person struct {
	Name string `json:"name"`
	// Trip is their round trip in milliseconds, or zero until it is known.
	Trip int `json:"trip,omitempty"`
	// Room is the code of their room, if anyone may come into it.
	Room     string   `json:"room,omitempty"`
	Activity Activity `json:"activity"`
}

// SetRoundTrip notes how far away the member is.
func (m *Member) SetRoundTrip(trip time.Duration) {
	// Round trips never stop changing, and telling everyone is not free.
	const noticeable, toldAfter = 5, 2 * time.Second
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	millis := max(1, int(trip.Milliseconds()))
	first := m.trip == 0
	if !first && max(millis-m.trip, m.trip-millis) < max(noticeable, m.trip/noticeable) {
		return
	}
	m.trip = millis
	if first {
		l.announce()
	}
	if first || l.tripsChanged {
		return
	}
	l.tripsChanged = true
	l.after(toldAfter, func() {
		l.tripsChanged = false
		l.announce()
	})
}

func (p Presence) person() Person {
	return Person{Name: p.Player.Name, Trip: p.Trip, Room: p.Room.Code, Activity: p.Activity}
}

// open reports whether the lobby shows a room. One whose people have all dropped would be a trap.
func (r *room) open() bool {
	return !r.private && !r.locked && (r.game != nil || r.find((*seat).contends) != nil)
}
