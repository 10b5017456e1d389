package netplay

import (
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
)

// This file is the client as a lobby. lobby.Member documents the methods. None of them waits for the server.

// Changed signals that Overview, Link or TakeNotice would now show something else.
func (c *Client) Changed() <-chan struct{} { return c.changed }

// Player is who the server takes the player for.
func (c *Client) Player() replay.Player { return c.Overview().Me }

// Place is where the player is.
func (c *Client) Place() wire.Place { return c.Overview().Place }

// Overview shows no game in the player's room until the client has caught up with it.
func (c *Client) Overview() wire.Overview {
	c.mu.Lock()
	defer c.mu.Unlock()
	overview := c.overview
	if c.readySession() == nil {
		overview.GameID = 0
	}
	return overview
}

// readySession needs the caller to hold c.mu.
func (c *Client) readySession() *Session {
	s := c.session
	if s == nil || s.id() != (seatInGame{c.overview.GameID, c.overview.Seat}) || !s.caughtUp() || s.offstage() {
		return nil
	}
	return s
}

// Sit returns nil if no game is on.
func (c *Client) Sit(ticked chan<- struct{}) live.Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.readySession()
	if s == nil {
		return nil
	}
	s.sit(ticked)
	return s
}

// Do shows at once what an action is sure to do. A refusal comes later, as a notice.
func (c *Client) Do(action wire.Action) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if action.Verb == wire.Leave && c.session != nil {
		c.session.flush()
	}
	sent := c.send(jsonFrame(actionFrame, action))
	if sent {
		c.acts++
	} else if action.Verb != wire.Leave {
		return errLost
	}
	c.overview.Expect(action)
	wake(c.changed)
	return nil
}

// Reclaim does nothing, since the server gives a client its seat back unasked.
func (c *Client) Reclaim() bool { return false }

// TakeNotice returns something for the player to read that it has not returned before, or "".
func (c *Client) TakeNotice() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	notice := c.notice
	c.notice = ""
	return notice
}

// Connection is how the link is doing.
func (c *Client) Connection() wire.Connection {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Commands has only the invitation, since the client makes its own sound.
func (c *Client) Commands() wire.Commands {
	c.mu.Lock()
	defer c.mu.Unlock()
	return wire.Commands{Join: c.welcome.Invitation}
}
