package room

import (
	"errors"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
)

// Listing is a room as others see it. Far clients are sent it, and the types round it, as JSON.
type Listing struct {
	game.Request `json:"request,omitzero"`
	Code         string     `json:"code,omitempty"`
	Private      bool       `json:"private,omitempty"`
	HasSpace     bool       `json:"has_space,omitempty"`
	Seats        []Occupant `json:"seats,omitempty"`
	// Line has those who wait for a seat, the next first, and those who only watch.
	Line   []Occupant `json:"line,omitempty"`
	Locked bool       `json:"locked,omitempty"`
	// Solo is set for one player's game, which can only be watched.
	Solo bool `json:"solo,omitempty"`
	// People names the seated who have not left.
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

// Everyone lists those who are in the room or coming back to it: the seated, and then the line.
func (l *Listing) Everyone() []Occupant {
	return slices.DeleteFunc(slices.Concat(l.Seats, l.Line), func(o Occupant) bool { return o.ID == 0 })
}

// Occupant is who has a seat, or a place in the line.
type Occupant struct {
	// ID tells them from the others in the room. It is zero for a seat that has been left.
	ID      int          `json:"id,omitempty"`
	Name    string       `json:"name"`
	Ready   bool         `json:"ready,omitempty"`
	Loadout game.Loadout `json:"loadout,omitzero"`
	Host    bool         `json:"host,omitempty"`
	// Watching is set if they want no seat, and Away while their place is kept for them.
	Watching bool `json:"watching,omitempty"`
	Away     bool `json:"away,omitempty"`
	// Trip is as a Person's.
	Trip int `json:"trip,omitempty"`
}

// Place is where a member is.
type Place struct {
	// Listing is the member's room. Its Code is empty in the lobby itself.
	Listing `json:"room,omitzero"`
	// Seat is Spectator for a member who has none.
	Seat int `json:"seat"`
	// ID is that of the member's own Occupant.
	ID int `json:"id,omitempty"`
}

// Self is the member as the room lists them. It is empty in the lobby itself.
func (p *Place) Self() Occupant {
	for _, occupant := range p.Everyone() {
		if occupant.ID == p.ID {
			return occupant
		}
	}
	return Occupant{}
}

// Waiting reports whether the member is in a room with nothing to do: they watch, or its game has not begun.
func (p *Place) Waiting() bool { return p.Code != "" && (p.GameID == 0 || p.Seat == Spectator) }

// Overview is a copy of all that a member can see.
type Overview struct {
	Place `json:"place"`
	Me    replay.Player `json:"me"`
	// People and Open are empty for a member who is in a room.
	People []Person `json:"people,omitempty"`
	// Open lists the rooms that anyone may come into, those with space first.
	Open []Listing `json:"open,omitempty"`
	Chat []Line    `json:"chat,omitempty"`
	// Tally is that of the member's room, the best first.
	Tally   []Mark   `json:"tally,omitempty"`
	Welcome []string `json:"welcome,omitempty"`
}

// Link is how a player's own connection is doing.
type Link struct {
	// Direct is set for a player who runs the game themselves, with their own screen and sound.
	Direct    bool
	Lost      bool
	RoundTrip time.Duration
	// GameKept is set while the link is lost to a server that has said that the player's game will be waiting.
	GameKept bool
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
		if err := listing.Check(); err != nil {
			return err
		}
		if len(listing.Seats) > replay.MaxSeats || len(listing.Line) > mostInLine+replay.MaxSeats {
			return errors.New("a room has too many seats")
		}
	}
	if len(o.Chat) > linesKept || len(o.Tally) > mostTallied || len(o.Welcome) > MostWelcomeLines {
		return errors.New("the chat, the tally or the welcome is too long")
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
	return Place{Listing: m.room.listing(), Seat: m.seatIndex(), ID: m.ownSeat().id}
}

// Overview shows the lobby, less its private rooms.
func (m *Member) Overview() Overview {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	overview := Overview{Place: m.place(), Me: m.player, Chat: slices.Clone(*m.chat())}
	overview.Welcome = l.Welcome
	if m.room != nil {
		overview.Tally = m.room.marks()
		return overview
	}
	for _, presence := range l.people() {
		overview.People = append(overview.People, presence.person())
	}
	overview.Open = l.openRooms()
	return overview
}

func (l *Lobby) openRooms() []Listing {
	var open, playing []Listing
	for _, r := range l.rooms {
		if !r.open() {
			continue
		}
		if r.hasSpace() {
			open = append(open, r.listing())
		} else {
			playing = append(playing, r.listing())
		}
	}
	return append(open, playing...)
}

func (r *room) listing() Listing {
	listing := Listing{Code: r.code, Request: r.request, Private: r.private, HasSpace: r.hasSpace()}
	listing.Locked = r.locked
	listing.Solo = r.solo
	if r.game != nil {
		listing.GameID = r.game.id
		listing.Hold = r.game.hold
	}
	for _, s := range r.seats {
		listing.Seats = append(listing.Seats, s.occupant())
		if !s.free() {
			listing.People = append(listing.People, s.currentName())
		}
	}
	for _, s := range r.line {
		listing.Line = append(listing.Line, s.occupant())
	}
	return listing
}

func (s *seat) occupant() Occupant {
	if s.free() {
		return Occupant{Name: s.name}
	}
	occupant := Occupant{
		ID: s.id, Name: s.currentName(), Ready: s.ready, Host: s.host, Watching: s.watching, Away: s.member == nil,
	}
	if s.member != nil {
		occupant.Loadout = s.member.loadout
		occupant.Trip = s.member.trip
	}
	return occupant
}
