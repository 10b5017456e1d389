package lobby

import (
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
)

func (m *Member) place() wire.Place {
	if m.room == nil {
		return wire.Place{Seat: live.Spectator}
	}
	return wire.Place{Listing: m.room.listing(), Seat: m.seatIndex(), ID: m.ownSeat().id}
}

func (l *Lobby) openRooms() []wire.Listing {
	var open, playing []wire.Listing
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

func (r *room) listing() wire.Listing {
	listing := wire.Listing{Code: r.code, Request: r.request, Private: r.private, HasSpace: r.hasSpace()}
	listing.Locked = r.locked
	listing.Solo = r.solo
	if r.game != nil {
		listing.GameID = r.game.ID()
		listing.Hold = r.hold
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

func (s *seat) occupant() wire.Occupant {
	if s.free() {
		return wire.Occupant{Name: s.name}
	}
	occupant := wire.Occupant{
		ID: s.id, Name: s.currentName(), Ready: s.ready, Host: s.host, Watching: s.watching, Away: s.member == nil,
	}
	if s.member != nil {
		occupant.Loadout = s.member.loadout
		occupant.Trip = s.member.trip
	}
	return occupant
}
