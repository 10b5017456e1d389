package room

import (
	"errors"
	"slices"
)

// This file is what only a room's host may do.

// mostBarred bounds those whom a room keeps out. Past it, the first to have been put out is forgotten.
const mostBarred = 64

// asHost runs an edit that only the host of a room may make.
func (m *Member) asHost(edit func(l *Lobby, r *room) error) error {
	return m.tryChange(func(l *Lobby) error {
		r, s := m.room, m.ownSeat()
		if s == nil || !s.host {
			return errors.New("only the host can do that")
		}
		err := edit(l, r)
		if err == nil {
			l.settle(r)
		}
		return err
	})
}

// betweenGames is asHost for an edit that cannot be made while a game is on.
func (m *Member) betweenGames(edit func(l *Lobby, r *room) error) error {
	return m.asHost(func(l *Lobby, r *room) error {
		if r.game != nil {
			return errors.New("the room's game is still on")
		}
		return edit(l, r)
	})
}

// withOther is asHost for an edit that concerns the Occupant with an ID.
func (m *Member) withOther(id int, edit func(r *room, other *seat) error) error {
	return m.asHost(func(_ *Lobby, r *room) error {
		other := r.find(func(s *seat) bool { return s.id == id && !s.host })
		if other == nil {
			return errors.New("they are no longer in the room")
		}
		return edit(r, other)
	})
}

// Kick puts the Occupant with an ID out of the room, and keeps them out for as long as it lasts.
func (m *Member) Kick(id int) error {
	return m.withOther(id, func(r *room, other *seat) error {
		owner := other.owner
		if other.member != nil {
			owner = other.member.owner
			other.member.tell("The host has kicked you out of the room")
		}
		r.barred = append(r.barred, owner)
		r.barred = r.barred[max(0, len(r.barred)-mostBarred):]
		r.remove(other)
		r.report(other.name + " was kicked out")
		return nil
	})
}

// HandOver makes the Occupant with an ID the host.
func (m *Member) HandOver(id int) error {
	return m.withOther(id, func(r *room, other *seat) error {
		if r.solo {
			return errors.New("a solo game cannot be handed over")
		}
		if other.member == nil {
			return errors.New(other.name + " is away")
		}
		r.host().host = false
		other.host = true
		r.report(other.currentName() + " is the host")
		return nil
	})
}

// Lock keeps everyone out of the room who is not in it or coming back to it, or lets them in again.
func (m *Member) Lock(locked bool) error {
	return m.asHost(func(_ *Lobby, r *room) error {
		r.locked = locked
		return nil
	})
}

// Start begins the room's game, if all who have a seat are ready.
func (m *Member) Start() error {
	return m.betweenGames(func(l *Lobby, r *room) error {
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
	})
}

// StartAnyway begins the room's game with those who are ready, from the line too. The rest of the seated watch.
func (m *Member) StartAnyway() error {
	return m.betweenGames(func(l *Lobby, r *room) error {
		party := slices.DeleteFunc(r.everyone(), func(s *seat) bool { return !s.prepared() })
		if err := r.checkParty(len(party)); err != nil {
			return errors.New("too few are ready")
		}
		return l.startWith(r, party[:min(len(party), r.request.Mode.Facts().MaxPlayers)])
	})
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
