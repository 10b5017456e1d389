package lobby

import (
	"slices"
	"sync/atomic"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// Member is one connection's place in the lobby. Its errors are for the player to read.
type Member struct {
	lobby    *Lobby
	changed  chan struct{}
	replaced chan struct{}
	owner    string
	files    save.Player
	// arrival counts up as members enter the lobby.
	arrival int
	// lastStarted belongs to the member's own goroutine.
	lastStarted time.Time
	muted       atomic.Bool

	// The lobby's lock guards the rest.
	player replay.Player
	room   *room
	// loadout is what they fly in a party.
	loadout  game.Loadout
	lastSaid time.Time
	notice   string
	// trip is the round trip in milliseconds.
	trip int
}

// Changed signals that Overview would now show something else.
func (m *Member) Changed() <-chan struct{} { return m.changed }

// Do carries out an action.
func (m *Member) Do(a wire.Action) error { return m.lobby.lockAndDo(m, a) }

// seatIndex is Spectator for a member who has no seat.
func (m *Member) seatIndex() int {
	if m.room == nil {
		return live.Spectator
	}
	return slices.IndexFunc(m.room.seats, func(s *seat) bool { return s.member == m })
}

// Exit takes the member out of the lobby. If they were dropped, their place in a room is kept for them.
func (m *Member) Exit(dropped bool) { m.lobby.lockAndChange(func() { m.lobby.exit(m, dropped) }) }

// Player is who the member is. A guest has no ID.
func (m *Member) Player() replay.Player {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.player
}

// Tell leaves the member something to read.
func (m *Member) Tell(notice string) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.tell(notice)
}

func (m *Member) tell(notice string) {
	m.notice = notice
	m.signal()
}

func (m *Member) signal() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

// TakeNotice returns something for the member to read that it has not returned before, or "".
func (m *Member) TakeNotice() string {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	notice := m.notice
	m.notice = ""
	return notice
}

// Sit opens a session of the game in the member's room, in their seat or as a
// spectator. It returns nil if no game is on, or it is still being rebuilt.
func (m *Member) Sit(ticked chan<- struct{}) live.Session {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.room == nil || m.room.game == nil || m.room.hold.Rebuilding {
		return nil
	}
	return m.room.game.Sit(m.seatIndex(), ticked)
}

// StartSolo starts a game for the member alone, and opens a session of it.
func (m *Member) StartSolo(launch live.Launch, ticked chan<- struct{}) (session live.Session, err error) {
	err = m.lobby.lockAndStartSolo(m, launch, func(g *live.Game) { session = g.Sit(0, ticked) })
	return session, err
}

// Feed joins the game in the member's room, for one who keeps their own copy of the world.
// It returns nil if no game is on.
func (m *Member) Feed() *live.Feed {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.room == nil || m.room.game == nil {
		return nil
	}
	return m.room.game.Feed(m.seatIndex())
}

// StartSoloFeed starts a game for a member alone, who keeps their own copy of the world.
func (m *Member) StartSoloFeed(launch live.Launch) (feed *live.Feed, err error) {
	err = m.lobby.lockAndStartSolo(m, launch, func(g *live.Game) { feed = g.Feed(0) })
	return feed, err
}

// Replaced is closed once a newer connection of the same player has taken over from the member.
func (m *Member) Replaced() <-chan struct{} { return m.replaced }

// Replace is for a member whose connection has gone silent while its player has made another. Their place is kept for
// that one.
func (m *Member) Replace() { m.lobby.lockAndChange(func() { m.lobby.replace(m) }) }

// Arrive takes a new connection to the place that is kept for it, or else does what it came for, if anything.
// With the verb Leave it gives up a kept place, unless the player was dropped from a game that is still on.
// returning is set if a program has connected again by itself. It must not take a place from a connection that the
// player has made since.
func (m *Member) Arrive(enter wire.Action, returning bool) error {
	m.lobby.lockAndRestore(hasCode(wire.FindCode(enter.Text)))
	var back bool
	var err error
	m.lobby.lockAndChange(func() { back, err = m.lobby.comeBack(m, enter, returning) })
	if back || err != nil || enter.Verb == "" {
		return err
	}
	return m.Do(enter)
}

// Quit takes out a player who has closed the game, as with Ctrl+C. That is easily done by mistake, so a place in a
// party is kept for them. It returns the code of that room, or "".
func (m *Member) Quit() (keptIn string) {
	m.lobby.lockAndChange(func() {
		s := m.ownSeat()
		plays := s != nil && !m.room.solo && (s.host || !s.watching)
		if plays {
			keptIn = m.room.code
			s.quit = true
		}
		m.lobby.exit(m, plays)
	})
	return keptIn
}

// Reclaim takes back a seat that is being kept after a drop, and reports whether there was one.
func (m *Member) Reclaim() bool {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.room != nil {
		return false
	}
	for _, kept := range m.lobby.keptSeats() {
		if m.mayReclaim(kept) && !kept.quit {
			m.lobby.reclaim(m, kept)
			return true
		}
	}
	return false
}

// Place is the part of Overview that is cheap enough to ask for on every change.
func (m *Member) Place() wire.Place {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.place()
}

// Overview shows the lobby, less its private rooms.
func (m *Member) Overview() wire.Overview {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	overview := wire.Overview{Place: m.place(), Me: m.player, Chat: l.chatFor(m), Ignored: l.ignoredBy(m)}
	overview.Welcome = l.Welcome
	if m.room != nil {
		overview.Tally = m.room.marks()
		return overview
	}
	for _, presence := range l.people() {
		overview.People = append(overview.People, presence.person())
	}
	overview.Open = l.openRooms()
	return overview
}

// SetMuted says whether the member is kept from chatting, and from changing their name.
func (m *Member) SetMuted(muted bool) { m.muted.Store(muted) }

// SetRoundTrip notes how far away the member is.
func (m *Member) SetRoundTrip(trip time.Duration) {
	// Round trips never stop changing, and telling everyone is not free.
	const noticeable, toldAfter = 5, 2 * time.Second
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	millis := max(1, int(trip.Milliseconds()))
	first := m.trip == 0
	if !first && max(millis-m.trip, m.trip-millis) < max(noticeable, m.trip/noticeable) {
		return
	}
	m.trip = millis
	if first {
		l.announce()
	}
	if first || l.tripsChanged {
		return
	}
	l.tripsChanged = true
	l.after(toldAfter, func() {
		l.tripsChanged = false
		l.announce()
	})
}
