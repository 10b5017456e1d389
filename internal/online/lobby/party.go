package room

import (
	"errors"
	"fmt"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/levels"
	"neonbreak/term/plain"
)

// Create opens a room with the member as its host.
func (m *Member) Create(private bool) {
	m.change(func(l *Lobby) { m.create(l, private) })
}

func (m *Member) create(l *Lobby, private bool) {
	request := game.Request{Mode: game.FeaturedMode(), Difficulty: levels.Normal, Party: true}
	r := &room{request: request, private: private}
	l.addRoom(r)
	l.Monitor.roomOpened(r, m.player)
	m.enterRoom(r, false)
}

// QuickJoin takes a seat in any open room, or opens one.
func (m *Member) QuickJoin() {
	m.change(func(l *Lobby) {
		for _, r := range l.rooms {
			if !r.hasSpace() || !r.open() || r == m.room {
				continue
			}
			if err := m.visit(r, false); err == nil {
				return
			}
		}
		m.create(l, false)
	})
}

// Join takes a seat in the room with a code. If it has none to spare, the member waits for one and watches.
func (m *Member) Join(code string) error {
	m.lobby.restore(hasCode(FindCode(code)))
	return m.tryChange(func(l *Lobby) error {
		r, err := l.typedRoom(code)
		if err != nil {
			return err
		}
		return m.visit(r, false)
	})
}

// Watch looks on at a room's games, and waits there for the first.
// An empty code is the open game that has the most players.
func (m *Member) Watch(code string) error {
	m.lobby.restore(hasCode(FindCode(code)))
	return m.tryChange(func(l *Lobby) error {
		if code == "" {
			busiest := l.busiestGame()
			if busiest == nil {
				return errors.New("nobody is playing an open game just now")
			}
			code = busiest.code
		}
		r, err := l.typedRoom(code)
		if err != nil {
			return err
		}
		return m.visit(r, true)
	})
}

// typedRoom finds the room for a code as a person has typed it.
func (l *Lobby) typedRoom(code string) (*room, error) {
	r := l.roomWithCode(FindCode(code))
	if r == nil {
		return nil, fmt.Errorf("there is no room with the code %s", plain.Text(code, 2*codeLength))
	}
	return r, nil
}

// visit takes the member into a room, to their own place if one is kept.
func (m *Member) visit(r *room, watching bool) error {
	watching = watching || r.solo
	kept := r.find(func(s *seat) bool { return s.member == nil && s.owner == m.owner })
	switch {
	case r == m.room:
	case kept != nil:
		m.leaveRoom(false)
		m.reclaim(keptSeat{seat: kept, room: r})
	default:
		if err := m.checkDoor(r); err != nil {
			return err
		}
		m.enterRoom(r, watching)
	}
	if !watching {
		m.ownSeat().watching = false
		m.lobby.settle(r)
	}
	return nil
}

// SetReady says whether the member is ready for the game to start.
func (m *Member) SetReady(ready bool) {
	m.change(func(*Lobby) {
		if s := m.ownSeat(); s != nil {
			s.ready = ready
		}
	})
}

// Choose sets what the room will play. Its Loadouts do not count, since each member has their own.
func (m *Member) Choose(request game.Request) error {
	request.Party = true
	if err := request.Check(); err != nil {
		return err
	}
	// A room keeps the heat that an earlier host chose.
	if request.Heat != m.Place().Heat {
		if err := progress.CheckChoice(m.progress, progress.Choice{Heat: request.Heat}); err != nil {
			return err
		}
	}
	request.Loadouts = nil
	return m.betweenGames(func(_ *Lobby, r *room) error {
		r.request = request
		return nil
	})
}
