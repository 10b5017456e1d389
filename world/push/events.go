package push

import "neonbreak/world"

// The kinds of event. Seat is an index in Players, and Pos is a cell.
const (
	// EventStep and EventFly are at the cell that was left.
	EventStep world.EventKind = iota
	EventFly
	EventLand
	// EventPunch is at the cell faced, and EventPushed follows it if anyone was
	// there. Value is the power.
	EventPunch
	EventPushed
	// EventBounce is a player meeting a wall.
	EventBounce
	EventBurnt
	EventCrushed
	EventDouse
	EventSpread
	// EventScroll is a move along the row of skins, and EventAppear a new body.
	EventScroll
	EventAppear
	// EventCount has the seconds to go as its Value.
	EventCount
	EventGo
	// EventResult has the number of survivors as its Value, and one of them as its Seat.
	EventResult
	EventOver
)

func (w *World) emit(kind world.EventKind, index int, at Cell, value int) {
	w.events = append(w.events, world.Event{
		Kind: kind, Seat: uint8(index), Pos: at.vec(), Dir: w.Players[index].Facing.vec().Angle(), Value: int32(value),
	})
}
