package room

import (
	"slices"
	"sync/atomic"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
)

// GuestMark begins every guest's name, and can begin nobody else's.
const GuestMark = "~"

// Member is one connection's place in the lobby. Its errors are for the player to read.
type Member struct {
	lobby    *Lobby
	changed  chan struct{}
	replaced chan struct{}
	owner    string
	progress progress.Store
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

// tryChange runs an edit under the lobby's lock, and tells everyone if it succeeds.
func (m *Member) tryChange(edit func(l *Lobby) error) error {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	err := edit(m.lobby)
	if err == nil {
		m.lobby.announce()
	}
	return err
}

// change is tryChange for an edit that cannot fail.
func (m *Member) change(edit func(l *Lobby)) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	edit(m.lobby)
	m.lobby.announce()
}

// seatIndex is Spectator for a member who has no seat.
func (m *Member) seatIndex() int {
	if m.room == nil {
		return Spectator
	}
	return slices.IndexFunc(m.room.seats, func(s *seat) bool { return s.member == m })
}

func (m *Member) leaveRoom(keepSeat bool) {
	r, s := m.room, m.ownSeat()
	if s == nil {
		return
	}
	// Whoever watches a solo game has no place to lose.
	if keepSeat && (!r.solo || s.host) {
		m.keepSeat(r, s)
		r.report(s.name + " is away")
	} else {
		r.remove(s)
		r.report(s.name + " has left")
	}
	m.lobby.settle(r)
}

// Leave gives up the member's room. A game goes on for as long as anyone is left in it.
func (m *Member) Leave() { m.change(func(*Lobby) { m.leaveRoom(false) }) }

// Exit takes the member out of the lobby. If they were dropped, their place in a room is kept for them.
func (m *Member) Exit(dropped bool) { m.change(func(*Lobby) { m.exit(dropped) }) }

func (m *Member) exit(keepSeat bool) {
	m.leaveRoom(keepSeat)
	m.lobby.members = slices.DeleteFunc(m.lobby.members, func(other *Member) bool { return other == m })
}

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
func (m *Member) Sit(ticked chan<- struct{}) Session {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.room == nil || m.room.game == nil || m.room.game.hold.Rebuilding {
		return nil
	}
	return m.room.game.Sit(m.seatIndex(), ticked)
}

// StartSolo starts a game for the member alone, and opens a session of it.
func (m *Member) StartSolo(plan Plan, ticked chan<- struct{}) (Session, error) {
	var session Session
	err := m.startSolo(plan, func(g *Game) { session = g.Sit(0, ticked) })
	return session, err
}

// startSolo calls sit with the lobby's lock held.
func (m *Member) startSolo(plan Plan, sit func(*Game)) error {
	// Each game costs a save, so a player who restarts without end is made to wait.
	const startGap = 500 * time.Millisecond
	time.Sleep(startGap - time.Since(m.lastStarted))
	m.lastStarted = time.Now()

	// A continued campaign keeps what it set out with.
	if plan.Resume == nil && plan.From == nil {
		if err := progress.CheckChoice(m.progress, progress.ChoiceOf(&plan.Setup)); err != nil {
			return err
		}
	}
	plan.Progress = []progress.Store{m.progress}

	plan.Players = []replay.Player{m.Player()}
	if plan.continues() {
		// The member's own game may be the run that is saved.
		m.Leave()
	}
	// Loading a level or a saved campaign takes too long to hold the lock.
	g, err := m.lobby.buildGame(plan)
	if err != nil {
		return err
	}
	m.change(func(l *Lobby) {
		r := &room{request: game.Request{Mode: plan.Mode, Difficulty: g.plan.Difficulty}, solo: true}
		m.leaveRoom(false)
		r.seats = []*seat{{member: m, host: true, identity: m.identity()}}
		m.room = r
		l.addRoom(r)
		l.startGame(r, g)
		l.settle(r)
		sit(r.game)
	})
	return nil
}
