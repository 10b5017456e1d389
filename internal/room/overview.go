package room

import (
	"errors"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/replay"
)

// Listing is a room as others see it. Far clients are sent it, and the types round it, as JSON.
type Listing struct {
	game.Request `json:"request,omitzero"`
	Code         string     `json:"code,omitempty"`
	Private      bool       `json:"private,omitempty"`
	HasSpace     bool       `json:"has_space,omitempty"`
	Seats        []Occupant `json:"seats,omitempty"`
	// People names the occupants who have not left.
	People []string `json:"people,omitempty"`
	// GameID is zero while the room is waiting.
	GameID int  `json:"game,omitempty"`
	Hold   Hold `json:"hold,omitzero"`
}

// Names lists who has each seat.
func (l *Listing) Names() []string {
	names := make([]string, len(l.Seats))
	for i, seat := range l.Seats {
		names[i] = seat.Name
	}
	return names
}

// Occupant is who has a seat.
type Occupant struct {
	Name    string       `json:"name"`
	Ready   bool         `json:"ready,omitempty"`
	Loadout game.Loadout `json:"loadout,omitzero"`
}

// Place is where a member is.
type Place struct {
	// Listing is the member's room. Its Code is empty in the lobby itself.
	Listing `json:"room,omitzero"`
	// Seat is Spectator for a member who has none.
	Seat int `json:"seat"`
}

// Overview is a copy of all that a member can see.
type Overview struct {
	Place  `json:"place"`
	Me     replay.Player `json:"me"`
	People []string      `json:"people,omitempty"`
	// Open lists the rooms that are not private, those with space first.
	Open []Listing `json:"open,omitempty"`
	Chat []Line    `json:"chat,omitempty"`
}

// Link is how a player's own connection is doing.
type Link struct {
	// Direct is set for a player who runs the game themselves, with their own screen and sound.
	Direct    bool
	Lost      bool
	RoundTrip time.Duration
}

// Commands are lines for a player to paste into a shell. Any but Join may be empty.
type Commands struct {
	// Join takes a friend to a room, once its code is added.
	Join string
	// Sound plays the player's sound, and Connect would have them run the game themselves.
	Sound, Connect string
}

// Check returns an error for an overview that no lobby would make, and that a screen could not show.
func (o *Overview) Check() error {
	if o.Seat < Spectator || o.Seat >= len(o.Seats) || o.Code == "" && o.Seat != Spectator {
		return errors.New("the player is in a seat that the room does not have")
	}
	listings := o.Open
	if o.Code != "" {
		listings = append(slices.Clip(listings), o.Listing)
	}
	for _, listing := range listings {
		if err := listing.Request.Check(); err != nil {
			return err
		}
		if len(listing.Seats) > replay.MaxSeats {
			return errors.New("a room has too many seats")
		}
	}
	return nil
}

// Place is the part of Overview that is cheap enough to ask for on every change.
func (m *Member) Place() Place {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.place()
}

func (m *Member) place() Place {
	if m.room == nil {
		return Place{Seat: Spectator}
	}
	return Place{Listing: m.room.listing(), Seat: m.seatIndex()}
}

// Overview shows the lobby, less its private rooms.
func (m *Member) Overview() Overview {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	overview := Overview{Place: m.place(), Me: m.player, Chat: slices.Clone(*m.chat())}
	for _, other := range l.members {
		overview.People = append(overview.People, other.player.Name)
	}
	overview.Open = l.openRooms()
	return overview
}

func (l *Lobby) openRooms() []Listing {
	var open, playing []Listing
	for _, r := range l.rooms {
		if r.private {
			continue
		}
		if r.hasSpace() {
			open = append(open, r.listing())
		} else if r.game != nil {
			playing = append(playing, r.listing())
		}
	}
	return append(open, playing...)
}

func (r *room) listing() Listing {
	listing := Listing{Code: r.code, Request: r.request, Private: r.private, HasSpace: r.hasSpace()}
	if r.game != nil {
		listing.GameID = r.game.id
		listing.Hold = r.game.hold
	}
	for _, s := range r.seats {
		occupant := Occupant{Name: s.name, Ready: s.ready}
		if s.member != nil {
			occupant.Name = s.member.player.Name
			occupant.Loadout = s.member.loadout
		}
		listing.Seats = append(listing.Seats, occupant)
		if !s.free() {
			listing.People = append(listing.People, occupant.Name)
		}
	}
	return listing
}
