package tanks

import "neonbreak/world"

// The kinds of event. Seat is a tank.
const (
	// EventRound begins a round, and EventTurn each turn in it.
	EventRound world.EventKind = iota
	EventTurn
	// EventDial is a change of angle or power, to Value. EventSwitch is one of weapon or colour.
	EventDial
	EventSwitch
	// EventFire has the Weapon as its Value.
	EventFire
	EventSplit
	EventBounce
	EventDig
	// EventBlast has its radius, as a Fixed, as its Value.
	EventBlast
	EventDestroyed
	// EventCrate is a crate won, with the Weapon in it as its Value.
	EventCrate
	// EventHurry marks each of a turn's last seconds, and EventTimeUp its end.
	EventHurry
	EventTimeUp
	// EventResult ends a round, and EventOver the match. The world has the Winner.
	EventResult
	EventOver
)

func (w *World) emit(kind world.EventKind, tank int, at world.Vec, value int) {
	w.events = append(w.events, world.Event{Kind: kind, Seat: uint8(tank), Pos: at, Value: int32(value)})
}
