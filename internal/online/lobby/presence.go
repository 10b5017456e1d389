package lobby

import "neonbreak/internal/online/wire"

func (p Presence) person() wire.Person {
	return wire.Person{Name: p.Player.Name, Trip: p.Trip, Room: p.Room.Code, Activity: p.Activity}
}

// open reports whether the lobby shows a room. One whose people have all dropped would be a trap.
func (r *room) open() bool {
	return !r.private && !r.locked && (r.game != nil || r.find((*seat).contends) != nil)
}
