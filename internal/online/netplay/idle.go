package netplay

import (
	"errors"
	"time"
)

// This file is how a server times out a player who does nothing, though it sees few of their keys.

// idleGrace is how long past the limit a client has to report input. Its own countdown normally ends it first.
const idleGrace = 10 * time.Second

var errIdle = errors.New("disconnected after a long time with no input")

// idleWatch is when a link's player last did something. Watching or waiting in a room counts.
type idleWatch struct {
	activeAt time.Time
	waiting  bool
}

func (w *idleWatch) noteActivity() { w.activeAt = time.Now() }

// notePlace must be called whenever the player may have begun or ceased to watch or wait.
func (w *idleWatch) notePlace(waiting bool) {
	if w.waiting {
		w.noteActivity()
	}
	w.waiting = waiting
}

// checkIdle returns errIdle, or how long to wait before the next check.
func (p *Peer) checkIdle() (wait time.Duration, err error) {
	p.idle.notePlace(p.idle.waiting)
	left := p.player.IdleLimit - time.Since(p.idle.activeAt)
	switch {
	case left > 0:
		return left, nil
	case left <= -idleGrace:
		return 0, errIdle
	}
	// A client answers a view of the lobby with news of any input.
	p.sendLobby()
	return time.Second, nil
}

// ReportInput takes the time of the player's last input. Call it whenever Changed signals. The server is told of
// input that is new, since keys in a menu or a replay would not reach it otherwise.
func (c *Client) ReportInput(at time.Time) {
	const shortestGap = time.Second
	c.mu.Lock()
	defer c.mu.Unlock()
	if at.After(c.reportedAt) && time.Since(c.reportedAt) >= shortestGap {
		c.reportedAt = time.Now()
		c.send(appendFrame(nil, activeFrame, nil))
	}
}
