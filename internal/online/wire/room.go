package wire

import (
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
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
func (p *Place) Waiting() bool { return p.Code != "" && (p.GameID == 0 || p.Seat == live.Spectator) }

// Hold is why a game that was brought back after a restart is not running yet. It is zero for any other.
type Hold struct {
	Rebuilding bool `json:"rebuilding,omitempty"`
	// Awaited names those who are not back.
	Awaited []string `json:"awaited,omitempty"`
	// Seconds is how long it is until the game goes on. It is zero while nobody is back.
	Seconds int `json:"seconds,omitempty"`
}

// Equal reports whether two holds would be shown alike.
func (h Hold) Equal(other Hold) bool {
	return h.Rebuilding == other.Rebuilding && h.Seconds == other.Seconds && slices.Equal(h.Awaited, other.Awaited)
}
