package lobby

import (
	"slices"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
)

// Presence is one person on a server, however many windows they have open.
type Presence struct {
	Player   replay.Player
	Activity wire.Activity
	// Room is empty for someone who is in none. For a room that the lobby does not list, it has only Private.
	Room wire.Listing
	// Trip is as a Person's.
	Trip int
}

// Census is a lobby as anyone may see it from outside.
type Census struct {
	People []Presence
	// Open is as in an Overview.
	Open []wire.Listing
	// Rooms counts those that people have opened, private or not. Games includes solo games.
	Rooms, Games int
}

// Census lists who is on the server, and the open rooms.
func (l *Lobby) Census() Census {
	l.mu.Lock()
	defer l.mu.Unlock()
	census := Census{People: l.people(), Open: l.openRooms()}
	for _, r := range l.rooms {
		if !r.solo {
			census.Rooms++
		}
		if r.game != nil {
			census.Games++
		}
	}
	return census
}

// people shows each person in the window in which they are busiest.
func (l *Lobby) people() []Presence {
	byEffort := []wire.Activity{wire.InMenus, wire.Watching, wire.Waiting, wire.Playing}
	var people []Presence
	places := map[string]int{}
	for _, m := range l.members {
		now := m.presence()
		place, listed := places[m.identity()]
		switch {
		case !listed:
			places[m.identity()] = len(people)
			people = append(people, now)
		case slices.Index(byEffort, now.Activity) > slices.Index(byEffort, people[place].Activity):
			people[place] = now
		}
	}
	return people
}

func (m *Member) presence() Presence {
	p := Presence{Player: m.player, Activity: wire.InMenus, Trip: m.trip}
	r := m.room
	switch {
	case r == nil:
		return p
	case r.game == nil:
		p.Activity = wire.Waiting
	case m.seatIndex() == live.Spectator:
		p.Activity = wire.Watching
	default:
		p.Activity = wire.Playing
	}
	p.Room = wire.Listing{Private: true}
	if r.open() {
		p.Room = r.listing()
	}
	return p
}
