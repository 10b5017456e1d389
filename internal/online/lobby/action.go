package room

import (
	"errors"
	"slices"

	"neonbreak/internal/game"
)

// Verb is what an Action does. Far clients send these, so one must never change its name or meaning.
type Verb string

// The verbs. Each is the Member's method of that name.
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
	ChangeName Verb = "change_name"

	SitOut      Verb = "sit_out"
	StartAnyway Verb = "start_anyway"
	Kick        Verb = "kick"
	Lock        Verb = "lock"
	HandOver    Verb = "hand_over"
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

// Do carries out an action.
func (m *Member) Do(a Action) error {
	// That comes last, so that coming into a room counts.
	defer m.noteActivity()
	switch a.Verb {
	case QuickJoin:
		m.QuickJoin()
	case Create:
		m.Create(a.On)
	case Join:
		return m.Join(a.Text)
	case Watch:
		return m.Watch(a.Text)
	case Leave:
		m.Leave()
	case SetReady:
		m.SetReady(a.On)
	case Equip:
		return m.Equip(a.Loadout)
	case Choose:
		return m.Choose(a.Request)
	case Start:
		return m.Start()
	case Say:
		return m.Say(a.Text)
	case ChangeName:
		return m.ChangeName(a.Text)
	case SitOut:
		return m.SitOut(a.On)
	case StartAnyway:
		return m.StartAnyway()
	case Kick:
		return m.Kick(a.Who)
	case Lock:
		return m.Lock(a.On)
	case HandOver:
		return m.HandOver(a.Who)
	default:
		return errors.New("the server is too old for that")
	}
	return nil
}

// Expect makes the change that an action is all but sure to make, for a client that has not heard back yet.
func (o *Overview) Expect(a Action) {
	switch {
	case a.Verb == Leave:
		o.Place = Place{Seat: Spectator}
	case a.Verb == Choose && o.Self().Host:
		o.Request = a.Request
	case o.Seat == Spectator:
	case a.Verb == SetReady:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Ready = a.On
	case a.Verb == Equip:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Loadout = a.Loadout
	}
}
