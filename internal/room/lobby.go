package room

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
)

const (
	// SeatKept is how long a dropped player has to come back.
	SeatKept = time.Minute

	announceGap = 50 * time.Millisecond
	// startGap is the least time between one player's games, each of which costs a save.
	startGap = 500 * time.Millisecond

	codeLength = 5
	chatKept   = 6
)

// Lobby is everyone on a server, and their rooms. One lock covers all of it,
// and is never held while waiting for a player.
type Lobby struct {
	// Context ends every game, and Guard runs the goroutine of each.
	Context context.Context
	Guard   func(work func())
	Scores  *scores.Store
	Seed    func() uint64
	// ChatGap is the least time between one player's lines.
	ChatGap time.Duration

	mu       sync.Mutex
	members  []*Member
	rooms    []*room
	chat     []Line
	games    sync.WaitGroup
	arrivals int
	// announcing is set while news of a change is on its way.
	announcing bool
}

// Line is one line of chat.
type Line struct{ Name, Text string }

type room struct {
	code    string
	wish    game.Request
	private bool
	// A solo room holds one player's game so that it can be watched and returned to.
	solo bool
	// seats keep their places while there is a game. The first is the host's.
	seats []*seat
	game  *Game
	chat  []Line
}

type seat struct {
	member *Member
	ready  bool
	// While member is nil, the seat is kept for owner until expiry. With no
	// owner it has been given up.
	owner string
	// since is when the player who was dropped had connected.
	since  int
	name   string
	expiry *time.Timer
}

// NewCode is a code that is easy to read out: it has no vowels, to spell no words.
func NewCode(length int) string {
	const letters = "BCDFGHJKMNPQRSTVWXZ23456789"
	code := make([]byte, length)
	_, _ = rand.Read(code) // It never fails.
	for i, b := range code {
		code[i] = letters[int(b)%len(letters)]
	}
	return string(code)
}

// Enter adds a player. owner is what a later connection must match to take back
// their seat.
func (l *Lobby) Enter(player replay.Player, owner string) *Member {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.arrivals++
	m := &Member{lobby: l, player: player, owner: owner, arrival: l.arrivals, changed: make(chan struct{}, 1)}
	l.members = append(l.members, m)
	l.announce()
	return m
}

// Wait returns once every game has stopped and been saved.
func (l *Lobby) Wait() { l.games.Wait() }

// announce gathers changes for a moment, so that one player's flood of them
// cannot keep everyone else redrawing.
func (l *Lobby) announce() {
	if l.announcing {
		return
	}
	l.announcing = true
	time.AfterFunc(announceGap, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.announcing = false
		for _, m := range l.members {
			select {
			case m.changed <- struct{}{}:
			default:
			}
		}
	})
}

func (l *Lobby) find(code string) *room {
	if at := slices.IndexFunc(l.rooms, func(r *room) bool { return r.code == code }); at >= 0 {
		return l.rooms[at]
	}
	return nil
}

func (l *Lobby) open(r *room) *room {
	for r.code == "" || l.find(r.code) != nil {
		r.code = NewCode(codeLength)
	}
	l.rooms = append(l.rooms, r)
	return r
}

func (l *Lobby) start(r *room, plan Plan) (*Game, error) {
	plan.Scores = l.Scores
	started, err := plan.Start(l.Context, l.Guard)
	if err != nil {
		return nil, err
	}
	r.game = started
	l.games.Go(func() {
		<-started.Done()
		l.mu.Lock()
		defer l.mu.Unlock()
		l.endGame(r)
	})
	return started, nil
}

// endGame sends a party back to waiting, and the audience to the lobby.
func (l *Lobby) endGame(r *room) {
	r.game = nil
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool {
		s.giveUp()
		return s.member == nil || r.solo
	})
	for _, s := range r.seats {
		s.ready = false
	}
	for _, m := range l.members {
		if m.room == r && m.seatIndex() < 0 {
			m.room = nil
		}
	}
	l.tidy(r)
}

func (s *seat) giveUp() {
	if s.owner = ""; s.expiry != nil {
		s.expiry.Stop()
	}
}

// tidy closes a room that nobody is in or coming back to.
func (l *Lobby) tidy(r *room) {
	if r.people() == 0 {
		if r.game != nil {
			r.game.Stop()
		}
		l.rooms = slices.DeleteFunc(l.rooms, func(other *room) bool { return other == r })
	}
	l.announce()
}

func (r *room) vacate(index int) {
	if r.game != nil {
		r.game.Vacate(index)
	}
}

func (s *seat) free() bool { return s.member == nil && s.owner == "" }

// people counts those who have a seat or are coming back to one.
func (r *room) people() (count int) {
	for _, s := range r.seats {
		if !s.free() {
			count++
		}
	}
	return count
}

func (r *room) facts() game.Facts { return game.Of(r.wish.Mode).Facts() }

func (r *room) hasSpace() bool {
	return !r.solo && (r.game == nil || r.facts().DropIn) && r.people() < r.facts().Most
}
