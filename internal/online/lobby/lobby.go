// Package lobby brings a server's players together: their rooms, seats and chat, and the games that they start.
package lobby

import (
	"context"
	"slices"
	"sync"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
)

const (
	// SeatKept is how long a dropped player has to come back.
	SeatKept = time.Minute
	// RoomKept is how long a room waits for a dropped host who was alone in it.
	RoomKept = 10 * time.Minute

	// KeptAfterRestart is how long people have to come back to a server that has started again.
	KeptAfterRestart = 5 * time.Minute
	// announceDelay is how long changes are gathered before everyone is told of them.
	announceDelay = 50 * time.Millisecond
)

// Lobby is everyone on a server, and their rooms. One lock covers all of it,
// and is never held while waiting for a player or the disk.
type Lobby struct {
	// Context ends every game, and Guard runs the goroutine of each.
	Context context.Context
	Guard   func(work func())
	Scores  *scores.Store
	Seed    func() uint64
	// ChatGap is the least time between one player's lines.
	ChatGap time.Duration
	// IdleRoom is how long a room may go with no game and no action. Zero is no limit.
	IdleRoom time.Duration
	// MaxPlayers bounds the members and the seats that are kept for dropped players, together. Kept seats are given
	// up to make room; refusing members past the limit is the caller's job. Zero is no limit.
	MaxPlayers int
	Monitor    *Monitor
	// Welcome is the lines that greet each player.
	Welcome []string

	games sync.WaitGroup

	// Exported methods, and those whose name begins with lockAnd, take mu. The rest need their caller to hold it.
	mu      sync.Mutex
	members []*Member
	rooms   []*room
	chat    []chatLine
	// ignores is oldest first. It is kept by owner, so that it outlasts a connection and a change of name.
	ignores []ignoring
	// arrivals numbers the members.
	arrivals int
	// announcing is set while news of a change is on its way.
	announcing bool
	// lostGames has the owners who are yet to be told that their game did not outlast a restart.
	lostGames []string
	backlog   backlog
	// tripsChanged is set while new round trips wait to be announced.
	tripsChanged bool
}

// Enter adds a player. owner is what a later connection must match to take back
// their seat, and files is what their games add to and their choices are checked against.
func (l *Lobby) Enter(player replay.Player, owner string, files save.Player) *Member {
	l.lockAndRestoreRoomsOf(owner)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.arrivals++
	m := &Member{lobby: l, player: player, owner: owner, arrival: l.arrivals, changed: make(chan struct{}, 1)}
	m.files = files
	m.replaced = make(chan struct{})
	l.members = append(l.members, m)
	l.trimKeptSeats()
	l.tellOfLostGame(m)
	l.announce()
	return m
}

// Wait returns once every game has stopped and been saved.
func (l *Lobby) Wait() { l.games.Wait() }

// announce tells every member that something has changed. It gathers changes for
// a moment, so that one player's flood of them cannot keep everyone else redrawing.
func (l *Lobby) announce() {
	if l.announcing {
		return
	}
	l.announcing = true
	l.after(announceDelay, func() {
		l.announcing = false
		for _, m := range l.members {
			m.signal()
		}
	})
}

// findRoom returns the first room that matches, or nil.
func (l *Lobby) findRoom(matches func(*room) bool) *room {
	index := slices.IndexFunc(l.rooms, matches)
	if index < 0 {
		return nil
	}
	return l.rooms[index]
}

func (l *Lobby) roomWithCode(code string) *room {
	return l.findRoom(func(r *room) bool { return r.code == code })
}

// busiestGame returns the open room whose game has the most players, or nil.
func (l *Lobby) busiestGame() *room {
	var busiest *room
	for _, r := range l.rooms {
		if r.game != nil && r.open() && (busiest == nil || len(r.seats) > len(busiest.seats)) {
			busiest = r
		}
	}
	return busiest
}

// addRoom gives a room a code of its own, and lists it.
func (l *Lobby) addRoom(r *room) {
	for r.code == "" {
		code := wire.NewCode(wire.CodeLength)
		if l.roomWithCode(code) == nil && !slices.ContainsFunc(l.backlog.rooms, hasCode(code)) {
			r.code = code
		}
	}
	l.rooms = append(l.rooms, r)
	r.activeAt = time.Now()
	l.checkIdle(r)
}

// lockAndChange runs an edit and tells everyone.
func (l *Lobby) lockAndChange(edit func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	edit()
	l.announce()
}

// after runs work with the lock held once some time has passed. A panic in it does not end the server.
func (l *Lobby) after(wait time.Duration, work func()) *time.Timer {
	return time.AfterFunc(wait, func() {
		l.Guard(func() {
			l.mu.Lock()
			defer l.mu.Unlock()
			work()
		})
	})
}

// spawn runs work on a goroutine that Wait waits for.
func (l *Lobby) spawn(work func()) { l.games.Go(func() { l.Guard(work) }) }
