package room

import (
	"errors"
	"fmt"

	"neonbreak/internal/game"
	"neonbreak/internal/plain"
	"neonbreak/internal/progress"
	"neonbreak/levels"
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
	m.takeSeat(r)
}

// QuickJoin takes a seat in any open room, or opens one.
func (m *Member) QuickJoin() {
	m.change(func(l *Lobby) {
		r := l.findRoom(func(r *room) bool { return r.hasSpace() && !r.private && r != m.room })
		if r == nil {
			m.create(l, false)
			return
		}
		m.takeSeat(r)
	})
}

// Join takes a seat in the room with a code. If its game has begun and has no
// seat to spare, the member watches.
func (m *Member) Join(code string) error {
	return m.tryChange(func(l *Lobby) error {
		r, err := l.typedRoom(code)
		switch {
		case err != nil || r == m.room:
			return err
		case r.hasSpace():
			m.takeSeat(r)
		case r.game != nil:
			m.spectate(r)
		default:
			return errors.New("that room is full")
		}
		return nil
	})
}

// Watch looks on at a room's game. An empty code is the open one that has the most players.
func (m *Member) Watch(code string) error {
	return m.tryChange(func(l *Lobby) error {
		if code == "" {
			busiest := l.busiestGame()
			if busiest == nil {
				return errors.New("nobody is playing an open game just now")
			}
			code = busiest.code
		}
		r, err := l.typedRoom(code)
		if err != nil || r == m.room {
			return err
		}
		if r.game == nil {
			return errors.New("that room's game has not begun")
		}
		m.spectate(r)
		return nil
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

func (m *Member) spectate(r *room) {
	m.leaveRoom(false)
	m.room = r
}

// SetReady says whether the member is ready for the game to start.
func (m *Member) SetReady(ready bool) {
	m.change(func(*Lobby) {
		if index := m.seatIndex(); index != Spectator {
			m.room.seats[index].ready = ready
		}
	})
}

// asHost runs an edit that only the host of a waiting room may make.
func (m *Member) asHost(edit func(l *Lobby, r *room) error) error {
	return m.tryChange(func(l *Lobby) error {
		if m.seatIndex() != 0 || m.room.game != nil {
			return errors.New("only the host can do that")
		}
		return edit(l, m.room)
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
	return m.asHost(func(_ *Lobby, r *room) error {
		r.request = request
		return nil
	})
}

// Start begins the room's game.
func (m *Member) Start() error {
	return m.asHost(func(l *Lobby, r *room) error {
		plan, err := r.plan(l.Seed())
		if err != nil {
			return err
		}
		w, err := plan.firstWorld()
		if err != nil {
			return err
		}
		l.startGame(r, plan, w)
		return nil
	})
}
