package lobby

import (
	"errors"
	"slices"

	"neonbreak/internal/game/progress"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// This file is what only a room's host may do.

// mostBarred bounds those whom a room keeps out. Past it, the first to have been put out is forgotten.
const mostBarred = 64

// other is the occupant of the host's room whom an action names.
func (r *room) other(a wire.Action) (*seat, error) {
	other := r.find(func(s *seat) bool { return s.id == a.Who && !s.host })
	if other == nil {
		return nil, errors.New("they are no longer in the room")
	}
	return other, nil
}

// kick puts an occupant out of the room, and keeps them out for as long as it lasts.
func (l *Lobby) kick(m *Member, a wire.Action) error {
	r := m.room
	other, err := r.other(a)
	if err != nil {
		return err
	}
	if other.member != nil {
		other.member.tell("The host has kicked you out of the room")
	}
	r.barred = append(r.barred, other.currentOwner())
	r.barred = r.barred[max(0, len(r.barred)-mostBarred):]
	r.remove(other)
	r.report(other.name + " was kicked out")
	return nil
}

// makeHost makes an occupant the host.
func (l *Lobby) makeHost(m *Member, a wire.Action) error {
	r := m.room
	other, err := r.other(a)
	switch {
	case err != nil:
		return err
	case r.solo:
		return errors.New("a solo game cannot be handed over")
	case other.member == nil:
		return errors.New(other.name + " is away")
	}
	r.host().host = false
	other.host = true
	r.report(other.currentName() + " is the host")
	return nil
}

// lock keeps everyone out of the room who is not in it or coming back to it, or lets them in again.
func (l *Lobby) lock(m *Member, a wire.Action) error {
	m.room.locked = a.On
	return nil
}

func (l *Lobby) checkRequest(m *Member, a *wire.Action) error {
	a.Request.Party = true
	if err := a.Request.Check(); err != nil {
		return err
	}
	// A room keeps the heat that an earlier host chose.
	if a.Request.Heat == m.Place().Heat {
		return nil
	}
	return save.CheckChoice(m.files, progress.Choice{Heat: a.Request.Heat})
}

// choose sets what the room will play. The request's loadouts do not count, since each member has their own.
func (l *Lobby) choose(m *Member, a wire.Action) error {
	m.room.request = a.Request
	m.room.request.Loadouts = nil
	return nil
}

// start begins the room's game, if all who have a seat are ready.
func (l *Lobby) start(m *Member, _ wire.Action) error {
	r := m.room
	if err := r.checkParty(len(r.seats)); err != nil {
		return err
	}
	for _, s := range r.seats {
		if s.member == nil {
			return errors.New(s.name + " is not back yet")
		}
		if !s.prepared() {
			return errors.New(s.currentName() + " is not ready")
		}
	}
	return l.startWith(r, r.seats)
}

// startAnyway begins the room's game with those who are ready, from the line too. The rest of the seated watch.
func (l *Lobby) startAnyway(m *Member, _ wire.Action) error {
	r := m.room
	party := slices.DeleteFunc(r.everyone(), func(s *seat) bool { return !s.prepared() })
	if err := r.checkParty(len(party)); err != nil {
		return errors.New("too few are ready")
	}
	return l.startWith(r, party[:min(len(party), r.request.Mode.Facts().MaxPlayers)])
}

func (s *seat) prepared() bool { return s.contends() && (s.ready || s.host) }

func (r *room) checkParty(size int) error {
	if size < r.request.Mode.Facts().MinPlayers {
		return errors.New("wait for a partner, or give one the code " + r.code)
	}
	return nil
}

// startWith seats a party and starts its game. Whoever loses a seat by that goes to the head of the line.
func (l *Lobby) startWith(r *room, party []*seat) error {
	plan, err := r.plan(party, l.Seed())
	if err != nil {
		return err
	}
	g, err := l.buildGame(plan)
	if err != nil {
		return err
	}
	rest := slices.DeleteFunc(r.everyone(), func(s *seat) bool { return slices.Contains(party, s) })
	for _, s := range rest {
		if s.member != nil && slices.Contains(r.seats, s) {
			// Their ship would only sit there.
			s.watching = true
			s.member.tell("The game has begun without you")
		}
	}
	r.seats, r.line = party, rest
	l.startGame(r, g)
	return nil
}
