package room

import (
	"errors"
	"slices"
)

// ErrReplaced is why a connection ends whose place another has taken.
var ErrReplaced = errors.New("you have connected again, and your place has gone to the new connection")

// Replaced is closed once a newer connection of the same player has taken over from the member.
func (m *Member) Replaced() <-chan struct{} { return m.replaced }

// Replace is for a member whose connection has gone silent while its player has made another. Their place is kept for
// that one.
func (m *Member) Replace() { m.change(func(*Lobby) { m.replace() }) }

func (m *Member) replace() {
	l := m.lobby
	if !slices.Contains(l.members, m) {
		return
	}
	m.leaveRoom(true)
	l.members = slices.DeleteFunc(l.members, func(other *Member) bool { return other == m })
	close(m.replaced)
}

// Arrive takes a new connection to the place that is kept for it, or else does what it came for, if anything.
// That is Leave for a player who has asked for a game of their own. returning is set if a program has connected
// again by itself, which must not take a place from a connection that the player has made since.
func (m *Member) Arrive(enter Action, returning bool) error {
	m.lobby.restore(hasCode(FindCode(enter.Text)))
	m.lobby.mu.Lock()
	back, err := m.comeBack(enter, returning)
	m.lobby.mu.Unlock()
	if back || err != nil || enter.Verb == "" {
		return err
	}
	return m.Do(enter)
}

func (m *Member) comeBack(enter Action, returning bool) (back bool, err error) {
	l := m.lobby
	var asked *room
	if enter.Verb == Join || enter.Verb == Watch {
		asked = l.roomWithCode(FindCode(enter.Text))
	}
	if twin := m.twinIn(asked); twin != nil && enter.Verb == Join {
		if returning {
			return false, errors.New("you are in that room on another connection")
		}
		twin.replace()
	}
	for _, kept := range l.keptSeats() {
		if !m.mayReclaim(kept) || asked != nil && asked != kept.room {
			continue
		}
		playing := kept.room.game != nil && slices.Contains(kept.room.seats, kept.seat)
		if enter.Verb == Leave && (kept.quit || !playing) {
			l.giveUp(kept)
			continue
		}
		m.reclaim(kept)
		return !kept.watching || enter.Verb != Join, nil
	}
	return false, nil
}

// twinIn is another connection of the member's key that plays in a room, or nil. Guests have none, since two who
// share an address and a user name may well be two people.
func (m *Member) twinIn(r *room) *Member {
	if r == nil || m.player.ID == "" {
		return nil
	}
	twin := r.find(func(s *seat) bool {
		return s.member != nil && s.member != m && s.member.owner == m.owner && (s.host || !s.watching)
	})
	if twin == nil {
		return nil
	}
	return twin.member
}

// Quit is Exit for a player who has closed the game, as with Ctrl+C. That is easily done by mistake, so a place in a
// party is kept for them. It returns the code of that room, or "".
func (m *Member) Quit() (keptIn string) {
	m.change(func(*Lobby) {
		s := m.ownSeat()
		plays := s != nil && !m.room.solo && (s.host || !s.watching)
		if plays {
			keptIn = m.room.code
			s.quit = true
		}
		m.exit(plays)
	})
	return keptIn
}
