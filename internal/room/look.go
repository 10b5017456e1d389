package room

import (
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/replay"
)

// Listing is a room as others see it.
type Listing struct {
	game.Request
	Code              string
	Private, HasSpace bool
	Seats             []Occupant
	// People names those of them who have not left.
	People []string
	// Game is nil while the room is waiting.
	Game *Game
}

// Names lists who has each seat.
func (l *Listing) Names() (names []string) {
	for _, seat := range l.Seats {
		names = append(names, seat.Name)
	}
	return names
}

// Occupant is who has a seat.
type Occupant struct {
	Name  string
	Ready bool
}

// Place is where a member is.
type Place struct {
	// Listing's Code is empty in the lobby itself.
	Listing
	// Seat is negative for one who is watching.
	Seat int
}

// Look is a copy of what a member can see.
type Look struct {
	Place
	Me     replay.Player
	People []string
	// Open has the rooms with space first.
	Open []Listing
	Chat []Line
}

// Place is the part of Look that is cheap enough to ask for on every change.
func (m *Member) Place() Place {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.place()
}

func (m *Member) place() Place {
	if m.room == nil {
		return Place{Seat: -1}
	}
	return Place{m.room.listing(), m.seatIndex()}
}

// Look shows the lobby, less its private rooms.
func (m *Member) Look() Look {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	look := Look{Place: m.place(), Me: m.player, Chat: slices.Clone(*m.chat())}
	for _, other := range l.members {
		look.People = append(look.People, other.player.Name)
	}
	var playing []Listing
	for _, r := range l.rooms {
		if !r.private && r.hasSpace() {
			look.Open = append(look.Open, r.listing())
		} else if !r.private && r.game != nil {
			playing = append(playing, r.listing())
		}
	}
	look.Open = append(look.Open, playing...)
	return look
}

func (r *room) listing() Listing {
	listing := Listing{Code: r.code, Request: r.wish, Private: r.private, HasSpace: r.hasSpace(), Game: r.game}
	for _, s := range r.seats {
		occupant := Occupant{s.name, s.ready}
		if s.member != nil {
			occupant.Name = s.member.player.Name
		}
		if listing.Seats = append(listing.Seats, occupant); !s.free() {
			listing.People = append(listing.People, occupant.Name)
		}
	}
	return listing
}
