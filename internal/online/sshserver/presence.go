package sshserver

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save/scores"
)

const (
	// A player is pinged every pingEvery, and also once they have sent nothing for about quietFor.
	pingEvery = 2 * time.Second
	quietFor  = 400 * time.Millisecond
	// overdueAfter is how long a ping may go unanswered before the player's game goes on without them, or stops.
	overdueAfter = 1200 * time.Millisecond
	// deadAfter is how long a session may leave a ping unanswered, once its player has connected again.
	deadAfter = 2 * time.Second
)

func (s *Channel) userName() string { return cmp.Or(scores.CleanName(s.conn.User()), guestName) }

// owner is what a later connection must match to take back the player's seat.
func (s *Channel) owner() string {
	// All that tells one guest from another is their name and where they are.
	return cmp.Or(s.ID(), s.userName()+"@"+networkOf(s.conn.RemoteAddr()).String())
}

// owns reports whether what owner has returned is the person's.
func (p Person) owns(owner string) bool {
	address, err := netip.ParseAddr(owner[strings.LastIndex(owner, "@")+1:])
	if err != nil {
		return p.ID == owner
	}
	return p.ID == "" && p.Network.Overlaps(networkAround(address))
}

// askAlive returns once the client has answered, or the connection has closed.
func (s *Channel) askAlive() error {
	_, _, err := s.conn.SendRequest(keepaliveRequest, true, nil)
	return err
}

// follow keeps the member's round trip current, and ends the session if another replaces it, until stop is called.
func (s *Channel) follow(member *lobby.Member) (stop func()) {
	ctx, stop := context.WithCancel(s.ctx)
	go s.guard(func() { s.keepTiming(ctx, member) })
	go s.guard(func() {
		select {
		case <-ctx.Done():
		case <-member.Replaced():
			s.end(lobby.ErrReplaced)
		}
	})
	return stop
}

func (s *Channel) keepTiming(ctx context.Context, member *lobby.Member) {
	for ctx.Err() == nil {
		sent := time.Now()
		s.pingedAt.Store(&sent)
		if err := s.askAlive(); err != nil {
			return
		}
		s.pingedAt.Store(nil)
		member.SetRoundTrip(time.Since(sent))
		s.awaitNextPing(ctx)
	}
}

func (s *Channel) awaitNextPing(ctx context.Context) {
	for range pingEvery / quietFor {
		received := s.connection.received.Load()
		select {
		case <-ctx.Done():
			return
		case <-time.After(quietFor):
		}
		if s.connection.received.Load() == received {
			return
		}
	}
}

// pingOverdue finds a silent link even if the player's terminal never answers questions itself.
func (s *Channel) pingOverdue() bool {
	sent := s.pingedAt.Load()
	return sent != nil && time.Since(*sent) > overdueAfter
}

// dead reports whether the client has stopped answering. It waits for deadAfter at most.
func (s *Channel) dead() bool {
	patience := deadAfter
	if sent := s.pingedAt.Load(); sent != nil {
		patience -= time.Since(*sent)
	}
	if patience <= 0 {
		return true
	}
	answered := make(chan error, 1)
	go func() { answered <- s.askAlive() }()
	select {
	case err := <-answered:
		return err != nil
	case <-time.After(patience):
		return true
	}
}

// replaceDead frees the places of a player's dead connections for their new one, which would otherwise have to wait
// for the keepalives to run out. One that answers is another window, or another guest in the same house.
func (s *Server) replaceDead(newer *Channel) {
	var probes sync.WaitGroup
	for older, member := range s.membersOf(newer.owner()) {
		replace := func() {
			if member.Place().Code != "" && older.dead() {
				member.Replace()
				s.removePlayer(older)
			}
		}
		probes.Go(func() { newer.guard(replace) })
	}
	probes.Wait()
}

func (s *Server) membersOf(owner string) map[*Channel]*lobby.Member {
	s.mu.Lock()
	defer s.mu.Unlock()
	members := map[*Channel]*lobby.Member{}
	for _, session := range s.playing {
		if session.member != nil && session.owner() == owner {
			members[session] = session.member
		}
	}
	return members
}

func (s *Server) removePlayer(session *Channel) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.playing = slices.DeleteFunc(s.playing, func(other *Channel) bool { return other == session })
}
