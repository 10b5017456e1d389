package netplay

import (
	"context"
	"errors"
	"time"

	"neonbreak/internal/save/scores"
)

// This file is about a solo game that has ended on the player's screen, and not yet on the server. Only the client
// has its last commands then, so it keeps the session until a link has carried them.

// ErrEndingLost is returned if the server's game has not ended as the player saw it end.
var ErrEndingLost = errors.New("the server did not get the last moments of your game")

// shownOver needs the caller to hold s.mu.
func (s *Session) shownOver() bool {
	s.timeline.repair()
	return s.timeline.predicted.Status().Over()
}

// endingPending needs the caller to hold s.mu.
func (s *Session) endingPending() bool {
	return s.solo() && !closed(s.done) && !closed(s.left) && s.shownOver()
}

// hasPendingEnding is false for no session.
func (s *Session) hasPendingEnding() bool {
	if s == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.endingPending()
}

// offstage reports whether the session is kept only to deliver its ending. If a crash of the server undoes that, the
// player is given the game back.
func (s *Session) offstage() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.leftAtEnding && s.shownOver()
}

// Ending is the end of a solo game, on its way to the server.
type Ending struct{ session *Session }

// PendingEnding is nil unless the player has seen an ending that the server has not confirmed.
func (c *Client) PendingEnding() *Ending {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.session.hasPendingEnding() {
		return nil
	}
	return &Ending{c.session}
}

// adopt takes over the session of a client that has been closed. It must be called before the first link is made.
func (c *Client) adopt(s *Session) {
	s.client = c
	c.session = s
	c.spawn(s.run)
}

// Await returns the run as the server has saved it. It returns ctx's error if that ends first, and ErrEndingLost if
// waiting longer would not help.
func (e *Ending) Await(ctx context.Context) (scores.Entry, error) {
	const checkEvery = 20 * time.Millisecond
	s := e.session
	for s.hasPendingEnding() && s.client.ctx.Err() == nil {
		select {
		case <-ctx.Done():
			return scores.Entry{}, ctx.Err()
		case <-time.After(checkEvery):
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.timeline.confirmed.Status().Over() {
		return scores.Entry{}, ErrEndingLost
	}
	return s.state.Entry, nil
}
