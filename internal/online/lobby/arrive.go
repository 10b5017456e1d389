package lobby

import (
	"errors"
	"slices"

	"neonbreak/internal/online/wire"
)

// ErrReplaced is why a connection ends whose place another has taken.
var ErrReplaced = errors.New("you have connected again, and your place has gone to the new connection")

func (l *Lobby) replace(m *Member) {
	if !slices.Contains(l.members, m) {
		return
	}
	l.exit(m, true)
	close(m.replaced)
}

func (l *Lobby) comeBack(m *Member, enter wire.Action, returning bool) (back bool, err error) {
	var asked *room
	if enter.Verb == wire.Join || enter.Verb == wire.Watch {
		asked = l.roomWithCode(wire.FindCode(enter.Text))
	}
	if twin := m.twinIn(asked); twin != nil && enter.Verb == wire.Join {
		if returning {
			return false, errors.New("you are in that room on another connection")
		}
		l.replace(twin)
	}
	for _, kept := range l.keptSeats() {
		if !m.mayReclaim(kept) || asked != nil && asked != kept.room {
			continue
		}
		playing := kept.room.game != nil && slices.Contains(kept.room.seats, kept.seat)
		if enter.Verb == wire.Leave && (kept.quit || !playing) {
			l.giveUp(kept)
			continue
		}
		l.reclaim(m, kept)
		return !kept.watching || enter.Verb != wire.Join, nil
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

func (l *Lobby) exit(m *Member, keepSeat bool) {
	l.leaveRoom(m, keepSeat)
	l.members = slices.DeleteFunc(l.members, func(other *Member) bool { return other == m })
}
