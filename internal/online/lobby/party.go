package lobby

import (
	"errors"
	"fmt"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/term/plain"
)

// This file is how members come into rooms and get ready.

// create opens a room with the member as its host. The action says whether it is private.
func (l *Lobby) create(m *Member, a wire.Action) error {
	request := game.Request{Mode: game.FeaturedMode(), Difficulty: levels.Normal, Party: true}
	r := &room{request: request, private: a.On}
	l.addRoom(r)
	l.Monitor.roomOpened(r, m.player)
	l.enterRoom(m, r, false)
	return nil
}

// quickJoin takes a seat in any open room, or opens one.
func (l *Lobby) quickJoin(m *Member, _ wire.Action) error {
	for _, r := range l.rooms {
		if r.hasSpace() && r.open() && r != m.room && r.checkDoor(m) == nil {
			return l.visit(m, r, false)
		}
	}
	return l.create(m, wire.Action{})
}

// restoreAsked brings back the room that an action names, if it is waiting for that after a restart.
func (l *Lobby) restoreAsked(_ *Member, a *wire.Action) error {
	l.lockAndRestore(hasCode(wire.FindCode(a.Text)))
	return nil
}

// join takes a seat in the room with a code. If it has none to spare, the member waits for one and watches.
func (l *Lobby) join(m *Member, a wire.Action) error {
	r, err := l.typedRoom(a.Text)
	if err != nil {
		return err
	}
	return l.visit(m, r, false)
}

// watch looks on at a room's games, and waits there for the first. With no code, that is the open game that has the
// most players.
func (l *Lobby) watch(m *Member, a wire.Action) error {
	if a.Text == "" {
		busiest := l.busiestGame()
		if busiest == nil {
			return errors.New("nobody is playing an open game just now")
		}
		a.Text = busiest.code
	}
	r, err := l.typedRoom(a.Text)
	if err != nil {
		return err
	}
	return l.visit(m, r, true)
}

// leave gives up the member's room. A game goes on for as long as anyone is left in it.
func (l *Lobby) leave(m *Member, _ wire.Action) error {
	l.leaveRoom(m, false)
	return nil
}

func (l *Lobby) setReady(m *Member, a wire.Action) error {
	if s := m.ownSeat(); s != nil {
		s.ready = a.On
	}
	return nil
}

func (l *Lobby) checkLoadout(m *Member, a *wire.Action) error {
	return save.CheckChoice(m.files, progress.Choice{Loadout: a.Loadout})
}

// equip sets the hull and weapon that the member will fly in a party.
func (l *Lobby) equip(m *Member, a wire.Action) error {
	m.loadout = a.Loadout
	return nil
}

// typedRoom finds the room for a code as a person has typed it.
func (l *Lobby) typedRoom(code string) (*room, error) {
	r := l.roomWithCode(wire.FindCode(code))
	if r == nil {
		return nil, fmt.Errorf("there is no room with the code %s", plain.Text(code, 2*wire.CodeLength))
	}
	return r, nil
}

// visit takes the member into a room, to their own place if one is kept.
func (l *Lobby) visit(m *Member, r *room, watching bool) error {
	watching = watching || r.solo
	kept := r.find(func(s *seat) bool { return s.member == nil && s.owner == m.owner })
	switch {
	case r == m.room:
	case kept != nil:
		l.leaveRoom(m, false)
		l.reclaim(m, keptSeat{seat: kept, room: r})
	default:
		if err := r.checkDoor(m); err != nil {
			return err
		}
		l.enterRoom(m, r, watching)
	}
	if !watching {
		m.ownSeat().watching = false
		l.settle(r)
	}
	return nil
}
