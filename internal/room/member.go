package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/plain"
	"neonbreak/internal/replay"
	"neonbreak/levels"
)

// LongestLine is the most characters in a line of chat.
const LongestLine = 80

// Member is one connection's place in the lobby. Its errors are for the player to read.
type Member struct {
	lobby   *Lobby
	changed chan struct{}
	owner   string
	arrival int

	player                replay.Player
	room                  *room
	lastSaid, lastStarted time.Time
}

// Changed signals that Look would now show something else.
func (m *Member) Changed() <-chan struct{} { return m.changed }

// change runs an edit under the lock and tells everyone.
func (m *Member) change(edit func(l *Lobby) error) error {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	err := edit(m.lobby)
	if err == nil {
		m.lobby.announce()
	}
	return err
}

// do is change for an edit that cannot fail.
func (m *Member) do(edit func(l *Lobby)) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	edit(m.lobby)
	m.lobby.announce()
}

// seatIndex is negative for a member who has no seat.
func (m *Member) seatIndex() int {
	if m.room == nil {
		return -1
	}
	return slices.IndexFunc(m.room.seats, func(s *seat) bool { return s.member == m })
}

func (m *Member) leave(keepSeat bool) {
	r, index := m.room, m.seatIndex()
	if m.room = nil; index < 0 {
		return
	}
	s := r.seats[index]
	s.member, s.name = nil, m.player.Name
	switch {
	case r.game == nil:
		r.seats = slices.Delete(r.seats, index, index+1)
	case keepSeat:
		var expiry *time.Timer
		expiry = time.AfterFunc(SeatKept, func() {
			m.do(func(l *Lobby) {
				if s.expiry == expiry && s.owner != "" {
					s.giveUp()
					r.vacate(index)
					l.tidy(r)
				}
			})
		})
		s.owner, s.since, s.expiry = m.owner, m.arrival, expiry
	default:
		r.vacate(index)
	}
	m.lobby.tidy(r)
}

func (m *Member) sit(r *room) {
	m.leave(false)
	if at := slices.IndexFunc(r.seats, (*seat).free); at >= 0 {
		r.seats[at] = &seat{member: m}
	} else {
		r.seats = append(r.seats, &seat{member: m})
	}
	if m.room = r; r.game != nil && !r.solo {
		r.game.welcome(m.player)
	}
}

// Leave gives up the member's room. A game goes on for as long as anyone is left in it.
func (m *Member) Leave() { m.do(func(*Lobby) { m.leave(false) }) }

// Exit takes the member out of the lobby. If they were dropped, a seat in a game
// is kept for them.
func (m *Member) Exit(dropped bool) {
	m.do(func(l *Lobby) {
		m.leave(dropped)
		l.members = slices.DeleteFunc(l.members, func(other *Member) bool { return other == m })
	})
}

// Reclaim takes back a seat that is being kept, and reports whether there was
// one. A connection older than the dropped one is somebody else's window.
func (m *Member) Reclaim() bool {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	for _, r := range m.lobby.rooms {
		for _, s := range r.seats {
			if s.member == nil && s.owner == m.owner && s.since < m.arrival && m.room == nil {
				s.giveUp()
				s.member, m.room = m, r
				m.lobby.announce()
				return true
			}
		}
	}
	return false
}

// Guest reports whether the member has no key to be known by.
func (m *Member) Guest() bool {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.player.ID == ""
}

// pace waits until the member may start another game. Only their own app waits.
func (m *Member) pace() {
	time.Sleep(startGap - time.Since(m.lastStarted))
	m.lastStarted = time.Now()
}

// Rename changes the name that others see.
func (m *Member) Rename(name string) { m.do(func(*Lobby) { m.player.Name = name }) }

// Solo starts a game for the member alone.
func (m *Member) Solo(plan Plan) (started *Game, err error) {
	m.pace()
	// Loading a level takes a few milliseconds, which is too long to hold the lock.
	if plan.World, err = plan.world(); err != nil {
		return nil, err
	}
	err = m.change(func(l *Lobby) error {
		r := &room{wish: game.Request{Mode: plan.Mode, Difficulty: plan.Difficulty}, solo: true}
		plan.Players = []replay.Player{m.player}
		if started, err = l.start(r, plan); err == nil {
			m.sit(l.open(r))
		}
		return err
	})
	return started, err
}

// Create opens a room with the member as its host.
func (m *Member) Create(private bool) {
	m.do(func(l *Lobby) { m.create(l, private) })
}

func (m *Member) create(l *Lobby, private bool) {
	m.sit(l.open(&room{wish: game.Request{Mode: game.Classic, Difficulty: levels.Normal, Party: true}, private: private}))
}

// QuickJoin takes a seat in any open room, or opens one.
func (m *Member) QuickJoin() {
	m.do(func(l *Lobby) {
		if at := slices.IndexFunc(l.rooms, func(r *room) bool { return r.hasSpace() && !r.private && r != m.room }); at >= 0 {
			m.sit(l.rooms[at])
		} else {
			m.create(l, false)
		}
	})
}

// Join takes a seat in the room with a code or, if its game has begun without one, watches.
func (m *Member) Join(code string) error { return m.visit(code, false) }

// Watch looks on at a room's game. An empty code is the open one that has the most players.
func (m *Member) Watch(code string) error { return m.visit(code, true) }

func (m *Member) visit(code string, watching bool) error {
	return m.change(func(l *Lobby) error {
		r := l.find(strings.ToUpper(strings.TrimSpace(code)))
		for _, open := range l.rooms {
			if code == "" && watching && open.game != nil && !open.private && (r == nil || len(open.seats) > len(r.seats)) {
				r = open
			}
		}
		switch {
		case r == nil && code == "" && watching:
			return errors.New("nobody is playing an open game just now")
		case r == nil:
			return fmt.Errorf("there is no room with the code %s", plain.Text(code, 2*codeLength))
		case r == m.room:
		case r.game == nil && watching:
			return errors.New("that room's game has not begun")
		case r.game != nil && (watching || !r.hasSpace()):
			m.leave(false)
			m.room = r
		case !r.hasSpace():
			return errors.New("that room is full")
		default:
			m.sit(r)
		}
		return nil
	})
}

// SetReady says whether the member is ready for the game to start.
func (m *Member) SetReady(ready bool) {
	m.do(func(*Lobby) {
		if index := m.seatIndex(); index >= 0 {
			m.room.seats[index].ready = ready
		}
	})
}

func (m *Member) asHost(edit func(l *Lobby, r *room) error) error {
	return m.change(func(l *Lobby) error {
		if m.seatIndex() != 0 || m.room.game != nil {
			return errors.New("only the host can do that")
		}
		return edit(l, m.room)
	})
}

// Choose sets what the room will play.
func (m *Member) Choose(wish game.Request) error {
	return m.asHost(func(_ *Lobby, r *room) error {
		r.wish, r.wish.Party = wish, true
		return nil
	})
}

// Start begins the room's game.
func (m *Member) Start() error {
	return m.asHost(func(l *Lobby, r *room) error {
		facts := r.facts()
		if len(r.seats) < facts.Fewest {
			return errors.New("wait for a partner, or give one the code " + r.code)
		} else if len(r.seats) > facts.Most {
			return fmt.Errorf("%s is for at most %d players", r.wish.Mode, facts.Most)
		}
		setup, err := r.wish.Setup(l.Seed(), time.Now())
		if err != nil {
			return err
		}
		plan := Plan{Header: replay.Header{Setup: setup, Seats: facts.Seats(len(r.seats)), Shared: true}}
		for i, s := range r.seats {
			if i > 0 && !s.ready {
				return errors.New(s.member.player.Name + " is not ready")
			}
			plan.Players = append(plan.Players, s.member.player)
		}
		_, err = l.start(r, plan)
		return err
	})
}

// Say adds a line to the chat of the member's room, or else of the lobby.
func (m *Member) Say(text string) error {
	return m.change(func(l *Lobby) error {
		if time.Since(m.lastSaid) < l.ChatGap {
			return errors.New("not so fast")
		}
		if text = plain.Text(text, LongestLine); text != "" {
			chat := m.chat()
			*chat = append((*chat)[max(0, len(*chat)+1-chatKept):], Line{m.player.Name, text})
			m.lastSaid = time.Now()
		}
		return nil
	})
}

func (m *Member) chat() *[]Line {
	if m.room != nil {
		return &m.room.chat
	}
	return &m.lobby.chat
}
