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
)

// Action is one thing that a member does, as plain data. It has those of its fields that its verb needs.
type Action struct {
	Verb Verb `json:"verb"`
	// Text is a code, a name or a line of chat.
	Text    string       `json:"text,omitempty"`
	On      bool         `json:"on,omitempty"`
	Request game.Request `json:"request,omitzero"`
	Loadout game.Loadout `json:"loadout,omitzero"`
}

// Do carries out an action.
func (m *Member) Do(a Action) error {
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
	case o.Seat == Spectator:
	case a.Verb == Choose && o.Seat == 0:
		o.Request = a.Request
	case a.Verb == SetReady:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Ready = a.On
	case a.Verb == Equip:
		o.Seats = slices.Clone(o.Seats)
		o.Seats[o.Seat].Loadout = a.Loadout
	}
}
