// Package wire is the plain data that passes between a lobby and its players: what they do, and what they are shown.
// A link carries it as JSON.
package wire

import (
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
)

// Verb is what an Action does.
type Verb string

// The verbs. Package lobby has the table of what each does.
const (
	QuickJoin  Verb = "quick_join"
	Create     Verb = "create"
	Join       Verb = "join"
	Watch      Verb = "watch"
	Leave      Verb = "leave"
	SetReady   Verb = "ready"
	Equip      Verb = "equip"
	Choose     Verb = "choose"
	Start      Verb = "start"
	Say        Verb = "say"
	Ignore     Verb = "ignore"
	ChangeName Verb = "change_name"

	SitOut      Verb = "sit_out"
	StartAnyway Verb = "start_anyway"
	Kick        Verb = "kick"
	Lock        Verb = "lock"
	MakeHost    Verb = "hand_over"
)

// Action is one thing that a member does, as plain data. It has those of its fields that its verb needs.
type Action struct {
	Verb Verb `json:"verb"`
	// Text is a code, a name or a line of chat.
	Text    string       `json:"text,omitempty"`
	On      bool         `json:"on,omitempty"`
	Request game.Request `json:"request,omitzero"`
	Loadout game.Loadout `json:"loadout,omitzero"`
	// Who is the ID of an Occupant.
	Who int `json:"who,omitempty"`
}

// Expect makes the change that an action is all but sure to make, for a client that has not heard back yet.
func (o *Overview) Expect(a Action) {
	switch {
	case a.Verb == Leave:
		o.Place = Place{Seat: live.Spectator}
	case a.Verb == Choose && o.Self().Host:
		o.Request = a.Request
	case o.Seat == live.Spectator:
	case a.Verb == SetReady:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Ready = a.On
	case a.Verb == Equip:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Loadout = a.Loadout
	}
}
