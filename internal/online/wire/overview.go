package wire

import (
	"errors"
	"slices"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
)

// The limits of a lobby, which a client holds its server to.
const (
	// LongestLine is the most characters (grapheme clusters) in a line of chat, and LinesKept the lines in a chat.
	LongestLine = 80
	LinesKept   = 20
	// MostInLine bounds those who are in a room without a seat, and MostTallied the lines of its tally.
	MostInLine       = 64
	MostTallied      = 64
	MostWelcomeLines = 12
)

// GuestMark begins every guest's name, and can begin nobody else's.
const GuestMark = "~"

// Overview is a copy of all that a member can see.
type Overview struct {
	Place `json:"place"`
	Me    replay.Player `json:"me"`
	// People and Open are empty for a member who is in a room.
	People []Person `json:"people,omitempty"`
	// Open lists the rooms that anyone may come into, those with space first.
	Open []Listing `json:"open,omitempty"`
	Chat []Line    `json:"chat,omitempty"`
	// Ignored names those whose lines are left out of Chat.
	Ignored []string `json:"ignored,omitempty"`
	// Tally is that of the member's room, the best first.
	Tally   []Mark   `json:"tally,omitempty"`
	Welcome []string `json:"welcome,omitempty"`
}

// Check returns an error for an overview that no lobby would make, and that a screen could not show.
func (o *Overview) Check() error {
	if o.Seat < live.Spectator || o.Seat >= len(o.Seats) || o.Code == "" && o.Seat != live.Spectator {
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
		if len(listing.Seats) > replay.MaxSeats || len(listing.Line) > MostInLine+replay.MaxSeats {
			return errors.New("a room has too many seats")
		}
	}
	if len(o.Chat) > LinesKept || len(o.Tally) > MostTallied || len(o.Welcome) > MostWelcomeLines {
		return errors.New("the chat, the tally or the welcome is too long")
	}
	return nil
}

// Person is someone on the server, however many connections they have.
type Person struct {
	Name string `json:"name"`
	// Trip is their round trip in milliseconds, or zero until it is known.
	Trip int `json:"trip,omitempty"`
	// Room is the code of their room, if anyone may come into it.
	Room     string   `json:"room,omitempty"`
	Activity Activity `json:"activity"`
}

// Activity is what a person is doing. Its values are part of "who --json".
type Activity string

// The activities.
const (
	InMenus  Activity = "menus"
	Watching Activity = "watching"
	Waiting  Activity = "waiting"
	Playing  Activity = "playing"
)

// Line is one line of chat.
type Line struct {
	// Name is empty for the room's own word of who has come and gone.
	Name string `json:"name"`
	Text string `json:"text"`
	// Number counts up from one in each chat.
	Number int `json:"number"`
}

// Mark is one person's line in a room's tally of the games that were played to their end.
type Mark struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Wins  int    `json:"wins,omitempty"`
	Kills int    `json:"kills,omitempty"`
}
